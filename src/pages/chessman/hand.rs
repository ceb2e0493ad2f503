//! Play by hand.

use samedoku_solver::chessman::{Case, Move};
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_moves::Solve;
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use super::cells::{Cell, Control, board_style, cell_id};
use super::parts::{caption, number_at, section};
use super::store::{Store, use_store};
use crate::browser::events::is_modified;
use crate::browser::focus::move_to as focus;
use crate::browser::job::use_job;
use crate::components::calls::button_if;
use crate::components::text::{group, text};
use crate::state::chessman::hand::Game;
use crate::state::chessman::keys::along_row;
use crate::state::history::Direction as UndoKey;

const ROW: &str = "hand";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub case: Case,
}

#[component]
pub fn Hand(&Props { case }: &Props) -> Html {
    let store = use_store(Game::default);
    store.settle(|game| game.follow(case));
    let start = store.get().position().board.counts();
    let verdict = use_job(Some(Reachable { start, target: case.target.counts() }));
    let obstacle = verdict.reply.as_ref().and_then(|verdict| verdict.reason.as_deref());

    let game = store.get();
    let hinted = store.clone();
    let hint = Callback::from(move |_| {
        if hinted.change(Game::ask_for_hint) {
            let job = Solve { case, made: hinted.get().moves().to_vec() };
            hinted.ask(&job, |game, outcome| match outcome {
                Ok(outcome) => game.take_plan(outcome.moves().to_vec()),
                // The frame reports a worker's failure.
                Err(_) => game.put_down(),
            });
        }
    });
    let begun = !game.moves().is_empty();
    let tools = vec![
        button_if(obstacle.is_none() && !game.is_won(), "", "Hint", hint),
        button_if(begun, "", "Undo move", store.on_click(Game::undo)),
        button_if(begun, "quiet", "Start again", store.on_click(Game::restart)),
    ];
    let options = Vec::from_iter(game.options().into_iter().map(|step| option(&store, step)));
    let class = match obstacle {
        Some(_) if begun => "card game lost",
        _ if game.is_won() => "card game won",
        _ => "card game",
    };
    let stage = vec![
        board(&store),
        status(&game, obstacle, verdict.reply.is_some()),
        group(
            "div",
            "toolbar",
            [group("div", "toolbar", tools), group("div", "toolbar options", options)],
        ),
    ];

    let keyed = store.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(key) = crate::browser::undo_keys::direction_of(&event) {
            // Here these keys leave the strips alone, since a change there would end the game.
            event.prevent_default();
            if key == UndoKey::Undo {
                keyed.change(Game::undo);
            }
        } else if event.key() == "Escape" {
            keyed.change(Game::put_down);
        }
    };
    let content = vec![
        text("p", "soft", "Bring a chessman into every ring, and leave none outside."),
        html! { <div {class} {onkeydown}>{ Html::from_iter(stage) }</div> },
    ];
    section("hand", "Play by hand", false, content)
}

fn board(store: &Store<Game>) -> Html {
    let game = store.get();
    let (mut position, options, cells) = (game.position(), game.options(), game.cells());
    position.last = position.last.filter(|_| game.picked().is_none());
    let cell = |number| {
        let mut cell = Cell::in_play(&position, game.case().target, number);
        let mut said = String::from(if cell.chessman { ", chessman" } else { ", empty" });
        said += if game.case().target.has(number) { ", ring" } else { "" };
        if game.picked() == Some(number) {
            cell.look += " picked";
            said += ", picked";
        }
        if let Some(step) = options.iter().find(|step| step.to == number) {
            let advised = game.hint().is_some_and(|(hint, _)| hint == *step);
            cell.look += if advised { " open advised" } else { " open" };
            said += &format!(", move here by rule {}", step.rule as usize);
        }
        cell.look += if number > cells { " unused" } else { "" };
        let has_cursor = number == game.cursor.min(cells).max(1);
        Cell { control: Some(Control { row: ROW, said: Some(said), has_cursor }), ..cell }.html()
    };
    let onclick = store.on(|game, event: MouseEvent| {
        if let Some(cell) = number_at(event.target()) {
            game.choose(cell);
        }
    });
    let keyed = store.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let next = number_at(event.target()).and_then(|cell| along_row(&event.key(), cell, cells));
        if let Some(cell) = next.filter(|_| !is_modified(&event)) {
            event.prevent_default();
            keyed.change(|game| game.cursor = cell);
            focus(&cell_id(ROW, cell));
        }
    };
    let style = board_style(game.room(), position.last);
    html! {
        <div class="cells board" {style} role="group" aria-label="Board" {onclick} {onkeydown}>
            { Html::from_iter((1..=game.room()).map(cell)) }
        </div>
    }
}

fn option(store: &Store<Game>, step: Move) -> Html {
    let advised = store.get().hint().is_some_and(|(hint, _)| hint == step);
    let store = store.clone();
    let onclick = move |_| {
        // This button is about to go, and the focus with it.
        focus(&cell_id(ROW, step.to));
        store.change(|game| game.choose(step.to));
    };
    html! { <button class={if advised { "primary" } else { "" }} {onclick}>{ step.to_string() }</button> }
}

fn status(game: &Game, obstacle: Option<&str>, judged: bool) -> Html {
    let made = counted(game.moves().len(), "move", "moves");
    let next = match (game.picked(), game.options().len(), game.moves().last()) {
        (Some(cell), 0, _) => format!("The chessman on cell {cell} cannot move."),
        (Some(cell), options, _) => {
            format!("The chessman on cell {cell} has {}.", counted(options, "move", "moves"))
        }
        (None, _, Some(last)) => format!("{made} made. The last was {last}."),
        (None, _, None) => "Pick a chessman to see its moves.".to_owned(),
    };
    match (obstacle, game.hint()) {
        _ if game.is_won() => caption(true, &format!("The target is reached, in {made}"), ""),
        (Some(_), _) if game.moves().is_empty() => {
            caption(true, &next, "The target is out of reach from the start, but you may try.")
        }
        (Some(reason), _) => {
            let detail = format!("Take this board as the start. {reason}");
            caption(true, "The target can no longer be reached", &detail)
        }
        (None, Some((step, more))) => {
            let rest = match more {
                0 => "That reaches the target.".to_owned(),
                _ => {
                    counted(more, "more move then reaches", "more moves then reach")
                        + " the target."
                }
            };
            caption(true, &format!("Hint · {step}"), &rest)
        }
        (None, None) => {
            caption(true, &next, if judged { "The target is within reach." } else { "" })
        }
    }
}

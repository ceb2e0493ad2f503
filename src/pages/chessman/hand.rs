//! Play by hand.

use samedoku_solver::chessman::Move;
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use super::cells::{Cell, Control, board_style};
use super::parts::{Caption, Section};
use crate::browser::events::{is_modified, number_at};
use crate::browser::job::use_job;
use crate::browser::store::{Handle, PageProps};
use crate::browser::undo_keys::direction_of;
use crate::components::button::Button;
use crate::state::chessman::action::Action;
use crate::state::chessman::hand::{Game, GameAction};
use crate::state::chessman::keys::Motion;
use crate::state::chessman::{ChessmanState, ids};
use crate::state::history::Direction::{Redo, Undo};

#[component]
pub fn Hand(PageProps { store }: &PageProps<ChessmanState>) -> Html {
    let game = store.game();
    let (start, target) = (game.position().board.counts(), game.case().target.counts());
    let judged = use_job(Some(Reachable { start, target }));
    let obstacle = judged.reply.as_ref().and_then(|verdict| verdict.reason.as_deref());
    let has_moved = !game.moves().is_empty();
    let (headline, detail) = status(&game, obstacle, judged.reply.is_some());
    let outcome =
        if game.is_won() { Some("won") } else { obstacle.filter(|_| has_moved).map(|_| "lost") };

    let play = |action| store.on(move |_| Action::Play(action));
    // Here these keys leave the strips alone, since a change there would leave the game.
    let onkeydown = store.on_some(|event: KeyboardEvent| {
        let travel = direction_of(&event).inspect(|_| event.prevent_default());
        let put_down = (event.key() == "Escape").then_some(GameAction::PutDown);
        travel.map(GameAction::Travel).or(put_down).map(Action::PlayByKey)
    });
    html! {
        <Section id="hand" title="Play by hand" {onkeydown}>
            <p class="soft">{ "Bring a chessman into every ring, and leave none outside." }</p>
            <div class={classes!("card", "game", outcome)}>
                { board(store, &game) }
                <Caption {headline} {detail} />
                <div class="toolbar">
                    <div class="toolbar">
                        <Button enabled={obstacle.is_none() && !game.is_won()} onclick={play(GameAction::Hint)}>
                            { "Hint" }
                        </Button>
                        <Button repeats=true enabled={has_moved} onclick={play(GameAction::Travel(Undo))}>
                            { "Undo move" }
                        </Button>
                        <Button repeats=true enabled={game.can_redo()} onclick={play(GameAction::Travel(Redo))}>
                            { "Redo move" }
                        </Button>
                        <Button class="quiet" enabled={has_moved} onclick={play(GameAction::Restart)}>
                            { "Start again" }
                        </Button>
                    </div>
                    <div class="toolbar options">
                        for step in game.options() {
                            <Button
                                class={classes!(is_advised(&game, step).then_some("primary"))}
                                onclick={play(GameAction::Choose(step.to))}
                            >{ step.to_string() }</Button>
                        }
                    </div>
                </div>
            </div>
        </Section>
    }
}

fn is_advised(game: &Game, step: Move) -> bool {
    game.hint().is_some_and(|(hint, _)| hint == step)
}

fn board(store: &Handle<ChessmanState>, game: &Game) -> Html {
    let (mut position, options, cells) = (game.position(), game.options(), game.cells());
    position.last = position.last.filter(|_| game.picked().is_none());
    let target = game.case().target;
    let cell = |number| {
        let mut cell = Cell::in_play(&position, target, number);
        let is_picked = game.picked() == Some(number);
        let option = options.iter().find(|step| step.to == number);
        cell.look.push(classes!(
            is_picked.then_some("picked"),
            option.map(|_| "open"),
            option.filter(|&&step| is_advised(game, step)).map(|_| "advised"),
            (number > cells).then_some("unused"),
        ));
        let said = [
            if cell.chessman { ", chessman" } else { ", empty" },
            if target.has(number) { ", ring" } else { "" },
            if is_picked { ", picked" } else { "" },
            &option
                .map(|step| format!(", move here by rule {}", step.rule as usize))
                .unwrap_or_default(),
        ]
        .concat();
        let has_cursor = number == game.cursor();
        cell.button(Control { id: ids::board_cell(number), said: Some(said), has_cursor })
    };
    let onclick = store
        .on_some(|event: MouseEvent| Some(Action::Play(GameAction::Choose(number_at(&event)?))));
    let onfocusin = store
        .on_some(|event: FocusEvent| Some(Action::Play(GameAction::Select(number_at(&event)?))));
    // These keys go by the cursor, which the focus follows only after the render.
    let onkeydown = store.on_some(|event: KeyboardEvent| {
        let action = match event.key().as_str() {
            _ if is_modified(&event) => return None,
            "Enter" | " " => GameAction::ChooseAtCursor,
            key => GameAction::Go(Motion::named(key)?),
        };
        event.prevent_default();
        Some(Action::Play(action))
    });
    html! {
        <div
            class="cells board"
            style={board_style(game.room(), position.last)}
            role="group"
            aria-label="Board"
            data-repeats=""
            {onclick} {onfocusin} {onkeydown}
        >
            { for (1..=game.room()).map(cell) }
        </div>
    }
}

/// A headline and its detail.
fn status(game: &Game, obstacle: Option<&str>, is_judged: bool) -> (String, String) {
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
        _ if game.is_won() => (format!("The target is reached, in {made}"), String::new()),
        (Some(_), _) if game.moves().is_empty() => {
            (next, "The target is out of reach from the start, but you may try.".into())
        }
        (Some(reason), _) => (
            "The target can no longer be reached".into(),
            format!("Take this board as the start. {reason}"),
        ),
        (None, Some((step, 0))) => (format!("Hint · {step}"), "That reaches the target.".into()),
        (None, Some((step, more))) => {
            let rest = counted(more, "more move then reaches", "more moves then reach");
            (format!("Hint · {step}"), format!("{rest} the target."))
        }
        (None, None) if is_judged => (next, "The target is within reach.".into()),
        (None, None) => (next, String::new()),
    }
}

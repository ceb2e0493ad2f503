//! The moves behind a YES, played on the board.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use samedoku_solver::chessman::{Case, Move, Rule};
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_moves::Outcome;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::cells::{Cell, board_style, picture};
use super::parts::{caption, number_at, section};
use super::store::{Store, use_store};
use crate::components::calls::{button, button_if};
use crate::components::copy_button::CopyButton;
use crate::components::text::{group, text};
use crate::state::chessman::player::{Playback, SPEEDS};
use crate::state::chessman::position::Position;

/// A case and what the worker found for it.
#[derive(Clone, Properties, PartialEq)]
pub struct Solved {
    pub case: Case,
    pub outcome: Rc<Outcome>,
    /// Whether the page has moved on to another case.
    pub busy: bool,
}

#[component]
pub fn Player(props: &Solved) -> Html {
    let (case, moves) = (props.case, props.outcome.moves());
    let store = use_store(Playback::default);
    store.settle(|playback| playback.follow(case, moves.len()));
    let playback = *store.get();
    let ticking = store.clone();
    use_effect_with(playback, move |playback| {
        let tick = move || ticking.change(Playback::tick);
        let timer = playback.is_playing().then(|| Timeout::new(playback.move_ms(), tick));
        move || drop(timer)
    });

    let content = if moves.is_empty() {
        vec![text("p", "", "The strips are equal, so no move is needed.")]
    } else {
        let proved = matches!(&*props.outcome, Outcome::Moves(solution) if solution.shortest);
        let claim = if proved { "No list is shorter." } else { "A shorter list may exist." };
        let length = counted(moves.len(), "move does", "moves do");
        let summary = format!("{length} it. {claim} Rings mark the target.");
        let stage =
            vec![board(case, moves, playback), narration(moves, playback), controls(&store, moves)];
        vec![
            text("p", "soft", &summary),
            group("div", "card game", stage),
            move_list(&store, moves),
        ]
    };
    section("proof", "The moves", props.busy, content)
}

fn board(case: Case, moves: &[Move], playback: Playback) -> Html {
    let position = Position::after(case.start, &moves[..playback.made()]);
    // Room is kept for the whole list, so that nothing shifts when the board grows.
    let room = Position::after(case.start, moves).cells;
    let cell = |number| {
        let mut cell = Cell::in_play(&position, case.target, number);
        cell.look += if number > position.cells { " unused" } else { "" };
        cell
    };
    let style = format!("{};--move:{}ms", board_style(room, position.last), playback.move_ms());
    picture("cells board", style, (1..=room).map(cell).collect())
}

fn narration(moves: &[Move], playback: Playback) -> Html {
    let Some(step) = moves[..playback.made()].last() else {
        return caption(true, "The start", "Press Play, or step through the moves.");
    };
    let rule = match step.rule {
        Rule::Slide => "A chessman slides 4 cells along its lane.",
        Rule::Flip => "A chessman jumps 3 cells, and the two that it passes change state.",
        Rule::Capture => "A chessman jumps 2 cells, and captures the one that it passes.",
    };
    let end = if playback.is_over() { " The board is now the target." } else { "" };
    let headline = format!("Move {} of {} · {step}", playback.made(), moves.len());
    // Speech could not keep up with play.
    caption(!playback.is_playing(), &headline, &[rule, end].concat())
}

fn controls(store: &Store<Playback>, moves: &[Move]) -> Html {
    let playback = *store.get();
    let play = match (playback.is_playing(), playback.is_over()) {
        (true, _) => "Pause",
        (false, true) => "Replay",
        (false, false) => "Play",
    };
    let oninput = store.on(|playback, event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        playback.seek(slider.value_as_number() as usize);
    });
    let toggled = store.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == " " {
            event.prevent_default();
            toggled.change(Playback::toggle);
        }
    };
    let speed = |speed: usize| {
        let pressed = if speed == playback.speed { "true" } else { "false" };
        let onclick = store.on(move |playback, _| playback.speed = speed);
        html! { <button aria-pressed={pressed} {onclick}>{ SPEEDS[speed].0 }</button> }
    };
    let mut list = String::new();
    for (step, number) in moves.iter().zip(1_usize..) {
        list += &format!("{number}. {step}\n");
    }
    let controls = vec![
        button("primary play", play, store.on_click(Playback::toggle)),
        button_if(playback.made() > 0, "", "Back", store.on_click(Playback::back)),
        button_if(!playback.is_over(), "", "Next", store.on_click(Playback::next)),
        html! {
            <input type="range" aria-label="Moves made" max={moves.len().to_string()}
                value={playback.made().to_string()} {oninput} {onkeydown} />
        },
        html! {
            <div class="speeds" role="group" aria-label="Speed">
                { Html::from_iter((0..SPEEDS.len()).map(speed)) }
            </div>
        },
        html! { <CopyButton class="quiet" label="Copy moves" text={list} /> },
    ];
    group("div", "toolbar", controls)
}

/// A click on a move goes to it. The slider does the same for the keyboard.
fn move_list(store: &Store<Playback>, moves: &[Move]) -> Html {
    let made = store.get().made();
    let item = |(step, number): (&Move, usize)| {
        let current = (number == made).then_some("step");
        html! { <li data-number={number.to_string()} aria-current={current}>{ step.to_string() }</li> }
    };
    let onclick = store.on(|playback, event: MouseEvent| {
        playback.seek(number_at(event.target()).unwrap_or(playback.made()));
    });
    html! { <ol class="moves" {onclick}>{ Html::from_iter(moves.iter().zip(1..).map(item)) }</ol> }
}

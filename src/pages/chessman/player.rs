//! The moves behind a YES, played on the board.

use samedoku_solver::chessman::{Case, Move, Rule};
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_moves::Outcome;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::cells::{Cell, board_style, picture};
use super::parts::{Caption, Section, SolvedProps};
use crate::browser::playback::use_playback;
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::state::chessman::SPEEDS;
use crate::state::chessman::action::Action;
use crate::state::chessman::position::Position;
use crate::state::playback::{Command, Playback};

#[component]
pub fn Player(SolvedProps { store, solved }: &SolvedProps) -> Html {
    let (case, moves) = (solved.case, solved.outcome.moves());
    let (_, move_ms) = SPEEDS[store.speed];
    let (playback, control) = use_playback(case, moves.len(), move_ms);
    let is_shortest = matches!(&*solved.outcome, Outcome::Moves(solution) if solution.shortest);
    let numbered = || moves.iter().zip(1_usize..);
    let as_text: String = numbered().map(|(step, number)| format!("{number}. {step}\n")).collect();
    html! {
        <Section id="proof" title="The moves" is_stale={solved.is_stale}>
            if moves.is_empty() {
                <p>{ "The strips are equal, so no move is needed." }</p>
            } else {
                <p class="soft">
                    { counted(moves.len(), "move does", "moves do") }{ " it. " }
                    { if is_shortest { "No list is shorter." } else { "A shorter list may exist." } }
                    { " Rings mark the target." }
                </p>
                <div class="card game">
                    { board(case, moves, playback, move_ms) }
                    { narration(moves, playback) }
                    <div class="toolbar">
                        { controls(playback, moves.len(), &control) }
                        <div class="speeds" role="group" aria-label="Speed">
                            for (speed, (name, _)) in SPEEDS.into_iter().enumerate() {
                                <button
                                    aria-pressed={(speed == store.speed).to_string()}
                                    onclick={store.on(move |_| Action::SetSpeed(speed))}
                                >{ name }</button>
                            }
                        </div>
                        <CopyButton class="quiet" label="Copy moves" text={as_text} />
                    </div>
                </div>
                // A click on a move goes to it. The slider does the same for the keyboard.
                <ol class="moves">
                    for (step, number) in numbered() {
                        <li
                            data-number={number.to_string()}
                            aria-current={(number == playback.done()).then_some("step")}
                            onclick={control.reform(move |_| Command::Seek(number))}
                        >{ step.to_string() }</li>
                    }
                </ol>
            }
        </Section>
    }
}

fn board(case: Case, moves: &[Move], playback: Playback, move_ms: u32) -> Html {
    let position = Position::after(case.start, &moves[..playback.done()]);
    // Room is kept for the whole list, so that nothing shifts when the board grows.
    let room = Position::after(case.start, moves).cells;
    let cell = |number| {
        let mut cell = Cell::in_play(&position, case.target, number);
        cell.look.push((number > position.cells).then_some("unused"));
        cell
    };
    let style = format!("{};--move:{move_ms}ms", board_style(room, position.last));
    picture("cells board", Some(style), (1..=room).map(cell).collect())
}

fn narration(moves: &[Move], playback: Playback) -> Html {
    let Some(step) = moves[..playback.done()].last() else {
        return html! { <Caption headline="The start" detail="Press Play, or step through the moves." /> };
    };
    let rule = match step.rule {
        Rule::Slide => "A chessman slides 4 cells along its lane.",
        Rule::Flip => "A chessman jumps 3 cells, and the two that it passes change state.",
        Rule::Capture => "A chessman jumps 2 cells, and captures the one that it passes.",
    };
    let end = if playback.is_over() { " The board is now the target." } else { "" };
    let headline = format!("Move {} of {} · {step}", playback.done(), moves.len());
    // Speech could not keep up with play.
    html! { <Caption {headline} detail={format!("{rule}{end}")} is_spoken={!playback.is_playing()} /> }
}

fn controls(playback: Playback, length: usize, control: &Callback<Command>) -> Html {
    let play = match (playback.is_playing(), playback.is_over()) {
        (true, _) => "Pause",
        (false, true) => "Replay",
        (false, false) => "Play",
    };
    let command = |command| control.reform(move |_| command);
    let oninput = control.reform(|event: InputEvent| {
        Command::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let onkeydown = {
        let control = control.clone();
        move |event: KeyboardEvent| {
            if event.key() == " " {
                event.prevent_default();
                control.emit(Command::Toggle);
            }
        }
    };
    html! {
        <>
            <Button class="primary play" onclick={command(Command::Toggle)}>{ play }</Button>
            <Button repeats=true enabled={playback.done() > 0} onclick={command(Command::Back)}>{ "Back" }</Button>
            <Button repeats=true enabled={!playback.is_over()} onclick={command(Command::Next)}>{ "Next" }</Button>
            <input
                type="range"
                aria-label="Moves made"
                max={length.to_string()}
                value={playback.done().to_string()}
                {oninput} {onkeydown}
            />
        </>
    }
}

//! "Show me": Original turning into Suspect, a step at a time.

use samedoku_compare::variant::{self, Action};
use samedoku_puzzle::{Both, Puzzle, Role};
use samedoku_render::drawing::{Drawing, Placement};
use samedoku_render::line_up::LineUp;
use samedoku_solver::sudoku::replay::{Frame, frames};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use yew::prelude::*;

use super::clue_stage::clue_stage;
use crate::browser::playback::use_playback;
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::svg::Svg;
use crate::state::playback::Command;

const FRAME_MS: u32 = 1100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub line_up: LineUp,
}

/// The way from Original to Suspect.
enum Film {
    Givens(Grid, Vec<Frame>),
    Clues(Vec<variant::Frame>),
}

impl Film {
    fn of(line_up: &LineUp) -> Self {
        let grids = line_up.as_published().as_ref().map(Puzzle::givens_grid).transpose();
        match grids.zip(line_up.disguise().as_classic()).filter(|_| line_up.overlay().is_none()) {
            Some((Both { original, suspect }, transform)) => {
                Self::Givens(original, frames(&original, &transform, &suspect))
            }
            None => Self::Clues(variant::frames(line_up.as_published(), line_up.disguise())),
        }
    }

    /// Each instruction, and whether it is an edit.
    fn instructions(&self) -> Vec<(&str, bool)> {
        match self {
            Self::Givens(_, way) => {
                way.iter().map(|it| (&*it.instruction, it.operation.is_none())).collect()
            }
            Self::Clues(way) => way
                .iter()
                .map(|it| (&*it.instruction, matches!(it.action, Action::Edit(_))))
                .collect(),
        }
    }
}

#[component]
pub fn Player(Props { line_up }: &Props) -> Html {
    let film = use_memo(line_up.clone(), Film::of);
    let way = film.instructions();
    let question = (line_up.as_published().clone(), line_up.disguise().clone());
    let (playback, control) = use_playback(question, way.len(), FRAME_MS);
    if way.is_empty() {
        return nothing();
    }

    let done = playback.done();
    let last = done.checked_sub(1);
    let status = match last.map(|last| way[last].0) {
        None => line_up.name(Role::Original),
        Some(instruction) if playback.is_over() => {
            format!("{done}. {instruction}. This is {}.", line_up.name(Role::Suspect))
        }
        Some(instruction) => format!("{done}. {instruction}"),
    };
    let stage = match &*film {
        Film::Givens(original, frames) => stage(original, last.map(|last| &frames[last])),
        Film::Clues(frames) => clue_stage(&line_up.as_published().original, frames, done),
    };
    let on = |command| control.reform(move |_| command);
    html! {
        <div class="player">
            <div class="stack">
                { stage }
                <p class="stage-caption" aria-live="polite">{ status }</p>
                <div class="toolbar">
                    <Button class="primary" onclick={on(Command::Toggle)}>
                        { if playback.is_playing() { "Pause" } else { "Show me" } }
                    </Button>
                    <Button enabled={done > 0} repeats=true onclick={on(Command::Back)}>{ "Back" }</Button>
                    <Button enabled={!playback.is_over()} repeats=true onclick={on(Command::Next)}>{ "Next" }</Button>
                </div>
            </div>
            <div>
                <h3>{ "Steps" }</h3>
                <ol class="steps">
                    // Each has its value, or Chromium keeps the old numbers when the list shrinks.
                    for (number, &(instruction, is_edit)) in (1usize..).zip(&way) {
                        <li value={number.to_string()} class={is_edit.then_some("edit")} aria-current={(number == done).then_some("step")}>
                            { instruction }
                        </li>
                    }
                </ol>
            </div>
        </div>
    }
}

/// Each of Original's cells keeps its element, so that the browser slides it to its new place.
fn stage(original: &Grid, now: Option<&Frame>) -> Html {
    let (grid, places) =
        now.map_or((original, Transform::IDENTITY), |now| (&now.grid, now.so_far.inverse()));
    let puzzle = Puzzle::from(*grid);
    let lines = Drawing::new(&puzzle).backdrop().without_givens();
    let tile = |place: usize| {
        let class = now.is_some_and(|now| now.touched[place]).then_some("touched");
        let style = format!("translate:{}% {}%", place % 9 * 100, place / 9 * 100);
        let digit = Some(grid.cells()[place]).filter(|&digit| digit != 0);
        html! { <span {class} {style}>{ digit }</span> }
    };
    let Placement { offset, side } = lines.placement();
    html! {
        <div class="stage-frame">
            <Svg markup={lines.svg()} />
            <div
                class="stage"
                style={format!("top:{offset}%;left:{offset}%;width:{side}%;height:{side}%")}
                role="img"
                aria-label={format!("The grid so far, row by row: {grid}")}
                data-grid={grid.to_string()}
            >
                { for (0..CELLS).map(|cell| tile(places.source_of(cell))) }
            </div>
        </div>
    }
}

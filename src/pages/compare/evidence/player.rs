//! "Show me": Original turning into Suspect, a step at a time.

use samedoku_classic::replay::{Frame, frames};
use samedoku_classic::{CELLS, Grid, Transform};
use samedoku_puzzle::{Puzzle, Role};
use samedoku_render::drawing::{Drawing, Placement};
use samedoku_render::line_up::LineUp;
use yew::prelude::*;

use crate::browser::playback::use_playback;
use crate::components::button::Button;
use crate::components::svg::Svg;
use crate::state::playback::Command;

const FRAME_MS: u32 = 1100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub line_up: LineUp,
}

#[component]
pub fn Player(Props { line_up }: &Props) -> Html {
    let grids = line_up.as_published().as_ref().map(Puzzle::givens_grid).transpose();
    let film = grids.zip(line_up.disguise().as_classic());
    let way = film.map(|(grids, transform)| frames(&grids.original, &transform, &grids.suspect));
    let way = way.unwrap_or_default();
    let (playback, control) = use_playback(film, way.len(), FRAME_MS);
    let Some((grids, _)) = film else { return Html::default() };

    let done = playback.done();
    let now = done.checked_sub(1).map(|last| &way[last]);
    let status = match now {
        None => line_up.name(Role::Original),
        Some(frame) if playback.is_over() => {
            format!("{done}. {}. This is {}.", frame.instruction, line_up.name(Role::Suspect))
        }
        Some(frame) => format!("{done}. {}", frame.instruction),
    };
    let on = |command| control.reform(move |_| command);
    html! {
        <div class="player">
            <div class="stack">
                { stage(&grids.original, now) }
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
                    for (number, frame) in (1..).zip(&way) {
                        <li class={frame.operation.is_none().then_some("edit")} aria-current={(number == done).then_some("step")}>
                            { &frame.instruction }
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

//! "Show me": Original turning into Suspect, a step at a time.

use gloo::timers::callback::Timeout;
use samedoku_solver::sudoku::replay::{Frame, frames};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use yew::prelude::*;

use crate::components::calls::{button, button_if};
use crate::components::text::{group, text};

const DIGITS: [&str; 10] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FRAME_MS: u32 = 1100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub grids: [Grid; 2],
    pub transform: Transform,
    /// Stands after the steps.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq)]
struct Position {
    /// What was being played. A new question starts from its beginning.
    of: ([Grid; 2], Transform),
    done: usize,
    is_playing: bool,
}

#[component]
pub fn Player(props: &Props) -> Html {
    let of = (props.grids, props.transform);
    let position = use_state(|| None::<Position>);
    let way = frames(&props.grids[0], &props.transform, &props.grids[1]);
    let (done, is_playing) =
        position.filter(|it| it.of == of).map_or((0, false), |it| (it.done, it.is_playing));
    let (end, setter) = (way.len(), position.setter());
    let go = Callback::from(move |(done, is_playing): (usize, bool)| {
        setter.set(Some(Position { of, done, is_playing: is_playing && done < end }));
    });
    let tick = go.clone();
    use_effect_with((done, is_playing), move |_| {
        let timer = is_playing.then(|| Timeout::new(FRAME_MS, move || tick.emit((done + 1, true))));
        move || drop(timer)
    });

    let now = done.checked_sub(1).map(|last| &way[last]);
    let status = match now {
        None => "Original".to_owned(),
        Some(frame) if done == end => format!("{done}. {}. This is Suspect.", frame.instruction),
        Some(frame) => format!("{done}. {}", frame.instruction),
    };
    let to = |done, is_playing| go.reform(move |_| (done, is_playing));
    let play = match is_playing {
        true => button("primary", "Pause", to(done, false)),
        false => button("primary", "Show me", to(if done == end { 0 } else { done + 1 }, true)),
    };
    let controls = group(
        "div",
        "toolbar",
        [
            play,
            button_if(done > 0, "", "Back", to(done.saturating_sub(1), false)),
            button_if(done < end, "", "Next", to(done + 1, false)),
        ],
    );
    let caption = html! { <p class="stage-caption" aria-live="polite">{ status }</p> };
    let step = |(place, frame): (usize, &Frame)| {
        html! {
            <li class={frame.operation.is_none().then_some("edit")} aria-current={(place + 1 == done).then_some("step")}>
                { &frame.instruction }
            </li>
        }
    };
    group(
        "div",
        "player",
        [
            group("div", "stack", [stage(&props.grids[0], now), caption, controls]),
            group(
                "div",
                "",
                [
                    text("h3", "", "Steps"),
                    group("ol", "steps", way.iter().enumerate().map(step).collect::<Vec<_>>()),
                ],
            ),
            props.children.clone(),
        ],
    )
}

/// Each of Original's cells keeps its element, so that the browser slides it to its new place.
fn stage(original: &Grid, now: Option<&Frame>) -> Html {
    let (grid, places) =
        now.map_or((original, Transform::IDENTITY), |now| (&now.grid, now.so_far.inverse()));
    let tile = |cell: usize| {
        let place = places.source_of(cell);
        let class = now.is_some_and(|now| now.touched[place]).then_some("touched");
        let style = format!("translate:{}% {}%", place % 9 * 100, place / 9 * 100);
        html! { <span {class} {style}>{ DIGITS[usize::from(grid.cells()[place])] }</span> }
    };
    html! {
        <div class="stage" role="img" aria-label={format!("The grid so far, row by row: {grid}")} data-grid={grid.to_string()}>
            { for (0..CELLS).map(tile) }
        </div>
    }
}

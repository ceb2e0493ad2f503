//! The player's stage for a variant, on which the clues move with the givens.

use samedoku_compare::variant::{Action, Frame, Move};
use samedoku_puzzle::{Disguise, Puzzle};
use samedoku_render::drawing::{Drawing, Placement};
use samedoku_render::overlay::with_edit;
use yew::prelude::*;

use crate::components::svg::Svg;

/// The puzzle after `done` frames. The one before it turns or slides into its place, and gives way.
pub fn clue_stage(start: &Puzzle, frames: &[Frame], done: usize) -> Html {
    let after = |done: usize| done.checked_sub(1).map_or(start, |last| &frames[last].puzzle);
    let (puzzle, before) = (after(done), after(done.saturating_sub(1)));
    let (drawing, movers) = match done.checked_sub(1).map(|last| &frames[last].action) {
        Some(Action::Edit(edit)) => (with_edit(Drawing::new(puzzle), puzzle, edit), Vec::new()),
        Some(Action::Step(kind, step)) => (Drawing::new(puzzle), movers(before, *kind, step)),
        None => (Drawing::new(puzzle), Vec::new()),
    };
    let backdrop = AttrValue::from(Drawing::new(before).backdrop().svg());
    html! {
        <div class="clue-stage">
            <div key={done} class={(!movers.is_empty()).then_some("moving")}>
                <div class="arrived"><Svg markup={drawing.svg()} /></div>
                for style in movers {
                    <div class="mover" {style}><Svg markup={backdrop.clone()} /></div>
                }
            </div>
        </div>
    }
}

/// The style of each copy of the drawing that moves: the whole of it, or a strip for each line.
fn movers(before: &Puzzle, kind: Move, step: &Disguise) -> Vec<String> {
    let placement = Drawing::new(before).placement();
    let strips = |order: &[u8], strip: fn(f32, f32, f32) -> String| {
        let cell = placement.side / order.len() as f32;
        let edge = |line: usize| match line {
            0 => 0.0,
            _ if line == order.len() => 100.0,
            _ => placement.offset + cell * line as f32,
        };
        let lines = order.iter().map(|&line| usize::from(line) - 1).enumerate();
        lines
            .map(|(to, from)| {
                strip(edge(from), 100.0 - edge(from + 1), cell * (to as f32 - from as f32))
            })
            .collect()
    };
    match kind {
        Move::Symmetry => vec![turning(step, placement)],
        Move::Rows => strips(step.rows(), |top, bottom, way| {
            format!("clip-path:inset({top}% 0 {bottom}%);--to:translateY({way}%)")
        }),
        Move::Columns => strips(step.cols(), |left, right, way| {
            format!("clip-path:inset(0 {right}% 0 {left}%);--to:translateX({way}%)")
        }),
        Move::Digits => Vec::new(),
    }
}

fn turning(step: &Disguise, Placement { offset, side }: Placement) -> String {
    let to = match (step.transposes(), step.rows()[0] != 1, step.cols()[0] != 1) {
        (false, false, _) => "rotateY(180deg)",
        (false, true, false) => "rotateX(180deg)",
        (false, true, true) => "rotate(180deg)",
        (true, false, false) => "rotate3d(1,1,0,180deg)",
        (true, false, true) => "rotate(90deg)",
        (true, true, false) => "rotate(-90deg)",
        (true, true, true) => "rotate3d(1,-1,0,180deg)",
    };
    format!("transform-origin:{0}% {0}%;--to:{to}", offset + side / 2.0)
}

//! A proof that can be checked with a pencil.

use maud::{Markup, html};
use samedoku_classic::distance;
use samedoku_classic::replay::{Frame, frames};
use samedoku_classic::steps::Operation;
use samedoku_puzzle::{Puzzle, Role};

use crate::drawing::Drawing;
use crate::line_up::LineUp;

/// Both grids side by side, above the [`legend`] of their marks.
pub fn lined_up(line_up: &LineUp) -> Markup {
    html! {
        div.two.lined-up {
            @for role in Role::ALL {
                figure { h3 { (line_up.caption(role)) } (line_up.drawing(role)) }
            }
        }
        (legend(line_up))
    }
}

/// The marks of a line-up, with their counts.
pub fn legend(line_up: &LineUp) -> Markup {
    let marks = line_up.legend();
    html! {
        @if !marks.is_empty() {
            ul.legend {
                @for (mark, count) in marks { li { (mark.sample()) " " (mark.name()) ": " (count) } }
            }
        }
    }
}

/// The steps of the disguise as one numbered list.
pub fn steps(line_up: &LineUp) -> Markup {
    let way = way(line_up);
    html! {
        @if !way.is_empty() { ol.steps { @for frame in &way { li { (frame.instruction) } } } }
    }
}

/// The same steps, with the grid after each kind of step.
pub fn stages(line_up: &LineUp) -> Markup {
    let way = way(line_up);
    let numbered = (1..).zip(&way).collect::<Vec<(usize, &Frame)>>();
    html! {
        div.stages {
            figure { h3 { "Start" } (Drawing::new(&line_up.as_published().original).numbered()) }
            @for stage in numbered.chunk_by(|a, b| a.1.operation == b.1.operation) {
                @let (first, last) = (stage[0].0, stage[stage.len() - 1].1);
                figure {
                    h3 { (last.operation.map_or("", title)) }
                    (Drawing::new(&last.grid.into()).numbered())
                    ol start=(first) { @for (_, frame) in stage { li { (frame.instruction) } } }
                }
            }
        }
    }
}

/// The edits that remain after the steps.
pub fn edits(line_up: &LineUp) -> Markup {
    let grids = line_up.lined_up().map(Puzzle::givens_grid).transpose();
    let list = grids.map(|it| distance::edits(&it.original, &it.suspect)).unwrap_or_default();
    html! { @if !list.is_empty() { ol.edits { @for edit in &list { li { (edit) } } } } }
}

fn way(line_up: &LineUp) -> Vec<Frame> {
    let classic =
        line_up.as_published().original.givens_grid().zip(line_up.disguise().as_classic());
    let way =
        classic.map(|(start, transform)| frames(&start, &transform, &transform.apply(&start)));
    way.unwrap_or_default()
}

fn title(operation: Operation) -> &'static str {
    match operation {
        Operation::Transpose => "After transposing",
        Operation::SwapBands => "After moving bands",
        Operation::SwapRows => "After moving rows",
        Operation::SwapStacks => "After moving stacks",
        Operation::SwapColumns => "After moving columns",
        Operation::SwapDigits => "After relabelling",
    }
}

//! A proof that can be checked with a pencil.

use maud::{Markup, html};
use samedoku_compare::variant::{self, Action, Move};
use samedoku_puzzle::{Puzzle, Role};
use samedoku_solver::sudoku::distance;
use samedoku_solver::sudoku::replay::{Frame, frames};
use samedoku_solver::sudoku::steps::Operation;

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
    let (marks, clue_marks) = (line_up.legend(), line_up.clue_legend());
    html! {
        @if !marks.is_empty() || !clue_marks.is_empty() {
            ul.legend {
                @for (mark, count) in clue_marks { li { (mark.sample()) " " (mark.name()) ": " (count) } }
                @for (mark, count) in marks { li { (mark.sample()) " " (mark.name()) ": " (count) } }
            }
        }
    }
}

/// The steps of the disguise, with the grid after each kind of step.
pub fn stages(line_up: &LineUp) -> Markup {
    let way = way(line_up);
    let numbered = (1..).zip(&way).collect::<Vec<(usize, &Step)>>();
    html! {
        div.stages {
            figure { h3 { "Start" } (Drawing::new(start(line_up)).numbered()) }
            @for stage in numbered.chunk_by(|a, b| a.1.stage == b.1.stage) {
                @let (first, last) = (stage[0].0, stage[stage.len() - 1].1);
                figure {
                    h3 { (last.stage) }
                    (Drawing::new(&last.result).numbered())
                    ol start=(first) { @for (_, step) in stage { li { (step.instruction) } } }
                }
            }
        }
    }
}

/// The edits that remain once the grids are lined up.
pub fn edits(line_up: &LineUp) -> Markup {
    let list: Vec<String> = if let Some(overlay) = line_up.overlay() {
        overlay.edits.iter().map(|edit| edit.words(line_up.disguise().size())).collect()
    } else {
        let grids = line_up.lined_up().map(Puzzle::givens_grid).transpose();
        let edits = grids.map(|it| distance::edits(&it.original, &it.suspect));
        edits.iter().flatten().map(ToString::to_string).collect()
    };
    html! { @if !list.is_empty() { ol.edits { @for edit in &list { li { (edit) } } } } }
}

struct Step {
    /// The heading of the steps of its kind.
    stage: &'static str,
    instruction: String,
    result: Puzzle,
}

fn start(line_up: &LineUp) -> &Puzzle {
    if line_up.edits_first() {
        line_up.lined_up().suspect
    } else {
        &line_up.as_published().original
    }
}

fn way(line_up: &LineUp) -> Vec<Step> {
    if line_up.overlay().is_some() {
        let all = variant::frames(line_up.as_published(), line_up.disguise()).into_iter();
        let step = |variant::Frame { instruction, action, puzzle }| match action {
            Action::Step(kind, _) => {
                Some(Step { stage: move_title(kind), instruction, result: puzzle })
            }
            Action::Edit(_) => None,
        };
        return all.filter_map(step).collect();
    }
    let classic = start(line_up).givens_grid().zip(line_up.disguise().as_classic());
    let way =
        classic.map(|(start, transform)| frames(&start, &transform, &transform.apply(&start)));
    let step = |Frame { instruction, operation, grid, .. }| Step {
        stage: operation.map_or("", operation_title),
        instruction,
        result: grid.into(),
    };
    way.into_iter().flatten().map(step).collect()
}

fn move_title(kind: Move) -> &'static str {
    match kind {
        Move::Symmetry => "After turning or mirroring",
        Move::Rows => "After moving rows",
        Move::Columns => "After moving columns",
        Move::Digits => "After changing the digits",
    }
}

fn operation_title(operation: Operation) -> &'static str {
    match operation {
        Operation::Transpose => "After transposing",
        Operation::SwapBands => "After moving bands",
        Operation::SwapRows => "After moving rows",
        Operation::SwapStacks => "After moving stacks",
        Operation::SwapColumns => "After moving columns",
        Operation::SwapDigits => "After relabelling",
    }
}

use crate::picture::numbered_grid_svg;
use crate::sudoku::replay::{Frame, frames};
use crate::sudoku::steps::Operation;
use crate::sudoku::{Grid, Transform};
use samedoku_classic::put;

/// The numbered steps of `transform`, with the grid after each kind of step.
pub(super) fn stages(start: &Grid, transform: &Transform) -> String {
    let way = frames(start, transform, &transform.apply(start));
    let mut html = String::from("<div class=\"stages\">\n");
    put!(html, "<figure><h3>Start</h3>{}</figure>\n", numbered_grid_svg(start, &[]));
    let mut done = 0;
    for stage in way.chunk_by(|a, b| a.operation == b.operation) {
        let Some(Frame { operation: Some(operation), grid, .. }) = stage.last() else { continue };
        let (title, picture) = (title(*operation), numbered_grid_svg(grid, &[]));
        put!(html, "<figure><h3>{title}</h3>{picture}<ol start=\"{}\">", done + 1);
        for frame in stage {
            put!(html, "<li>{}</li>", frame.instruction);
        }
        html.push_str("</ol></figure>\n");
        done += stage.len();
    }
    html + "</div>\n"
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

use samedoku_solver::picture::grid_svg;
use samedoku_solver::sudoku::Grid;
use yew::prelude::*;

use super::text::markup;

/// A grid as a small picture that fills its container's width, with some cells marked.
pub fn preview(grid: &Grid, marked: &[usize]) -> Html {
    markup(&grid_svg(grid, marked))
}

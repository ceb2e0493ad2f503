use samedoku_solver::picture::grid_svg;
use samedoku_solver::sudoku::Grid;
use yew::prelude::*;

/// A grid as a small picture that fills its container's width, with some cells marked.
pub fn preview(grid: &Grid, marked: &[usize]) -> Html {
    Html::from_html_unchecked(grid_svg(grid, marked).into())
}

use samedoku_classic::Grid;

use crate::drawing::{Drawing, Mark};

/// A picture of `grid`, with the `marked` cells boxed and shaded.
///
/// ```
/// use samedoku_classic::Grid;
/// use samedoku_render::picture::grid_svg;
/// assert!(grid_svg(&Grid::EMPTY.with(0, 7), &[0]).contains("Row 1: 7 blank"));
/// ```
pub fn grid_svg(grid: &Grid, marked: &[usize]) -> String {
    Drawing::new(&(*grid).into()).marked(marked.iter().copied(), Mark::Differing).svg()
}

/// As [`grid_svg`], with the rows and columns numbered.
pub fn numbered_grid_svg(grid: &Grid, marked: &[usize]) -> String {
    Drawing::new(&(*grid).into()).numbered().marked(marked.iter().copied(), Mark::Differing).svg()
}

/// A picture of `to` laid over `from`. An added given is circled, a removed one is struck out,
/// and a changed one is boxed, with the old digit in its corner.
pub fn overlay_svg(from: &Grid, to: &Grid) -> String {
    Drawing::new(&(*to).into()).numbered().over(&(*from).into()).svg()
}

//! Grids and evidence as SVG.
//!
//! Every picture is drawn in the current text colour and scales to its container. What stands out
//! has the class `mark`, for a style sheet to colour, and a shape of its own, for print.

use samedoku_classic::{Grid, LineOrder, Relabelling};
use samedoku_compare::{Histogram, Measure, Strangers};
use samedoku_render::chart;
use samedoku_render::drawing::{Drawing, Mark};

/// A picture of `grid`, with the `marked` cells boxed and shaded.
///
/// ```
/// use samedoku_solver::{picture::grid_svg, sudoku::Grid};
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

/// A histogram of the baseline's distances so far, with the pair's own `distance` marked.
pub fn histogram_svg(samples: &[usize], distance: usize) -> String {
    let (measure, strangers) = (Measure::Distance, Strangers::Ordinary);
    chart::histogram(&Histogram { measure, own: distance, samples, strangers }).into_string()
}

/// The lines 1 to 9 above their new order, each joined to its new place.
pub fn order_svg(order: &LineOrder) -> String {
    chart::line_wiring(&<[u8; 9]>::from(*order)).into_string()
}

/// The digits 1 to 9, each above what it becomes.
pub fn relabelling_svg(digits: &Relabelling) -> String {
    chart::digit_wiring(digits.names()).into_string()
}

//! Sudoku grids, their disguises, and the ways to see through one.

pub mod chance;
pub mod distance;
pub mod minlex;
pub mod replay;
pub mod similarity;
pub mod solve;
pub mod steps;

pub(crate) mod grid;
pub(crate) mod permutation;
pub(crate) mod shapes;
mod transform;

pub use grid::{CELLS, FEWEST_GIVENS, Grid, GridError, box_of, units_of};
pub use permutation::{LineOrder, Relabelling, TRIPLE_ORDERS};
pub use transform::Transform;

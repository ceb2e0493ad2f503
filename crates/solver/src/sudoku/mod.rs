//! Sudoku grids, their disguises, and the ways to see through one.

pub mod chance;
pub mod comparison;
pub mod distance;
pub mod finding;
pub mod minlex;
pub mod replay;
pub mod similarity;
pub mod solve;
pub mod steps;

pub(crate) mod shapes;

mod grid;
mod permutation;
mod transform;

pub use grid::{CELLS, FEWEST_GIVENS, Grid, GridError};
pub(crate) use grid::{box_of, units_of};
pub use permutation::{LineOrder, Relabelling, TRIPLE_ORDERS};
pub use transform::Transform;

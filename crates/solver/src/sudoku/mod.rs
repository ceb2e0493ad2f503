//! Sudoku grids, their disguises, and the ways to see through one.

pub mod comparison;
pub mod finding;

pub use samedoku_classic::{
    CELLS, FEWEST_GIVENS, Grid, GridError, LineOrder, Relabelling, TRIPLE_ORDERS, Transform,
    distance, minlex, replay, similarity, solve, steps,
};
pub use samedoku_compare::chance;

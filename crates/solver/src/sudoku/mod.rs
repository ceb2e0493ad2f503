//! Sudoku grids, their disguises, and the ways to see through one.

#[deprecated(note = "it judges by the rule of release 0.1.0; use `samedoku_compare::Examination`")]
pub mod comparison;
#[deprecated(note = "this rule misses copies and accuses strangers; use `samedoku_compare`")]
pub mod finding;

pub use samedoku_classic::{
    CELLS, FEWEST_GIVENS, Grid, GridError, LineOrder, Relabelling, TRIPLE_ORDERS, Transform,
    distance, minlex, replay, similarity, solve, steps,
};
pub use samedoku_compare::chance;

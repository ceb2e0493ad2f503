//! The least of all grids similar to a grid.
//!
//! The form is built a row at a time, keeping every way to reach the least rows so far.
//! `docs/algorithms/minlex.md` walks through an example.
//!
//! Functions that take a [`Simd`](fearless_simd::Simd) are `#[inline(always)]`: that is how they come to be compiled
//! for the instructions that `dispatch!` finds.

mod candidate;
mod candidates;
mod form;
mod full_grid;
mod lanes;
mod lines;
mod merge;
mod repeats;
mod search;
mod settled;
mod ties;

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use super::{Grid, Transform};
use search::FoundMinlex;

/// A grid's minlex form, with its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Canonical {
    /// The least of all similar grids.
    pub form: Grid,
    /// Turns the grid into its form.
    pub transform: Transform,
    /// The geometries that, with a relabelling, leave the grid as it is: from 1 to 3,359,232.
    pub symmetries: u32,
}

/// The least of all grids similar to `grid`, which need not obey Sudoku's rules. Two grids are
/// similar exactly when their forms are equal.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, minlex::minlex};
/// assert_eq!(minlex(&Grid::EMPTY.with(30, 7)), Grid::EMPTY.with(80, 1));
/// ```
pub fn minlex(grid: &Grid) -> Grid {
    find(Level::new(), grid).form
}

/// The minlex form, a transform that reaches it, and the number of symmetries.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, minlex::canonical};
/// let grid = Grid::EMPTY.with(30, 7);
/// let found = canonical(&grid);
/// assert_eq!(found.transform.apply(&grid), found.form);
/// assert_eq!(found.symmetries, 3_359_232 / 81);
/// ```
pub fn canonical(grid: &Grid) -> Canonical {
    canonical_with(Level::new(), grid)
}

/// As [`canonical`], with a choice of vector instructions. Every choice gives the same answer.
pub fn canonical_with(level: Level, grid: &Grid) -> Canonical {
    let FoundMinlex { form, candidate, symmetries } = find(level, grid);
    Canonical { form, transform: candidate.transform(), symmetries }
}

fn find(level: Level, grid: &Grid) -> FoundMinlex {
    dispatch!(level, simd => search::run(simd, grid))
}

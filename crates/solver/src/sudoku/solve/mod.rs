//! Solving, and counting solutions up to two. `docs/algorithms/solver.md` explains how.

mod blame;
mod board;
mod cells;
mod fill;
mod search;
mod solutions;

use fearless_simd::{Level, dispatch};

use super::Grid;

pub use fill::random_solution;
pub use solutions::Solutions;

/// Counts the solutions of any grid, up to two.
///
/// ```
/// use samedoku_solver::Random;
/// use samedoku_solver::sudoku::{Grid, solve::{Solutions, random_solution, solve}};
/// let full = random_solution(&mut Random::new(1));
/// assert_eq!(solve(&full.with(40, 0)), Solutions::One(full));
/// assert_eq!(solve(&Grid::EMPTY), Solutions::Several);
/// assert_eq!(solve(&Grid::EMPTY.with(0, 5).with(8, 5)), Solutions::None);
/// ```
pub fn solve(grid: &Grid) -> Solutions {
    solve_with(Level::new(), grid)
}

/// As [`solve`], with a choice of vector instructions. Every choice gives the same answer.
pub fn solve_with(level: Level, grid: &Grid) -> Solutions {
    dispatch!(level, simd => search::run(simd, grid))
}

//! How far each test has to look.

use samedoku_puzzle::Both;
use samedoku_solver::sudoku::CELLS;

use super::tail::{Tail, solutions_within};

/// The weakest results that could still be rarer than some limit.
pub struct Bounds {
    /// The greatest distance.
    pub distance: usize,
    /// The fewest kept givens. It is above the givens of the sparser puzzle where none are enough.
    pub kept: usize,
    /// The greatest distance of the solutions.
    pub solution_distance: usize,
}

impl Bounds {
    pub fn under(limit: f64, givens: Both<usize>, tail: &Tail) -> Self {
        let fewest = givens.original.min(givens.suspect);
        let distances = (1..=reach(givens)).take_while(|&distance| tail.within(distance) < limit);
        let kept = (0..=fewest).rev().take_while(|&kept| tail.keeping(kept, 0) < limit);
        let of_solutions = (1..=CELLS).take_while(|&distance| solutions_within(distance) < limit);
        Self {
            distance: distances.count(),
            kept: fewest + 1 - kept.count(),
            solution_distance: of_solutions.count(),
        }
    }
}

/// Puzzles that differ in more than a third of their givens are not called near, however rare that
/// is. The test of kept givens speaks for them.
pub fn reach(givens: Both<usize>) -> usize {
    givens.original.max(givens.suspect) / 3
}

//! How far each test has to look.

use samedoku_classic::solve::random_solution;
use samedoku_classic::{CELLS, Random};
use samedoku_puzzle::Both;

use super::overlaps::Overlaps;
use super::pattern::Pattern;
use super::tail::{Tail, solutions_within};
use crate::rule::{Scope, Strength};

/// The weakest results that could still have some strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The greatest distance.
    pub distance: usize,
    /// The fewest kept givens. It is above the givens of the sparser puzzle where none are enough.
    pub kept: usize,
    /// The greatest distance of the solutions.
    pub solution_distance: usize,
}

impl Bounds {
    /// For ordinary puzzles of so many givens on unrelated layouts: a guide for a filter that has not
    /// seen the pair. A particular pair's own bounds may lie a cell or two to either side.
    pub fn usual(givens: Both<usize>, scope: Scope, strength: Strength) -> Self {
        let overlaps = Overlaps::of_random_layouts(givens.original, givens.suspect);
        let pattern = Pattern::of(&random_solution(&mut Random::new(0)));
        Self::of(givens, &Tail::of_fillings(givens, overlaps, pattern), scope, strength)
    }

    pub(super) fn of(givens: Both<usize>, tail: &Tail, scope: Scope, strength: Strength) -> Self {
        let limit = scope.greatest_rarity(strength);
        let fewest = givens.original.min(givens.suspect);
        let distances = (1..=reach(givens)).take_while(|&distance| tail.within(distance) < limit);
        let kept = (0..=fewest).rev().take_while(|&kept| tail.keeping(kept) < limit);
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

//! The last word on a pair, from the grids themselves.

use super::Match;
use crate::sudoku::Grid;
use crate::sudoku::distance::{Closest, distance, within};
use crate::sudoku::minlex::minlex;
use crate::sudoku::solve::solve;

/// Turns leads into matches. Leads come in runs that share a grid, so it remembers the last
/// solution on each side.
#[derive(Default)]
pub struct Verifier {
    /// The side that the current run shares: 0 for the query, 1 for the target.
    pub steady: usize,
    solved: [Option<(Grid, Option<Grid>)>; 2],
}

impl Verifier {
    /// The match, if the grids lie within `most` cells.
    pub fn near(&mut self, numbers: [usize; 2], grids: &[Grid; 2], most: usize) -> Option<Match> {
        let closest = within(&grids[0], &grids[1], most)?;
        let same_solution = match closest.distance {
            0 => self.solution(self.steady, grids).map(|_| true),
            _ => self.same_solution(grids),
        };
        Some(matched(numbers, closest, same_solution))
    }

    /// The match, if the grids have the same solution and lie beyond `most` cells.
    pub fn far(&mut self, numbers: [usize; 2], grids: &[Grid; 2], most: usize) -> Option<Match> {
        let [p, q] = grids;
        let is_match = within(p, q, most).is_none() && self.same_solution(grids) == Some(true);
        is_match.then(|| matched(numbers, distance(p, q), Some(true)))
    }

    fn same_solution(&mut self, grids: &[Grid; 2]) -> Option<bool> {
        Some(self.solution(self.steady, grids)? == self.solution(1 - self.steady, grids)?)
    }

    /// The minlex form of one side's only solution.
    fn solution(&mut self, side: usize, grids: &[Grid; 2]) -> Option<Grid> {
        let grid = grids[side];
        self.solved[side].take_if(|(solved, _)| *solved != grid);
        let form = || solve(&grid).unique().map(|solution| minlex(&solution));
        self.solved[side].get_or_insert_with(|| (grid, form())).1
    }
}

fn matched([a, b]: [usize; 2], closest: Closest, same_solution: Option<bool>) -> Match {
    Match { a, b, distance: closest.distance, transform: closest.transform, same_solution }
}

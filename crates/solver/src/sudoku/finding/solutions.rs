//! Whether two puzzles were dug from one solved grid.

use serde::{Deserialize, Serialize};

use samedoku_classic::distance::within;
use samedoku_classic::solve::{Solutions, solve};
use samedoku_classic::{Grid, Transform};

/// The solutions of two puzzles, and whether they are one grid in two disguises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionMatch {
    /// The solutions of the first puzzle.
    pub p: Solutions,
    /// The solutions of the second.
    pub q: Solutions,
    /// From the first solution to the second, where each is unique and they are similar.
    pub transform: Option<Transform>,
}

impl SolutionMatch {
    /// Whether the solutions are similar; `None` where either puzzle has not exactly one.
    pub fn same(&self) -> Option<bool> {
        self.p.unique().and(self.q.unique()).map(|_| self.transform.is_some())
    }
}

/// Solves both puzzles and compares their solutions.
///
/// ```
/// use samedoku_classic::{Grid, Random, solve::random_solution};
/// use samedoku_solver::sudoku::finding::same_solution;
/// let solved = random_solution(&mut Random::new(1));
/// assert_eq!(same_solution(&solved.with(0, 0), &solved.transposed()).same(), Some(true));
/// assert_eq!(same_solution(&solved, &Grid::EMPTY).same(), None);
/// ```
pub fn same_solution(p: &Grid, q: &Grid) -> SolutionMatch {
    let (p, q) = (solve(p), solve(q));
    let closest = p.unique().zip(q.unique()).and_then(|(p, q)| within(&p, &q, 0));
    SolutionMatch { p, q, transform: closest.map(|closest| closest.transform) }
}

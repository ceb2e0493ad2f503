//! The most givens that two grids share under one disguise, however many others they have.

use super::Closest;
use super::cost::Cost;
use super::search::{self, Search};
use crate::sudoku::{Grid, Transform};

/// How many givens a disguise of one grid has in common with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept {
    /// The cells in which the disguised first grid and the second hold the same digit.
    pub kept: usize,
    /// The disguise.
    pub transform: Transform,
}

impl Kept {
    /// `fewest` counts the givens of the sparser grid, of which the search minimised the loss.
    fn of(fewest: usize, Closest { distance: lost, transform }: Closest) -> Self {
        Self { kept: fewest - lost, transform }
    }
}

/// The most givens that any disguise of `p` shares with `q`, if they are at least `least`. The
/// nearer that is to all givens of the sparser grid, the sooner the answer.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, distance::keeps};
/// let p = Grid::EMPTY.with(0, 1).with(1, 2).with(40, 1);
/// let q = p.with(40, 3).with(41, 4).with(80, 5).transposed();
/// assert_eq!(keeps(&p, &q, 0).unwrap().kept, 2);
/// assert_eq!(keeps(&p, &q, 3), None);
/// ```
pub fn keeps(p: &Grid, q: &Grid, least: usize) -> Option<Kept> {
    let fewest = p.givens().min(q.givens());
    Some(Kept::of(fewest, search::within(p, q, Cost::Lost, fewest.checked_sub(least)?)?))
}

/// The search behind [`keeps`], in slices like those of [`Search`].
#[derive(Clone, Debug)]
pub struct KeptSearch {
    search: Search,
    fewest: usize,
}

impl KeptSearch {
    /// Prepares to find the most givens that a disguise of `p` shares with `q`.
    pub fn new(p: &Grid, q: &Grid) -> Self {
        Self { search: Search::with_cost(p, q, Cost::Lost), fewest: p.givens().min(q.givens()) }
    }

    /// Does about `work` units of work, and always some. Returns whether the search is over.
    pub fn advance(&mut self, work: usize) -> bool {
        self.search.advance(work)
    }

    /// The best transform so far.
    pub fn best(&self) -> Kept {
        Kept::of(self.fewest, self.search.best())
    }
}

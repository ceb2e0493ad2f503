//! The fewest cells in which one grid differs from any disguise of another.
//!
//! A *geometry* is a transform without its relabelling. Four tests, each dearer and sharper than
//! the last, rule out the geometries that cannot beat the best so far:
//!
//! 1. `arrangement`: the layouts of whole boxes, for 46,656 geometries at a time;
//! 2. `batch`: the layout and the repeated digits of each band, for 32 at a time;
//! 3. `twins`: the pairs of equal digits that land on equal digits, for 32 at a time;
//! 4. `tally`: the best relabelling of one geometry, which gives its exact distance.
//!
//! Grids that break Sudoku's rules can slip through the third test in crowds. `symmetry`,
//! `favourites` and a bound in `tally` thin those out.
//!
//! [`keeps`] runs the same search with another `cost`, under which added givens are free.
//!
//! `docs/algorithms/distance.md` works through an example.

mod arrangement;
#[doc(hidden)]
pub mod assignment;
mod batch;
mod closest;
mod cost;
mod edits;
mod favourites;
mod givens;
mod kept;
mod lanes;
mod search;
mod symmetry;
mod tally;
mod twins;

pub use closest::Closest;
pub use edits::{Change, Edit, edits};
pub use kept::{Kept, KeptSearch, keeps};
pub use search::Search;

use super::Grid;

/// The exact distance between any two grids, and a transform of `p` that comes that close to `q`.
/// The transform moves no line unless that helps.
///
/// ```
/// use samedoku_solver::Random;
/// use samedoku_solver::sudoku::{Grid, Transform, distance::distance};
/// let p = Grid::EMPTY.with(0, 1).with(1, 2).with(40, 1);
/// let q = Transform::random(&mut Random::new(7)).apply(&p.with(80, 5));
/// let closest = distance(&p, &q);
/// assert_eq!(closest.distance, 1);
/// assert_eq!(closest.transform.apply(&p).differences(&q), 1);
/// ```
pub fn distance(p: &Grid, q: &Grid) -> Closest {
    let mut search = Search::new(p, q);
    search.advance(usize::MAX);
    search.best()
}

/// What [`distance`] gives, if the distance is at most `limit`. The smaller the limit, the sooner
/// the answer.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, distance::within};
/// let p = Grid::EMPTY.with(0, 1).with(1, 2);
/// assert_eq!(within(&p, &Grid::EMPTY, 1), None);
/// assert_eq!(within(&p, &Grid::EMPTY, 5).unwrap().distance, 2);
/// ```
pub fn within(p: &Grid, q: &Grid, limit: usize) -> Option<Closest> {
    if p.givens().abs_diff(q.givens()) > limit {
        return None;
    }
    search::within(p, q, cost::Cost::Differing, limit)
}

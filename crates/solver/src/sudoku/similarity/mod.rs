//! Whether one grid is a disguise of another, with the simplest transform or the plainest reason.

mod colours;
mod pairing;
mod reason;
mod search;

pub use reason::Reason;

use super::{Grid, Transform};

/// A transform with the fewest [steps](super::steps) that turns `p` into `q`, or why there is
/// none. Exact for any two grids, whether or not they keep Sudoku's rules.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, similarity::{Reason, similarity}};
/// let p = Grid::EMPTY.with(0, 1).with(1, 2);
/// let q = Grid::EMPTY.with(80, 5).with(71, 9);
/// assert_eq!(similarity(&p, &q).unwrap().apply(&p), q);
/// assert_eq!(similarity(&p, &q.with(0, 3)), Err(Reason::Givens([2, 3])));
/// ```
pub fn similarity(p: &Grid, q: &Grid) -> Result<Transform, Reason> {
    if p.givens() != q.givens() {
        return Err(Reason::Givens([p.givens(), q.givens()]));
    }
    let both = [frequencies(p), frequencies(q)];
    if both[0] != both[1] {
        return Err(Reason::Frequencies(both));
    }
    search::simplest(p, q).ok_or_else(|| match search::simplest(&p.layout(), &q.layout()) {
        Some(_) => Reason::Digits,
        None => Reason::Layout,
    })
}

/// How often the digits occur, the commonest first.
fn frequencies(grid: &Grid) -> [u8; 9] {
    let [_empty, mut counts @ ..] = grid.digit_counts();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    counts
}

//! How many slides a board still needs: a sure lower bound, and a guess that ranks boards.

use super::slides::slides_between;
use super::{Board, LANES};
use crate::bits::wide_bits;

/// Guesses are counted in these fractions of a move.
pub(super) const UNIT: usize = 64;

/// The slides still needed from a board.
pub(super) struct Estimate {
    /// No solution has fewer.
    pub least: usize,
    /// In [`UNIT`]s. The weights were fitted to random cases.
    pub guess: usize,
}

impl Estimate {
    /// For a board that is `leaps` moves by rules 2 and 3 from the target's counts.
    pub fn of(board: Board, target: Board, leaps: usize) -> Self {
        let exact = (leaps == 0).then(|| slides_between(board, target) * UNIT);
        let (Board(board), Board(target)) = (board, target);
        // Only a slide moves anything left. So slides must bring back the rightmost chessman, and
        // the first, second, … from the left wherever the target's stands further left.
        let beyond = target.leading_zeros().saturating_sub(board.leading_zeros()) as usize;
        let pairs = wide_bits(board).zip(wide_bits(target));
        let overshoot: usize = pairs.map(|(here, goal)| here.saturating_sub(goal)).sum();
        // Chessmen still to be captured are cheapest in few, unbroken runs.
        let spare = board & !target;
        let run_ends = (spare ^ spare << 1).count_ones() as usize;
        let guess = 20 * overshoot
            + 32 * remoteness(target, board)
            + 5 * remoteness(board, target)
            + 20 * run_ends
            + 27 * leaps;
        Self { least: overshoot.max(beyond).div_ceil(LANES), guess: exact.unwrap_or(guess) }
    }
}

/// How far each of `cells` lies from the nearest of `others`, summed, in steps of two cells.
fn remoteness(cells: u128, others: u128) -> usize {
    let (mut near, mut sum) = (others, 0);
    while cells & !near != 0 && near != 0 {
        sum += (cells & !near).count_ones() as usize;
        near |= near << 1 | near << 2 | near >> 1 | near >> 2;
    }
    sum
}

//! The board in play, which runs on beyond a strip's 30 cells.

use serde::{Deserialize, Serialize};

use super::{Counts, LANES, Move, Rule, Strip};

/// A position reached from a [`Strip`] by legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Board(pub(super) u128);

impl Board {
    /// The cells kept of the endless board. Each lane has room for all 30 chessmen and a gap, so
    /// no answer depends on the cells beyond.
    pub const CELLS: usize = 128;

    /// Whether a chessman stands on `cell`.
    pub fn has(self, cell: usize) -> bool {
        (1..=Self::CELLS).contains(&cell) && self.0 >> (cell - 1) & 1 == 1
    }

    /// The cell of the rightmost chessman, or 0 on an empty board.
    pub fn extent(self) -> usize {
        Self::CELLS - self.0.leading_zeros() as usize
    }

    /// The chessmen in each lane.
    pub fn counts(self) -> Counts {
        Counts::of_bits(self.0)
    }

    /// The board after `step`, if that is legal here.
    pub fn play(self, step: Move) -> Option<Self> {
        let (left, right) = (step.from.min(step.to), step.from.max(step.to));
        if left == 0 || right > Self::CELLS || right - left != step.rule.span() {
            return None;
        }
        let (changed, filled) = step.rule.pattern();
        let needed = match step.rule {
            _ if step.from == left => filled,
            Rule::Slide => changed ^ filled,
            _ => return None,
        };
        (self.0 >> (left - 1) & changed == needed).then(|| Self(self.0 ^ changed << (left - 1)))
    }

    /// The count states that `moves` pass through, from this board's on, for as long as they are
    /// legal. A slide adds none.
    pub fn states_along(mut self, moves: &[Move]) -> Vec<Counts> {
        let mut states = vec![self.counts()];
        states.extend(moves.iter().map_while(|&step| {
            self = self.play(step)?;
            Some(self.counts())
        }));
        states.dedup();
        states
    }

    /// The legal moves of the chessman on `cell`, from left to right.
    pub fn moves_from(self, cell: usize) -> Vec<Move> {
        if !self.has(cell) {
            return Vec::new();
        }
        let candidates = [
            Move { rule: Rule::Slide, from: cell, to: cell.saturating_sub(LANES) },
            Move::rightwards(Rule::Capture, cell),
            Move::rightwards(Rule::Flip, cell),
            Move::rightwards(Rule::Slide, cell),
        ];
        candidates.into_iter().filter(|&step| self.play(step).is_some()).collect()
    }
}

impl From<Strip> for Board {
    fn from(strip: Strip) -> Self {
        Self(u32::from(strip).into())
    }
}

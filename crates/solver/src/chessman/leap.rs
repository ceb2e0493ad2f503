//! Leaps: a move by rule 2 or 3, together with the slides that set it up.
//!
//! A slide that the next such move does not need can wait until after it. So among the shortest
//! solutions there is one made of leaps, followed by slides to the target.

use super::counts::lane_bits;
use super::counts::{CHANGES, Change};
use super::slides::slide;
use super::{Board, LANES, Move, Rule};
use crate::bits::wide_bits;

/// A move by rule 2 or 3 from the cell at `bit`.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub rule: Rule,
    pub bit: usize,
}

/// Slides to `ready`, then the move at `site`.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub site: Site,
    pub ready: Board,
    pub slides: usize,
}

impl Site {
    /// The leftmost site of each rule in each lane.
    pub fn kinds() -> impl Iterator<Item = Self> {
        let lanes = |rule| (0..LANES).map(move |bit| Self { rule, bit });
        lanes(Rule::Capture).chain(lanes(Rule::Flip))
    }

    /// This site and those further along its lane.
    pub fn along_lane(self) -> impl Iterator<Item = Self> {
        let bits = self.bit..Board::CELLS - self.rule.span();
        bits.step_by(LANES).map(move |bit| Self { bit, ..self })
    }

    /// What the move does to the lane counts.
    pub fn change(self) -> Change {
        CHANGES[if self.rule == Rule::Flip { self.bit % 2 } else { 2 + self.bit % LANES }]
    }

    /// Visits each way to set this move up on `board` in at most `most` slides, and says whether
    /// there was one.
    pub fn leaps(self, board: Board, most: usize, visit: &mut impl FnMut(Leap)) -> bool {
        let (changed, filled) = self.rule.pattern();
        let wrong = (board.0 ^ filled << self.bit) & changed << self.bit;
        Leap { site: self, ready: board, slides: 0 }.mend(wrong, most, visit)
    }
}

impl Leap {
    /// Fills or empties the `wrong` cells. Each lies in a lane of its own, and trades with the
    /// nearest cell of that lane in the other state, to its left or to its right.
    fn mend(self, wrong: u128, most: usize, visit: &mut impl FnMut(Self)) -> bool {
        let Some(bit) = wide_bits(wrong).next() else {
            visit(self);
            return true;
        };
        let (cell, board) = (1 << bit, self.ready.0);
        let opposite = lane_bits(bit) & if board & cell == 0 { board } else { !board };
        let left = (opposite & (cell - 1)).checked_ilog2().map(|partner| partner as usize);
        let right = wide_bits(opposite & !(cell - 1)).next();
        let mut any = false;
        for partner in [left, right].into_iter().flatten() {
            let slides = self.slides + partner.abs_diff(bit) / LANES;
            if slides <= most {
                let ready = Board(board ^ cell ^ 1 << partner);
                any |= Self { ready, slides, ..self }.mend(wrong ^ cell, most, visit);
            }
        }
        any
    }

    /// The board after the leap.
    pub fn landing(self) -> Board {
        Board(self.ready.0 ^ self.site.rule.pattern().0 << self.site.bit)
    }

    /// Appends the leap's moves from `board`.
    pub fn write(self, board: Board, moves: &mut Vec<Move>) {
        slide(board, self.ready, moves);
        moves.push(Move::rightwards(self.site.rule, self.site.bit + 1));
    }
}

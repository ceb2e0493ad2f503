//! How close a puzzle must be to be worth comparing.

use super::freedom::Digits;
use super::outline::Outline;
use super::rarity::{fewest_common, fewest_kept, two_thirds};

/// How close a puzzle must be to be worth comparing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// At most this distance, with two thirds of the larger puzzle's clues in common.
    Within(usize),
    /// Similar, or with the common clues of a near copy, or of a puzzle that keeps the other's.
    NearCopy,
}

/// What two puzzles within a reach have, at least, under some disguise.
#[derive(Clone, Copy)]
pub(super) struct Need {
    /// Their common clues.
    pub common: usize,
    /// Those and the clues that lie on one another, whatever their values, added up.
    pub score: usize,
}

impl Need {
    /// The clues that lie on one another.
    pub fn overlap(self) -> usize {
        self.common.max(self.score.div_ceil(2))
    }

    /// The common clues, where so many lie on one another.
    pub fn common_at(self, overlap: usize) -> usize {
        self.common.max(self.score.saturating_sub(overlap))
    }
}

impl Reach {
    /// Where lines may be swapped and digits relabelled, outlines tell little. Near copies are then
    /// looked for where the smaller puzzle has lost at most so many clues. Above 9×9 that falls as
    /// the larger adds givens, to none where it has half as many again.
    pub const MOST_LOST_WHERE_FREE: usize = 8;

    /// The fewest common clues that two puzzles within this reach have.
    pub fn fewest_common(self, one: &Outline, other: &Outline) -> usize {
        let (smaller, larger) = (one.clues().min(other.clues()), one.clues().max(other.clues()));
        let fewest = match self {
            Self::Within(distance) => larger.saturating_sub(distance).max(two_thirds(larger)),
            Self::NearCopy => {
                let weighty = |clues: usize| clues.saturating_sub((one.stock + other.stock).into());
                let near = fewest_common(weighty(larger)).min(larger);
                let is_free = |it: &Outline| !it.is_rigid && it.digits == Digits::Free;
                if is_free(one) || is_free(other) {
                    let added = if one.side > 9 { 2 * (larger - smaller) } else { 0 };
                    let room = Self::MOST_LOST_WHERE_FREE * smaller.saturating_sub(added);
                    near.max(smaller.saturating_sub(room.div_ceil(smaller.max(1))))
                } else {
                    near.min(fewest_kept(weighty(smaller)))
                }
            }
        };
        fewest.max(1)
    }

    pub(super) fn need(self, one: &Outline, other: &Outline) -> Need {
        let score = match self {
            Self::Within(distance) => (one.clues() + other.clues()).saturating_sub(distance),
            Self::NearCopy => 0,
        };
        Need { common: self.fewest_common(one, other), score }
    }
}

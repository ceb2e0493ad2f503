//! Look-up keys. They are stored, so their values must never change.

use crate::sudoku::Grid;
use crate::sudoku::minlex::minlex;
use crate::sudoku::solve::solve;

/// What a look-up key stands for.
///
/// Keys are the same in every version and on every platform. Equal keys are only a lead: a search
/// checks each one against the grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    /// A hash of the minlex form, shared by similar grids.
    Form,
    /// A hash of the minlex form of the only solution.
    Solution,
}

impl KeyKind {
    /// The solution key of a grid with no solution or several. No hash has this value.
    pub const NONE: u64 = 0;

    /// The key of a grid.
    pub fn of(self, grid: &Grid) -> u64 {
        let subject = match self {
            Self::Form => Some(*grid),
            Self::Solution => solve(grid).unique(),
        };
        subject.map_or(Self::NONE, |subject| hash(&minlex(&subject)))
    }
}

fn hash(form: &Grid) -> u64 {
    let (words, last) = form.cells().as_chunks::<8>();
    let add = |hash, &word| mix(hash ^ u64::from_le_bytes(word));
    words.iter().fold(mix(last[0].into()), add).max(1)
}

/// Spreads every bit over the whole word, one to one (the SplitMix64 step).
#[inline]
pub(super) fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

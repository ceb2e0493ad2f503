//! Sets of arrangements, with their bits in the order that the vectors give them.

use crate::bits::wide_bits;
use crate::collection::arrangements::ARRANGEMENTS;

/// The numbers of the orders of three that go round in steps of 1, and of 2, by where they start.
pub const ROUNDS: [[usize; 3]; 2] = [[0, 4, 5], [2, 1, 3]];

/// Our upright grid lies on one side of theirs: upright or transposed. For each side, each step through
/// our bands and each through our stacks, there is a bit for each box of ours that may come first.
#[derive(Clone, Copy, Default)]
pub struct ArrangementSet(pub u128);

impl ArrangementSet {
    /// Adds those whose first boxes are in a set.
    #[inline(always)]
    pub fn add(&mut self, side: usize, [down, across]: [usize; 2], first_boxes: u16) {
        self.0 |= u128::from(first_boxes) << ((side * 4 + down * 2 + across) * 16);
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = u8> {
        wide_bits(self.0).map(|bit| ARRANGEMENT_OF_BIT[bit])
    }
}

const ARRANGEMENT_OF_BIT: [u8; 128] = {
    let (mut arrangements, mut number) = ([0; 128], 0);
    while number < ARRANGEMENTS {
        let (group, first) = (number / 9, number % 9);
        let (bands, stacks) = (ROUNDS[group / 2 % 2][first / 3], ROUNDS[group % 2][first % 3]);
        let arrangement = if group < 4 { bands * 6 + stacks } else { 36 + stacks * 6 + bands };
        arrangements[group * 16 + first] = arrangement as u8;
        number += 1;
    }
    arrangements
};

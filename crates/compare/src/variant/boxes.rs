//! A bound on the givens that two puzzles share, from the boxes that each digit is given in.
//!
//! Swapping lines keeps every digit in its box. So only the orders of the bands and the stacks need
//! be tried, which are few, and the bound holds however many givens one puzzle adds.

use std::array::from_fn;

use super::axis::MOST_LINES;
use super::outline::Outline;
use super::pairing::best_total;

/// The givens of a puzzle with boxes. Those are counted row by row, with the puzzle transposed if
/// they are higher than wide.
#[derive(Clone, Copy, Default)]
pub(super) struct BoxDigits {
    /// For each digit, a bit for each box that has it.
    boxes: [u16; MOST_LINES],
    /// For each box, how many digits it has.
    counts: [u8; MOST_LINES],
}

impl BoxDigits {
    /// More have too many orders. Only boxes of an odd shape make so many.
    pub const MOST_BANDS: u8 = 7;

    /// As the puzzle stands.
    pub fn of(outline: &Outline) -> Self {
        let lines: Vec<u8> = (0..outline.side).collect();
        Self::arranged(outline, is_upright(outline), &lines, &lines)
    }

    /// Under every order of the bands and the stacks.
    pub fn in_every_order(outline: &Outline) -> Vec<Self> {
        let (height, width) = (outline.box_height, outline.side / outline.box_height);
        let (bands, stacks) = (orders(height.max(width)), orders(height.min(width)));
        let mut all = Vec::new();
        for transposes in [false, true] {
            if height == width || transposes == is_upright(outline) {
                for bands in &bands {
                    all.extend(
                        stacks.iter().map(|it| Self::arranged(outline, transposes, bands, it)),
                    );
                }
            }
        }
        all
    }

    fn arranged(outline: &Outline, transposes: bool, bands: &[u8], stacks: &[u8]) -> Self {
        let height = outline.box_height.min(outline.side / outline.box_height);
        let (width, mut arranged) = (outline.side / height, Self::default());
        for &[row, column, digit] in &outline.givens {
            let (row, column) = if transposes { (column, row) } else { (row, column) };
            let (band, stack) = (usize::from(row / height), usize::from(column / width));
            let place = bands[band] * height + stacks[stack];
            let boxes = &mut arranged.boxes[usize::from(digit)];
            arranged.counts[usize::from(place)] += u8::from(*boxes >> place & 1 == 0);
            *boxes |= 1 << place;
        }
        arranged
    }

    /// How many givens it stands for. A digit that a box repeats counts once.
    pub fn givens(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether some relabelling gives both `wanted` digits in the same boxes.
    pub fn may_share(&self, other: &Self, side: usize, wanted: usize) -> bool {
        let by_counts = self.counts.iter().zip(other.counts).map(|(&own, other)| own.min(other));
        if by_counts.map(usize::from).sum::<usize>() < wanted {
            return false;
        }
        let (sparser, fuller) =
            if self.givens() <= other.givens() { (self, other) } else { (other, self) };
        let mut spare = (sparser.givens() - wanted) as i32;
        for digit in sparser.boxes {
            let lost: [u16; MOST_LINES] =
                from_fn(|to| (digit & !fuller.boxes[to]).count_ones() as u16);
            spare -= i32::from(lost.into_iter().fold(u16::MAX, u16::min));
            if spare < 0 {
                return false;
            }
        }
        let shared =
            |from: usize, to: usize| (self.boxes[from] & other.boxes[to]).count_ones() as i16;
        best_total(side, wanted as i16, shared).is_some()
    }
}

fn is_upright(outline: &Outline) -> bool {
    outline.box_height > outline.side / outline.box_height
}

/// Every order of so many things.
fn orders(count: u8) -> Vec<Vec<u8>> {
    (0..count).fold(vec![Vec::new()], |shorter, next| {
        let with_next = |order: &Vec<u8>, at: usize| [&order[..at], &[next], &order[at..]].concat();
        let longer = shorter.iter().flat_map(|it| (0..=it.len()).map(move |at| with_next(it, at)));
        longer.collect()
    })
}

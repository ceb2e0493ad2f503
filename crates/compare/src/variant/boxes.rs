//! A bound on the givens that two puzzles share, from the boxes that each digit is given in.
//!
//! Swapping lines keeps every digit in its box. So only the orders of the bands and the stacks need
//! be tried, which are few, and the bound holds however many givens one puzzle adds.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::axis::{MOST_LINES, orders};
use super::counts::most_shared;
use super::outline::Outline;
use super::pairing::best_total;
use super::reach::Need;

/// The givens of a puzzle with boxes. Those are counted row by row, with the puzzle transposed if
/// they are higher than wide.
#[derive(Clone, Copy, Default)]
struct BoxDigits {
    /// For each digit, a bit for each box that has it. The commonest digit comes first.
    boxes: [u16; MOST_LINES],
    /// For each box, how many givens it has.
    counts: [u8; MOST_LINES],
}

/// One puzzle under every order of its bands and stacks.
pub(super) struct BoxProbe(Vec<BoxDigits>);

impl BoxProbe {
    /// More have too many orders. Only boxes of an odd shape make so many.
    pub const MOST_BANDS: u8 = 7;

    pub fn new(outline: &Outline) -> Self {
        let (height, width) = (outline.box_height, outline.side / outline.box_height);
        let (bands, stacks) = (orders(height.max(width)), orders(height.min(width)));
        let mut all = Vec::new();
        for transposes in [false, true] {
            if height == width || transposes == (height > width) {
                let start = BoxDigits::of(outline, transposes);
                for bands in &bands {
                    all.extend(stacks.iter().map(|stacks| start.moved(bands, stacks)));
                }
            }
        }
        Self(all)
    }

    /// Whether some order and some relabelling give both enough digits in the same boxes.
    pub fn may_share(&self, other: &Outline, need: Need) -> bool {
        let theirs = BoxDigits::of(other, other.box_height > other.side / other.box_height);
        let (own, side) = (&self.0[0], usize::from(other.side));
        let wanted = need.common.saturating_sub(own.repeats().min(theirs.repeats()));
        let is_sparser = own.placings() <= theirs.placings();
        let Some(spare) = own.placings().min(theirs.placings()).checked_sub(wanted) else {
            return false;
        };
        dispatch!(Level::new(), _ => {
            for own in &self.0 {
                let (sparser, fuller) = if is_sparser { (own, &theirs) } else { (&theirs, own) };
                if most_shared(&own.counts, &theirs.counts) >= need.overlap()
                    && sparser.loses_at_most(spare, fuller)
                    && sparser.shares(wanted, fuller, side)
                {
                    return true;
                }
            }
            false
        })
    }
}

impl BoxDigits {
    fn of(outline: &Outline, transposes: bool) -> Self {
        let height = outline.box_height.min(outline.side / outline.box_height);
        let bands: [u8; MOST_LINES] = from_fn(|row| row as u8 / height * height);
        let stacks: [u8; MOST_LINES] = from_fn(|column| column as u8 / (outline.side / height));
        let mut digits = Self::default();
        for &[row, column, digit] in &outline.givens {
            let (row, column) = if transposes { (column, row) } else { (row, column) };
            let place = bands[usize::from(row)] + stacks[usize::from(column)];
            digits.counts[usize::from(place)] += 1;
            digits.boxes[usize::from(digit)] |= 1 << place;
        }
        digits.boxes.sort_unstable_by_key(|boxes| boxes.count_zeros());
        digits
    }

    fn moved(&self, bands: &[u8], stacks: &[u8]) -> Self {
        let (mut moved, across) = (Self::default(), stacks.len() as u8);
        let places = bands.iter().flat_map(|band| stacks.iter().map(move |it| band * across + it));
        for (from, to) in places.enumerate() {
            moved.counts[usize::from(to)] = self.counts[from];
            moved.boxes =
                from_fn(|digit| moved.boxes[digit] | (self.boxes[digit] >> from & 1) << to);
        }
        moved
    }

    /// Its givens, where a digit that a box repeats counts once.
    fn placings(&self) -> usize {
        self.boxes.iter().map(|boxes| boxes.count_ones() as usize).sum()
    }

    fn repeats(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum::<usize>() - self.placings()
    }

    /// Each digit is taken to become the one that suits it best.
    #[inline(always)]
    fn loses_at_most(&self, spare: usize, fuller: &Self) -> bool {
        let mut lost = 0;
        for four in self.boxes.as_chunks::<4>().0 {
            for digit in four {
                let mut least = u16::MAX;
                for other in fuller.boxes {
                    least = least.min((digit & !other).count_ones() as u16);
                }
                lost += usize::from(least);
            }
            if lost > spare {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn shares(&self, wanted: usize, other: &Self, side: usize) -> bool {
        let shared = self.boxes.map(|own| other.boxes.map(|it| (own & it).count_ones() as i16));
        best_total(side, wanted as i16, |from, to| shared[from][to]).is_some()
    }
}

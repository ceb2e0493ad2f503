//! How many givens each line, box and digit has. No disguise changes those, once they are sorted.

use serde::{Deserialize, Serialize};

use super::axis::MOST_LINES;
use super::reach::Need;

type Sorted = [u8; MOST_LINES];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counts {
    rows: Sorted,
    columns: Sorted,
    boxes: Sorted,
    digits: Sorted,
}

impl Counts {
    /// Of givens as an outline holds them.
    pub fn of(givens: &[[u8; 3]], side: u8, box_height: u8) -> Self {
        let (mut counts, height) = (Self::default(), box_height.max(1));
        let Self { rows, columns, boxes, digits } = &mut counts;
        for &[row, column, digit] in givens {
            rows[usize::from(row)] += 1;
            columns[usize::from(column)] += 1;
            boxes[usize::from(row / height * height + column / (side / height))] += 1;
            // Only a full 16×16 of one digit has more.
            digits[usize::from(digit)] = digits[usize::from(digit)].saturating_add(1);
        }
        [rows, columns, boxes, digits].into_iter().for_each(|counts| counts.sort_unstable());
        counts
    }

    /// Whether the givens of two puzzles with the same boxes could meet a need.
    #[inline]
    pub fn allow(&self, other: &Self, need: Need) -> bool {
        most_shared(&self.boxes, &other.boxes) >= need.overlap() && self.allow_in_lines(other, need)
    }

    /// The same, whatever their boxes.
    #[inline]
    pub fn allow_in_lines(&self, other: &Self, need: Need) -> bool {
        let pair_up = |own, others| most_shared(own, others) >= need.overlap();
        let is_full = self.digits.contains(&u8::MAX);
        (most_shared(&self.digits, &other.digits) >= need.common || is_full)
            && (pair_up(&self.rows, &other.rows) && pair_up(&self.columns, &other.columns)
                || pair_up(&self.rows, &other.columns) && pair_up(&self.columns, &other.rows))
    }
}

/// The lesser of each two counts, added up.
#[inline(always)]
pub(super) fn most_shared(one: &Sorted, other: &Sorted) -> usize {
    one.iter().zip(other).map(|(&one, &other)| u32::from(one.min(other))).sum::<u32>() as usize
}

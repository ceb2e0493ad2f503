//! Whether two plain 6×6 or 8×8 puzzles share enough givens, under every disguise.
//!
//! Their boxes are two rows high, so they have few orders of the rows. One lane of a vector tries
//! each, and finds the most givens that any order of the columns lays on one another. Only where
//! those are enough are the digits looked at.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::axis::{Axis, orders};
use super::outline::Outline;
use super::pairing::{WeightTable, best_total};
use super::reach::Need;

/// A 6×6 grid's rows have 48 orders, and an 8×8's have 384.
const LANES: usize = 64;

type Lanes = [u8; LANES];
/// The digits from 1, by column and then by row, with the boxes lying.
type Columns = [[u8; 8]; 8];

pub(super) struct SmallProbe {
    side: usize,
    digits: Columns,
    row_orders: Vec<Vec<u8>>,
    /// For some of those orders at a time, a bit for each given of each column.
    layouts: Vec<[Lanes; 8]>,
    /// The orders of the columns in one stack.
    column_orders: Vec<Vec<u8>>,
}

impl SmallProbe {
    pub fn new(outline: &Outline) -> Self {
        let (side, digits) = (usize::from(outline.side), columns(outline));
        let row_orders = Axis { side, band: 2, bound: 0 }.all_orders();
        let layout = |column: usize, rows: &[u8]| {
            rows.iter()
                .rfold(0, |bits, &row| bits << 1 | u8::from(digits[column][usize::from(row)] != 0))
        };
        let of_some = |some: &[Vec<u8>]| {
            from_fn(|column| from_fn(|lane| layout(column, &some[lane % some.len()])))
        };
        let layouts = row_orders.chunks(LANES).map(of_some).collect();
        Self { side, digits, row_orders, layouts, column_orders: orders(outline.side / 2) }
    }

    pub fn shares(&self, other: &Outline, need: Need) -> bool {
        dispatch!(Level::new(), _ => match self.side {
            6 => self.shares_with_stacks_of::<3>(other, need),
            _ => self.shares_with_stacks_of::<4>(other, need),
        })
    }

    #[inline(always)]
    fn shares_with_stacks_of<const WIDTH: usize>(&self, other: &Outline, need: Need) -> bool {
        let theirs = columns(other);
        let fixed =
            theirs.map(|it| it.iter().rfold(0, |bits, &digit| bits << 1 | u8::from(digit != 0)));
        for (layouts, row_orders) in self.layouts.iter().zip(self.row_orders.chunks(LANES)) {
            let mut stacks = [[[0; LANES]; 2]; 2];
            for (from, to) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                stacks[from][to] =
                    Self::best_of_stack::<WIDTH>(&layouts[from * WIDTH..], &fixed[to * WIDTH..]);
            }
            for swapped in 0..2 {
                let (left, right) = (&stacks[swapped][0], &stacks[1 - swapped][1]);
                let overlaps: Lanes = from_fn(|lane| left[lane] + right[lane]);
                let is_enough = |overlap: u8| usize::from(overlap) >= need.overlap();
                let fits = |(&overlap, rows): (&u8, &Vec<u8>)| {
                    is_enough(overlap) && self.digits_fit(&theirs, rows, swapped, need)
                };
                if is_enough(overlaps.iter().fold(0, |most, &it| most.max(it)))
                    && overlaps.iter().zip(row_orders).any(fits)
                {
                    return true;
                }
            }
        }
        false
    }

    /// The most givens of one stack that lie on those of another, for each lane.
    #[inline(always)]
    fn best_of_stack<const WIDTH: usize>(moving: &[Lanes], fixed: &[u8]) -> Lanes {
        let mut meeting = [[[0; LANES]; WIDTH]; WIDTH];
        for (row, &fixed) in meeting.iter_mut().zip(fixed) {
            for (lanes, moving) in row.iter_mut().zip(moving) {
                (0..LANES).for_each(|lane| lanes[lane] = (moving[lane] & fixed).count_ones() as u8);
            }
        }
        // For each set of moving columns, the most that they bring in the first places.
        let mut best = [[0_u8; LANES]; 16];
        for used in 1..1_usize << WIDTH {
            let (row, mut most) = (&meeting[used.count_ones() as usize - 1], [0; LANES]);
            for (last, lanes) in row.iter().enumerate() {
                if used >> last & 1 == 1 {
                    let before = &best[used ^ 1 << last];
                    (0..LANES).for_each(|at| most[at] = most[at].max(before[at] + lanes[at]));
                }
            }
            best[used] = most;
        }
        best[(1 << WIDTH) - 1]
    }

    /// Tries every order of the columns within their stacks, for one order of the rows and stacks.
    fn digits_fit(&self, theirs: &Columns, rows: &[u8], swapped: usize, need: Need) -> bool {
        let width = self.side / 2;
        // The pairs of digits that meet in one stack.
        let meeting = |stack: usize, order: &'_ [u8]| {
            let mut pairs = arrayvec::ArrayVec::<[u8; 2], 32>::new();
            for (to, &from) in (stack * width..).zip(order) {
                let own = &self.digits[(stack ^ swapped) * width + usize::from(from)];
                let all = rows.iter().zip(theirs[to]).map(|(&row, it)| [own[usize::from(row)], it]);
                pairs.extend(all.filter(|pair| !pair.contains(&0)));
            }
            pairs
        };
        let [lefts, rights] = [0, 1]
            .map(|stack| Vec::from_iter(self.column_orders.iter().map(|it| meeting(stack, it))));
        lefts.iter().any(|left| {
            rights.iter().filter(|right| left.len() + right.len() >= need.overlap()).any(|right| {
                let mut agreeing = WeightTable::default();
                for pair in left.iter().chain(right) {
                    agreeing[usize::from(pair[0]) - 1][usize::from(pair[1]) - 1] += 1;
                }
                let wanted = need.common_at(left.len() + right.len()) as i16;
                best_total(self.side, wanted, |from, to| agreeing[from][to]).is_some()
            })
        })
    }
}

fn columns(outline: &Outline) -> Columns {
    let mut columns = Columns::default();
    for &[row, column, digit] in &outline.givens {
        let (row, column) = if outline.box_height == 2 { (row, column) } else { (column, row) };
        columns[usize::from(column % 8)][usize::from(row % 8)] = digit + 1;
    }
    columns
}

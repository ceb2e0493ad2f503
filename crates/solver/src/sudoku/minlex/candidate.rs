//! One way to reach the least rows so far.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u64x2};

use super::lanes::{IN_ORDER, Lanes, vector};
use super::lines::{COLUMNS, Lines, ROWS};
use crate::bits::bits;
use crate::sudoku::{LineOrder, Relabelling, Transform};

/// The label of a digit that has not appeared yet. It sorts after every other.
pub const NEW: u8 = 0b1100;

/// A transform under construction.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Candidate {
    /// The source of each column. Tied columns stand in any of their orders.
    pub columns: Lanes,
    /// What each digit becomes.
    pub labels: Lanes,
    /// The lines taken as rows, five bits each, the latest lowest.
    taken: u64,
    /// The lines that were left before the latest was taken.
    left: u32,
    /// How many candidates this one stands for, once some have been merged.
    pub weight: u32,
}

const LINE_BITS: usize = 5;
/// Stands for the latest line while there is none.
const NO_LINE: u64 = 31;

impl Candidate {
    /// One that has no rows yet, and will take them from [`ROWS`] or from [`COLUMNS`].
    pub const fn start(lines: u32) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self { columns: IN_ORDER, labels, taken: NO_LINE, left: lines, weight: 1 }
    }

    /// This one with `line` as its next row.
    #[inline(always)]
    pub fn taking(&self, line: usize) -> Self {
        Self { taken: self.taken << LINE_BITS | line as u64, left: self.unused(), ..*self }
    }

    #[inline(always)]
    pub fn latest_line(&self) -> usize {
        self.line_back(0)
    }

    #[inline(always)]
    fn line_back(&self, steps: usize) -> usize {
        (self.taken >> (steps * LINE_BITS)) as usize % (1 << LINE_BITS)
    }

    #[inline(always)]
    pub fn unused(&self) -> u32 {
        self.left & !(1 << self.latest_line())
    }

    /// The lines that may come next: the rest of the band, or else any that are left.
    #[inline(always)]
    pub fn next_lines(&self) -> u32 {
        const BAND_OF_LINE: [u32; 32] = {
            let (mut bands, mut line) = ([0; 32], 0);
            while line < 18 {
                bands[line] = 0b111 << (line / 3 * 3);
                line += 1;
            }
            bands
        };
        let rest_of_band = self.unused() & BAND_OF_LINE[self.latest_line()];
        if rest_of_band == 0 { self.unused() } else { rest_of_band }
    }

    /// The latest row, in this candidate's column order and labels.
    #[inline(always)]
    pub fn row<S: Simd>(&self, simd: S, lines: &Lines) -> u8x16<S> {
        let digits = vector(simd, lines.cells[self.latest_line()]).swizzle_dyn(self.columns);
        vector(simd, self.labels).swizzle_dyn(digits)
    }

    /// Labels the digits in some `cells` of the latest row from left to right, after `used`.
    #[inline(always)]
    pub fn label_cells<S: Simd>(&mut self, simd: S, lines: &Lines, cells: u32, used: u8) {
        let digits = vector(simd, lines.cells[self.latest_line()]).swizzle_dyn(self.columns);
        self.labels = numbering(vector(simd, self.labels), digits, cells, used).to_array();
    }

    #[inline(always)]
    pub fn reordered<S: Simd>(&self, order: u8x16<S>) -> Self {
        Self { columns: vector(order.simd, self.columns).swizzle_dyn(order).to_array(), ..*self }
    }

    /// This one with each label replaced by its entry in `names`.
    #[inline(always)]
    pub fn renamed<S: Simd>(&self, names: u8x16<S>) -> Self {
        Self { labels: names.swizzle_dyn(self.labels).to_array(), ..*self }
    }

    #[inline(always)]
    pub fn labelling<S: Simd>(&self, simd: S, digit: u8, label: u8) -> Self {
        let is_digit = vector(simd, IN_ORDER).simd_eq(digit);
        let labels = is_digit.select(u8x16::splat(simd, label), vector(simd, self.labels));
        Self { labels: labels.to_array(), ..*self }
    }

    /// [`ROWS`] or [`COLUMNS`], once a line has been taken.
    #[inline(always)]
    pub fn direction(&self) -> u32 {
        if self.latest_line() < 9 { ROWS } else { COLUMNS }
    }

    /// The transform of a candidate that has all nine rows.
    pub fn transform(&self) -> Transform {
        let rows = std::array::from_fn(|row| self.line_back(8 - row) as u8 % 9);
        let columns = std::array::from_fn(|column| self.columns[column]);
        let names = std::array::from_fn(|digit| self.labels[digit + 1] % NEW);
        Transform {
            transpose: self.direction() == COLUMNS,
            rows: LineOrder::new(rows).expect("bands stay together"),
            cols: LineOrder::new(columns).expect("stacks stay together"),
            digits: Relabelling::completing(names).expect("no label is given twice"),
        }
    }
}

/// `table` with the digits in some `cells` of `row` numbered from left to right, after `used`.
#[inline(always)]
pub fn numbering<S: Simd>(mut table: u8x16<S>, row: u8x16<S>, cells: u32, used: u8) -> u8x16<S> {
    let mut number = u8x16::splat(row.simd, used);
    for cell in bits(cells) {
        number += 1;
        let digit = row.swizzle_dyn(u8x16::splat(row.simd, cell as u8));
        table = digit.simd_eq(IN_ORDER).select(number, table);
    }
    table
}

/// A row as a number that sorts as the row does, four bits to a cell.
#[inline(always)]
pub fn key<S: Simd>(row: u8x16<S>) -> u64 {
    let cells = row.bitcast::<u16x8<S>>();
    let pairs =
        (cells << 4 | cells >> 8).swizzle_dyn([8, 6, 4, 2, 0, 15, 15, 15, 0, 0, 0, 0, 0, 0, 0, 0]);
    pairs.bitcast::<u64x2<S>>()[0]
}

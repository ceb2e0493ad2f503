//! The ways to reach the least rows so far.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u64x2};

use super::lines::{COLUMNS, Lines, ROWS};
use super::{IN_ORDER, Lanes, vector};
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
    /// The lines taken as rows, a byte or less each, the latest lowest.
    taken: u64,
    /// The lines that were left before the latest was taken.
    left: u32,
}

const LINE_BITS: usize = 5;
/// Stands for the latest line while there is none.
const NO_LINE: u64 = 31;

impl Candidate {
    /// One that has no rows yet, and will take them from [`ROWS`] or from [`COLUMNS`].
    pub const fn start(lines: u32) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self { columns: IN_ORDER, labels, taken: NO_LINE, left: lines }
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
    fn unused(&self) -> u32 {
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

    #[inline(always)]
    pub fn reordered<S: Simd>(&self, order: u8x16<S>) -> Self {
        Self { columns: vector(order.simd, self.columns).swizzle_dyn(order).to_array(), ..*self }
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

/// A row as a number that sorts as the row does, four bits to a cell.
#[inline(always)]
pub fn key<S: Simd>(row: u8x16<S>) -> u64 {
    let cells = row.bitcast::<u16x8<S>>();
    let pairs =
        (cells << 4 | cells >> 8).swizzle_dyn([8, 6, 4, 2, 0, 15, 15, 15, 0, 0, 0, 0, 0, 0, 0, 0]);
    pairs.bitcast::<u64x2<S>>()[0]
}

/// A list whose slots outlive its entries, so that filling it needs no branch on their worth.
#[derive(Default)]
pub struct Candidates {
    slots: Vec<Candidate>,
    count: usize,
    least_key: u64,
}

impl Candidates {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
        self.least_key = u64::MAX;
    }

    #[inline(always)]
    pub fn push(&mut self, candidate: Candidate) {
        self.put(self.count, candidate);
        self.count += 1;
    }

    /// Keeps the candidates that have the least key since the list was cleared.
    #[inline(always)]
    pub fn offer(&mut self, key: u64, candidate: Candidate) {
        let place = select_unpredictable(key < self.least_key, 0, self.count);
        self.put(place, candidate);
        self.count = place + usize::from(key <= self.least_key);
        self.least_key = self.least_key.min(key);
    }

    #[inline(always)]
    fn put(&mut self, place: usize, candidate: Candidate) {
        if place >= self.slots.len() {
            self.slots = grown(std::mem::take(&mut self.slots));
        }
        self.slots[place] = candidate;
    }

    #[inline(always)]
    pub fn all(&mut self) -> &mut [Candidate] {
        &mut self.slots[..self.count]
    }
}

/// Takes the slots by value, so that the list's other fields can stay in registers.
#[cold]
#[inline(never)]
fn grown(mut slots: Vec<Candidate>) -> Vec<Candidate> {
    slots.resize(slots.len() + 64, Candidate::start(0));
    slots
}

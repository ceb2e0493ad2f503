//! The search, a row at a time.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::candidate::{Candidate, Candidates, NEW, key};
use super::lines::{COLUMNS, Lines, ROWS};
use super::ties::{Ties, swaps};
use super::{IN_ORDER, bits, vector};
use crate::sudoku::{CELLS, Grid};

pub struct Found {
    pub form: Grid,
    /// One of those that reach the form.
    pub candidate: Candidate,
    pub symmetries: u32,
}

thread_local! {
    /// Kept between calls, because allocating would cost a good part of a search.
    static LISTS: Cell<[Candidates; 2]> = Cell::default();
}

#[inline(always)]
pub fn run<S: Simd>(simd: S, grid: &Grid) -> Found {
    let lines = &Lines::new(simd, grid);
    let [candidates, next] = LISTS.take();
    let mut search =
        Search { simd, lines, ties: Ties::all(simd), labels_used: 0, candidates, next };
    // Room for the padding of the last row.
    let mut form = [0; CELLS + 7];
    let mut placed = 0;
    search.candidates.clear();
    if lines.is_full && !lines.has_repeats && search.start_full_grid() {
        let first_row = vector(simd, [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0]);
        search.ties.refine(first_row);
        first_row.store_slice(&mut form[..16]);
        search.least_row().store_slice(&mut form[9..][..16]);
        placed = 2;
    } else {
        search.candidates.push(Candidate::start(ROWS));
        search.candidates.push(Candidate::start(COLUMNS));
    }
    for row in placed..9 {
        let allowed = if row == 0 { lines.first } else { ROWS | COLUMNS };
        if lines.has_repeats {
            search.place_row_with_repeats();
        } else {
            search.place_row(allowed);
        }
        search.finish_row().store_slice(&mut form[row * 9..][..16]);
    }
    let candidate = search.candidates.all()[0];
    let orders_of_each = search.ties.orders() * lines.twins.orders(candidate.direction());
    let symmetries = search.candidates.all().len() as u32 * orders_of_each;
    LISTS.set([search.candidates, search.next]);
    let [cells @ .., _, _, _, _, _, _, _] = form;
    Found { form: Grid::from_valid(cells), candidate, symmetries }
}

pub struct Search<'a, S: Simd> {
    pub simd: S,
    pub lines: &'a Lines,
    pub ties: Ties<S>,
    pub labels_used: u8,
    /// Every way to reach the least rows so far, but for the order of ties and twins.
    pub candidates: Candidates,
    /// Their successors, while those are being chosen.
    pub next: Candidates,
}

impl<S: Simd> Search<'_, S> {
    /// Adds the least next row, in a grid where no line repeats a digit. New digits then get their
    /// labels from left to right, so rows can be compared before they do.
    #[inline(always)]
    fn place_row(&mut self, allowed: u32) {
        self.next.clear();
        for parent in self.candidates.all() {
            let parent = *parent;
            for line in bits(self.lines.twins.first_of_each(parent.next_lines() & allowed)) {
                let child = parent.taking(line);
                let row = child.row(self.simd, self.lines);
                let order = self.ties.sorting(row);
                self.next.offer(key(row.swizzle_dyn(order)), child.reordered(order));
            }
        }
        self.advance();
        let row = self.least_row();
        let new_cells = row.simd_eq(NEW).to_bitmask() as u32;
        if new_cells != 0 {
            self.try_each_order(self.ties.equal_neighbours(row));
            self.label(new_cells);
        }
    }

    /// New digits in tied places look alike in this row, but their order settles their labels.
    #[inline(always)]
    fn try_each_order(&mut self, neighbours: u32) {
        for pair in bits(neighbours) {
            let count = self.candidates.all().len();
            for &swap in swaps(neighbours, pair) {
                for index in 0..count {
                    let swapped = self.candidates.all()[index].reordered(vector(self.simd, swap));
                    self.candidates.push(swapped);
                }
            }
        }
    }

    /// Gives the next labels to the digits in some cells of the latest row.
    #[inline(always)]
    pub fn label(&mut self, cells: u32) {
        for candidate in self.candidates.all() {
            let line = vector(self.simd, self.lines.cells[candidate.latest_line()]);
            let digits = line.swizzle_dyn(candidate.columns);
            let mut labels = vector(self.simd, candidate.labels);
            let mut label = u8x16::splat(self.simd, self.labels_used);
            for cell in bits(cells) {
                label += 1;
                let digit = digits.swizzle_dyn(u8x16::splat(self.simd, cell as u8));
                labels = digit.simd_eq(IN_ORDER).select(label, labels);
            }
            candidate.labels = labels.to_array();
        }
        self.labels_used += cells.count_ones() as u8;
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        std::mem::swap(&mut self.candidates, &mut self.next);
    }

    /// The latest row, on which all candidates agree.
    #[inline(always)]
    pub fn least_row(&mut self) -> u8x16<S> {
        self.candidates.all()[0].row(self.simd, self.lines)
    }

    #[inline(always)]
    pub fn finish_row(&mut self) -> u8x16<S> {
        let row = self.least_row();
        self.ties.refine(row);
        row
    }
}

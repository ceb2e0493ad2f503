//! The search, a row at a time.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::candidate::{Candidate, NEW, key, numbering};
use super::candidates::Candidates;
use super::form::Form;
use super::lanes::{IN_ORDER, vector};
use super::lines::{COLUMNS, Lines, ROWS};
use super::ties::{Ties, swaps};
use crate::bits::bits;
use crate::sudoku::Grid;

pub struct FoundMinlex {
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
pub fn run<S: Simd>(simd: S, grid: &Grid) -> FoundMinlex {
    let lines = &Lines::new(simd, grid);
    let [mut candidates, next] = LISTS.take();
    candidates.clear();
    let (ties, form) = (Ties::all(simd), &mut Form::new());
    let mut search =
        MinlexSearch { simd, lines, ties, labels_used: 0, candidates, next, form, rows: 0 };
    if !(lines.is_full && !lines.has_repeats && search.start_full_grid()) {
        search.candidates.push(Candidate::start(ROWS));
        search.candidates.push(Candidate::start(COLUMNS));
    }
    while lines.has_repeats && search.rows < 9 {
        search.place_row_with_repeats();
        search.merge_if_many();
    }
    while search.rows < 9 {
        search.place_row();
        search.place_settled_rows();
        search.merge_if_many();
    }
    let candidate = search.candidates.all()[0];
    let orders_of_each = search.ties.orders() * lines.twins.orders(candidate.direction());
    let ways: u32 = search.candidates.all().iter().map(|candidate| candidate.weight).sum();
    LISTS.set([search.candidates, search.next]);
    FoundMinlex { form: form.grid(), candidate, symmetries: ways * orders_of_each }
}

pub struct MinlexSearch<'a, S: Simd> {
    pub simd: S,
    pub lines: &'a Lines,
    pub ties: Ties<S>,
    pub labels_used: u8,
    /// Every way to reach the least rows so far, but for the order of ties and twins.
    pub candidates: Candidates,
    /// Their successors, while those are being chosen.
    pub next: Candidates,
    pub form: &'a mut Form,
    /// How many rows of the form are known.
    pub rows: usize,
}

impl<S: Simd> MinlexSearch<'_, S> {
    /// Adds the least next row, in a grid where no line repeats a digit. New digits then get their
    /// labels from left to right, so rows can be compared before they do.
    #[inline(always)]
    fn place_row(&mut self) {
        let allowed = if self.rows == 0 { self.lines.first } else { ROWS | COLUMNS };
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
            for candidate in self.candidates.all() {
                candidate.label_cells(self.simd, self.lines, new_cells, self.labels_used);
            }
            self.try_each_order(self.ties.equal_neighbours(row), new_cells);
            self.labels_used += new_cells.count_ones() as u8;
        }
        self.finish_row();
    }

    /// New digits in tied places look alike in this row, but their order settles their labels.
    #[inline(always)]
    fn try_each_order(&mut self, neighbours: u32, new_cells: u32) {
        for pair in bits(neighbours) {
            let count = self.candidates.all().len();
            for &swap in swaps(neighbours, pair) {
                let (swap, unchanged) = (vector(self.simd, swap), vector(self.simd, IN_ORDER));
                let swapped_row = self.least_row().swizzle_dyn(swap);
                let names = numbering(unchanged, swapped_row, new_cells, self.labels_used);
                for index in 0..count {
                    let swapped = self.candidates.all()[index].reordered(swap).renamed(names);
                    self.candidates.push(swapped);
                }
            }
        }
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
    pub fn finish_row(&mut self) {
        let row = self.least_row();
        self.ties.refine(row);
        self.write(row);
    }

    #[inline(always)]
    pub fn write(&mut self, row: u8x16<S>) {
        self.form.set_row(self.rows, row.to_array());
        self.rows += 1;
    }
}

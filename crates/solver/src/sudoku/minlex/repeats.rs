//! The step for grids in which a line repeats a digit.
//!
//! There `121` and `112` are both three new digits, so rows cannot be compared before they are
//! labelled. The labels are given one at a time instead, each to every digit that could take it.

use fearless_simd::prelude::*;

use super::candidate::{Candidate, NEW, key};
use super::candidates::Candidates;
use super::lines::Lines;
use super::search::MinlexSearch;
use super::ties::Ties;
use crate::bits::bits;

impl<S: Simd> MinlexSearch<'_, S> {
    /// Adds the least next row, in any grid.
    #[inline(always)]
    pub fn place_row_with_repeats(&mut self) {
        let (simd, lines) = (self.simd, self.lines);
        self.next.clear();
        for parent in self.candidates.all() {
            for line in bits(lines.twins.first_of_each(parent.next_lines())) {
                offer(simd, parent.taking(line), lines, &self.ties, &mut self.next);
            }
        }
        self.advance();
        while self.least_row().simd_eq(NEW).any_true() {
            self.labels_used += 1;
            self.next.clear();
            for parent in self.candidates.all() {
                for digit in bits(new_digits(simd, parent, lines)) {
                    let child = parent.labelling(simd, digit as u8, self.labels_used);
                    offer(simd, child, lines, &self.ties, &mut self.next);
                }
            }
            self.advance();
        }
        self.finish_row();
    }
}

/// The digits of the latest row that have no label yet, as a set.
#[inline(always)]
fn new_digits<S: Simd>(simd: S, candidate: &Candidate, lines: &Lines) -> u32 {
    let line = &lines.cells[candidate.latest_line()][..9];
    let unlabelled = super::lanes::vector(simd, candidate.labels).simd_eq(NEW).to_bitmask() as u32;
    line.iter().fold(0, |set, digit| set | 1 << digit) & unlabelled
}

/// Sorts the candidate's latest row, and offers it as far as it is certain: up to its first new
/// digit.
#[inline(always)]
fn offer<S: Simd>(simd: S, child: Candidate, lines: &Lines, ties: &Ties<S>, next: &mut Candidates) {
    let row = child.row(simd, lines);
    let order = ties.sorting(row);
    let key = key(row.swizzle_dyn(order));
    // Only `NEW` has both of the two highest bits of a cell.
    let new_cells = key & key >> 1 & 0x44_4444_4444;
    let uncertain = u64::MAX >> (new_cells | 1).leading_zeros();
    next.offer(key | uncertain, child.reordered(order));
}

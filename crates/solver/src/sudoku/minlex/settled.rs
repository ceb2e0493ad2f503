//! The short cut for the lower rows of most puzzles: one candidate is left and no columns are
//! tied, so there is nothing to sort and no list to keep.

use fearless_simd::prelude::*;

use super::candidate::{Candidate, NEW, key};
use super::lines::Lines;
use super::search::MinlexSearch;
use crate::bits::bits;

impl<S: Simd> MinlexSearch<'_, S> {
    /// If all is settled, adds rows for as long as one line beats all the others.
    #[inline(always)]
    pub fn place_settled_rows(&mut self) {
        let (simd, lines) = (self.simd, self.lines);
        let [mut only] = *self.candidates.all() else { return };
        if self.ties.any() {
            return;
        }
        while let Some(line) = sole_least_line(simd, lines, &only) {
            only = only.taking(line);
            let new_cells = only.row(simd, lines).simd_eq(NEW).to_bitmask() as u32;
            if new_cells != 0 {
                only.label_cells(simd, lines, new_cells, self.labels_used);
                self.labels_used += new_cells.count_ones() as u8;
            }
            self.write(only.row(simd, lines));
        }
        self.candidates.all()[0] = only;
    }
}

/// The line that makes the least next row, unless two do or none is left.
#[inline(always)]
fn sole_least_line<S: Simd>(simd: S, lines: &Lines, candidate: &Candidate) -> Option<usize> {
    let choices = candidate.next_lines();
    if choices & choices.wrapping_sub(1) == 0 {
        return bits(choices).next();
    }
    // Keys, each with its line in the lowest byte.
    let (mut least, mut runner_up) = (u64::MAX, u64::MAX);
    for line in bits(choices) {
        let entry = key(candidate.taking(line).row(simd, lines)) << 8 | line as u64;
        runner_up = runner_up.min(least.max(entry));
        least = least.min(entry);
    }
    (least >> 8 != runner_up >> 8).then_some(usize::from(least as u8))
}

//! Keeps the candidates of a highly symmetric grid few.
//!
//! Two candidates that see the same in every unused line have the same future, so one can stand
//! for both. Otherwise the symmetries of three bands would multiply.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u64x2};

use super::candidate::{Candidate, NEW};
use super::lanes::{IN_ORDER, vector};
use super::lines::Lines;
use super::search::MinlexSearch;
use crate::bits::bits;

/// Looking for equals among this many candidates costs more than it saves.
const FEW: usize = 128;

impl<S: Simd> MinlexSearch<'_, S> {
    /// Skips the top band, where so many lines are unused that few candidates agree.
    #[inline(always)]
    pub fn merge_if_many(&mut self) {
        if self.candidates.all().len() > FEW && (3..9).contains(&self.rows) {
            let count = merge(self.simd, self.lines, self.candidates.all());
            self.candidates.truncate(count);
        }
    }
}

/// Gathers the candidates that stand for all at the front, and returns their number.
///
/// Only the latest candidate with each hash is remembered. A missed equal costs time, no more.
#[inline(never)]
fn merge<S: Simd>(simd: S, lines: &Lines, candidates: &mut [Candidate]) -> usize {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut latest_with_hash = [0; 256];
            let mut kept = 0;
            for index in 0..candidates.len() {
                let candidate = candidates[index];
                let latest = &mut latest_with_hash[usize::from(hash(simd, lines, &candidate))];
                if *latest < kept && see_the_same(simd, lines, &candidates[*latest], &candidate) {
                    candidates[*latest].weight += candidate.weight;
                } else {
                    (*latest, candidates[kept]) = (kept, candidate);
                    kept += 1;
                }
            }
            kept
        },
    )
}

#[inline(always)]
fn see_the_same<S: Simd>(simd: S, lines: &Lines, one: &Candidate, other: &Candidate) -> bool {
    let mut same = one.unused() == other.unused();
    for line in bits(one.unused()) {
        same &= view(simd, lines, one, line).simd_eq(view(simd, lines, other, line)).all_true();
    }
    same
}

#[inline(always)]
fn hash<S: Simd>(simd: S, lines: &Lines, candidate: &Candidate) -> u8 {
    let mut hash = u64::from(candidate.unused());
    for line in bits(candidate.unused()) {
        let [low, high] = view(simd, lines, candidate, line).bitcast::<u64x2<S>>().to_array();
        hash = (hash.rotate_left(29) ^ low ^ high << 5).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (hash >> 56) as u8
}

/// A line in a candidate's column order and labels, with digits that have no label kept apart.
#[inline(always)]
fn view<S: Simd>(simd: S, lines: &Lines, candidate: &Candidate, line: usize) -> u8x16<S> {
    let labels = vector(simd, candidate.labels);
    let names = labels.simd_eq(NEW).select(vector(simd, IN_ORDER) + 16, labels);
    names.swizzle_dyn(vector(simd, lines.cells[line]).swizzle_dyn(candidate.columns))
}

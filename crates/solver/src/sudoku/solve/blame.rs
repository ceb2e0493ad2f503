//! Where contradictions keep arising.
//!
//! A sparse grid can hide a contradiction in one corner while the rest has millions of fillings.
//! Guessing in the corner first finds it once, instead of once for each filling.

use fearless_simd::prelude::*;

use super::board::Board;
use super::cells::{self, Cells};

/// Each contradiction counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.02;
/// All weights are divided by this before they can overflow.
const CEILING: f32 = 1e20;

pub struct Blame {
    of_cell: [f32; cells::NAMES],
    weight: f32,
}

impl Blame {
    pub fn new() -> Self {
        Self { of_cell: [1.0; cells::NAMES], weight: 1.0 }
    }

    /// Blames the latest guess, and the cells that it left without a candidate.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, guessed: usize, emptied: Cells<S>) {
        self.of_cell[guessed] += self.weight;
        let share = self.weight / cells::to_bits(emptied).count_ones() as f32;
        for cell in cells::each(emptied) {
            self.of_cell[cell] += share;
        }
        self.weight *= GROWTH;
        if self.weight > CEILING {
            self.weight /= CEILING;
            self.of_cell = self.of_cell.map(|blame| blame / CEILING + 1.0 / CEILING);
        }
    }

    /// The open cell with the most blame for each of its candidates.
    #[inline(always)]
    pub fn most_suspect<S: Simd>(&self, board: &Board<S>) -> usize {
        let (mut suspect, mut most) = (0, 0.0);
        for cell in cells::each(board.open) {
            let blame = self.of_cell[cell] / board.candidates(cell).count_ones() as f32;
            if blame > most {
                (suspect, most) = (cell, blame);
            }
        }
        suspect
    }
}

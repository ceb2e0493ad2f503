//! A key for each way to leave some boxes out of a solved grid, whose layout tells nothing.
//!
//! In each box a digit has two neighbours in its row and two in its column. For each two boxes, its
//! weight says how many of those it has in both. So four boxes are enough to tell grids apart.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::arrangements::{BOXES, ENDS, LINKS};
use super::partial_keys::{Weight, keys_without, turn_of};
use crate::sudoku::Grid;

/// The most boxes that can be left out.
pub const MOST_OUT: usize = 5;

/// The keys of a solved grid without `out` of its boxes, from 1 to [`MOST_OUT`].
pub fn solution_keys(grid: &Grid, out: usize, keys: &mut Vec<u64>) {
    let neighbours: [_; BOXES] = std::array::from_fn(|place| neighbours(grid, place));
    dispatch!(Level::new(), simd => {
        let mut between = [Weight::splat(simd, 0); LINKS];
        for (&[low, high], between) in ENDS.iter().zip(&mut between) {
            *between = link_weight(simd, &neighbours[low], &neighbours[high], turn_of(low, high));
        }
        keys_without([Weight::splat(simd, 0); BOXES], &between, out, keys);
    });
}

/// In each digit's lane the set of its neighbours in its row of a box, and in its column.
type Neighbours = [[u32; 16]; 2];

fn neighbours(grid: &Grid, place: usize) -> Neighbours {
    let digit = |row: usize, column: usize| grid.at(place / 3 * 3 + row, place % 3 * 3 + column);
    let mut sets = [[0; 16]; 2];
    for (row, column) in (0..9).map(|cell| (cell / 3, cell % 3)) {
        let own = usize::from(digit(row, column));
        sets[0][own] = 1 << digit(row, (column + 1) % 3) | 1 << digit(row, (column + 2) % 3);
        sets[1][own] = 1 << digit((row + 1) % 3, column) | 1 << digit((row + 2) % 3, column);
    }
    sets
}

#[inline(always)]
fn link_weight<S: Simd>(
    simd: S,
    [rows, columns]: &Neighbours,
    [other_rows, other_columns]: &Neighbours,
    turn: Option<usize>,
) -> Weight<S> {
    let parallel = [common(simd, rows, other_rows), common(simd, columns, other_columns)];
    let crossing = [common(simd, rows, other_columns), common(simd, columns, other_rows)];
    let facts = match turn {
        Some(turn) => parallel[turn] << 4 | parallel[1 - turn] | 1 << 16,
        None => unordered(parallel),
    };
    let spread = (facts | unordered(crossing) << 8) * 0x9e37_79b1;
    (spread ^ spread >> 15) * 0x85eb_ca6b
}

/// How many members two sets of two have in common.
#[inline(always)]
fn common<S: Simd>(simd: S, one: &[u32; 16], other: &[u32; 16]) -> Weight<S> {
    let (one, other) = (Weight::load_array_ref(simd, one), Weight::load_array_ref(simd, other));
    (one & other).min(1) + (one.simd_eq(other).to_vector().cast_unsigned() & 1)
}

#[inline(always)]
fn unordered<S: Simd>([one, other]: [Weight<S>; 2]) -> Weight<S> {
    one.min(other) << 4 | one.max(other)
}

//! Sets of cells as vectors, and what Sudoku's rules say about the places of one digit.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use crate::bits::wide_bits;
use crate::sudoku::grid::{CELLS, units_of};

/// A set of cells: a lane for each band, and an empty one. In a lane each row has nine bits and a
/// spare one, which catches carries and borrows.
pub type Cells<S> = u32x4<S>;

/// Several sets of cells side by side in one vector.
pub trait Sets<S: Simd>: SimdInt<S, Element = u32, Block = Cells<S>> {}

impl<S: Simd, V: SimdInt<S, Element = u32, Block = Cells<S>>> Sets<S> for V {}

const ROW_BITS: u32 = 10;
const ONE_ROW: u32 = 0o777;
/// Multiplying by this copies the first row to the other two.
const FIRST_COLUMN: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
const SPARE: u32 = FIRST_COLUMN << 9;
const BAND: u32 = ONE_ROW * FIRST_COLUMN;
pub const ALL: [u32; 4] = [BAND, BAND, BAND, 0];
/// Every name that [`to_bits`] gives a cell is below this.
pub const NAMES: usize = 96;

/// Keeps the places of a digit that fit some way to give each row of the band a box of its own.
#[inline(always)]
pub fn fitting_bands<S: Simd, V: Sets<S>>(places: V) -> V {
    // One bit for each meeting of a row and a box.
    let met = (places | places >> 1 | places >> 2) & (0o111 * FIRST_COLUMN);
    let next_box = (met >> 3) & (0o011 * FIRST_COLUMN) | (met << 6) & (0o100 * FIRST_COLUMN);
    let last_box = (met << 3) & (0o110 * FIRST_COLUMN) | (met >> 6) & FIRST_COLUMN;
    // Whether a row and the next can share out the two other boxes.
    let shared = next_box & next_row(last_box) | last_box & next_row(next_box);
    let fitting = next_row(shared) & met;
    places & ((fitting << 3) - fitting)
}

/// Leaves stray bits above the band.
#[inline(always)]
fn next_row<S: Simd, V: Sets<S>>(cells: V) -> V {
    (cells & BAND) >> ROW_BITS | cells << (2 * ROW_BITS)
}

/// Keeps the places of a digit that fit some way to give each column of the stack a box of its own.
#[inline(always)]
pub fn fitting_stacks<S: Simd, V: Sets<S>>(places: V) -> V {
    // One bit for each meeting of a column and a box, in the first row.
    let met = places | places >> ROW_BITS | places >> (2 * ROW_BITS);
    let next_column = (met >> 1) & 0o333 | (met << 2) & 0o444;
    let last_column = (met << 1) & 0o666 | (met >> 2) & 0o111;
    let shared = next_column & next_band(last_column) | last_column & next_band(next_column);
    let fitting = next_band(shared);
    places & (fitting | fitting << ROW_BITS | fitting << (2 * ROW_BITS))
}

#[inline(always)]
fn next_band<S: Simd, V: Sets<S>>(cells: V) -> V {
    // The bytes of lanes 1, 2, 0 and 3.
    let order =
        u32x4::simd_from(cells.token(), [0x0706_0504, 0x0b0a_0908, 0x0302_0100, 0x0f0e_0d0c]);
    cells.swizzle_dyn_within_blocks(V::block_splat(order).to_bytes())
}

/// In each row that has one of the `settled` places of a digit, keeps only the first of those.
#[inline(always)]
pub fn settling<S: Simd, V: Sets<S>>(places: V, settled: V) -> V {
    let less_one = (settled | SPARE) - FIRST_COLUMN;
    places & !whole_rows(less_one & SPARE) | settled & !less_one
}

/// The places that have their row to themselves.
#[inline(always)]
pub fn alone_in_row<S: Simd, V: Sets<S>>(places: V) -> V {
    let all_but_first = places & ((places | SPARE) - FIRST_COLUMN);
    places & !whole_rows((all_but_first + BAND) & SPARE)
}

#[inline(always)]
fn whole_rows<S: Simd, V: Sets<S>>(spare_bits: V) -> V {
    spare_bits - (spare_bits >> 9)
}

/// Calls `visit` with each set of a vector.
#[inline(always)]
pub fn for_each_set<S: Simd>(sets: impl Sets<S>, mut visit: impl FnMut(Cells<S>)) {
    for lanes in sets.as_slice().chunks_exact(4) {
        visit(u32x4::from_slice(sets.token(), lanes));
    }
}

#[inline(always)]
pub fn is_empty<S: Simd>(cells: Cells<S>) -> bool {
    cells.simd_eq(0).all_true()
}

/// The set with these 27 bits of each band.
#[inline(always)]
pub fn from_bands<S: Simd>(bands: u32x4<S>) -> Cells<S> {
    bands & ONE_ROW | (bands & ONE_ROW << 9) << 1 | (bands & ONE_ROW << 18) << 2
}

/// The reverse of [`from_bands`].
#[inline(always)]
pub fn to_bands<S: Simd>(cells: Cells<S>) -> u32x4<S> {
    cells & ONE_ROW | (cells >> 1) & ONE_ROW << 9 | (cells >> 2) & ONE_ROW << 18
}

/// The set as one number. A cell's bit in it serves as the cell's name.
#[inline(always)]
pub fn to_bits<S: Simd>(cells: Cells<S>) -> u128 {
    u128::from_le_bytes(cells.to_bytes().to_array())
}

/// The set of one cell, named as in [`to_bits`].
#[inline(always)]
pub fn only<S: Simd>(simd: S, cell: usize) -> Cells<S> {
    let band = u32x4::simd_from(simd, [0, 1, 2, 3]).simd_eq(cell as u32 / 32);
    band.to_vector().cast_unsigned() & 1 << (cell % 32)
}

/// The names of a set's cells.
#[inline(always)]
pub fn each<S: Simd>(cells: Cells<S>) -> impl Iterator<Item = usize> {
    wide_bits(to_bits(cells))
}

/// For each cell, by name, the cells that share a row, column or box with it.
pub static PEERS: [u128; NAMES] = {
    let mut peers = [0; NAMES];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (cell, other) = (pair / CELLS, pair % CELLS);
        let (units, others) = (units_of(cell), units_of(other));
        if cell != other
            && (units[0] == others[0] || units[1] == others[1] || units[2] == others[2])
        {
            peers[name_of(cell)] |= 1 << name_of(other);
        }
        pair += 1;
    }
    peers
};

const fn name_of(cell: usize) -> usize {
    cell / 27 * 32 + cell / 9 % 3 * ROW_BITS as usize + cell % 9
}

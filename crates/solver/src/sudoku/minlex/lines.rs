//! A grid as 18 vectors, and what can be told of them before the search.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::lanes::{Lanes, vector};
use crate::sudoku::Grid;

/// Lines 0 to 8, as a set.
pub const ROWS: u32 = 0o777;
/// Lines 9 to 17, which become the rows when the grid is transposed.
pub const COLUMNS: u32 = ROWS << 9;

/// The rows and columns of a grid.
pub struct Lines {
    /// The 18 lines, padded so that any five bits are an index that needs no check.
    pub cells: [Lanes; 32],
    /// Whether a digit stands twice in some line.
    pub has_repeats: bool,
    /// The lines that can be the first row of the form.
    pub first: u32,
    /// Whether no cell is empty.
    pub is_full: bool,
    pub twins: Twins,
}

impl Lines {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, grid: &Grid) -> Self {
        let rows = rows(simd, grid);
        let columns = transposed(simd, &rows);
        let mut cells = [[0; 16]; 32];
        for line in 0..9 {
            cells[line] = rows[line].to_array();
            cells[line + 9] = columns[line].to_array();
        }
        let (of_rows, of_columns) = (crowding(simd, &columns), crowding(simd, &rows));
        let least = of_rows.min(of_columns).reduce_min();
        let has_repeats = (repeats(simd, &rows) | repeats(simd, &columns)).simd_eq(0).any_false();
        let (first, twins) = if has_repeats {
            (ROWS | COLUMNS, Twins::among_any(&cells))
        } else {
            let rows = of_rows.simd_eq(least).to_bitmask() as u32;
            let columns = of_columns.simd_eq(least).to_bitmask() as u32;
            let first = rows | columns << 9;
            // Without repeats, only empty lines can be equal.
            (first, Twins::among_equal(if least == 0 { first } else { 0 }))
        };
        Self { cells, has_repeats, first, is_full: least == FULL, twins }
    }
}

#[inline(always)]
fn rows<S: Simd>(simd: S, grid: &Grid) -> [u8x16<S>; 9] {
    let cells = grid.cells();
    let nine = vector(simd, [15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0, 0, 0, 0]);
    let mut rows = [nine; 9];
    for row in 0..8 {
        rows[row] &= u8x16::from_slice(simd, &cells[row * 9..][..16]);
    }
    rows[8] = u8x16::from_slice(simd, &cells[65..]).shift_elements_left::<7>(0);
    rows
}

/// Four perfect shuffles transpose 16×16 bytes. The compiler drops the work on the padding.
#[inline(always)]
fn transposed<S: Simd>(simd: S, rows: &[u8x16<S>; 9]) -> [u8x16<S>; 9] {
    let mut square = [u8x16::splat(simd, 0); 16];
    square[..9].copy_from_slice(rows);
    let [columns @ .., _, _, _, _, _, _, _] = shuffled(shuffled(shuffled(shuffled(square))));
    columns
}

#[inline(always)]
fn shuffled<S: Simd>(square: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    let mut result = square;
    for line in 0..8 {
        result[2 * line] = square[line].zip_low(square[line + 8]);
        result[2 * line + 1] = square[line].zip_high(square[line + 8]);
    }
    result
}

/// The crowding of a line with nine givens.
const FULL: u8 = 0b11_11_11;

/// For each line that crosses `lines`, the givens in its thirds as three digits in base 4, fewest
/// first. Where no digit repeats, this orders lines as their least forms do.
#[inline(always)]
fn crowding<S: Simd>(simd: S, lines: &[u8x16<S>; 9]) -> u8x16<S> {
    let mut thirds = [u8x16::splat(simd, 0); 3];
    for (number, line) in lines.iter().enumerate() {
        thirds[number / 3] += line.min(1);
    }
    let [a, b, c] = thirds;
    let (low, high) = (a.min(b), a.max(b));
    let (fewest, middle, most) = (low.min(c), low.max(c).min(high), high.max(c));
    let padding = vector(simd, [0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255]);
    fewest << 4 | middle << 2 | most | padding
}

/// For each line that crosses `lines`, 0 unless a digit stands twice in it.
#[inline(always)]
fn repeats<S: Simd>(simd: S, lines: &[u8x16<S>; 9]) -> u8x16<S> {
    // A byte has a bit for eight of the digits; the nines are counted.
    let bit_of_digit = vector(simd, [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
    let [mut seen, mut twice, mut nines] = [u8x16::splat(simd, 0); 3];
    for &line in lines {
        let bit = bit_of_digit.swizzle_dyn(line);
        twice |= seen & bit;
        seen |= bit;
        nines -= line.simd_eq(9).to_vector().cast_unsigned();
    }
    twice | nines.saturating_sub(1)
}

/// Equal lines of one band. Their order makes no difference, so only one order is tried.
#[derive(Clone, Copy)]
pub struct Twins {
    /// The lines that equal the one before them.
    of_previous: u32,
    /// The third lines that equal the first of their band.
    of_first: u32,
}

impl Twins {
    const THIRD_LINES: u32 = 0o444_444;
    const LATER_LINES: u32 = 0o666_666;

    fn among_equal(lines: u32) -> Self {
        Self {
            of_previous: lines & lines << 1 & Self::LATER_LINES,
            of_first: lines & lines << 2 & Self::THIRD_LINES,
        }
    }

    fn among_any(cells: &[Lanes; 32]) -> Self {
        let equal_to_earlier = |gap: usize| {
            (gap..18).fold(0, |set, line| set | u32::from(cells[line] == cells[line - gap]) << line)
        };
        Self {
            of_previous: equal_to_earlier(1) & Self::LATER_LINES,
            of_first: equal_to_earlier(2) & Self::THIRD_LINES,
        }
    }

    /// `lines` without those that have an earlier twin among them.
    #[inline(always)]
    pub fn first_of_each(self, lines: u32) -> u32 {
        lines & !(lines << 1 & self.of_previous | lines << 2 & self.of_first)
    }

    /// How many orders of `lines` each tried order stands for.
    #[inline(always)]
    pub fn orders(self, lines: u32) -> u32 {
        let (of_previous, of_first) = (self.of_previous & lines, self.of_first & lines);
        let triplets = (of_previous & of_first).count_ones();
        3u32.pow(triplets) << ((of_previous ^ of_first).count_ones())
    }
}

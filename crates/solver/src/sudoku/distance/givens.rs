//! The two grids, in the forms that the search reads fastest.

use crate::sudoku::{CELLS, Grid};

/// A filled cell of the fixed grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    /// How many givens just before this one in the list have its digit and its band.
    pub repeats: u8,
}

/// The grid that stays where it is, as a list of givens sorted by band and then by digit.
#[derive(Clone, Debug)]
pub struct Fixed {
    list: [Given; CELLS],
    band_starts: [usize; 4],
}

impl Fixed {
    pub fn new(grid: &Grid) -> Self {
        let mut fixed = Self { list: [Given::default(); CELLS], band_starts: [0; 4] };
        let mut length = 0;
        for (band, cells) in (0..).zip(grid.cells().as_chunks::<27>().0) {
            let mut places = [0u32; 16];
            for (cell, &digit) in cells.iter().enumerate() {
                places[usize::from(digit & 15)] |= 1 << cell;
            }
            for digit in 1..=9 {
                let (mut left, mut repeats) = (places[usize::from(digit)], 0);
                while left != 0 {
                    let cell = left.trailing_zeros() as u8;
                    let (row, column) = (band * 3 + cell / 9, cell % 9);
                    fixed.list[length] = Given { row, column, digit, repeats };
                    (left, repeats, length) = (left & (left - 1), repeats + 1, length + 1);
                }
            }
            fixed.band_starts[usize::from(band) + 1] = length;
        }
        fixed
    }

    #[inline]
    pub fn givens(&self) -> &[Given] {
        &self.list[..self.band_starts[3]]
    }

    /// The places in [`Self::givens`] of one band's givens.
    #[inline]
    pub fn band(&self, band: usize) -> std::ops::Range<usize> {
        self.band_starts[band]..self.band_starts[band + 1]
    }
}

/// The grid that is disguised, either upright or transposed.
#[derive(Clone, Debug)]
pub struct Moving {
    /// Each empty cell holds a negative byte of its own, so equal cells are equal digits. The
    /// padding lets a vector load start at any cell.
    pub cells: [u8; CELLS + 15],
    pub band_givens: [u8; 3],
}

impl Moving {
    pub fn new(grid: &Grid) -> Self {
        let mut moving = Self { cells: [0; CELLS + 15], band_givens: [0; 3] };
        for (cell, &digit) in grid.cells().iter().enumerate() {
            moving.cells[cell] = if digit == 0 { 0x80 | cell as u8 } else { digit };
        }
        for (count, cells) in moving.band_givens.iter_mut().zip(grid.cells().as_chunks::<27>().0) {
            *count = cells.iter().map(|&digit| u8::from(digit != 0)).sum();
        }
        moving
    }

    /// Sixteen cells, of which the first three are one row's part in one stack.
    #[inline]
    pub fn triple(&self, row: u8, stack: u8) -> &[u8; 16] {
        self.cells[usize::from(row * 9 + stack * 3)..].first_chunk().expect("padding")
    }
}

/// The most cells that can agree in each digit, greatest first. No relabelling does better than to
/// pair the commonest digit of one grid with the commonest of the other, and so on down.
pub fn digit_caps(p: &Grid, q: &Grid) -> [u8; 9] {
    let sorted = |grid: &Grid| {
        let mut sorted = [0; 9];
        for mut count in grid.digit_counts().into_iter().skip(1) {
            for place in &mut sorted {
                (*place, count) = (count.max(*place), count.min(*place));
            }
        }
        sorted
    };
    let (p, q) = (sorted(p), sorted(q));
    std::array::from_fn(|rank| p[rank].min(q[rank]))
}

//! The two grids, in the forms that the search reads fastest.

use std::ops::Range;

use crate::sudoku::{CELLS, Grid};

/// A filled cell of the fixed grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
}

impl Given {
    #[inline]
    pub fn cell(self) -> u8 {
        self.row * 9 + self.column
    }
}

/// Stands in a [`Fixed::repeats`] entry for a row that lacks the digit.
const NO_CELL: u8 = CELLS as u8;

/// The grid that stays where it is.
#[derive(Clone, Debug)]
pub struct Fixed {
    givens: [Given; CELLS],
    row_starts: [u8; 10],
    repeats: [[[u8; 3]; 9]; 3],
    repeat_counts: [u8; 3],
}

impl Fixed {
    pub fn new(grid: &Grid) -> Self {
        let mut fixed = Self {
            givens: [Given::default(); CELLS],
            row_starts: [0; 10],
            repeats: Default::default(),
            repeat_counts: [0; 3],
        };
        let mut length = 0;
        for band in 0..3 {
            let mut places = [[NO_CELL; 3]; 16];
            for row in band * 3..band * 3 + 3 {
                for column in 0..9 {
                    let digit = grid.at(row, column);
                    let given = Given { row: row as u8, column: column as u8, digit };
                    // Written even if empty, and then overwritten: a branch would be a coin toss.
                    fixed.givens[length] = given;
                    length += usize::from(digit != 0);
                    places[usize::from(digit & 15)][row % 3] = given.cell();
                }
                fixed.row_starts[row + 1] = length as u8;
            }
            for cells in &places[1..=9] {
                let count = &mut fixed.repeat_counts[band];
                fixed.repeats[band][usize::from(*count)] = *cells;
                *count += u8::from(cells.iter().filter(|&&cell| cell != NO_CELL).count() > 1);
            }
        }
        fixed
    }

    /// The givens of some rows, in reading order.
    #[inline]
    pub fn givens(&self, rows: Range<usize>) -> &[Given] {
        &self.givens[self.row_starts[rows.start].into()..self.row_starts[rows.end].into()]
    }

    #[inline]
    pub fn band_givens(&self, band: usize) -> u8 {
        self.row_starts[band * 3 + 3] - self.row_starts[band * 3]
    }

    /// For each digit that stands in several rows of a band, a cell for each of the three rows.
    #[inline]
    pub fn repeats(&self, band: usize) -> &[[u8; 3]] {
        &self.repeats[band][..self.repeat_counts[band].into()]
    }
}

/// The grid that is disguised, either upright or transposed.
#[derive(Clone, Debug)]
pub struct Moving {
    /// Each empty cell holds a negative byte of its own, so equal cells are equal digits. The
    /// padding lets a vector load start at any row.
    pub cells: [u8; CELLS + 7],
    pub band_givens: [u8; 3],
}

impl Moving {
    pub fn new(grid: &Grid) -> Self {
        let mut moving = Self { cells: [0; CELLS + 7], band_givens: [0; 3] };
        for (cell, &digit) in grid.cells().iter().enumerate() {
            moving.cells[cell] = if digit == 0 { 0x80 | cell as u8 } else { digit };
        }
        for (count, cells) in moving.band_givens.iter_mut().zip(grid.cells().as_chunks::<27>().0) {
            *count = cells.iter().map(|&digit| u8::from(digit != 0)).sum();
        }
        moving
    }

    /// Sixteen cells, of which the first nine are one row.
    #[inline]
    pub fn row(&self, row: usize) -> &[u8; 16] {
        self.cells[row * 9..].first_chunk().expect("padding")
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

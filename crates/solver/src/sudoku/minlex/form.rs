//! The form, as its rows become known.

use super::lanes::Lanes;
use crate::sudoku::{CELLS, Grid};

/// The cells, with room for the padding of the last row.
pub struct Form([u8; CELLS + 7]);

impl Form {
    pub fn new() -> Self {
        Self([0; CELLS + 7])
    }

    /// Rows must be set from the top down, since the padding of each spills into the next.
    #[inline(always)]
    pub fn set_row(&mut self, number: usize, row: Lanes) {
        self.0[number * 9..][..16].copy_from_slice(&row);
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let [cells @ .., _, _, _, _, _, _, _] = self.0;
        Grid::from_valid(cells)
    }
}

//! The exact count of the givens that agree under one geometry.

use std::array::from_fn;

use super::layouts::Geometry;
use crate::sudoku::distance::assignment::heaviest;
use crate::sudoku::{CELLS, Grid};

/// For each digit, the rows and columns of its givens.
pub struct Givens([Vec<[usize; 2]>; 9]);

impl Givens {
    pub fn new(grid: &Grid) -> Self {
        let cells_of = |digit| (0..CELLS).filter(move |&cell| grid.cells()[cell] == digit);
        Self(from_fn(|it| cells_of(it as u8 + 1).map(|cell| [cell / 9, cell % 9]).collect()))
    }

    /// The values that each digit's givens lie on.
    #[inline(always)]
    fn meetings<'a>(
        &'a self,
        Geometry { rows, cols, .. }: &'a Geometry,
        other: &'a Grid,
    ) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        let under = |&[row, col]: &[usize; 2]| other.at(rows[row].into(), cols[col].into());
        self.0.iter().map(move |cells| cells.iter().map(under))
    }

    /// A digit loses a cell for each different digit that it lies on, but for one.
    #[inline(always)]
    pub fn may_agree(&self, geometry: &Geometry, other: &Grid) -> bool {
        let mut lost = 0;
        self.meetings(geometry, other).all(|values| {
            let digits = values.fold(0u32, |set, value| set | 1 << value) >> 1;
            lost += digits.count_ones().saturating_sub(1);
            lost <= geometry.spare.into()
        })
    }

    /// The givens that agree under the best relabelling, if they are enough.
    pub fn agreeing(&self, geometry: &Geometry, other: &Grid, wanted: u8) -> Option<usize> {
        let mut weights = [[0; 9]; 9];
        for (weights, values) in weights.iter_mut().zip(self.meetings(geometry, other)) {
            values.filter(|&value| value != 0).for_each(|it| weights[usize::from(it) - 1] += 1);
        }
        heaviest(&weights, wanted.into()).map(|(agreeing, _)| agreeing as usize)
    }
}

use crate::collection::arrangements::BOXES;
use crate::sudoku::shapes::SHAPE_TABLES;
use crate::sudoku::{Grid, box_of};

/// What a [`KeptProbe`](super::KeptProbe) needs to know of a grid in order to rule it out.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// For each box, bit `3 * row + column` for each of its givens.
    pub(super) layouts: [u16; BOXES],
    pub(super) shapes: [u8; BOXES],
    /// For each digit, the set of boxes that hold it.
    pub(super) boxes_of_digits: [u16; 9],
    /// The givens that repeat a digit of their box, which those sets do not show.
    pub(super) repeats: u8,
    pub(super) givens: u8,
}

impl Outline {
    /// The outline of any grid.
    pub fn new(grid: &Grid) -> Self {
        let (mut layouts, mut boxes_of_values) = ([0u16; BOXES], [0u16; 10]);
        for (cell, &digit) in grid.cells().iter().enumerate() {
            layouts[box_of(cell)] |= u16::from(digit != 0) << (cell / 9 % 3 * 3 + cell % 3);
            boxes_of_values[usize::from(digit)] |= 1 << box_of(cell);
        }
        let [_, boxes_of_digits @ ..] = boxes_of_values;
        let shown: u32 = boxes_of_digits.iter().map(|boxes| boxes.count_ones()).sum();
        let (givens, of_layout) = (grid.givens() as u8, &SHAPE_TABLES.of_layout);
        let shapes = layouts.map(|layout| of_layout[usize::from(layout)]);
        Self { layouts, shapes, boxes_of_digits, repeats: givens - shown as u8, givens }
    }

    /// The number of filled cells.
    pub fn givens(&self) -> usize {
        self.givens.into()
    }
}

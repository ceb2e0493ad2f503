//! The bound from which boxes hold which digits.
//!
//! A cell can agree only if its digit, once relabelled, is somewhere in the box that it lands on.
//! So the relabelling that suits the boxes best limits the cells that agree, whatever the order of
//! the lines inside them.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::arrangements::BOXES;
use crate::sudoku::distance::assignment::heaviest;
use crate::sudoku::{CELLS, Grid, box_of};

/// The box and the digit of each given of the grid that moves.
pub struct Givens {
    list: [[u8; 2]; CELLS],
    count: usize,
}

impl Givens {
    pub fn new(grid: &Grid) -> Self {
        let mut givens = Self { list: [[0; 2]; CELLS], count: 0 };
        for (cell, &digit) in grid.cells().iter().enumerate() {
            givens.list[givens.count] = [box_of(cell) as u8, digit];
            givens.count += usize::from(digit != 0);
        }
        givens
    }
}

/// What the boxes of the other grid hold.
pub struct Holdings {
    /// For each box, 1 in the lane of each of its digits.
    boxes: [[u8; 16]; BOXES],
    givens: usize,
}

impl Holdings {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, grid: &Grid) -> Self {
        let digits = u8x16::from_fn(simd, |lane| lane as u8);
        let mut boxes = [[0; 16]; BOXES];
        for (place, held) in boxes.iter_mut().enumerate() {
            let mut found = u8x16::splat(simd, 0);
            for cell in 0..9 {
                let digit = grid.at(place / 3 * 3 + cell / 3, place % 3 * 3 + cell % 3);
                found |= digits.simd_eq(digit).to_vector().cast_unsigned();
            }
            (found & digits.min(1)).store_array(held);
        }
        Self { boxes, givens: grid.givens() }
    }

    /// Whether the grids may differ in `most` cells or fewer when each moving box goes to its
    /// place in `places`, where `gaps` cells or more are filled in only one of them.
    #[inline(always)]
    pub fn allow<S: Simd>(
        &self,
        simd: S,
        moving: &Givens,
        places: &[u8; BOXES],
        gaps: u8,
        most: u8,
    ) -> bool {
        let filled = (moving.count + self.givens + usize::from(gaps)) / 2;
        let must_agree = filled as i16 - i16::from(most);

        let mut tally = [u8x16::splat(simd, 0); 10];
        for &[source, digit] in &moving.list[..moving.count] {
            let held = &self.boxes[usize::from(places[usize::from(source)])];
            tally[usize::from(digit)] += u8x16::load_array_ref(simd, held);
        }
        let mut favourites = tally[0];
        for &counts in &tally[1..] {
            favourites = favourites.max(counts);
        }
        // A digit that fills its boxes is every lane's favourite, so the sum can pass a byte.
        if (1..10).map(|digit| i16::from(favourites[digit])).sum::<i16>() < must_agree {
            return false;
        }
        let weights = from_fn(|from| from_fn(|to| tally[from + 1][to + 1].into()));
        heaviest::<9>(&weights, must_agree).is_some()
    }
}

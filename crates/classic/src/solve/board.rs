//! Where each digit can still go, and the deductions that narrow it.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32, u32x4};

use super::cells::{self, ALL, Cells, is_empty};
use crate::{CELLS, Grid};

/// Where deduction has led.
pub enum Outcome<S: Simd> {
    Solved,
    /// With the cells, if any, that have no candidate left.
    Contradiction(Cells<S>),
    Stuck,
}

#[derive(Clone, Copy)]
pub struct Board<S: Simd> {
    /// For each digit, the cells where it is a candidate.
    places: [Cells<S>; 9],
    /// For each digit, the places that it needs: the last of a row.
    needed: [Cells<S>; 9],
    /// The cells that some digit needs.
    taken: Cells<S>,
    /// The cells with several candidates.
    pub open: Cells<S>,
}

/// A band's 27 cells are read and written as a vector of 32.
const PADDED_CELLS: usize = CELLS + 5;

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn new(simd: S, grid: &Grid) -> Self {
        let mut padded = [0; PADDED_CELLS];
        padded[..CELLS].copy_from_slice(grid.cells());
        let none = u32x4::splat(simd, 0);
        // For each of a digit's four bits, the cells that have it.
        let mut planes = [none; 4];
        for (bit, plane) in planes.iter_mut().enumerate() {
            for band in 0..3 {
                let digits = u8x32::from_slice(simd, &padded[band * 27..][..32]);
                plane[band] = (digits & 1 << bit).simd_eq(1 << bit).to_bitmask() as u32;
            }
            *plane = cells::from_bands(*plane);
        }
        let taken = planes[0] | planes[1] | planes[2] | planes[3];
        let open = !taken & u32x4::simd_from(simd, ALL);
        let mut board = Self { places: [none; 9], needed: [taken; 9], taken, open };
        for digit in 0..9 {
            for (bit, &plane) in planes.iter().enumerate() {
                board.needed[digit] &= if (digit + 1) >> bit & 1 == 1 { plane } else { !plane };
            }
            board.places[digit] = board.needed[digit] | open;
        }
        board
    }

    /// Applies the rules to each digit in turn, until they yield nothing more.
    #[inline(always)]
    pub fn deduce(&mut self) -> Outcome<S> {
        let none = u32x4::splat(self.open.simd, 0);
        let all = u32x4::simd_from(self.open.simd, ALL);
        loop {
            let [mut once, mut twice, mut needed_now, mut removed] = [none; 4];
            let mut fewest = all;
            for (places, needed) in self.places.iter_mut().zip(&mut self.needed) {
                let left = cells::settling(*places, *places & !self.open);
                let left = left & (!self.taken | *needed);
                let left = cells::fitting_stacks(cells::fitting_bands(left));
                *needed = cells::alone_in_row(left);
                self.taken |= *needed;
                needed_now |= *needed;
                removed |= *places ^ left;
                *places = left;
                fewest = fewest.min(left);
                twice |= once & left;
                once |= left;
            }
            self.open = twice;
            let has_no_place = fewest.simd_eq(0).to_vector().cast_unsigned() & all;
            if !is_empty(all & !once | has_no_place) {
                return Outcome::Contradiction(all & !once);
            }
            if is_empty(all & !needed_now | twice) {
                return Outcome::Solved;
            }
            if is_empty(removed) {
                return Outcome::Stuck;
            }
        }
    }

    /// The cells with exactly two candidates.
    #[inline(always)]
    pub fn pairs(&self) -> Cells<S> {
        let [mut once, mut twice, mut thrice] = [u32x4::splat(self.open.simd, 0); 3];
        for places in self.places {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice & !thrice
    }

    /// A bit for each candidate of a cell.
    #[inline(always)]
    pub fn candidates(&self, cell: usize) -> u32 {
        let mut digits = 0;
        for (digit, places) in self.places.iter().enumerate() {
            digits |= (places[cell / 32 % 4] >> (cell % 32) & 1) << digit;
        }
        digits
    }

    /// Puts the first candidate of an open cell there, and returns the board on which that
    /// candidate is ruled out instead.
    #[inline(always)]
    pub fn guess(&mut self, cell: usize) -> Self {
        let digit = self.candidates(cell).trailing_zeros() as usize;
        let cell = cells::only(self.open.simd, cell);
        let mut otherwise = *self;
        otherwise.places[digit] &= !cell;
        otherwise.open &= !(cell & self.pairs());
        self.needed[digit] |= cell;
        self.taken |= cell;
        for places in &mut self.places {
            *places &= !cell;
        }
        self.places[digit] |= cell;
        self.open &= !cell;
        otherwise
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let simd = self.open.simd;
        let mut planes = [u32x4::splat(simd, 0); 4];
        for (bit, plane) in planes.iter_mut().enumerate() {
            for digit in (0..9).filter(|digit| (digit + 1) >> bit & 1 == 1) {
                *plane |= self.places[digit];
            }
            *plane = cells::to_bands(*plane);
        }
        let mut padded = [0; PADDED_CELLS];
        for band in 0..3 {
            let mut digits = u8x32::splat(simd, 0);
            for (bit, plane) in planes.iter().enumerate() {
                let has_bit = mask8x32::from_bitmask(simd, plane[band].into());
                digits |= has_bit.to_vector().cast_unsigned() & 1 << bit;
            }
            digits.store_slice(&mut padded[band * 27..][..32]);
        }
        let [solution @ .., _, _, _, _, _] = padded;
        Grid::from_valid(solution)
    }
}

//! Where each digit can still go, and the deductions that narrow it.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32, u32x4};

use super::cells::{self, ALL, Cells, PEERS, Sets, is_empty};
use crate::bits::{bits, wide_bits};
use crate::sudoku::{CELLS, Grid};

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
    places: [[u32; 4]; 9],
    /// For each digit, the places that it needs: the last of a row.
    needed: [[u32; 4]; 9],
    /// The cells that some digit needs.
    taken: Cells<S>,
    /// The cells with several candidates.
    pub open: Cells<S>,
}

/// What one round of the rules has left, over the digits so far.
struct Round<V> {
    /// The cells with a candidate, and those with several.
    once: V,
    twice: V,
    needed: V,
    removed: V,
    /// Zero in a band where some digit has no place.
    fewest: V,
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
        let mut board = Self { places: [[0; 4]; 9], needed: [[0; 4]; 9], taken, open };
        for digit in 0..9 {
            let mut needed = taken;
            for (bit, &plane) in planes.iter().enumerate() {
                needed &= if (digit + 1) >> bit & 1 == 1 { plane } else { !plane };
            }
            board.needed[digit] = *needed;
            board.places[digit] = *(needed | open);
        }
        board
    }

    #[inline(always)]
    fn places(&self, digit: usize) -> Cells<S> {
        u32x4::simd_from(self.open.simd, self.places[digit])
    }

    /// Applies the rules to all digits, until they yield nothing more.
    #[inline(always)]
    pub fn deduce(&mut self) -> Outcome<S> {
        let simd = self.open.simd;
        let all = u32x4::simd_from(simd, ALL);
        loop {
            // Eight digits fill whole vectors of any width.
            let mut wide = Round::<S::u32s>::new(simd);
            for first in (0..8).step_by(S::u32s::LEN / 4) {
                self.narrow(first, &mut wide);
            }
            let mut round = wide.folded();
            self.narrow(8, &mut round);

            self.open = round.twice;
            let has_no_place = round.fewest.simd_eq(0).to_vector().cast_unsigned() & all;
            if !is_empty(all & !round.once | has_no_place) {
                return Outcome::Contradiction(all & !round.once);
            }
            if is_empty(all & !round.needed | round.twice) {
                return Outcome::Solved;
            }
            if is_empty(round.removed) {
                return Outcome::Stuck;
            }
        }
    }

    /// Applies the rules once to as many digits as a vector holds, from `first` on.
    #[inline(always)]
    fn narrow<V: Sets<S>>(&mut self, first: usize, round: &mut Round<V>) {
        let (simd, lanes) = (self.open.simd, 4 * first..4 * first + V::LEN);
        let places = V::from_slice(simd, &self.places.as_flattened()[lanes.clone()]);
        let needed = V::from_slice(simd, &self.needed.as_flattened()[lanes.clone()]);
        let left = cells::settling(places, places & !V::block_splat(self.open));
        let left = left & (!V::block_splat(self.taken) | needed);
        let left = cells::fitting_stacks(cells::fitting_bands(left));
        let needed = cells::alone_in_row(left);
        left.store_slice(&mut self.places.as_flattened_mut()[lanes.clone()]);
        needed.store_slice(&mut self.needed.as_flattened_mut()[lanes]);
        cells::for_each_set(needed, |needed| self.taken |= needed);
        round.needed |= needed;
        round.removed |= places ^ left;
        round.fewest = round.fewest.min(left);
        round.twice |= round.once & left;
        round.once |= left;
    }

    /// The cells with exactly two candidates.
    #[inline(always)]
    fn pairs(&self) -> Cells<S> {
        let [mut once, mut twice, mut thrice] = [u32x4::splat(self.open.simd, 0); 3];
        for digit in 0..9 {
            let places = self.places(digit);
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice & !thrice
    }

    /// The cell with two candidates of which both would rule out most. Without one, an open cell.
    #[inline(always)]
    pub fn most_telling_cell(&self) -> usize {
        let (pairs, open) = (cells::to_bits(self.pairs()), cells::to_bits(self.open));
        if pairs == 0 {
            return wide_bits(open)
                .min_by_key(|&cell| self.candidates(cell).count_ones())
                .unwrap_or(0);
        }
        // A peer that loses one of only two candidates is settled, so it counts for more.
        let mut scores = [1; cells::NAMES];
        for digit in 0..9 {
            let places = cells::to_bits(self.places(digit));
            for cell in wide_bits(places & pairs) {
                let count = |set: u128| (set & PEERS[cell]).count_ones();
                scores[cell] *= count(open) + count(places) + 4 * count(places & pairs);
            }
        }
        wide_bits(pairs).max_by_key(|&cell| scores[cell]).unwrap_or(0)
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
        let candidates = self.candidates(cell);
        let (digit, band, bit) =
            (candidates.trailing_zeros() as usize, cell / 32 % 4, 1 << (cell % 32));
        let only = cells::only(self.open.simd, cell);
        let mut otherwise = *self;
        otherwise.places[digit][band] &= !bit;
        if candidates.count_ones() == 2 {
            otherwise.open &= !only;
        }
        for other in bits(candidates).skip(1) {
            self.places[other][band] &= !bit;
        }
        self.needed[digit][band] |= bit;
        self.taken |= only;
        self.open &= !only;
        otherwise
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let simd = self.open.simd;
        let mut planes = [u32x4::splat(simd, 0); 4];
        for (bit, plane) in planes.iter_mut().enumerate() {
            for digit in (0..9).filter(|digit| (digit + 1) >> bit & 1 == 1) {
                *plane |= self.places(digit);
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

impl<V> Round<V> {
    #[inline(always)]
    fn new<S: Simd>(simd: S) -> Self
    where
        V: Sets<S>,
    {
        let none = V::splat(simd, 0);
        Self { once: none, twice: none, needed: none, removed: none, fewest: !none }
    }

    /// The same for all the digits of a vector together.
    #[inline(always)]
    fn folded<S: Simd>(self) -> Round<Cells<S>>
    where
        V: Sets<S>,
    {
        let mut all = Round::<Cells<S>>::new(self.once.token());
        cells::for_each_set(self.twice, |twice| all.twice |= twice);
        cells::for_each_set(self.once, |once| {
            all.twice |= all.once & once;
            all.once |= once;
        });
        cells::for_each_set(self.needed, |needed| all.needed |= needed);
        cells::for_each_set(self.removed, |removed| all.removed |= removed);
        cells::for_each_set(self.fewest, |fewest| all.fewest = all.fewest.min(fewest));
        all
    }
}

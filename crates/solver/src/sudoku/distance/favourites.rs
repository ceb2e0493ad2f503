//! A bound for grids that repeat digits in a unit, which have too many twins to be told by those.
//!
//! No relabelling does better than to give each digit of one grid, the *chooser*, its favourite
//! partner in the other. The tallies are kept by band, so each order of the rows costs only a sum.

use fearless_simd::prelude::*;

use super::arrangement::InnerOrders;
use super::givens::Fixed;
use super::lanes::{Landings, Lanes, at_most, count};
use crate::sudoku::{Grid, TRIPLE_ORDERS};

/// For each digit of the chooser, how often it meets each digit of the other grid.
type Tally<S> = Vec<[Lanes<S>; 9]>;

pub struct Favourites<S: Simd> {
    fixed_chooses: bool,
    /// The digits that the chooser has.
    digits: Vec<u8>,
    /// By band and order of its rows.
    bands: [[Tally<S>; 6]; 3],
    /// By the order of the bottom band: what its favourites would agree in there.
    bottom_totals: [Lanes<S>; 6],
    /// The orders of the upper two bands that were last asked for, their tally and its total.
    upper: (Option<[u8; 2]>, Tally<S>, Lanes<S>),
}

impl<S: Simd> Favourites<S> {
    /// The grid whose digits are spread less evenly chooses, as its commonest would be everyone's
    /// favourite.
    #[inline(always)]
    pub fn new(simd: S, fixed: &Grid, moving: &Grid) -> Self {
        let unevenness = |grid: &Grid| -> u32 {
            grid.digit_counts()[1..].iter().map(|&count| u32::from(count).pow(2)).sum()
        };
        let fixed_chooses = unevenness(fixed) >= unevenness(moving);
        let counts = if fixed_chooses { fixed } else { moving }.digit_counts();
        let digits: Vec<u8> = (1..=9).filter(|&digit| counts[usize::from(digit)] > 0).collect();
        let zero = Lanes::splat(simd, 0);
        let tally = vec![[zero; 9]; digits.len()];
        Self {
            fixed_chooses,
            digits,
            bands: std::array::from_fn(|_| std::array::from_fn(|_| tally.clone())),
            bottom_totals: [zero; 6],
            upper: (None, tally, zero),
        }
    }

    /// Tallies one batch.
    #[inline(always)]
    pub fn fill(&mut self, simd: S, fixed: &Fixed, landings: &Landings<S>) {
        let zero = Lanes::splat(simd, 0);
        for (band, tallies) in self.bands.iter_mut().enumerate() {
            for (tally, order) in tallies.iter_mut().zip(TRIPLE_ORDERS) {
                tally.fill([zero; 9]);
                for given in fixed.givens(band * 3..band * 3 + 3) {
                    let landed = landings.get(given.cell(), order[usize::from(given.row % 3)]);
                    for (meetings, &digit) in tally.iter_mut().zip(&self.digits) {
                        if !self.fixed_chooses {
                            let partner = usize::from(given.digit - 1);
                            count(&mut meetings[partner], landed.simd_eq(digit as i8));
                        } else if digit == given.digit {
                            for (partner, total) in (1..).zip(meetings) {
                                count(total, landed.simd_eq(partner));
                            }
                        }
                    }
                }
            }
        }
        for (total, tally) in self.bottom_totals.iter_mut().zip(&self.bands[2]) {
            *total = zero;
            for meetings in tally {
                *total += greatest(meetings);
            }
        }
        self.upper.0 = None;
    }

    /// Those of `lanes` in which `needed` cells could agree under one order of the rows.
    #[inline(always)]
    pub fn reaching(&mut self, simd: S, rows: InnerOrders, needed: Lanes<S>, lanes: u32) -> u32 {
        let [top, middle, bottom] = [rows[0] as usize, rows[1] as usize, rows[2] as usize];
        let (orders, upper, upper_total) = &mut self.upper;
        if orders.replace([rows[0], rows[1]]) != Some([rows[0], rows[1]]) {
            *upper_total = Lanes::splat(simd, 0);
            let parts = self.bands[0][top].iter().zip(&self.bands[1][middle]);
            for (both, (above, below)) in upper.iter_mut().zip(parts) {
                *both = sums(above, below);
                *upper_total += greatest(both);
            }
        }
        // Even if the bottom band could have favourites of its own.
        if lanes & at_most(needed - *upper_total - self.bottom_totals[bottom], 0) == 0 {
            return 0;
        }
        let mut missing = needed;
        for (above, below) in upper.iter().zip(&self.bands[2][bottom]) {
            missing -= greatest(&sums(above, below));
        }
        lanes & at_most(missing, 0)
    }
}

#[inline(always)]
fn sums<S: Simd>(first: &[Lanes<S>; 9], second: &[Lanes<S>; 9]) -> [Lanes<S>; 9] {
    let mut sums = *first;
    for (sum, &more) in sums.iter_mut().zip(second) {
        *sum += more;
    }
    sums
}

#[inline(always)]
fn greatest<S: Simd>(counts: &[Lanes<S>; 9]) -> Lanes<S> {
    let mut greatest = counts[0];
    for &count in &counts[1..] {
        greatest = greatest.max(count);
    }
    greatest
}

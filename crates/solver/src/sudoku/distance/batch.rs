//! One arrangement of the boxes with 32 orders of the columns, and all 216 orders of the rows.

use fearless_simd::{prelude::*, u8x32};

use super::arrangement::{Arrangement, InnerOrders};
use super::givens::{Fixed, Moving};
use super::lanes::{COLUMN_SOURCES, Lanes, at_most, count, look_up};
use super::twins::Landings;
use crate::sudoku::{CELLS, TRIPLE_ORDERS};

/// What each band costs at least, in each lane. The space is used again for every batch.
pub struct Batch<S: Simd> {
    pub landings: Landings<S>,
    /// By band and order of its rows: the cells filled in both grids.
    overlaps: [[Lanes<S>; 6]; 3],
    /// By band and order of its rows: the fewest cells that differ.
    costs: [[Lanes<S>; 6]; 3],
    /// By band: the least of its costs.
    least: [Lanes<S>; 3],
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Lanes::splat(simd, 0);
        let by_order = [[zero; 6]; 3];
        Self { landings: [[zero; 6]; CELLS], overlaps: by_order, costs: by_order, least: [zero; 3] }
    }

    /// Prices the bands one by one. Gives up, returning false, once every lane is above `limit`.
    #[inline(always)]
    pub fn price(
        &mut self,
        simd: S,
        (fixed, moving): (&Fixed, &Moving),
        arrangement: &Arrangement,
        batch: usize,
        limit: i8,
    ) -> bool {
        let mut total = Lanes::splat(simd, arrangement.gaps() as i8);
        for band in 0..3 {
            self.price_band(simd, (fixed, moving), arrangement, batch, band);
            total += self.least[band] - arrangement.band_gaps[band] as i8;
            if at_most(total, limit) == 0 {
                return false;
            }
        }
        true
    }

    /// Of the givens with one digit, the first that is covered may agree. A further one can agree
    /// only if the same digit covers an earlier one.
    #[inline(always)]
    fn price_band(
        &mut self,
        simd: S,
        (fixed, moving): (&Fixed, &Moving),
        arrangement: &Arrangement,
        batch: usize,
        band: usize,
    ) {
        let zero = Lanes::splat(simd, 0);
        let source_band = arrangement.bands[band];
        let (mut overlaps, mut clashes) = ([zero; 6], [zero; 6]);
        for place in fixed.band(band) {
            let given = fixed.givens()[place];
            let column = usize::from(given.column);
            let sources = u8x32::load_array_ref(simd, &COLUMN_SOURCES[batch][column]);
            let stack = arrangement.stacks[column / 3];
            let mut by_row = [zero; 3];
            for (row, landed) in (source_band * 3..).zip(&mut by_row) {
                *landed = look_up(simd, moving.triple(row, stack), sources);
            }
            let landed = match given.row % 3 {
                0 => by_order(&by_row, 0),
                1 => by_order(&by_row, 1),
                _ => by_order(&by_row, 2),
            };
            self.landings[place] = landed;
            for order in 0..6 {
                count(&mut overlaps[order], landed[order].simd_gt(0));
            }
            if given.repeats > 0 {
                let earlier = &self.landings[place - usize::from(given.repeats)..place];
                for order in 0..6 {
                    let (mut highest, mut same) = (zero, zero.simd_gt(0));
                    for other in earlier {
                        highest = highest.max(other[order]);
                        same |= other[order].simd_eq(landed[order]);
                    }
                    count(&mut clashes[order], highest.min(landed[order]).simd_gt(0) & !same);
                }
            }
        }
        let givens = fixed.band(band).len() as u8 + moving.band_givens[usize::from(source_band)];
        let mut least = Lanes::splat(simd, i8::MAX);
        for order in 0..6 {
            let cost = clashes[order] - overlaps[order] - overlaps[order] + givens as i8;
            self.costs[band][order] = cost;
            least = least.min(cost);
        }
        (self.overlaps[band], self.least[band]) = (overlaps, least);
    }

    /// Lists the orders of the rows that cost at most `limit` in some lane.
    #[inline(always)]
    pub fn hopeful_rows<'a>(
        &self,
        limit: i8,
        list: &'a mut [InnerOrders; 217],
    ) -> &'a [InnerOrders] {
        let mut length = 0;
        for (top, &top_cost) in (0..).zip(&self.costs[0]) {
            if at_most(top_cost + self.least[1] + self.least[2], limit) == 0 {
                continue;
            }
            for (middle, &middle_cost) in (0..).zip(&self.costs[1]) {
                let two = top_cost + middle_cost;
                if at_most(two + self.least[2], limit) == 0 {
                    continue;
                }
                for (bottom, &bottom_cost) in (0..).zip(&self.costs[2]) {
                    list[length] = [top, middle, bottom];
                    length += usize::from(at_most(two + bottom_cost, limit) != 0);
                }
            }
        }
        &list[..length]
    }

    /// The fewest cells that differ under one order of the rows.
    #[inline(always)]
    pub fn cost(&self, rows: InnerOrders) -> Lanes<S> {
        over_bands(&self.costs, rows)
    }

    /// The cells filled in both grids under one order of the rows.
    #[inline(always)]
    pub fn overlap(&self, rows: InnerOrders) -> Lanes<S> {
        over_bands(&self.overlaps, rows)
    }
}

/// Spreads what three moving rows hold over the six orders that lay one of them on `row`.
#[inline(always)]
fn by_order<S: Simd>(by_row: &[Lanes<S>; 3], row: usize) -> [Lanes<S>; 6] {
    TRIPLE_ORDERS.map(|order| by_row[usize::from(order[row])])
}

#[inline(always)]
fn over_bands<S: Simd>(values: &[[Lanes<S>; 6]; 3], rows: InnerOrders) -> Lanes<S> {
    let [top, middle, bottom] = rows.map(usize::from);
    values[0][top] + values[1][middle] + values[2][bottom]
}

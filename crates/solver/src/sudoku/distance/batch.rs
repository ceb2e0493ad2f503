//! One arrangement of the boxes with 32 orders of the columns, and all 216 orders of the rows.

use fearless_simd::{prelude::*, u8x32};

use super::arrangement::{Arrangement, InnerOrders};
use super::cost::Cost;
use super::givens::{Fixed, Moving};
use super::lanes::{COLUMN_SOURCES, Landings, Lanes, at_most, count, look_up, sum_at};
use crate::sudoku::TRIPLE_ORDERS;

/// What each band costs at least, in each lane. The space is used again for every batch.
pub struct Batch<S: Simd> {
    pub landings: Landings<S>,
    /// By band and order of its rows: what the cells filled in both grids score.
    overlap_scores: [[Lanes<S>; 6]; 3],
    /// By band and order of its rows: the least cost.
    costs: [[Lanes<S>; 6]; 3],
    /// By band: the least of its costs.
    least: [Lanes<S>; 3],
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Lanes::splat(simd, 0);
        let by_order = [[zero; 6]; 3];
        Self {
            landings: Landings::new(simd),
            overlap_scores: by_order,
            costs: by_order,
            least: [zero; 3],
        }
    }

    /// Prices the bands one by one. Gives up, returning false, once every lane is above `limit`.
    #[inline(always)]
    pub fn price(
        &mut self,
        simd: S,
        (fixed, moving): (&Fixed, &Moving),
        arrangement: &Arrangement,
        batch: usize,
        cost: Cost,
        limit: i8,
    ) -> bool {
        let mut floors = [0; 3];
        for (band, floor) in floors.iter_mut().enumerate() {
            let moving_givens = moving.band_givens[usize::from(arrangement.bands[band])];
            *floor =
                cost.of_gaps(arrangement.band_gaps[band], fixed.band_givens(band), moving_givens);
        }
        let mut total = Lanes::splat(simd, floors[0] + floors[1] + floors[2]);
        for (band, floor) in floors.into_iter().enumerate() {
            self.price_band(simd, (fixed, moving), arrangement, batch, band, cost);
            total += self.least[band] - floor;
            if at_most(total, limit) == 0 {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn price_band(
        &mut self,
        simd: S,
        (fixed, moving): (&Fixed, &Moving),
        arrangement: &Arrangement,
        batch: usize,
        band: usize,
        cost: Cost,
    ) {
        let zero = Lanes::splat(simd, 0);
        let source_band = usize::from(arrangement.bands[band]);
        let first = source_band * 3;
        let source_rows = [moving.row(first), moving.row(first + 1), moving.row(first + 2)];
        // By fixed row and the moving row that lies on it.
        let mut overlaps = [[zero; 3]; 3];
        for (row, overlaps) in (band * 3..).zip(&mut overlaps) {
            for given in fixed.givens(row..row + 1) {
                let column = usize::from(given.column);
                let inner = u8x32::load_array_ref(simd, &COLUMN_SOURCES[batch][column]);
                let sources = inner + arrangement.stacks[column / 3] * 3;
                let mut landed = [zero; 3];
                for source in 0..3 {
                    landed[source] = look_up(simd, source_rows[source], sources);
                    count(&mut overlaps[source], landed[source].simd_gt(0));
                }
                self.landings.set(given.cell(), landed);
            }
        }
        let clashes = self.clashes(simd, fixed.repeats(band));
        let worst = cost.worst(fixed.band_givens(band), moving.band_givens[source_band]) as i8;
        let mut least = Lanes::splat(simd, i8::MAX);
        for order in 0..6 {
            let overlap = sum_at(&overlaps, TRIPLE_ORDERS[order]);
            let overlap_score = if cost == Cost::Differing { overlap } else { zero };
            let price = clashes[order] - overlap - overlap_score + worst;
            (self.overlap_scores[band][order], self.costs[band][order]) = (overlap_score, price);
            least = least.min(price);
        }
        self.least[band] = least;
    }

    /// By order of the rows: the covered givens that no relabelling can make agree, because
    /// different digits lie on givens with one digit.
    #[inline(always)]
    fn clashes(&self, simd: S, repeats: &[[u8; 3]]) -> [Lanes<S>; 6] {
        let mut clashes = [Lanes::splat(simd, 0); 6];
        for &[top, middle, bottom] in repeats {
            let landings = &self.landings;
            let landed = [landings.all(top), landings.all(middle), landings.all(bottom)];
            for order in 0..6 {
                let sources = TRIPLE_ORDERS[order];
                let a = landed[0][usize::from(sources[0])];
                let b = landed[1][usize::from(sources[1])];
                let c = landed[2][usize::from(sources[2])];
                count(&mut clashes[order], a.simd_gt(0) & b.simd_gt(0) & !a.simd_eq(b));
                let covered = (a.simd_gt(0) | b.simd_gt(0)) & c.simd_gt(0);
                count(&mut clashes[order], covered & !(c.simd_eq(a) | c.simd_eq(b)));
            }
        }
        clashes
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

    /// The least cost under one order of the rows.
    #[inline(always)]
    pub fn cost(&self, rows: InnerOrders) -> Lanes<S> {
        sum_at(&self.costs, rows)
    }

    /// What the cells filled in both grids score under one order of the rows.
    #[inline(always)]
    pub fn overlap_score(&self, rows: InnerOrders) -> Lanes<S> {
        sum_at(&self.overlap_scores, rows)
    }
}

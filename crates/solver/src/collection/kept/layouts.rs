//! The geometries under which two layouts overlap in enough cells.
//!
//! Once the columns are in order, each band can choose the order of its rows alone. So a band is
//! priced once for all 216 orders of the columns, and three prices add up to an arrangement's.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::Outline;
use super::boxes::subset_sums;
use crate::bits::{bits, wide_bits};
use crate::collection::arrangements::BOXES;
use crate::sudoku::{Grid, TRIPLE_ORDERS};

/// A transform without its relabelling.
pub struct Geometry {
    pub transposed: bool,
    pub rows: [u8; 9],
    pub cols: [u8; 9],
}

/// The overlap of two boxes at `8 * row order + column order`.
type BoxOverlap = [u8; 48];

/// A band's best overlap: by the order of the first stack's columns, a lane for each pair of orders
/// in the other two.
type BandOverlap<S> = [[u8x16<S>; 3]; 6];

/// For each lane of a [`BandOverlap`], the order of the second stack's columns and of the third's.
/// The lanes to spare point at a zero.
const LANE_ORDERS: [[[u8; 16]; 3]; 2] = {
    let mut orders = [[[7; 16]; 3]; 2];
    let mut lane = 0;
    while lane < 36 {
        orders[0][lane / 16][lane % 16] = lane as u8 / 6;
        orders[1][lane / 16][lane % 16] = lane as u8 % 6;
        lane += 1;
    }
    orders
};

/// For our grid upright and transposed, each of its boxes, and each layout of another grid's box.
pub struct Overlaps([[Vec<BoxOverlap>; BOXES]; 2]);

impl Overlaps {
    pub fn new(turned: &[Grid; 2]) -> Self {
        let of_box = |grid: &Grid, place: usize| {
            subset_sums(from_fn(|cell| {
                let mut filled: BoxOverlap = [0; 48];
                for (lanes, rows) in filled.chunks_mut(8).zip(TRIPLE_ORDERS) {
                    for (lane, cols) in lanes.iter_mut().zip(TRIPLE_ORDERS) {
                        let row = place / 3 * 3 + usize::from(rows[cell / 3]);
                        let column = place % 3 * 3 + usize::from(cols[cell % 3]);
                        *lane = u8::from(grid.at(row, column) != 0);
                    }
                }
                filled
            }))
        };
        Self(turned.each_ref().map(|grid| from_fn(|place| of_box(grid, place))))
    }

    /// Visits each geometry of the `open` arrangements that overlaps in `wanted` cells or more.
    #[inline(always)]
    pub fn each_geometry<S: Simd>(
        &self,
        simd: S,
        other: &Outline,
        open: u128,
        wanted: u8,
        mut visit: impl FnMut(&Geometry),
    ) {
        // By our band, then the other grid's.
        let mut prices = [[[[u8x16::splat(simd, 0); 3]; 6]; 3]; 3];
        for (turn, ours) in self.0.iter().enumerate() {
            for (stack_order, stacks) in TRIPLE_ORDERS.into_iter().enumerate() {
                let open = (open >> (turn * 36 + stack_order)) as u32 & 0o1_01_01_01_01_01;
                let mut is_priced = [[false; 3]; 3];
                for bands in bits(open).map(|bit| TRIPLE_ORDERS[bit / 6]) {
                    let boxes: [[&BoxOverlap; 3]; 3] = from_fn(|band| {
                        from_fn(|stack| {
                            let source = usize::from(bands[band] * 3 + stacks[stack]);
                            &ours[source][usize::from(other.layouts[band * 3 + stack])]
                        })
                    });
                    for (band, source) in bands.map(usize::from).into_iter().enumerate() {
                        if !std::mem::replace(&mut is_priced[source][band], true) {
                            prices[source][band] = price_band(simd, boxes[band]);
                        }
                    }
                    let priced = from_fn(|band| &prices[usize::from(bands[band])][band]);
                    for (first, lanes) in reaching(priced, wanted).into_iter().enumerate() {
                        for lane in wide_bits(lanes.into()) {
                            let columns = [first, lane / 6, lane % 6];
                            let cols = lines(stacks, columns);
                            each_row_order(
                                &boxes,
                                columns,
                                wanted,
                                #[inline(always)]
                                |rows| {
                                    visit(&Geometry {
                                        transposed: turn == 1,
                                        rows: lines(bands, rows),
                                        cols,
                                    });
                                },
                            );
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn price_band<S: Simd>(simd: S, [first, second, third]: [&BoxOverlap; 3]) -> BandOverlap<S> {
    let mut best = [[u8x16::splat(simd, 0); 3]; 6];
    for row_order in 0..6 {
        // A vector holds two orders of the rows.
        let (start, half) = (row_order / 2 * 16, (row_order % 2 * 8) as u8);
        let second = u8x16::from_slice(simd, &second[start..start + 16]);
        let third = u8x16::from_slice(simd, &third[start..start + 16]);
        let mut others = [second; 3];
        for (part, others) in others.iter_mut().enumerate() {
            *others = second.swizzle_dyn(u8x16::load_array(simd, LANE_ORDERS[0][part]) + half)
                + third.swizzle_dyn(u8x16::load_array(simd, LANE_ORDERS[1][part]) + half);
        }
        for (best, &first) in best.iter_mut().zip(&first[row_order * 8..]) {
            for (best, &others) in best.iter_mut().zip(&others) {
                *best = best.max(others + first);
            }
        }
    }
    best
}

/// By the order of the first stack's columns, a bit for each lane whose bands add up to `wanted`.
#[inline(always)]
fn reaching<S: Simd>([top, middle, bottom]: [&BandOverlap<S>; 3], wanted: u8) -> [u64; 6] {
    let mut lanes = [0; 6];
    for (first, lanes) in lanes.iter_mut().enumerate() {
        for part in 0..3 {
            let sum = top[first][part] + middle[first][part] + bottom[first][part];
            *lanes |= sum.simd_ge(wanted).to_bitmask() << (part * 16);
        }
        *lanes &= (1 << 36) - 1;
    }
    lanes
}

/// Visits each choice of an order of rows for the three bands that overlaps in `wanted` cells.
#[inline(always)]
fn each_row_order(
    boxes: &[[&BoxOverlap; 3]; 3],
    columns: [usize; 3],
    wanted: u8,
    mut visit: impl FnMut([usize; 3]),
) {
    let overlaps: [[u8; 6]; 3] = from_fn(|band| {
        from_fn(|rows| (0..3).map(|stack| boxes[band][stack][rows * 8 + columns[stack]]).sum())
    });
    let [_, best_middle, best_bottom] = overlaps.map(|band| band.into_iter().fold(0, u8::max));
    for top in (0..6).filter(|&top| overlaps[0][top] + best_middle + best_bottom >= wanted) {
        for middle in 0..6 {
            let above = overlaps[0][top] + overlaps[1][middle];
            if above + best_bottom >= wanted {
                for bottom in (0..6).filter(|&bottom| above + overlaps[2][bottom] >= wanted) {
                    visit([top, middle, bottom]);
                }
            }
        }
    }
}

/// Where nine lines come from, given the order of their groups and the order inside each.
#[inline(always)]
fn lines(groups: [u8; 3], inside: [usize; 3]) -> [u8; 9] {
    from_fn(|line| groups[line / 3] * 3 + TRIPLE_ORDERS[inside[line / 3]][line % 3])
}

//! The geometries under which two layouts overlap in enough cells.
//!
//! The stacks choose the order of their columns one after another. Each band takes the order of rows
//! that suits it best, and in a stack that has not chosen yet, so does each box for its columns.

use std::array::from_fn;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::{Outline, subset_sums};
use crate::bits::bits;
use crate::collection::arrangements::{BOXES, transposes};
use crate::sudoku::{Grid, TRIPLE_ORDERS};

/// Where each of our lines lies in the other grid.
pub struct Geometry {
    pub transposed: bool,
    pub rows: [u8; 9],
    pub cols: [u8; 9],
    /// The cells of its overlap beyond those that were wanted.
    pub spare: u8,
}

/// The overlap of two boxes at `8 * row order + column order`.
type BoxOverlap = [u8; 48];

/// In the place of an order of columns: the best one.
const ANY: u8 = 6;

/// The overlap of the boxes that meet, by the other grid's band and stack.
type Meeting<'a> = [[&'a BoxOverlap; 3]; 3];

/// For our grid upright and transposed, each of its boxes, and each layout of another grid's box.
pub struct Overlaps([[&'static [BoxOverlap; 512]; BOXES]; 2]);

impl Overlaps {
    pub fn new(turned: &[Grid; 2]) -> Self {
        Self(turned.each_ref().map(|grid| Outline::new(grid).layouts.map(overlaps_with)))
    }

    /// The greatest overlap of one of our boxes with `layout` under each order of its rows.
    pub fn by_row_order(&self, side: usize, our_box: usize, layout: u16) -> [u8; 6] {
        let overlap = &self.0[side][our_box][usize::from(layout)];
        from_fn(|order| overlap[order * 8 + usize::from(ANY)])
    }

    /// Visits each geometry of one arrangement that overlaps in `wanted` cells or more, and whose
    /// orders of lines are among those `allowed` for each band and stack.
    #[inline(always)]
    pub fn each_geometry<S: Simd>(
        &self,
        simd: S,
        other: &Outline,
        arrangement: usize,
        allowed: [u8; 6],
        wanted: u8,
        mut visit: impl FnMut(&Geometry),
    ) {
        let transposed = transposes(arrangement);
        let (bands, stacks) = (TRIPLE_ORDERS[arrangement / 6 % 6], TRIPLE_ORDERS[arrangement % 6]);
        let ours = &self.0[usize::from(transposed)];
        let mut boxes = [[&ours[0][0]; 3]; 3];
        for place in 0..BOXES {
            let source = usize::from(bands[place / 3] * 3 + stacks[place % 3]);
            boxes[place / 3][place % 3] = &ours[source][usize::from(other.layouts[place]) % 512];
        }
        for first in orders_left::<S, 0>(simd, &boxes, [ANY; 3], allowed, wanted) {
            let first = first as u8;
            for second in orders_left::<S, 1>(simd, &boxes, [first, ANY, ANY], allowed, wanted) {
                let second = second as u8;
                for third in
                    orders_left::<S, 2>(simd, &boxes, [first, second, ANY], allowed, wanted)
                {
                    let columns = [first.into(), second.into(), third];
                    let cols = lines(stacks, columns);
                    each_row_order(
                        simd,
                        &boxes,
                        columns,
                        allowed,
                        wanted,
                        #[inline(always)]
                        |rows, spare| {
                            visit(&Geometry { transposed, rows: lines(bands, rows), cols, spare });
                        },
                    );
                }
            }
        }
    }
}

/// One box's overlap with each layout. Grids have the same boxes again and again, so it is kept.
fn overlaps_with(layout: u16) -> &'static [BoxOverlap; 512] {
    static KNOWN: [OnceLock<Box<[BoxOverlap; 512]>>; 512] = [const { OnceLock::new() }; 512];
    KNOWN[usize::from(layout)].get_or_init(|| {
        let mut terms = [[0; 48]; 9];
        for cell in bits(layout.into()) {
            for orders in 0..36 {
                let [rows, columns] = [orders / 6, orders % 6];
                let under = TRIPLE_ORDERS[rows][cell / 3] * 3 + TRIPLE_ORDERS[columns][cell % 3];
                terms[usize::from(under)][rows * 8 + columns] = 1;
            }
        }
        let mut overlaps = subset_sums(terms);
        for row in overlaps.as_flattened_mut().as_chunks_mut::<8>().0 {
            row[usize::from(ANY)] = row.iter().copied().fold(0, u8::max);
        }
        overlaps
    })
}

/// Each order of the columns in `STACK` that may overlap in `wanted` cells, where the
/// other stacks have these `orders`.
#[inline(always)]
fn orders_left<S: Simd, const STACK: usize>(
    simd: S,
    boxes: &Meeting,
    orders: [u8; 3],
    allowed: [u8; 6],
    wanted: u8,
) -> impl Iterator<Item = usize> + use<S, STACK> {
    let other_half = u8x16::from_fn(simd, |lane| lane as u8 ^ 8);
    let mut total = u8x16::splat(simd, 0);
    for band in boxes {
        let (mut head, mut tail) = (u8x32::splat(simd, 0), u8x16::splat(simd, 0));
        for stack in 0..3 {
            let mut more_head = u8x32::from_slice(simd, &band[stack][..32]);
            let mut more_tail = u8x16::from_slice(simd, &band[stack][32..]);
            if stack != STACK {
                let chosen = u8x32::from_fn(simd, |lane| lane as u8 & 8) + orders[stack];
                more_head = more_head.swizzle_dyn_within_blocks(chosen);
                more_tail = more_tail.swizzle_dyn(chosen.split().0);
            }
            (head, tail) = (head + more_head, tail + more_tail);
        }
        let (first, second) = head.split();
        let best = first.max(second).max(tail);
        total += best.max(best.swizzle_dyn(other_half));
    }
    reaching(total, allowed[3 + STACK], wanted)
}

/// The `allowed` orders whose lanes hold `least` or more.
#[inline(always)]
fn reaching<S: Simd>(lanes: u8x16<S>, allowed: u8, least: u8) -> impl Iterator<Item = usize> {
    bits(lanes.simd_ge(least).to_bitmask() as u32 & u32::from(allowed))
}

/// Visits each choice of an order of rows for the three bands that overlaps in `wanted` cells, with
/// the cells that it has to spare.
#[inline(always)]
fn each_row_order<S: Simd>(
    simd: S,
    boxes: &Meeting,
    columns: [usize; 3],
    allowed: [u8; 6],
    wanted: u8,
    mut visit: impl FnMut([usize; 3], u8),
) {
    // Gathers one lane of each order of the rows; a vector holds two of those.
    let mut overlaps = [u8x16::splat(simd, 0); 3];
    for (overlaps, band) in overlaps.iter_mut().zip(boxes) {
        for part in 0..3 {
            let mut sum = u8x16::splat(simd, 0);
            for stack in 0..3 {
                let chosen = u8x16::from_fn(simd, |lane| lane as u8 % 2 * 8) + columns[stack] as u8;
                sum += u8x16::from_slice(simd, &band[stack][part * 16..][..16]).swizzle_dyn(chosen);
            }
            *overlaps |= sum & u8x16::from_fn(simd, |lane| u8::MAX * u8::from(lane / 2 == part));
        }
    }
    let (best_middle, best_bottom) = (overlaps[1].reduce_max(), overlaps[2].reduce_max());
    for top in reaching(overlaps[0], allowed[0], wanted.saturating_sub(best_middle + best_bottom)) {
        for middle in
            reaching(overlaps[1], allowed[1], wanted.saturating_sub(overlaps[0][top] + best_bottom))
        {
            let above = overlaps[0][top] + overlaps[1][middle];
            for bottom in reaching(overlaps[2], allowed[2], wanted.saturating_sub(above)) {
                visit([top, middle, bottom], above + overlaps[2][bottom] - wanted);
            }
        }
    }
}

/// Where nine lines go, given the group that comes to each place and the order inside it.
#[inline(always)]
fn lines(groups: [u8; 3], inside: [usize; 3]) -> [u8; 9] {
    let mut lines = [[0; 3]; 3];
    for place in 0..3 {
        let order = TRIPLE_ORDERS[inside[place]];
        lines[usize::from(groups[place])] = from_fn(|line| place as u8 * 3 + order[line]);
    }
    from_fn(|line| lines[line / 3][line % 3])
}

//! Vectors in which each lane stands for one order of the columns inside their stacks.

use fearless_simd::{i8x32, mask8x32, prelude::*, u8x16, u8x32};

use super::arrangement::InnerOrders;
use crate::sudoku::TRIPLE_ORDERS;

/// One width on every processor, so that all of them meet geometries in the same order and give
/// the same witness.
pub type Lanes<S> = i8x32<S>;
pub const LANES: usize = 32;

/// The batches that hold the 216 orders. The last one repeats a few.
pub const BATCHES: usize = 216usize.div_ceil(LANES);

/// The column orders that a lane stands for.
pub const fn column_orders(batch: usize, lane: usize) -> InnerOrders {
    let number = batch * LANES + lane;
    [(number / 36 % 6) as u8, (number / 6 % 6) as u8, (number % 6) as u8]
}

/// By batch, fixed column and lane: which column of the moving stack lies there.
pub static COLUMN_SOURCES: [[[u8; LANES]; 9]; BATCHES] = {
    let mut sources = [[[0; LANES]; 9]; BATCHES];
    let mut entry = 0;
    while entry < BATCHES * 9 * LANES {
        let (batch, column, lane) = (entry / (9 * LANES), entry / LANES % 9, entry % LANES);
        let order = column_orders(batch, lane)[column / 3];
        sources[batch][column][lane] = TRIPLE_ORDERS[order as usize][column % 3];
        entry += 1;
    }
    sources
};

/// `table[index]` in each lane, for indices below 16.
#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: &[u8; 16], indices: u8x32<S>) -> Lanes<S> {
    let table = u8x32::block_splat(u8x16::load_array_ref(simd, table));
    table.swizzle_dyn_within_blocks(indices).bitcast()
}

/// Adds 1 in the chosen lanes, stopping at 127.
#[inline(always)]
pub fn count<S: Simd>(total: &mut Lanes<S>, chosen: mask8x32<S>) {
    *total = total.saturating_sub(chosen.to_vector());
}

/// A bit for each lane whose value is at most `limit`.
#[inline(always)]
pub fn at_most<S: Simd>(values: Lanes<S>, limit: i8) -> u32 {
    !(values.simd_gt(limit).to_bitmask() as u32)
}

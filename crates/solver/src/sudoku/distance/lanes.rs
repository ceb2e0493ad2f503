//! Vectors in which each lane stands for one order of the columns inside their stacks.
//!
//! Vector code must be inlined into `dispatch!` to get the processor's instructions. That is why it
//! is marked `inline(always)`, and uses loops where closures or `array::map` would be shorter.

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

/// By batch and stack: a bit for each lane that leaves the stack's columns in their order.
pub static UNMOVED_LANES: [[u32; 3]; BATCHES] = {
    let mut unmoved = [[0; 3]; BATCHES];
    let mut entry = 0;
    while entry < BATCHES * 3 * LANES {
        let (batch, stack, lane) = (entry / (3 * LANES), entry / LANES % 3, entry % LANES);
        unmoved[batch][stack] |= ((column_orders(batch, lane)[stack] == 0) as u32) << lane;
        entry += 1;
    }
    unmoved
};

/// For each fixed cell, the cells that lie on it if its row gets the first, second or third row of
/// the moving band. Cell 81 is always empty, and a byte can index the whole without a check.
pub struct Landings<S: Simd>([Lanes<S>; 256]);

impl<S: Simd> Landings<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([Lanes::splat(simd, 0); 256])
    }

    #[inline(always)]
    pub fn get(&self, cell: u8, source: u8) -> Lanes<S> {
        self.0[usize::from(cell * 3 + source)]
    }

    #[inline(always)]
    pub fn all(&self, cell: u8) -> [Lanes<S>; 3] {
        *self.0[usize::from(cell) * 3..].first_chunk().expect("a cell")
    }

    #[inline(always)]
    pub fn set(&mut self, cell: u8, landed: [Lanes<S>; 3]) {
        *self.0[usize::from(cell) * 3..].first_chunk_mut().expect("a cell") = landed;
    }
}

/// The sum of one entry from each of three lists, stopping at 127.
#[inline(always)]
pub fn sum_at<S: Simd, const N: usize>(lists: &[[Lanes<S>; N]; 3], places: [u8; 3]) -> Lanes<S> {
    let [a, b, c] = places;
    let two = lists[0][usize::from(a)].saturating_add(lists[1][usize::from(b)]);
    two.saturating_add(lists[2][usize::from(c)])
}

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

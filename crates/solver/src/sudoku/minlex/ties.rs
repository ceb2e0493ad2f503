//! Columns and stacks that the rows so far do not tell apart. Their order stays open: each new
//! row sorts them, instead of the search trying every order.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i32x4, u8x16};

use super::lanes::{IN_ORDER, Lanes, vector};

/// The order that sorts three values. Bit `i` of the index says that value `i` is greater than
/// the next, going round.
const SORTING: [[u8; 3]; 8] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 1, 2], [1, 0, 2], [0, 2, 1], [0, 1, 2]];
const SWAP_FIRST_TWO: usize = 0b101;
const SWAP_LAST_TWO: usize = 0b110;
const SWAP_ENDS: usize = 0b011;

/// [`SORTING`] for the columns of three stacks at once.
static COLUMN_ORDERS: [Lanes; 512] = {
    let mut orders = [IN_ORDER; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (index, column) = (entry / 9, entry % 9);
        let first = column / 3 * 3;
        orders[index][column] = first as u8 + SORTING[index >> first & 7][column % 3];
        entry += 1;
    }
    orders
};

/// [`SORTING`] for whole stacks.
static STACK_ORDERS: [Lanes; 8] = {
    let mut orders = [IN_ORDER; 8];
    let mut entry = 0;
    while entry < 8 * 9 {
        let (index, column) = (entry / 9, entry % 9);
        orders[index][column] = SORTING[index][column / 3] * 3 + column as u8 % 3;
        entry += 1;
    }
    orders
};

/// Which columns and stacks may still change places. All candidates share this, since they all
/// have the same rows so far.
#[derive(Clone, Copy)]
pub struct Ties<S: Simd> {
    /// For each column, how many of its stack must stay before it. It is kept in the high half of
    /// the byte, so that it outweighs a label when the two are sorted together.
    column_ranks: u8x16<S>,
    /// The same for each stack, in the highest byte.
    stack_ranks: i32x4<S>,
    stacks_are_tied: bool,
}

impl<S: Simd> Ties<S> {
    /// Before the first row.
    #[inline(always)]
    pub fn all(simd: S) -> Self {
        let (column_ranks, stack_ranks) = (u8x16::splat(simd, 0), i32x4::splat(simd, 0));
        Self { column_ranks, stack_ranks, stacks_are_tied: true }
    }

    /// The reordering that makes `row` least and moves only what is tied.
    #[inline(always)]
    pub fn sorting(&self, row: u8x16<S>) -> u8x16<S> {
        let columns = self.columns(row);
        let falls = columns.simd_gt(next_column(columns)).to_bitmask() as usize;
        let order = vector(row.simd, COLUMN_ORDERS[falls & 511]);
        if !self.stacks_are_tied {
            return order;
        }
        let stacks = self.stacks(row.swizzle_dyn(order));
        let falls = stacks.simd_gt(next_stack(stacks)).to_bitmask() as usize;
        order.swizzle_dyn(STACK_ORDERS[falls & 7])
    }

    /// Unties what the sorted `row` tells apart.
    #[inline(always)]
    pub fn refine(&mut self, row: u8x16<S>) {
        let columns = self.columns(row);
        let (next, last) = (next_column(columns), next_column(next_column(columns)));
        let rank =
            (columns.simd_gt(next).to_vector() & 16) + (columns.simd_gt(last).to_vector() & 16);
        self.column_ranks = rank.cast_unsigned();
        if self.stacks_are_tied {
            let stacks = self.stacks(row);
            let (next, last) = (next_stack(stacks), next_stack(next_stack(stacks)));
            let rank = -(stacks.simd_gt(next).to_vector() + stacks.simd_gt(last).to_vector());
            self.stack_ranks = rank << 24;
            self.stacks_are_tied = stacks.simd_eq(next).to_bitmask() & 7 != 0;
        }
    }

    /// Whether any columns or stacks may still change places.
    #[inline(always)]
    pub fn any(&self) -> bool {
        let columns = self.column_ranks.cast_signed();
        self.stacks_are_tied || columns.simd_eq(next_column(columns)).to_bitmask() & 0o777 != 0
    }

    /// The neighbours that are tied, equal in the sorted `row` and not empty there. Bits 0 to 8
    /// stand for a column and the next, bits 9 and 10 for a stack and the next.
    #[inline(always)]
    pub fn equal_neighbours(&self, row: u8x16<S>) -> u32 {
        let columns = self.columns(row);
        let equal = columns.simd_eq(next_column(columns)) & !row.simd_eq(0);
        let mut neighbours = equal.to_bitmask() & 0o333;
        if self.stacks_are_tied {
            let stacks = self.stacks(row);
            let equal = stacks.simd_eq(next_stack(stacks)) & !stacks.simd_eq(self.stack_ranks);
            neighbours |= (equal.to_bitmask() & 3) << 9;
        }
        neighbours as u32
    }

    /// How many column orders the ties allow.
    #[inline(always)]
    pub fn orders(&self) -> u32 {
        let columns = self.column_ranks.cast_signed();
        let columns = columns.simd_eq(next_column(columns)).to_bitmask();
        let stacks = self.stack_ranks.simd_eq(next_stack(self.stack_ranks)).to_bitmask();
        let orders = |equal: u64| [1, 2, 2, 6, 2, 6, 6, 6][equal as usize & 7];
        orders(columns) * orders(columns >> 3) * orders(columns >> 6) * orders(stacks)
    }

    /// Each column as a number to sort by.
    #[inline(always)]
    fn columns(&self, row: u8x16<S>) -> i8x16<S> {
        (row | self.column_ranks).cast_signed()
    }

    /// Each stack as a number to sort by.
    #[inline(always)]
    fn stacks(&self, row: u8x16<S>) -> i32x4<S> {
        let packed = row.swizzle_dyn([2, 1, 0, 15, 5, 4, 3, 15, 8, 7, 6, 15, 15, 15, 15, 15]);
        packed.bitcast::<i32x4<S>>() | self.stack_ranks
    }
}

/// The swaps that put the later member of a `pair` of [`Ties::equal_neighbours`] in each earlier
/// place that is open to it. Applied pair by pair, they give every order once.
#[inline(always)]
pub fn swaps(neighbours: u32, pair: usize) -> impl Iterator<Item = &'static Lanes> {
    let is_second = pair % 3 == 1;
    let is_triple = is_second && neighbours >> (pair - 1) & 1 == 1;
    let swaps = [if is_second { SWAP_LAST_TWO } else { SWAP_FIRST_TWO }, SWAP_ENDS];
    swaps.into_iter().take(1 + usize::from(is_triple)).map(move |swap| match pair {
        ..9 => &COLUMN_ORDERS[swap << (pair / 3 * 3)],
        _ => &STACK_ORDERS[swap],
    })
}

#[inline(always)]
fn next_column<S: Simd>(columns: i8x16<S>) -> i8x16<S> {
    columns.swizzle_dyn([1, 2, 0, 4, 5, 3, 7, 8, 6, 9, 10, 11, 12, 13, 14, 15])
}

#[inline(always)]
fn next_stack<S: Simd>(stacks: i32x4<S>) -> i32x4<S> {
    stacks.swizzle_dyn([4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15])
}

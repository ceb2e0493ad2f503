//! The 72 ways to lay the boxes of one grid on those of another, and what their layouts cost.

use std::array::from_fn;

use crate::sudoku::shapes::SHAPE_TABLES;
use crate::sudoku::{Grid, LineOrder, Relabelling, TRIPLE_ORDERS, Transform};

const ARRANGEMENTS: usize = 72;

/// Where the moving grid's boxes go. The order of the lines inside them is still open.
#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub transpose: bool,
    /// For each band of the fixed grid, the moving band that lies on it.
    pub bands: [u8; 3],
    pub stacks: [u8; 3],
    /// For each band, the fewest cells that are filled in only one of the grids.
    pub band_gaps: [u8; 3],
}

/// For each band or stack, the order of its three lines, as an index into [`TRIPLE_ORDERS`].
pub type InnerOrders = [u8; 3];

impl Arrangement {
    pub const IDENTITY: Self =
        Self { transpose: false, bands: [0, 1, 2], stacks: [0, 1, 2], band_gaps: [0; 3] };

    /// The fewest cells that are filled in only one of the grids.
    pub fn gaps(&self) -> u8 {
        self.band_gaps.iter().sum()
    }

    /// The whole geometry, as a transform of the moving grid that keeps its digits.
    pub fn geometry(&self, rows: InnerOrders, cols: InnerOrders) -> Transform {
        let order = |groups, inner| LineOrder::new(lines(groups, inner)).expect("a legal order");
        Transform {
            transpose: self.transpose,
            rows: order(self.bands, rows),
            cols: order(self.stacks, cols),
            digits: Relabelling::IDENTITY,
        }
    }
}

/// For each fixed line, the moving line that lies on it.
#[inline]
pub fn lines(groups: [u8; 3], inner: InnerOrders) -> [u8; 9] {
    let mut lines = [0; 9];
    for group in 0..3 {
        let order = TRIPLE_ORDERS[usize::from(inner[group])];
        for line in 0..3 {
            lines[group * 3 + line] = groups[group] * 3 + order[line];
        }
    }
    lines
}

/// The arrangements that are still to be searched, those whose layouts agree best first.
#[derive(Clone, Debug)]
pub struct Queue {
    /// Gaps by transposition, order of stacks, fixed band and moving band.
    band_gaps: [[[[u8; 3]; 3]; 6]; 2],
    /// Gaps in the high byte and the arrangement's number in the low, or `TAKEN`.
    keys: [u16; ARRANGEMENTS],
}

const TAKEN: u16 = u16::MAX;

impl Queue {
    pub fn new(fixed: &Grid, moving: &Grid) -> Self {
        let shapes = &*SHAPE_TABLES;
        let (fixed, upright) = (shapes.of_boxes(fixed), shapes.of_boxes(moving));
        let turned =
            from_fn(|band| from_fn(|stack| shapes.transposed[upright[stack][band]].into()));
        let mut queue = Self { band_gaps: Default::default(), keys: [0; ARRANGEMENTS] };
        for (side, moving) in [upright, turned].iter().enumerate() {
            for (band, other) in (0..9).map(|pair| (pair / 3, pair % 3)) {
                let gaps = fixed[band].map(|shape| moving[other].map(|on| shapes.gaps[shape][on]));
                for (order, stacks) in TRIPLE_ORDERS.iter().enumerate() {
                    queue.band_gaps[side][order][band][other] = sum_along(&gaps, stacks);
                }
            }
        }
        for (order, bands) in TRIPLE_ORDERS.iter().enumerate() {
            for (columns, gaps) in queue.band_gaps.as_flattened().iter().enumerate() {
                let number = columns * 6 + order;
                queue.keys[number] = u16::from_be_bytes([sum_along(gaps, bands), number as u8]);
            }
        }
        queue
    }

    /// Takes the most promising arrangement that is left.
    pub fn pop(&mut self) -> Option<Arrangement> {
        let key = self.keys.iter().fold(TAKEN, |least, &key| least.min(key));
        let number = usize::from(key & 0xff);
        *self.keys.get_mut(number)? = TAKEN;
        let (side, stacks, bands) = (number / 36, number / 6 % 6, TRIPLE_ORDERS[number % 6]);
        Some(Arrangement {
            transpose: side == 1,
            bands,
            stacks: TRIPLE_ORDERS[stacks],
            band_gaps: from_fn(|band| self.band_gaps[side][stacks][band][usize::from(bands[band])]),
        })
    }
}

#[inline]
fn sum_along(costs: &[[u8; 3]; 3], order: &[u8; 3]) -> u8 {
    (0..3).map(|place| costs[place][usize::from(order[place])]).sum()
}

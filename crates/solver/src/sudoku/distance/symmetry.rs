//! Bands and stacks in which the order of the lines makes no difference.
//!
//! A grid such as `123456789` nine times over makes millions of geometries tie, and no bound can
//! rule out a tie unless it is exact. One of them can stand for the rest.

use std::array::from_fn;

use super::arrangement::{Arrangement, InnerOrders};
use super::lanes::UNMOVED_LANES;
use crate::sudoku::{CELLS, Grid};

/// For the bands and then the stacks of each grid: whether every order of the three lines gives
/// the same grid, apart from a relabelling.
pub struct Symmetry {
    fixed: [[bool; 3]; 2],
    moving: [[bool; 3]; 2],
}

impl Symmetry {
    pub fn new(fixed: &Grid, moving: &Grid) -> Self {
        let groups = |grid: &Grid| [free_bands(grid), free_bands(&grid.transposed())];
        Self { fixed: groups(fixed), moving: groups(moving) }
    }

    /// A bit for each lane that leaves all such lines in order, if `rows` does too.
    pub fn needed_lanes(&self, arrangement: &Arrangement, rows: InnerOrders, batch: usize) -> u32 {
        let is_free = |axis: usize, sources: [u8; 3], group: usize| {
            let moving_axis = axis ^ usize::from(arrangement.transpose);
            self.fixed[axis][group] || self.moving[moving_axis][usize::from(sources[group])]
        };
        if (0..3).any(|band| rows[band] != 0 && is_free(0, arrangement.bands, band)) {
            return 0;
        }
        let free_stacks = (0..3).filter(|&stack| is_free(1, arrangement.stacks, stack));
        free_stacks.fold(u32::MAX, |lanes, stack| lanes & UNMOVED_LANES[batch][stack])
    }
}

/// Two swaps of neighbours generate all six orders.
fn free_bands(grid: &Grid) -> [bool; 3] {
    from_fn(|band| swap_only_relabels(grid, band * 3) && swap_only_relabels(grid, band * 3 + 1))
}

/// Whether swapping `row` with the next one does no more than a relabelling could.
fn swap_only_relabels(grid: &Grid, row: usize) -> bool {
    let mut swapped = *grid.cells();
    swapped[row * 9..][..18].rotate_left(9);
    let mut names = [None; 10];
    names[0] = Some(0);
    (0..CELLS).all(|cell| {
        *names[usize::from(grid.cells()[cell])].get_or_insert(swapped[cell]) == swapped[cell]
    })
}

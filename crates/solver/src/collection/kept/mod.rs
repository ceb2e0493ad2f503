//! Finding, among many grids, those that share most of the givens of the sparser of the two.
//!
//! Three tests, each dearer than the last, rule out what cannot share enough:
//!
//! 1. `boxes`: the shapes of the boxes, and the boxes that each digit is in, for all 72
//!    arrangements at once;
//! 2. `layouts`: the overlap of the layouts, for all 216 orders of the columns inside their stacks;
//! 3. the best relabelling of each geometry that is left, which gives its exact count.

mod boxes;
mod layouts;
mod outline;

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use self::boxes::BoxBounds;
use self::layouts::{Geometry, Overlaps};
pub use self::outline::Outline;
use super::Block;
use crate::sudoku::distance::assignment::heaviest;
use crate::sudoku::{CELLS, Grid};

/// The effort of one [`KeptProbe::sift`], and of its pieces, in grids that the boxes rule out.
const STEP: usize = 400_000;
const ARRANGEMENT: usize = 10;
const GEOMETRY: usize = 8;

/// One grid, laid out to count the givens that it shares with many others under the best disguise.
///
/// ```
/// use samedoku_solver::collection::{Block, KeptProbe, Outline};
/// use samedoku_solver::Random;
/// use samedoku_solver::sudoku::{Grid, Transform};
/// let grid = Grid::EMPTY.with(0, 1).with(1, 2).with(40, 1);
/// let block = Block::from_iter([Grid::EMPTY, Transform::random(&mut Random::new(1)).apply(&grid)]);
/// let outlines: Vec<Outline> = block.grids().map(|grid| Outline::new(&grid)).collect();
/// let probe = KeptProbe::new(&grid.with(80, 3));
/// assert_eq!(probe.sift(&block, &outlines, &mut (0..2), &[Some(2); 82]), [(1, 3)]);
/// ```
pub struct KeptProbe {
    /// Upright and transposed.
    turned: [Grid; 2],
    boxes: BoxBounds,
    overlaps: Overlaps,
}

impl KeptProbe {
    /// Lays out a grid, which takes as long as sifting some thousands.
    pub fn new(grid: &Grid) -> Self {
        let turned = [*grid, grid.transposed()];
        Self { boxes: BoxBounds::new(grid), overlaps: Overlaps::new(&turned), turned }
    }

    /// Takes a few milliseconds' worth of places from the front of `targets`, and gives those whose
    /// grids share enough givens with this one, each with the exact number.
    ///
    /// `fewest` says what is enough, by the other grid's number of givens; `None` passes over it.
    /// `outlines` are those of the block's grids. Grids that are set aside are never found.
    pub fn sift(
        &self,
        block: &Block,
        outlines: &[Outline],
        targets: &mut Range<usize>,
        fewest: &[Option<u8>; CELLS + 1],
    ) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        dispatch!(Level::new(), simd => {
            let mut effort = 0;
            while effort < STEP && let Some(target) = targets.next() {
                effort += 1;
                let outline = &outlines[target];
                let Some(wanted) = fewest[usize::from(outline.givens)] else { continue };
                let open = self.boxes.open_arrangements(simd, outline, wanted);
                if open == 0 || block.is_set_aside(target) {
                    continue;
                }
                effort += ARRANGEMENT * open.count_ones() as usize;
                let (mut other, mut most) = (None, None);
                self.overlaps.each_geometry(simd, outline, open, wanted, #[inline(always)] |geometry| {
                    effort += GEOMETRY;
                    let other = other.get_or_insert_with(|| Givens::new(&block.grid(target)));
                    most = most.max(self.agreeing(simd, geometry, other, wanted));
                });
                found.extend(most.map(|most| (target, most)));
            }
        });
        found
    }

    /// The givens that agree under one geometry and its best relabelling, if they are enough.
    #[inline(always)]
    fn agreeing<S: Simd>(
        &self,
        simd: S,
        geometry: &Geometry,
        other: &Givens,
        wanted: u8,
    ) -> Option<usize> {
        let ours = &self.turned[usize::from(geometry.transposed)];
        let mut tally = [[0u8; 16]; 10];
        for &[row, column, digit] in &other.list[..other.count] {
            let [row, column] =
                [geometry.rows[usize::from(row)], geometry.cols[usize::from(column)]];
            tally[usize::from(ours.at(row.into(), column.into()))][usize::from(digit)] += 1;
        }
        let mut favourites = u8x16::splat(simd, 0);
        for counts in &tally[1..] {
            favourites = favourites.max(u8x16::load_array_ref(simd, counts));
        }
        if favourites.as_slice().iter().sum::<u8>() < wanted {
            return None;
        }
        let weights = from_fn(|from| from_fn(|to| tally[from + 1][to + 1].into()));
        heaviest::<9>(&weights, wanted.into()).map(|(agreeing, _)| agreeing as usize)
    }
}

/// The row, the column and the digit of each given.
struct Givens {
    list: [[u8; 3]; CELLS],
    count: usize,
}

impl Givens {
    fn new(grid: &Grid) -> Self {
        let mut givens = Self { list: [[0; 3]; CELLS], count: 0 };
        for (cell, &digit) in (0..).zip(grid.cells()) {
            givens.list[givens.count] = [cell / 9, cell % 9, digit];
            givens.count += usize::from(digit != 0);
        }
        givens
    }
}

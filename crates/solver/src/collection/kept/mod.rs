//! Finding, among many grids, those that share most of the givens of the sparser of the two.
//!
//! Four tests, each dearer than the last, rule out what cannot share enough:
//!
//! 1. `boxes`: the shapes of the boxes, and the boxes that each digit is in, for all 72
//!    arrangements at once;
//! 2. `relabelling`: those boxes again, now that no two digits may have one partner;
//! 3. `layouts`: the overlap of the layouts, for the orders of the lines inside the boxes;
//! 4. the digits that meet under each geometry that is left, which give its exact count.

mod boxes;
mod layouts;
mod outline;
mod relabelling;

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use self::boxes::BoxBounds;
use self::layouts::{Geometry, Overlaps};
pub use self::outline::Outline;
use self::relabelling::Gains;
use super::Block;
use crate::bits::wide_bits;
use crate::sudoku::distance::assignment::heaviest;
use crate::sudoku::{CELLS, Grid};

/// The effort of one [`KeptProbe::sift`], and of its pieces, in grids that the boxes rule out.
const STEP: usize = 400_000;
const ARRANGEMENT: usize = 3;
const GEOMETRY: usize = 2;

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
    turned: [Givens; 2],
    boxes: BoxBounds,
    gains: Gains,
    overlaps: Overlaps,
}

impl KeptProbe {
    /// Lays out a grid, which takes as long as sifting a hundred.
    pub fn new(grid: &Grid) -> Self {
        let (turned, outline) = ([*grid, grid.transposed()], Outline::new(grid));
        Self {
            boxes: BoxBounds::new(&outline),
            gains: Gains::new(&outline),
            overlaps: Overlaps::new(&turned),
            turned: turned.each_ref().map(Givens::new),
        }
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
                if open == 0 {
                    continue;
                }
                effort += ARRANGEMENT * open.count_ones() as usize;
                let (mut other, mut most) = (None, None);
                for arrangement in wide_bits(self.gains.narrow(simd, outline, open, wanted)) {
                    self.overlaps.each_geometry(simd, outline, arrangement, wanted, #[inline(always)] |geometry| {
                        effort += GEOMETRY;
                        let other = other.get_or_insert_with(|| block.grid(target));
                        let ours = &self.turned[usize::from(geometry.transposed)];
                        if ours.may_agree(geometry, other) {
                            most = most.max(ours.agreeing(geometry, other, wanted));
                        }
                    });
                }
                found.extend(most.filter(|_| !block.is_set_aside(target)).map(|it| (target, it)));
            }
        });
        found
    }
}

/// For each digit, the rows and columns of its givens.
struct Givens([Vec<[usize; 2]>; 9]);

impl Givens {
    fn new(grid: &Grid) -> Self {
        let cells_of = |digit| (0..CELLS).filter(move |&cell| grid.cells()[cell] == digit);
        Self(from_fn(|it| cells_of(it as u8 + 1).map(|cell| [cell / 9, cell % 9]).collect()))
    }

    /// The values that each digit's givens lie on.
    #[inline(always)]
    fn meetings<'a>(
        &'a self,
        Geometry { rows, cols, .. }: &'a Geometry,
        other: &'a Grid,
    ) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        let under = |&[row, col]: &[usize; 2]| other.at(rows[row].into(), cols[col].into());
        self.0.iter().map(move |cells| cells.iter().map(under))
    }

    /// A digit loses a cell for each different digit that it lies on, but for one.
    #[inline(always)]
    fn may_agree(&self, geometry: &Geometry, other: &Grid) -> bool {
        let mut lost = 0;
        self.meetings(geometry, other).all(|values| {
            let digits = values.fold(0u32, |set, value| set | 1 << value) >> 1;
            lost += digits.count_ones().saturating_sub(1);
            lost <= geometry.spare.into()
        })
    }

    /// The givens that agree under the best relabelling, if they are enough.
    fn agreeing(&self, geometry: &Geometry, other: &Grid, wanted: u8) -> Option<usize> {
        let mut weights = [[0; 9]; 9];
        for (weights, values) in weights.iter_mut().zip(self.meetings(geometry, other)) {
            values.filter(|&value| value != 0).for_each(|it| weights[usize::from(it) - 1] += 1);
        }
        heaviest(&weights, wanted.into()).map(|(agreeing, _)| agreeing as usize)
    }
}

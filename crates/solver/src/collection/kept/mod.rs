//! Finding, among many grids, those that share most of the givens of the sparser of the two.
//!
//! Five tests rule out what cannot share enough. A *chute* is a band or a stack.
//!
//! 1. `boxes`: the boxes that each digit is in, for all 72 arrangements at once;
//! 2. `bands`: the overlap of the layouts chute by chute, also for all at once;
//! 3. `lines`: the lines that each digit is in, for one arrangement and one chute at a time;
//! 4. `layouts`: the overlap of the layouts, for the orders of the lines that are left;
//! 5. `givens`: the digits that meet under each geometry that is left, which give its exact count.

mod arrangement_set;
mod bands;
mod boxes;
mod givens;
mod layouts;
mod lines;
mod outline;
mod relabelling;

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use self::arrangement_set::ArrangementSet;
use self::bands::BandBounds;
use self::boxes::{BoxBounds, offers_by_boxes};
use self::givens::Givens;
use self::layouts::Overlaps;
use self::lines::{LineBounds, MEETINGS};
pub use self::outline::Outline;
use self::relabelling::least_ceiling;
use super::Block;
use crate::bits::bits;
use crate::sudoku::{CELLS, Grid};

/// The effort of one [`KeptProbe::sift`], and of a grid, in tests of a chute or of a geometry.
const STEP: usize = 300_000;
const GRID: usize = 10;

/// Which grids pass a test is hard to foresee. So each test takes so many, and drops none by a branch.
const BATCH: usize = 64;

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
    boxes: BoxBounds,
    bands: BandBounds,
    lines: LineBounds,
    overlaps: Overlaps,
    /// Upright and transposed.
    turned: [Givens; 2],
}

/// Another grid, and the givens that it must share.
#[derive(Clone, Copy)]
struct Target<'a> {
    place: usize,
    outline: &'a Outline,
    wanted: u8,
    /// The same as a ceiling of [`relabelling`].
    least: u8,
}

/// An arrangement that no test has ruled out for one target of a batch.
#[derive(Clone, Copy)]
struct Open {
    target: u8,
    arrangement: u8,
    /// For each of the outline's chutes in turn, a bit for each order of its lines that is left.
    orders: [u8; 6],
}

impl KeptProbe {
    /// Lays out a grid, which takes as long as sifting two hundred.
    pub fn new(grid: &Grid) -> Self {
        let turned = [*grid, grid.transposed()];
        let (offers, overlaps) = (offers_by_boxes(&Outline::new(grid)), Overlaps::new(&turned));
        Self {
            boxes: BoxBounds::new(&offers),
            bands: BandBounds::new(&overlaps),
            lines: LineBounds::new(&turned, &offers),
            overlaps,
            turned: turned.each_ref().map(Givens::new),
        }
    }

    /// Takes a few milliseconds' worth of places from the front of `places`, and gives those whose
    /// grids share enough givens with this one, each with the exact number.
    ///
    /// `fewest` says what is enough, by the other grid's number of givens; `None` passes over it.
    /// `outlines` are those of the block's grids. Grids that are set aside are never found.
    pub fn sift(
        &self,
        block: &Block,
        outlines: &[Outline],
        places: &mut Range<usize>,
        fewest: &[Option<u8>; CELLS + 1],
    ) -> Vec<(usize, usize)> {
        let target = |place: usize| {
            let outline = &outlines[place];
            let wanted = fewest[outline.givens()].filter(|_| !block.is_set_aside(place))?;
            Some(Target { place, outline, wanted, least: least_ceiling(outline, wanted) })
        };
        let (mut batch, mut open, mut found, mut effort) = (vec![], vec![], vec![], 0);
        dispatch!(Level::new(), simd => {
            while effort < STEP && !Range::is_empty(places) {
                batch.clear();
                batch.extend(places.take(BATCH).filter_map(target));
                self.find_open(simd, &batch, &mut open);
                effort += BATCH * GRID + open.len();
                self.order_lines(simd, &batch, &mut open);
                for open in open.chunk_by(|one, other| one.target == other.target) {
                    let target = &batch[usize::from(open[0].target)];
                    let most = self.most_shared(simd, block, target, open, &mut effort);
                    found.extend(most.map(|most| (target.place, most)));
                }
            }
        });
        found
    }

    /// Fills `open` with the arrangements that the boxes and the bands allow.
    #[inline(always)]
    fn find_open<S: Simd>(&self, simd: S, batch: &[Target], open: &mut Vec<Open>) {
        let mut sets = [ArrangementSet::default(); BATCH];
        for (set, target) in sets.iter_mut().zip(batch) {
            *set = self.boxes.open(simd, target.outline, target.least);
        }
        for (set, target) in sets.iter_mut().zip(batch).filter(|(set, _)| set.0 != 0) {
            set.0 &= self.bands.open(simd, target.outline, target.wanted).0;
        }
        open.clear();
        for (target, set) in (0..).zip(sets) {
            open.extend(set.iter().map(|arrangement| Open { target, arrangement, orders: [0; 6] }));
        }
    }

    /// Finds the orders that each chute's lines may have, and drops the arrangements where one has none.
    #[inline(always)]
    fn order_lines<S: Simd>(&self, simd: S, batch: &[Target], open: &mut Vec<Open>) {
        let meetings = &*MEETINGS;
        for turn in 0..6 {
            let mut count = 0;
            for start in (0..open.len()).step_by(32) {
                let mut passed = 0;
                for (offset, it) in open[start..].iter_mut().take(32).enumerate() {
                    let Target { outline, least, .. } = batch[usize::from(it.target)];
                    let meeting = meetings.of(&outline.chutes[turn], it.arrangement);
                    it.orders[turn] = self.lines.orders_left(simd, meeting, least);
                    passed |= u32::from(it.orders[turn] != 0) << offset;
                }
                for offset in bits(passed) {
                    open[count] = open[start + offset];
                    count += 1;
                }
            }
            open.truncate(count);
        }
    }

    /// The most givens that a target shares in these arrangements, if they are enough.
    #[inline(always)]
    fn most_shared<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        &Target { place, outline, wanted, .. }: &Target,
        open: &[Open],
        effort: &mut usize,
    ) -> Option<usize> {
        let (mut other, mut most) = (None, None);
        for &Open { arrangement, orders, .. } in open {
            let mut allowed = [0; 6];
            for (chute, orders) in outline.chutes.iter().zip(orders) {
                allowed[usize::from(chute.number)] = orders;
            }
            self.overlaps.each_geometry(
                simd,
                outline,
                arrangement.into(),
                allowed,
                wanted,
                #[inline(always)]
                |geometry| {
                    *effort += 1;
                    let other = other.get_or_insert_with(|| block.grid(place));
                    let ours = &self.turned[usize::from(geometry.transposed)];
                    if ours.may_agree(geometry, other) {
                        most = most.max(ours.agreeing(geometry, other, wanted));
                    }
                },
            );
        }
        most
    }
}

/// For each set of the nine terms, their sum, lane by lane.
fn subset_sums<const LANES: usize>(terms: [[u8; LANES]; 9]) -> Box<[[u8; LANES]; 512]> {
    let mut sums = Box::new([[0u8; LANES]; 512]);
    for (bit, term) in terms.iter().enumerate() {
        let (without, with) = sums.split_at_mut(1 << bit);
        for (sum, smaller) in with.iter_mut().zip(without) {
            *sum = from_fn(|lane| smaller[lane] + term[lane]);
        }
    }
    sums
}

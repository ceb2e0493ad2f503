//! Branch and bound over all geometries, in steps that can be paused.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Closest;
use super::arrangement::{Arrangement, InnerOrders, Queue, lines};
use super::batch::Batch;
use super::cost::Cost;
use super::favourites::Favourites;
use super::givens::{Fixed, Moving, digit_caps};
use super::lanes::{BATCHES, Lanes, at_most, column_orders};
use super::symmetry::Symmetry;
use super::tally::{best_relabelling, most_agreeing, score};
use super::twins::{KeptTable, Twins};
use crate::bits::bits;
use crate::sudoku::{CELLS, Grid, Transform};

/// The search behind [`distance`](super::distance), for callers that must not be kept waiting.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, distance::Search};
/// let mut search = Search::new(&Grid::EMPTY.with(0, 1), &Grid::EMPTY.with(80, 2));
/// while !search.advance(Search::SLICE) {
///     println!("at most {}", search.best().distance);
/// }
/// assert_eq!(search.best().distance, 0);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    p: Grid,
    q: Grid,
    /// Whether `q` moves and `p` is fixed. The work grows with the fixed grid's givens.
    reversed: bool,
    fixed: Fixed,
    /// Upright and transposed.
    moving: [Moving; 2],
    digit_caps: [u8; 9],
    cost: Cost,
    /// The givens of both grids together.
    givens: i16,
    /// The cost of a geometry under which no givens meet.
    worst: i16,
    queue: Queue,
    /// The arrangement under way, and its next batch.
    current: Option<(Arrangement, usize)>,
    /// The greatest cost that is still worth finding.
    limit: i8,
    /// The best geometry so far, for the moving grid.
    found: Option<(Arrangement, InnerOrders, InnerOrders)>,
}

pub fn within(p: &Grid, q: &Grid, cost: Cost, limit: usize) -> Option<Closest> {
    let mut search = Search::up_to(p, q, cost, limit)?;
    search.advance(usize::MAX);
    search.found.map(|_| search.best())
}

impl Search {
    /// An amount of work that takes a few milliseconds in a browser.
    pub const SLICE: usize = 4_000;

    /// Prepares to find how close a disguise of `p` comes to `q`.
    pub fn new(p: &Grid, q: &Grid) -> Self {
        Self::with_cost(p, q, Cost::Differing)
    }

    pub(super) fn with_cost(p: &Grid, q: &Grid, cost: Cost) -> Self {
        Self::up_to(p, q, cost, CELLS).expect("no cost is above 81")
    }

    /// Prepares a search, unless a glance shows that the cost is above `limit`.
    fn up_to(p: &Grid, q: &Grid, cost: Cost, limit: usize) -> Option<Self> {
        let limit = limit.min(CELLS) as i8;
        let reversed = p.givens() < q.givens();
        let (fixed, moving) = if reversed { (p, q) } else { (q, p) };
        let mut queue = Queue::new(fixed, moving);
        let (fixed_givens, moving_givens) = (fixed.givens() as u8, moving.givens() as u8);
        let first = queue.pop()?;
        if cost.of_gaps(first.gaps(), fixed_givens, moving_givens) > limit {
            return None;
        }
        let digit_caps = digit_caps(p, q);
        let givens = i16::from(fixed_givens + moving_givens);
        let worst = cost.worst(fixed_givens, moving_givens).into();
        if worst - best_score(&first, cost, givens, &digit_caps) > limit.into() {
            return None;
        }
        let mut search = Self {
            p: *p,
            q: *q,
            reversed,
            fixed: Fixed::new(fixed),
            moving: [Moving::new(moving), Moving::new(&moving.transposed())],
            digit_caps,
            cost,
            givens,
            worst,
            queue,
            current: Some((first, 0)),
            limit,
            found: None,
        };
        // Only a better geometry replaces this one, so no line moves without need.
        dispatch!(Level::new(), simd => search.measure(simd, &Arrangement::IDENTITY, [0; 3], [0; 3]));
        Some(search)
    }

    /// Does about `work` units of work, and always some. Returns whether the search is over.
    pub fn advance(&mut self, work: usize) -> bool {
        self.advance_at(Level::new(), work)
    }

    /// As [`Self::advance`] with chosen vector instructions, so that tests can reach them all.
    #[doc(hidden)]
    pub fn advance_at(&mut self, level: Level, work: usize) -> bool {
        dispatch!(level, simd => self.run(simd, work))
    }

    /// The closest transform so far. Until the search is over, its distance is an upper bound.
    pub fn best(&self) -> Closest {
        let geometry = self.found.map_or(Transform::IDENTITY, |(arrangement, rows, cols)| {
            arrangement.geometry(rows, cols)
        });
        let geometry = if self.reversed { geometry.inverse() } else { geometry };
        let digits = best_relabelling(&geometry.apply(&self.p), &self.q);
        Closest { distance: (self.limit + 1) as usize, transform: Transform { digits, ..geometry } }
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, work: usize) -> bool {
        let mut batch = Batch::new(simd);
        let mut on_demand = OnDemand { twins: None, table: None, symmetry: None, favourites: None };
        let mut done = 0;
        while let Some((arrangement, number)) = self.current {
            // The queue is sorted, so the arrangements behind this one are no better.
            if best_score(&arrangement, self.cost, self.givens, &self.digit_caps) < self.wanted() {
                break;
            }
            if done > work {
                return false;
            }
            let grids = (&self.fixed, &self.moving[usize::from(arrangement.transpose)]);
            done += BATCH_WORK;
            if batch.price(simd, grids, &arrangement, number, self.cost, self.limit) {
                done += self.sift(simd, &batch, &mut on_demand, &arrangement, number);
            }
            self.current = match number + 1 {
                BATCHES => self.queue.pop().map(|next| (next, 0)),
                next => Some((arrangement, next)),
            };
        }
        true
    }

    /// Measures the geometries of a priced batch that pass every bound. Returns the work done.
    #[inline(always)]
    fn sift<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch<S>,
        OnDemand { twins, table, symmetry, favourites }: &mut OnDemand<S>,
        arrangement: &Arrangement,
        number: usize,
    ) -> usize {
        let mut list = [[0; 3]; 217];
        let hopeful = batch.hopeful_rows(self.limit, &mut list);
        let twins = twins.get_or_insert_with(|| Twins::new(&self.fixed, &self.digit_caps));
        let tabled = twins.table_pays(hopeful.len());
        if tabled {
            table.get_or_insert_with(|| KeptTable::new(simd)).fill(simd, twins, &batch.landings);
        }
        let most_overlap = self.cost.score_of_overlap(most_overlap(arrangement, self.givens));
        let mut done = hopeful.len() / 16 + twins.len() / 64;
        let (mut crowds, mut is_tallied) = (0, false);
        for &rows in hopeful {
            let kept = match table {
                Some(table) if tabled => table.kept(rows),
                _ => twins.kept(simd, &batch.landings, rows),
            };
            // Overlap and agreeing cells must make up the score together.
            let wanted = self.wanted();
            let least = (wanted - most_overlap).max(0);
            let more = Lanes::splat(simd, (wanted - least) as i8) - batch.overlap_score(rows);
            let missing = twins.needed(simd, least as usize, more) - kept;
            let mut left = at_most(missing, 0) & at_most(batch.cost(rows), self.limit);
            if left.count_ones() >= CROWD {
                let (fixed, moving) = self.fixed_and_moving();
                let symmetry = symmetry.get_or_insert_with(|| Symmetry::new(fixed, moving));
                left &= symmetry.needed_lanes(arrangement, rows, number);
                crowds += usize::from(left.count_ones() >= CROWD);
            }
            if crowds >= MANY_CROWDS && left != 0 {
                let (fixed, moving) = self.fixed_and_moving();
                let favourites =
                    favourites.get_or_insert_with(|| Favourites::new(simd, fixed, moving));
                if !is_tallied {
                    favourites.fill(simd, &self.fixed, &batch.landings);
                    (is_tallied, done) = (true, done + FAVOURITES_WORK);
                }
                left = favourites.reaching(simd, rows, more + least as i8, left);
                done += 1;
            }
            if left.count_ones() >= CROWD {
                let agreeing = most_agreeing(simd, &self.fixed, &batch.landings, rows);
                left &= at_most(more - agreeing, -least as i8);
                done += TALLY_WORK;
            }
            for lane in bits(left) {
                self.measure(simd, arrangement, rows, column_orders(number, lane));
                done += 1;
            }
        }
        done
    }

    /// Keeps a geometry if it is the best so far.
    #[inline(always)]
    fn measure<S: Simd>(
        &mut self,
        simd: S,
        arrangement: &Arrangement,
        rows: InnerOrders,
        cols: InnerOrders,
    ) {
        let moving = &self.moving[usize::from(arrangement.transpose)];
        let lines = (lines(arrangement.bands, rows), lines(arrangement.stacks, cols));
        if let Some(score) = score(simd, &self.fixed, moving, lines, self.cost, self.wanted()) {
            self.limit = (self.worst - score - 1) as i8;
            self.found = Some((*arrangement, rows, cols));
        }
    }

    #[inline(always)]
    fn fixed_and_moving(&self) -> (&Grid, &Grid) {
        if self.reversed { (&self.p, &self.q) } else { (&self.q, &self.p) }
    }

    /// The least score that is still worth finding.
    #[inline(always)]
    fn wanted(&self) -> i16 {
        self.worst - i16::from(self.limit)
    }
}

/// The aids that a search with a small limit seldom gets far enough to need.
struct OnDemand<S: Simd> {
    twins: Option<Twins>,
    table: Option<KeptTable<S>>,
    symmetry: Option<Symmetry>,
    favourites: Option<Favourites<S>>,
}

/// The work of pricing a batch, of finding its favourites and of tallying all lanes, where measuring
/// one geometry counts 1.
const BATCH_WORK: usize = 3;
const FAVOURITES_WORK: usize = 30;
const TALLY_WORK: usize = 2;

/// From so many lanes up, one more bound on all of them is cheaper than measuring each.
const CROWD: u32 = 4;

/// From so many crowds in one batch up, it pays to tally the batch's bands.
const MANY_CROWDS: usize = 3;

/// The best score that an arrangement's layouts and the counts of the digits allow.
#[inline]
fn best_score(arrangement: &Arrangement, cost: Cost, givens: i16, digit_caps: &[u8; 9]) -> i16 {
    let overlap = most_overlap(arrangement, givens);
    cost.score_of_overlap(overlap) + overlap.min(digit_caps.iter().sum::<u8>().into())
}

#[inline]
fn most_overlap(arrangement: &Arrangement, givens: i16) -> i16 {
    (givens - i16::from(arrangement.gaps())) / 2
}

//! A bound that needs no relabelling.
//!
//! *Twins* are two givens with the same digit. If a relabelling makes m cells of one digit agree,
//! their m(m − 1)/2 pairs of twins all lie on twins of the other grid. So many agreeing cells need
//! many such *kept* twins, and counting those takes only comparisons.

use fearless_simd::prelude::*;

use super::arrangement::{InnerOrders, lines};
use super::givens::Fixed;
use super::lanes::{Landings, Lanes, count, look_up, sum_at};
use crate::sudoku::{CELLS, TRIPLE_ORDERS};

/// Room for one cell more than a grid has, and for a vector load from there.
const NEEDED: usize = CELLS + 1 + 16;

/// The twins of the fixed grid.
#[derive(Clone, Debug)]
pub struct Twins {
    /// Sorted by upper row and then by lower row.
    pairs: Vec<TwinLines>,
    /// Where each of the 9 × 9 pairs of rows starts in `pairs`.
    starts: [u16; 82],
    /// The fewest kept twins with which so many cells can agree, stopping at 127.
    needed: [u8; NEEDED],
}

/// The upper twin and the lower.
#[derive(Clone, Copy, Debug, Default)]
struct TwinLines {
    cells: [u8; 2],
    rows: [u8; 2],
}

impl TwinLines {
    fn group(self) -> usize {
        usize::from(self.rows[0] * 9 + self.rows[1])
    }
}

impl Twins {
    pub fn new(fixed: &Fixed, digit_caps: &[u8; 9]) -> Self {
        let givens = fixed.givens(0..9);
        let mut found = Vec::with_capacity(4 * givens.len());
        let mut starts = [0; 82];
        // Each given's nearest earlier twin, and each digit's latest given.
        let (mut previous, mut latest) = ([None; CELLS], [None; 10]);
        for (place, lower) in (0u8..).zip(givens) {
            let mut twin = latest[usize::from(lower.digit)].replace(place);
            previous[usize::from(place)] = twin;
            while let Some(earlier) = twin.map(usize::from) {
                let upper = givens[earlier];
                let pair =
                    TwinLines { cells: [upper.cell(), lower.cell()], rows: [upper.row, lower.row] };
                found.push(pair);
                starts[pair.group()] += 1;
                twin = previous[earlier];
            }
        }
        for group in 1..starts.len() {
            starts[group] += starts[group - 1];
        }
        let mut pairs = vec![TwinLines::default(); found.len()];
        for pair in found {
            starts[pair.group()] -= 1;
            pairs[usize::from(starts[pair.group()])] = pair;
        }
        Self { pairs, starts, needed: twins_needed(digit_caps) }
    }

    /// The number of pairs.
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether filling a [`KeptTable`] is less work than so many calls of [`Self::kept`].
    pub fn table_pays(&self, calls: usize) -> bool {
        calls * (self.pairs.len() + 4) > 3 * self.pairs.len() + 400
    }

    /// The kept twins that `least + more` agreeing cells need.
    #[inline(always)]
    pub fn needed<S: Simd>(&self, simd: S, least: usize, more: Lanes<S>) -> Lanes<S> {
        let table = self.needed[least..].first_chunk().expect("padding");
        look_up(simd, table, more.max(0).min(15).bitcast())
    }

    /// The twins that one order of the rows keeps.
    #[inline(always)]
    pub fn kept<S: Simd>(&self, simd: S, landings: &Landings<S>, rows: InnerOrders) -> Lanes<S> {
        let mut sources = [0; 16];
        sources[..9].copy_from_slice(&lines([0; 3], rows));
        let mut kept = Lanes::splat(simd, 0);
        for pair in &self.pairs {
            let upper = landings.get(pair.cells[0], sources[usize::from(pair.rows[0] & 15)]);
            let lower = landings.get(pair.cells[1], sources[usize::from(pair.rows[1] & 15)]);
            count(&mut kept, upper.simd_eq(lower));
        }
        kept
    }

    /// The kept twins between two fixed rows, by the moving rows that lie on them.
    #[inline(always)]
    fn between_rows<S: Simd>(
        &self,
        simd: S,
        landings: &Landings<S>,
        upper: usize,
        lower: usize,
    ) -> [[Lanes<S>; 3]; 3] {
        let group = upper * 9 + lower;
        let mut kept = [[Lanes::splat(simd, 0); 3]; 3];
        for pair in &self.pairs[self.starts[group].into()..self.starts[group + 1].into()] {
            let (upper, lower) = (landings.all(pair.cells[0]), landings.all(pair.cells[1]));
            for above in 0..3 {
                for below in 0..3 {
                    count(&mut kept[above][below], upper[above].simd_eq(lower[below]));
                }
            }
        }
        kept
    }
}

/// Agreeing cells make the fewest twins when they are spread evenly over the digits.
fn twins_needed(digit_caps: &[u8; 9]) -> [u8; NEEDED] {
    let mut needed = [i8::MAX as u8; NEEDED];
    needed[0] = 0;
    let mut cells = 0;
    for earlier in 0..digit_caps[0] {
        for _ in digit_caps.iter().take_while(|&&cap| cap > earlier) {
            needed[cells + 1] = (needed[cells] + earlier).min(i8::MAX as u8);
            cells += 1;
        }
    }
    needed
}

/// [`Twins::kept`] for all 216 orders of the rows at once. Twins lie in one band or two, so the
/// count is a sum of terms that each depend on the orders of at most two bands.
pub struct KeptTable<S: Simd> {
    /// By band and its order.
    inside: [[Lanes<S>; 6]; 3],
    /// For each of [`BAND_PAIRS`], by the order of the upper band and that of the lower.
    across: [[[Lanes<S>; 6]; 6]; 3],
}

const BAND_PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];

impl<S: Simd> KeptTable<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Lanes::splat(simd, 0);
        Self { inside: [[zero; 6]; 3], across: [[[zero; 6]; 6]; 3] }
    }

    #[inline(always)]
    pub fn fill(&mut self, simd: S, twins: &Twins, landings: &Landings<S>) {
        let zero = Lanes::splat(simd, 0);
        for (band, inside) in self.inside.iter_mut().enumerate() {
            *inside = [zero; 6];
            for upper in 0..3 {
                for lower in upper..3 {
                    let kept =
                        twins.between_rows(simd, landings, band * 3 + upper, band * 3 + lower);
                    for (sum, order) in inside.iter_mut().zip(&TRIPLE_ORDERS) {
                        let (above, below) = (usize::from(order[upper]), usize::from(order[lower]));
                        *sum = sum.saturating_add(kept[above][below]);
                    }
                }
            }
        }
        for (across, (upper_band, lower_band)) in self.across.iter_mut().zip(BAND_PAIRS) {
            // By the order of the lower band, the upper row and the moving row on that.
            let mut by_order = [[[zero; 3]; 3]; 6];
            let first = lower_band * 3;
            for (upper, row) in (upper_band * 3..upper_band * 3 + 3).enumerate() {
                let top = twins.between_rows(simd, landings, row, first);
                let middle = twins.between_rows(simd, landings, row, first + 1);
                let bottom = twins.between_rows(simd, landings, row, first + 2);
                for above in 0..3 {
                    let kept = [top[above], middle[above], bottom[above]];
                    for order in 0..6 {
                        by_order[order][upper][above] = sum_at(&kept, TRIPLE_ORDERS[order]);
                    }
                }
            }
            for (lower_order, kept) in by_order.iter().enumerate() {
                for order in 0..6 {
                    across[order][lower_order] = sum_at(kept, TRIPLE_ORDERS[order]);
                }
            }
        }
    }

    #[inline(always)]
    pub fn kept(&self, rows: InnerOrders) -> Lanes<S> {
        let mut kept = sum_at(&self.inside, rows);
        for (across, (upper, lower)) in self.across.iter().zip(BAND_PAIRS) {
            kept = kept.saturating_add(across[usize::from(rows[upper])][usize::from(rows[lower])]);
        }
        kept
    }
}

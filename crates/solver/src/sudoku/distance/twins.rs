//! A bound that needs no relabelling.
//!
//! *Twins* are two givens with the same digit. If a relabelling makes m cells of one digit agree,
//! their m(m − 1)/2 pairs of twins all lie on twins of the other grid. So many agreeing cells need
//! many such *kept* twins, and counting those takes only comparisons.

use fearless_simd::prelude::*;

use super::arrangement::InnerOrders;
use super::givens::Fixed;
use super::lanes::{Lanes, count, look_up};
use crate::sudoku::{CELLS, TRIPLE_ORDERS};

/// For each fixed given and each order of the rows in its band, the moving cell that lies on it.
pub type Landings<S> = [[Lanes<S>; 6]; CELLS];

/// Room for one cell more than a grid has, and for a vector load from there.
const NEEDED: usize = CELLS + 1 + 16;

const BAND_PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];

/// The twins of the fixed grid, each as two places in its list of givens.
#[derive(Clone, Debug)]
pub struct Twins {
    pairs: Vec<[u8; 2]>,
    /// Where each group ends in `pairs`: first one for each band, and then, for each of
    /// [`BAND_PAIRS`], one for each of its nine pairs of rows.
    ends: [u16; 31],
    /// The fewest kept twins with which so many cells can agree, stopping at 127.
    needed: [u8; NEEDED],
}

impl Twins {
    pub fn new(fixed: &Fixed, digit_caps: &[u8; 9]) -> Self {
        let givens = fixed.givens();
        let mut places = [0u128; 10];
        let mut found = Vec::with_capacity(4 * givens.len());
        let mut ends = [0; 31];
        for (second, given) in givens.iter().enumerate() {
            let mut earlier = places[usize::from(given.digit)];
            places[usize::from(given.digit)] |= 1 << second;
            while earlier != 0 {
                let first = earlier.trailing_zeros() as usize;
                earlier &= earlier - 1;
                let group = group_of(givens[first].row, given.row);
                found.push((group, [first as u8, second as u8]));
                ends[usize::from(group) + 1] += 1;
            }
        }
        for group in 1..ends.len() {
            ends[group] += ends[group - 1];
        }
        let (mut next, mut pairs) = (ends, vec![[0; 2]; found.len()]);
        for (group, pair) in found {
            pairs[usize::from(next[usize::from(group)])] = pair;
            next[usize::from(group)] += 1;
        }
        Self { pairs, ends, needed: twins_needed(digit_caps) }
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    #[inline(always)]
    fn groups(&self, first: usize, count: usize) -> &[[u8; 2]] {
        &self.pairs[self.ends[first].into()..self.ends[first + count].into()]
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
        let mut kept = Lanes::splat(simd, 0);
        let mut add = |pairs: &[[u8; 2]], upper: usize, lower: usize| {
            let orders = [rows[upper], rows[lower]].map(usize::from);
            for pair in pairs {
                let [a, b] = pair.map(usize::from);
                count(&mut kept, landings[a][orders[0]].simd_eq(landings[b][orders[1]]));
            }
        };
        for (index, (upper, lower)) in BAND_PAIRS.into_iter().enumerate() {
            add(self.groups(index, 1), index, index);
            add(self.groups(3 + 9 * index, 9), upper, lower);
        }
        kept
    }
}

fn group_of(upper_row: u8, lower_row: u8) -> u8 {
    let (upper, lower) = (upper_row / 3, lower_row / 3);
    if upper == lower {
        upper
    } else {
        3 + 9 * (upper + lower - 1) + upper_row % 3 * 3 + lower_row % 3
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

/// [`Twins::kept`] for all 216 orders of the rows at once. Twins lie in at most two bands, so the
/// count is a sum of three terms that each depend on the orders of two.
pub struct KeptTable<S: Simd>([[[Lanes<S>; 6]; 6]; 3]);

impl<S: Simd> KeptTable<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([[[Lanes::splat(simd, 0); 6]; 6]; 3])
    }

    #[inline(always)]
    pub fn fill(&mut self, simd: S, twins: &Twins, landings: &Landings<S>) {
        let zero = Lanes::splat(simd, 0);
        let mut inside = [[zero; 6]; 3];
        for (band, kept) in inside.iter_mut().enumerate() {
            for pair in twins.groups(band, 1) {
                let (a, b) = (&landings[usize::from(pair[0])], &landings[usize::from(pair[1])]);
                for order in 0..6 {
                    count(&mut kept[order], a[order].simd_eq(b[order]));
                }
            }
        }
        for (index, table) in self.0.iter_mut().enumerate() {
            // By upper row, the moving row on it, and the order of the lower band.
            let mut by_row = [[[zero; 6]; 3]; 3];
            for (upper, by_source) in by_row.iter_mut().enumerate() {
                let mut kept = [[[zero; 3]; 3]; 3];
                for (lower, kept) in kept.iter_mut().enumerate() {
                    let pairs = twins.groups(3 + 9 * index + 3 * upper + lower, 1);
                    *kept = between_rows(simd, pairs, landings, upper, lower);
                }
                for (source, by_order) in by_source.iter_mut().enumerate() {
                    for (sum, order) in by_order.iter_mut().zip(TRIPLE_ORDERS) {
                        let [a, b, c] = order.map(usize::from);
                        *sum = sum_of(kept[0][source][a], kept[1][source][b], kept[2][source][c]);
                    }
                }
            }
            for (upper, order) in TRIPLE_ORDERS.into_iter().enumerate() {
                let [a, b, c] = order.map(usize::from);
                for lower in 0..6 {
                    // Each table takes in the twins inside one of its two bands.
                    let own = [inside[0][upper], inside[2][lower], inside[1][upper]][index];
                    let across =
                        sum_of(by_row[0][a][lower], by_row[1][b][lower], by_row[2][c][lower]);
                    table[upper][lower] = across.saturating_add(own);
                }
            }
        }
    }

    #[inline(always)]
    pub fn kept(&self, rows: InnerOrders) -> Lanes<S> {
        let [top, middle, bottom] = rows.map(usize::from);
        sum_of(self.0[0][top][middle], self.0[1][top][bottom], self.0[2][middle][bottom])
    }
}

/// The kept twins between two fixed rows, for each two moving rows that can lie on them.
#[inline(always)]
fn between_rows<S: Simd>(
    simd: S,
    pairs: &[[u8; 2]],
    landings: &Landings<S>,
    upper: usize,
    lower: usize,
) -> [[Lanes<S>; 3]; 3] {
    /// For each row of a band, the orders that lay the first, second and third moving row on it.
    const ORDERS: [[usize; 3]; 3] = [[0, 4, 5], [5, 0, 4], [4, 5, 0]];
    let mut kept = [[Lanes::splat(simd, 0); 3]; 3];
    for pair in pairs {
        let (a, b) = (&landings[usize::from(pair[0])], &landings[usize::from(pair[1])]);
        for (kept, above) in kept.iter_mut().zip(ORDERS[upper]) {
            for (kept, below) in kept.iter_mut().zip(ORDERS[lower]) {
                count(kept, a[above].simd_eq(b[below]));
            }
        }
    }
    kept
}

#[inline(always)]
fn sum_of<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> Lanes<S> {
    a.saturating_add(b).saturating_add(c)
}

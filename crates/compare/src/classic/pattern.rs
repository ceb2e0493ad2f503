//! How likely a random solution is to repeat some of a puzzle's givens.

use std::array::from_fn;

use samedoku_solver::Random;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::{CELLS, Grid, units_of};

/// Beyond so many cells a pattern fixes nearly the whole solution, and the estimate grows noisy.
pub const LONGEST: usize = 36;

const ORDERS: usize = 96;

/// The chance of one whole solution under any relabelling: 9! in 6.67 × 10²¹.
const WHOLE_SOLUTION: f64 = 5.44e-17;

/// For each k, the chance that a random solution shows k of a puzzle's givens, taken at random,
/// under some relabelling.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern([f64; LONGEST + 1]);

impl Pattern {
    /// The mean over some orders of the givens, which are the same in every disguise.
    pub fn of(givens: &Grid) -> Self {
        let form = minlex(givens);
        let mut cells: Vec<usize> = (0..CELLS).filter(|&cell| form.cells()[cell] != 0).collect();
        let mut random = Random::new(0);
        let mut sums = [0.0; LONGEST + 1];
        for _ in 0..ORDERS {
            random.shuffle(&mut cells);
            add_chances(&form, &cells, &mut sums);
        }
        Self(from_fn(|k| (sums[k] / ORDERS as f64 * dead_ends(k)).clamp(WHOLE_SOLUTION, 1.0)))
    }

    /// The chance for so many cells, up to 36.
    pub fn chance(&self, cells: usize) -> f64 {
        self.0[cells]
    }

    /// The greater chance of the two for each k, since either puzzle may be the stranger.
    pub(super) fn likelier(&self, other: &Self) -> Self {
        Self(from_fn(|k| self.0[k].max(other.0[k])))
    }
}

/// Each cell holds one of the digits that the cells before leave it, and a digit that is new may
/// take any label that is still free.
fn add_chances(grid: &Grid, order: &[usize], sums: &mut [f64; LONGEST + 1]) {
    let (mut in_unit, mut labelled) = ([0u16; 27], 0u16);
    let (mut labellings, mut fillings) = (1.0, 1.0);
    sums[0] += 1.0;
    for (&cell, sum) in order.iter().zip(&mut sums[1..]) {
        let (units, digit) = (units_of(cell), 1 << grid.cells()[cell]);
        let seen = units.iter().fold(0, |seen, &unit| seen | in_unit[unit]);
        // A given that breaks the rules is no filling's, so it is counted as telling nothing.
        if seen & digit == 0 {
            fillings *= f64::from(9 - seen.count_ones());
            if labelled & digit == 0 {
                labellings *= f64::from(9 - labelled.count_ones());
            }
            labelled |= digit;
            units.iter().for_each(|&unit| in_unit[unit] |= digit);
        }
        *sum += labellings / fillings;
    }
}

/// Many of the fillings counted above lead to no solution, which makes the others likelier by this
/// factor: 3 at 16 cells, 18 at 24 and 430 at 32. The tests hold it against counted solutions.
fn dead_ends(cells: usize) -> f64 {
    (cells as f64 / 16.0).powf(2.6).exp()
}

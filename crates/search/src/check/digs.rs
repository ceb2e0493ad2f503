//! The puzzles that were dug from one solution, and whether that makes it a stock solution.

use std::collections::BTreeMap;

use samedoku_puzzle::Both;
use samedoku_solver::sudoku::minlex::canonical;
use samedoku_solver::sudoku::{CELLS, Grid};

/// The digs that are kept of each side: plenty to show a few unrelated ones.
const SAMPLE: usize = 48;

/// Digs that overlap by this many standard deviations above chance are editions of one puzzle.
const RELATED: f64 = 3.0;

/// The cells that a puzzle gives, in the minlex form of its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dig(u128);

impl Dig {
    /// The minlex form of a puzzle's solution, and the puzzle as a dig of that.
    pub fn of(puzzle: &Grid, solution: &Grid) -> (Grid, Self) {
        let canonical = canonical(solution);
        let moved = canonical.transform.apply(puzzle);
        let cells =
            moved.cells().iter().fold(0, |cells, &digit| cells << 1 | u128::from(digit != 0));
        (canonical.form, Self(cells))
    }

    /// How much more two digs overlap than chance would have it, in standard deviations.
    pub fn likeness(self, other: Self) -> f64 {
        let [one, other, both] =
            [self.0, other.0, self.0 & other.0].map(|cells| f64::from(cells.count_ones()));
        let all = CELLS as f64;
        let variance = one * other * (all - one) * (all - other) / (all * all * (all - 1.0));
        (both - one * other / all) / variance.sqrt().max(1.0)
    }

    fn is_edition_of(self, sparser: Self) -> bool {
        // A nearly full grid cannot overlap much more than chance, even if it keeps every given.
        sparser.0 & !self.0 == 0 || self.likeness(sparser) >= RELATED
    }
}

/// The first few digs of one solution on each side, by the numbers of their puzzles.
#[derive(Clone, Debug, Default)]
pub struct Digs(Both<BTreeMap<usize, Dig>>);

impl Digs {
    pub fn add_original(&mut self, number: usize, dig: Dig) {
        add(&mut self.0.original, number, dig);
    }

    pub fn add_suspect(&mut self, number: usize, dig: Dig) {
        add(&mut self.0.suspect, number, dig);
    }

    pub fn merge(&mut self, other: Self) {
        other.0.original.into_iter().for_each(|(number, dig)| self.add_original(number, dig));
        other.0.suspect.into_iter().for_each(|(number, dig)| self.add_suspect(number, dig));
    }

    /// Whether the solution looks like a generator's seed: the originals hold three unrelated digs
    /// of it, or each side holds two of its own. Suspects alone never make it so, since a thief
    /// may dig one stolen solution any number of times.
    pub fn is_stock(&self) -> bool {
        let originals = unrelated(&self.0.original, &[]);
        originals.len() >= 3
            || originals.len() == 2 && unrelated(&self.0.suspect, &originals).len() >= 2
    }
}

fn add(sample: &mut BTreeMap<usize, Dig>, number: usize, dig: Dig) {
    sample.insert(number, dig);
    if sample.len() > SAMPLE {
        sample.pop_last();
    }
}

/// One dig for each puzzle of the sample with its editions, leaving out those of `known` puzzles.
fn unrelated(sample: &BTreeMap<usize, Dig>, known: &[Dig]) -> Vec<Dig> {
    let mut sparsest_first: Vec<Dig> = sample.values().copied().collect();
    sparsest_first.sort_by_key(|dig| dig.0.count_ones());
    let mut found: Vec<Dig> = Vec::new();
    for dig in sparsest_first {
        if !known.iter().chain(&found).any(|&earlier| dig.is_edition_of(earlier)) {
            found.push(dig);
        }
    }
    found
}

//! Upper bounds on how often strangers come close, by counting. Samples cannot show one in a billion.

use samedoku_puzzle::Both;
use samedoku_solver::sudoku::CELLS;

use super::overlaps::Overlaps;
use super::pattern::{LONGEST, Pattern};

/// The chance that two random solutions are similar.
pub const SAME_SOLUTION: f64 = 1.0 / 5_472_730_538.0;

/// The chance that two random solutions are at most `distance` apart. The solutions near a given
/// one about double with each cell.
pub fn solutions_within(distance: usize) -> f64 {
    (SAME_SOLUTION * (distance as f64).exp2()).min(1.0)
}

/// The chances for strangers that have two given layouts.
pub struct Tail {
    givens: Both<usize>,
    overlaps: Overlaps,
    /// Missing where all givens that meet are taken to agree.
    pattern: Option<Pattern>,
}

impl Tail {
    /// For layouts that are filled from random solutions.
    pub fn of_fillings(givens: Both<usize>, overlaps: Overlaps, pattern: Pattern) -> Self {
        Self { givens, overlaps, pattern: Some(pattern) }
    }

    /// For puzzles dug at random from a stock solution. Such a grid agrees with itself in most cells
    /// under many geometries, so it is taken to agree in all cells under all of them.
    pub fn of_digs(givens: Both<usize>) -> Self {
        let overlaps = Overlaps::of_random_layouts(givens.original, givens.suspect);
        Self { givens, overlaps, pattern: None }
    }

    /// The chance of being at most `distance` apart.
    pub fn within(&self, distance: usize) -> f64 {
        let givens = self.givens.original + self.givens.suspect;
        self.sum(|overlap| givens.saturating_sub(overlap + distance))
    }

    /// The chance of sharing more than `kept` givens, or as many with no more than `clashes` other
    /// givens lying on different digits. A thief removes givens; chance contradicts them.
    pub fn keeping(&self, kept: usize, clashes: usize) -> f64 {
        self.sum(|overlap| kept + usize::from(overlap > kept + clashes))
    }

    /// Over all geometries, the chance that as many cells agree as its overlap makes necessary.
    fn sum(&self, needed: impl Fn(usize) -> usize) -> f64 {
        let possible = (0..=CELLS).filter(|&it| self.overlaps.0[it] > 0.0 && needed(it) <= it);
        let chances = possible.map(|it| self.overlaps.0[it] * self.agreeing(needed(it), it));
        chances.sum::<f64>().min(1.0)
    }

    /// The chance that `needed` of `overlap` cells agree. Then C(needed, k) of the C(overlap, k)
    /// sets of k cells do, which bounds the chance for every k; the least bound is taken.
    fn agreeing(&self, needed: usize, overlap: usize) -> f64 {
        let Some(pattern) = &self.pattern else { return 1.0 };
        let (mut sets, mut least) = (1.0, 1.0f64);
        for k in 1..=needed.min(LONGEST) {
            sets *= (overlap + 1 - k) as f64 / (needed + 1 - k) as f64;
            least = least.min(sets * pattern.chance(k));
        }
        least
    }
}

//! What unrelated puzzles of one sort have in common, and how many solutions that leaves them.

use samedoku_constraints::estimate_solutions;
use samedoku_puzzle::{Parts, Puzzle, Rules};

use super::freedom::{Digits, Freedom};
use super::stock::Stock;

/// An estimate is divided by this, since one that is too high would accuse.
const CAUTION: f64 = 4.0;

/// A puzzle's size, regions, global rules and stock figures.
pub(crate) struct Setting(Puzzle);

impl Setting {
    pub fn of(puzzle: &Puzzle) -> Self {
        let parts = Parts {
            regions: puzzle.regions(),
            rules: Rules::new(puzzle.rules().global().iter().copied(), ""),
            clues: Stock::of(puzzle).clues_in(puzzle),
            ..Parts::new(puzzle.size())
        };
        Self(Puzzle::new(parts).expect("a puzzle with fewer clues is still sound"))
    }

    pub fn is_classic(&self) -> bool {
        self.0.as_classic().is_some()
    }

    /// How many grids fit it, at least, unless none was found. All but the plain ones take some
    /// milliseconds to sample.
    pub fn solutions(&self) -> Option<f64> {
        let has_only_boxes = !self.0.is_variant() && self.0.regions().box_shape().is_some();
        let count = match self.0.size().side() {
            4 if has_only_boxes => 288.0,
            6 if has_only_boxes => 28_200_960.0,
            8 if has_only_boxes => 2.9e16,
            9 if has_only_boxes => 6.6e21,
            10 if has_only_boxes => 1.9e30,
            // 12×12 has about 8e46, and larger grids have more.
            _ if has_only_boxes => 1e46,
            _ => estimate_solutions(&self.0) / CAUTION,
        };
        (count > 0.0).then_some(count.max(1.0))
    }

    /// How many disguises it allows.
    pub fn disguises(&self) -> f64 {
        let freedom = Freedom::of(&self.0);
        let digit_maps = match freedom.digits {
            Digits::Fixed => 1.0,
            Digits::Reversible => 2.0,
            Digits::Free => (1..=self.0.size().side()).map(|factor| factor as f64).product(),
        };
        freedom.geometries() * digit_maps
    }
}

//! Could it be chance? How close unrelated puzzles on the suspect's layout come to the original.
//!
//! Puzzles that share a layout are close whoever set them, and the fewer the givens the closer. So
//! a distance means something only beside a baseline for the pair at hand.

use serde::{Deserialize, Serialize};

use crate::Random;
use crate::sudoku::distance::distance;
use crate::sudoku::solve::random_solution;
use crate::sudoku::{CELLS, Grid};
use crate::wording::{cells, counted};

/// The number of random fillings in a baseline.
pub const SAMPLES: usize = 200;

/// The random fillings of one suspect's layout. The same pair always gets the same ones.
///
/// ```
/// use samedoku_solver::sudoku::Grid;
/// use samedoku_solver::sudoku::chance::{Baseline, SAMPLES, Summary};
/// let puzzle = Grid::EMPTY.with(0, 1).with(1, 2).with(40, 1);
/// let baseline = Baseline::new(&puzzle, &puzzle);
/// assert_eq!(baseline.filling(0).layout(), puzzle.layout());
///
/// let samples: Vec<usize> = (0..SAMPLES).map(|index| baseline.sample(index)).collect();
/// // With three givens, chance often makes a perfect copy.
/// assert_eq!(Summary::new(&samples, 0).unwrap().least, 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    original: Grid,
    suspect: Grid,
    seed: u64,
}

impl Baseline {
    /// The baseline for one pair.
    pub fn new(original: &Grid, suspect: &Grid) -> Self {
        // FNV-1a, which unlike the standard hasher is the same in every build.
        let cells = original.cells().iter().chain(suspect.cells());
        let seed = cells.fold(0xcbf2_9ce4_8422_2325, |hash: u64, &cell| {
            (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3)
        });
        Self { original: *original, suspect: *suspect, seed }
    }

    /// The suspect's layout, filled from a random solved grid. Each index stands alone, so the
    /// fillings can be made in any order.
    pub fn filling(&self, index: usize) -> Grid {
        let mut random = Random::new(self.seed.wrapping_add(index as u64));
        filled_at_random(&self.suspect, &mut random)
    }

    /// The distance from the original to one filling.
    pub fn sample(&self, index: usize) -> usize {
        distance(&self.original, &self.filling(index)).distance
    }
}

/// A grid with givens where `layout` has them, taken from a random solved grid. Only the places
/// of `layout`'s givens count, so one that breaks the rules gets valid fillings too.
pub fn filled_at_random(layout: &Grid, random: &mut Random) -> Grid {
    let empty_cells = (0..CELLS).filter(|&cell| layout.cells()[cell] == 0);
    empty_cells.fold(random_solution(random), |grid, cell| grid.with(cell, 0))
}

/// Where one pair's distance stands among the samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The pair's own distance.
    pub distance: usize,
    /// How many samples there are.
    pub samples: usize,
    /// The least of them.
    pub least: usize,
    /// Their median; the lower one, if there are two.
    pub median: usize,
    /// How many of them are as close as the pair, or closer.
    pub as_close: usize,
}

impl Summary {
    /// The summary of the samples so far, if there are any.
    pub fn new(samples: &[usize], distance: usize) -> Option<Self> {
        let up_to = |most: usize| samples.iter().filter(|&&sample| sample <= most).count();
        let halfway = samples.iter().copied().filter(|&sample| 2 * up_to(sample) >= samples.len());
        Some(Self {
            distance,
            samples: samples.len(),
            least: *samples.iter().min()?,
            median: halfway.min()?,
            as_close: up_to(distance),
        })
    }

    /// What the samples show, and no more.
    pub fn sentence(&self) -> String {
        let Self { distance, samples, least, median, as_close } = *self;
        let standing = match as_close {
            0 => format!("{} closer than any of them", cells(least - distance)),
            _ if as_close == samples => "no closer than any of them".to_owned(),
            _ => format!("and {as_close} of them came as close or closer"),
        };
        format!(
            "In {} of Suspect’s layout, the usual distance from Original was {} and the least \
             was {least}. This pair is {} apart, {standing}.",
            counted(samples, "random filling", "random fillings"),
            cells(median),
            cells(distance),
        )
    }
}

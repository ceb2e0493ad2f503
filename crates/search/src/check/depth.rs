//! How far the dearer tests reach.

use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS};
use serde::{Deserialize, Serialize};

const GEOMETRIES: f64 = 3_359_232.0;

/// How much the user wants searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Only the look-ups, which clear nobody.
    Quick,
    /// Every test, and in a small search as in a thorough one.
    Full,
    /// Every test, with more lost givens allowed for.
    Thorough,
}

/// How far a check looks for what is neither a disguise of an original nor shares its solution.
/// Within these limits, no pair is missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depth {
    /// The greatest distance of a near copy.
    pub near_copy: usize,
    /// The greatest distance between near solutions.
    pub near_solution: usize,
    /// The most givens that the sparser puzzle may lose, where kept givens are looked for.
    pub lost_givens: Option<usize>,
    /// Fewer may be lost where, by chance, more geometries than this would lay enough givens on
    /// filled cells. Each of those must be tried.
    pub geometries: usize,
}

/// Up to so many pairs, the thorough depth takes only seconds.
const FEW_PAIRS: u64 = 30_000;

impl Depth {
    /// The depth of a book's check against a setter's archive.
    pub const FULL: Self =
        Self { near_copy: 8, near_solution: 10, lost_givens: Some(6), geometries: 100 };

    const THOROUGH: Self = Self { geometries: 5000, ..Self::FULL };

    /// The depth for a search of so many pairs.
    pub fn of_search(pairs: u64, effort: Effort) -> Self {
        if effort == Effort::Thorough || pairs <= FEW_PAIRS { Self::THOROUGH } else { Self::FULL }
    }

    /// Whether it reaches less far than [`Self::FULL`], as that of a case of format 2 may.
    pub fn is_narrowed(self) -> bool {
        self.geometries < Self::FULL.geometries
    }

    /// The greatest distance for a suspect with so many givens. Sparse strangers lie close together.
    pub(crate) fn near_copy_for(self, givens: usize) -> usize {
        self.near_copy.min(givens.saturating_sub(13) / 2)
    }

    /// The fewest shared givens that are looked for in two puzzles with so many givens.
    pub fn fewest_kept(self, one: usize, other: usize) -> Option<usize> {
        let sparser = Some(one.min(other)).filter(|&givens| givens >= FEWEST_GIVENS)?;
        let denser = one.max(other);
        // The chance of each overlap in turn, from the whole of the sparser layout down.
        let mut exactly: f64 =
            (0..sparser).map(|n| (denser - n) as f64 / (CELLS - n) as f64).product();
        let (mut at_least, mut fewest) = (0.0, None);
        for lost in 0..=self.lost_givens? {
            at_least += exactly;
            if at_least * GEOMETRIES > self.geometries as f64 {
                break;
            }
            let kept = sparser - lost;
            fewest = Some(kept);
            exactly *= (kept * (CELLS - denser).saturating_sub(lost)) as f64
                / ((lost + 1) * (denser - kept + 1)) as f64;
        }
        fewest
    }

    /// Which kept givens are looked for, if any.
    pub(crate) fn kept_in_words(self) -> Option<String> {
        const USUAL: usize = 26;
        let lost = |denser| Some(USUAL - self.fewest_kept(USUAL, denser)?);
        let densest = (USUAL..=CELLS).rfind(|&denser| lost(denser).is_some())?;
        let examples: Vec<String> = [32, 40, 48, densest]
            .into_iter()
            .filter(|&denser| denser <= densest)
            .filter_map(|denser| Some(format!("{} where the other has {denser}", lost(denser)?)))
            .collect();
        Some(format!(
            "Puzzles that keep all but {} of another’s givens, and add more. The fuller the puzzle, \
             the fewer may be lost. A puzzle of {USUAL} givens may lose {}. Fuller ones are not given \
             this test.",
            self.lost_givens?,
            examples.join(", "),
        ))
    }
}

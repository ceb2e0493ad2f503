//! The findings rule of release 0.1.0, frozen. It judges by 200 samples, and knows neither stock
//! solutions nor copies that add many givens. The app and the command line use `samedoku_compare`.

mod solutions;
pub(super) mod words;

use serde::{Deserialize, Serialize};

pub use solutions::{SolutionMatch, same_solution};

use super::chance::SAMPLES;
use super::{FEWEST_GIVENS, Grid};

/// A near copy is closer than every sample of the baseline, and at least this many cells closer
/// than all but [`STRAGGLERS`] of them.
pub const MARGIN: usize = 4;

/// The samples that may lie inside the [`MARGIN`]. The baseline has a long low tail, so a margin
/// from its very least sample would let one stray filling hide a real copy.
pub const STRAGGLERS: usize = SAMPLES / 20;

/// Something that can be said about two puzzles. It serializes as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// The same givens in the same cells.
    Identical,
    /// One is the other in disguise.
    Similar,
    /// A few cells apart, and clearly closer than chance.
    NearCopy,
    /// Each has one solution, and those are similar.
    SameSolution,
    /// Both have fewer than 17 givens, which is too little to call a near copy.
    TooFewGivens,
    /// No sign of copying.
    None,
}

/// All that is known about a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The setter's puzzle.
    pub original: Grid,
    /// The puzzle in question.
    pub suspect: Grid,
    /// Their exact distance.
    pub distance: usize,
    /// The distances of the [`Baseline`](super::chance::Baseline). No near copy is found until all
    /// [`SAMPLES`] are here.
    pub samples: Vec<usize>,
    /// As [`SolutionMatch::same`].
    pub same_solution: Option<bool>,
    /// Whether the original has rules beyond the classic ones.
    pub original_variant: bool,
    /// Whether the suspect has.
    pub suspect_variant: bool,
}

impl Evidence {
    /// Whether more samples could change the findings.
    pub fn awaits_samples(&self) -> bool {
        self.samples.len() < SAMPLES && self.could_be_near_copy()
    }

    /// Whether the pair would be a near copy, if no further sample came close.
    fn could_be_near_copy(&self) -> bool {
        self.most_givens() >= FEWEST_GIVENS
            && (1..=self.reach()).contains(&self.distance)
            && self.samples_inside(1) == 0
            && self.samples_inside(MARGIN) <= STRAGGLERS
    }

    /// The greatest distance at which the pair could be a near copy. Past a third of the givens,
    /// real puzzles meet more often than random fillings predict.
    pub fn reach(&self) -> usize {
        self.most_givens() / 3
    }

    /// How many samples fail to lie `margin` cells further off than the pair.
    fn samples_inside(&self, margin: usize) -> usize {
        self.samples.iter().filter(|&&sample| sample.saturating_sub(self.distance) < margin).count()
    }

    fn most_givens(&self) -> usize {
        self.original.givens().max(self.suspect.givens())
    }

    fn has_variant(&self) -> bool {
        self.original_variant || self.suspect_variant
    }

    /// A variant with so few givens lives in its rules, which are not compared.
    fn rules_matter_most(&self) -> bool {
        self.has_variant() && self.most_givens() < FEWEST_GIVENS
    }
}

/// Every finding that holds, the headline first. The list is never empty.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, finding::{Evidence, Finding, findings}};
/// let cages_only = Evidence {
///     original: Grid::EMPTY,
///     suspect: Grid::EMPTY,
///     distance: 0,
///     samples: Vec::new(),
///     same_solution: None,
///     original_variant: true,
///     suspect_variant: true,
/// };
/// assert_eq!(findings(&cages_only), [Finding::TooFewGivens]);
/// ```
pub fn findings(evidence: &Evidence) -> Vec<Finding> {
    let too_few = evidence.most_givens() < FEWEST_GIVENS;
    let rules_matter_most = evidence.rules_matter_most();
    let copy = evidence.distance == 0 && !(rules_matter_most && evidence.most_givens() == 0);
    let identical = evidence.original == evidence.suspect;
    let candidates = [
        (Finding::TooFewGivens, rules_matter_most),
        (Finding::Identical, copy && identical),
        (Finding::Similar, copy && !identical),
        (Finding::NearCopy, evidence.samples.len() >= SAMPLES && evidence.could_be_near_copy()),
        (Finding::SameSolution, evidence.same_solution == Some(true)),
        (Finding::TooFewGivens, too_few && !rules_matter_most),
    ];
    let found: Vec<_> = candidates.iter().filter(|(_, holds)| *holds).map(|pair| pair.0).collect();
    if found.is_empty() { vec![Finding::None] } else { found }
}

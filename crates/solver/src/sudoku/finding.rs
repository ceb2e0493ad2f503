//! From the evidence about two puzzles to one plain headline, in words that the page, the command
//! line and the report share.

use serde::{Deserialize, Serialize};

use super::chance::SAMPLES;
use super::distance::within;
use super::solve::{Solutions, solve};
use super::{Grid, Transform};
use crate::wording::counted;

/// No classic Sudoku with fewer givens has exactly one solution.
pub const FEWEST_GIVENS: usize = 17;

/// A near copy is at least this many cells closer than the closest of the baseline's samples.
pub const MARGIN: usize = 3;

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
        let givens = self.most_givens();
        // Past half of the givens, "near" would be the wrong word however rare the distance.
        givens >= FEWEST_GIVENS
            && (1..=givens / 2).contains(&self.distance)
            && self.samples.iter().all(|&sample| sample >= self.distance + MARGIN)
    }

    fn most_givens(&self) -> usize {
        self.original.givens().max(self.suspect.givens())
    }

    fn has_variant(&self) -> bool {
        self.original_variant || self.suspect_variant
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
    // Such a variant lives in its rules, which are not compared.
    let rules_matter_most = too_few && evidence.has_variant();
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

impl Finding {
    /// The word for it in the command line's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Identical => "identical",
            Self::Similar => "similar",
            Self::NearCopy => "near-copy",
            Self::SameSolution => "same-solution",
            Self::TooFewGivens => "too-few-givens",
            Self::None => "none",
        }
    }

    /// A few words, with no full stop.
    pub fn headline(self, evidence: &Evidence) -> String {
        match self {
            Self::Identical => "Identical".into(),
            Self::Similar => "Similar".into(),
            Self::NearCopy => format!("Near copy ({} apart)", cells(evidence.distance)),
            Self::SameSolution => "Same solution".into(),
            Self::TooFewGivens => "Too few givens to judge".into(),
            Self::None => "No sign of copying".into(),
        }
    }

    /// What it means, in a sentence or two.
    pub fn explanation(self, evidence: &Evidence) -> String {
        let apart = cells(evidence.distance);
        match self {
            Self::Identical => "The two grids have the same givens in the same cells.".into(),
            Self::Similar => "Suspect is Original in disguise: moving rows and columns, \
                transposing or relabelling digits turns one into the other."
                .into(),
            Self::NearCopy => format!(
                "A disguise of Original differs from Suspect in only {apart}. That is clearly \
                 closer than any of {} random fillings of Suspect’s layout came.",
                evidence.samples.len()
            ),
            Self::SameSolution => "Each puzzle has exactly one solution, and the two are the \
                same grid, apart from any disguise. There are over five billion different ones."
                .into(),
            Self::TooFewGivens if evidence.has_variant() => "Both grids have fewer than 17 \
                givens. A variant like this is made by its extra rules, and those are not compared."
                .into(),
            Self::TooFewGivens => "Both grids have fewer than 17 givens. Grids so empty are all \
                close to one another, so there is too little to call a near copy."
                .into(),
            Self::None if evidence.distance > evidence.most_givens() / 2 => format!(
                "The closest disguise of Original still differs from Suspect in {apart}, which is \
                 too many for a near copy."
            ),
            Self::None => format!(
                "The closest disguise of Original differs from Suspect in {apart}. That is not \
                 clearly closer than unrelated puzzles on Suspect’s layout come."
            ),
        }
    }

    /// What it does not prove.
    pub fn caveat(self, evidence: &Evidence) -> String {
        let limit = match self {
            Self::Identical | Self::Similar => {
                "This does not show who was first, or whether both came from a third source."
            }
            Self::NearCopy => {
                "This does not show who was first or that anyone copied: both may come from one \
                 source, and unrelated puzzles are this close on rare occasions."
            }
            Self::SameSolution => {
                "This does not show who was first or that anyone copied: some setters and \
                 generators start many puzzles from one solved grid."
            }
            Self::TooFewGivens => "This neither shows copying nor rules it out.",
            Self::None => {
                "This does not rule copying out: a heavily reworked puzzle, or a borrowed idea, \
                 leaves no trace in the givens."
            }
        };
        let rules = " Only the givens were compared, not the variant rules.";
        [limit, if evidence.has_variant() { rules } else { "" }].concat()
    }
}

fn cells(number: usize) -> String {
    counted(number, "cell", "cells")
}

/// The solutions of two puzzles, and whether they are one grid in two disguises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionMatch {
    /// The solutions of the first puzzle.
    pub p: Solutions,
    /// The solutions of the second.
    pub q: Solutions,
    /// From the first solution to the second, where each is unique and they are similar.
    pub transform: Option<Transform>,
}

impl SolutionMatch {
    /// Whether the solutions are similar; `None` where either puzzle has not exactly one.
    pub fn same(&self) -> Option<bool> {
        self.p.unique().and(self.q.unique()).map(|_| self.transform.is_some())
    }
}

/// Solves both puzzles and compares their solutions.
///
/// ```
/// use samedoku_solver::{Random, sudoku::{Grid, finding::same_solution, solve::random_solution}};
/// let solved = random_solution(&mut Random::new(1));
/// assert_eq!(same_solution(&solved.with(0, 0), &solved.transposed()).same(), Some(true));
/// assert_eq!(same_solution(&solved, &Grid::EMPTY).same(), None);
/// ```
pub fn same_solution(p: &Grid, q: &Grid) -> SolutionMatch {
    let (p, q) = (solve(p), solve(q));
    let closest = p.unique().zip(q.unique()).and_then(|(p, q)| within(&p, &q, 0));
    SolutionMatch { p, q, transform: closest.map(|closest| closest.transform) }
}

//! All that can be said about an original and a suspect, gathered in one place.

use serde::{Deserialize, Serialize};

use super::distance::Closest;
use super::finding::{Evidence, Finding, SolutionMatch, findings, same_solution};
use super::similarity::{Reason, similarity};
use super::{Grid, Transform};
use crate::formats::own_link::Side;

/// The question: an original and a suspect, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// Their givens.
    pub grids: [Grid; 2],
    /// Whether each has rules beyond the classic ones.
    pub variants: [bool; 2],
}

/// A finding in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    /// Which finding it is.
    pub finding: Finding,
    /// As [`Finding::headline`].
    pub headline: String,
    /// As [`Finding::explanation`].
    pub explanation: String,
}

/// The strict answer, which needs no distance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The simplest disguise, or why there is none.
    pub proof: Result<Transform, Reason>,
    /// The headline of a similar pair, which nothing further can change.
    pub statement: Option<Statement>,
}

/// The whole answer.
///
/// ```
/// use samedoku_solver::sudoku::comparison::{Comparison, Pair};
/// use samedoku_solver::sudoku::{Grid, distance::distance, finding::Finding};
/// let grids = [Grid::EMPTY.with(0, 1), Grid::EMPTY.with(80, 2)];
/// let pair = Pair { grids, variants: [false; 2] };
/// let comparison = Comparison::new(&pair, distance(&grids[0], &grids[1]));
/// assert_eq!(comparison.statements()[0].finding, Finding::Similar);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// What the findings rest on. Add the baseline's samples to it.
    pub evidence: Evidence,
    /// The simplest disguise, or why there is none.
    pub proof: Result<Transform, Reason>,
    /// The transform of the original that comes closest to the suspect.
    pub closest: Transform,
    /// The solutions of both.
    pub solutions: SolutionMatch,
}

impl Pair {
    /// Said beside every answer about a variant.
    pub const VARIANT_NOTE: &str = super::finding::words::VARIANT_NOTE;

    /// The question that two puzzles pose.
    pub fn of(sides: [&Side; 2]) -> Self {
        Self { grids: sides.map(|side| side.givens), variants: sides.map(|side| side.variant) }
    }

    /// Whether either has rules beyond the classic ones.
    pub fn has_variant(&self) -> bool {
        self.variants.contains(&true)
    }

    /// Whether one is a disguise of the other.
    pub fn verdict(&self) -> Verdict {
        let proof = similarity(&self.grids[0], &self.grids[1]);
        let statement = proof.ok().map(|_| statements(&self.evidence(0, None)).swap_remove(0));
        Verdict { proof, statement }
    }

    fn evidence(&self, distance: usize, same_solution: Option<bool>) -> Evidence {
        Evidence {
            original: self.grids[0],
            suspect: self.grids[1],
            distance,
            samples: Vec::new(),
            same_solution,
            original_variant: self.variants[0],
            suspect_variant: self.variants[1],
        }
    }
}

impl Comparison {
    /// The comparison of a pair whose exact distance is known, with no samples yet.
    pub fn new(pair: &Pair, closest: Closest) -> Self {
        Self::with_solutions(pair, closest, same_solution(&pair.grids[0], &pair.grids[1]))
    }

    /// As [`Comparison::new`], for a caller that has the pair's [`same_solution`] already.
    pub fn with_solutions(pair: &Pair, closest: Closest, solutions: SolutionMatch) -> Self {
        let proof = similarity(&pair.grids[0], &pair.grids[1]);
        Self {
            evidence: pair.evidence(closest.distance, solutions.same()),
            proof,
            closest: proof.unwrap_or(closest.transform),
            solutions,
        }
    }

    /// Every finding that holds, the headline first. The list is never empty.
    pub fn statements(&self) -> Vec<Statement> {
        statements(&self.evidence)
    }
}

fn statements(evidence: &Evidence) -> Vec<Statement> {
    let worded = |finding: Finding| Statement {
        finding,
        headline: finding.headline(evidence),
        explanation: finding.explanation(evidence),
    };
    findings(evidence).into_iter().map(worded).collect()
}

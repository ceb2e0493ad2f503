//! The last word on a suspect: the tests and the rule of a comparison, on its candidates.

use std::collections::BTreeSet;

use samedoku_classic::Grid;
use samedoku_classic::minlex::minlex;
use samedoku_compare::classic::{Pair, Profile};
use samedoku_compare::variant::Overlay;
use samedoku_compare::{Finding, Likeness, Mode, Note, Scope, Strangers, by_clues};
use samedoku_puzzle::{Both, Puzzle};

use super::candidates::Candidate;

/// The original that a suspect was traced to.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// Its number among the originals, counted from 0.
    pub original: usize,
    /// A copy or a weak lead, with its proof, judged for the number of originals.
    pub finding: Finding,
    /// Facts about the pair that are no evidence.
    pub notes: Vec<Note>,
}

impl Trace {
    /// Whether no other original could say more.
    pub(super) fn is_final(&self) -> bool {
        self.finding.copy || self.finding.likeness().is_some_and(Likeness::is_exact)
    }
}

/// What all proofs of one check share.
pub struct CheckJudge {
    pub scope: Scope,
    /// The minlex forms of the solutions that the collections show to be stock.
    pub stock: BTreeSet<Grid>,
}

impl CheckJudge {
    /// The stronger of `so_far` and what the candidates show, trying them in order.
    pub fn trace(
        &self,
        suspect: &Puzzle,
        candidates: &[&Candidate],
        so_far: Option<&Trace>,
    ) -> Option<Trace> {
        let mut best = so_far.cloned();
        let mut tried: Vec<usize> = so_far.iter().map(|trace| trace.original).collect();
        for candidate in candidates {
            if tried.contains(&candidate.number) {
                continue;
            }
            tried.push(candidate.number);
            let Some((finding, notes)) = self.compare(Both::new(&candidate.puzzle, suspect)) else {
                continue;
            };
            let trace = Trace { original: candidate.number, finding, notes };
            if trace.is_final() {
                return Some(trace);
            }
            if best.as_ref().is_none_or(|best| trace.finding.expected < best.finding.expected) {
                best = Some(trace);
            }
        }
        best
    }

    /// The leading finding on a pair, if it is at least a weak lead, and the notes on it.
    fn compare(&self, puzzles: Both<&Puzzle>) -> Option<(Finding, Vec<Note>)> {
        let whole = puzzles.map(Puzzle::clone);
        let Some(grids) = Mode::Whole.classic_grids(&whole) else {
            return self.compare_clues(&whole);
        };
        let profiles = grids.map(|givens| self.profile(givens));
        let pair = Pair::new(profiles.as_ref());
        let finding =
            pair.findings(self.scope).into_iter().next().filter(|it| it.evidence.is_some())?;
        let givens_only =
            puzzles.iter().any(|puzzle| puzzle.is_variant()).then_some(Note::GivensOnly);
        Some((finding, givens_only.into_iter().chain(pair.notes()).collect()))
    }

    fn compare_clues(&self, puzzles: &Both<Puzzle>) -> Option<(Finding, Vec<Note>)> {
        let of_clues = by_clues::evidence(puzzles);
        let findings = by_clues::findings(puzzles, of_clues, self.scope, |it| self.profile(it));
        let finding = findings.into_iter().next()?;
        let evidence = finding.evidence.as_ref()?;
        let notes = match evidence.strangers {
            Strangers::ByClues => {
                by_clues::notes(&Overlay::new(puzzles, &evidence.disguise)?).collect()
            }
            _ => Vec::new(),
        };
        Some((finding, notes))
    }

    fn profile(&self, givens: Grid) -> Profile {
        let profile = Profile::new(givens);
        let solution = profile.solutions().unique();
        let is_stock = solution.is_some_and(|solution| self.stock.contains(&minlex(&solution)));
        if is_stock { profile.with_stock_solution() } else { profile }
    }
}

//! The tests of a comparison, on a suspect and one of its candidates.

use std::collections::BTreeSet;

use samedoku_compare::classic::{Pair, Profile};
use samedoku_compare::solutions::Solution;
use samedoku_compare::variant::Overlay;
use samedoku_compare::{Evidence, Likeness, Mode, Note, Scope, Stock, by_clues};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::similarity::similarity;
use serde::{Deserialize, Serialize};

use super::candidates::Candidate;

/// An original that a suspect matches, before that is judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// Its number among the originals, counted from 0.
    pub original: usize,
    /// What each test has found that is at least a weak lead. Never empty.
    pub evidence: Vec<Evidence>,
    /// Facts about the pair that are no evidence.
    pub notes: Vec<Note>,
    /// The common source that the original has.
    pub stock: Option<Stock>,
}

impl Trace {
    /// Whether the two are the same puzzle, in any disguise.
    pub fn is_exact(&self) -> bool {
        self.evidence.iter().any(|evidence| evidence.likeness.is_exact())
    }
}

/// What all proofs of one search share.
#[derive(Default)]
pub struct Prover {
    /// The minlex forms of the solutions that the collections show to be stock.
    pub stock: BTreeSet<Grid>,
}

impl Prover {
    /// What a pair shows, if anything. `solution` is the suspect's, unless that is stock. `twin` keeps
    /// an exact match of this suspect with a classic: any other is just as rare, and counting that
    /// is most of the work.
    pub fn trace(
        &self,
        (suspect, solution): (&Puzzle, Option<&Solution>),
        candidate: &Candidate,
        scope: Scope,
        twin: &mut Option<Trace>,
    ) -> Option<Trace> {
        let puzzles = Both::new(candidate.puzzle.clone(), suspect.clone());
        let classics = puzzles.as_ref().map(Puzzle::as_classic).transpose();
        if let Some(trace) = twin.as_ref().zip(classics).and_then(|(it, grids)| as_twin(it, grids))
        {
            return Some(Trace { original: candidate.number, ..trace });
        }
        let compared = Mode::Whole.compared(&puzzles);
        let (mut evidence, notes) = match Mode::Whole.classic_grids(&puzzles) {
            Some(grids) => self.compare_givens(grids, scope),
            None => self.compare_clues(
                &compared,
                solution.filter(|_| compared.suspect == *suspect),
                scope,
            ),
        };
        evidence.retain(|it| it.is_news(scope));
        let givens_only = (compared != puzzles).then_some(Note::GivensOnly);
        let trace = (!evidence.is_empty()).then(|| Trace {
            original: candidate.number,
            evidence,
            notes: givens_only.into_iter().chain(notes).collect(),
            stock: Stock::well_known(compared.as_ref()),
        })?;
        if classics.is_some() && trace.is_exact() {
            *twin = Some(trace.clone());
        }
        Some(trace)
    }

    pub fn is_dug_from_stock(&self, givens: Grid) -> bool {
        self.profile(givens).stock().is_some()
    }

    fn compare_givens(&self, grids: Both<Grid>, scope: Scope) -> (Vec<Evidence>, Vec<Note>) {
        let profiles = grids.map(|givens| self.profile(givens));
        let pair = Pair::new(profiles.as_ref());
        (pair.evidence(scope), pair.notes())
    }

    fn compare_clues(
        &self,
        puzzles: &Both<Puzzle>,
        solution: Option<&Solution>,
        scope: Scope,
    ) -> (Vec<Evidence>, Vec<Note>) {
        let mut evidence = Vec::from_iter(by_clues::evidence(puzzles));
        let overlay = evidence.first().and_then(|it| Overlay::new(puzzles, &it.disguise));
        if !evidence.iter().any(|it| it.likeness.is_exact()) {
            let original = solution.and_then(|_| Solution::of(&puzzles.original));
            let solved = Both::new(original.as_ref(), solution).transpose();
            let closest = evidence.first().map(|it| it.disguise.clone());
            let profile = |givens| self.profile(givens);
            evidence.extend(by_clues::further_evidence(
                puzzles,
                solved,
                closest.as_ref(),
                scope,
                profile,
            ));
        }
        (evidence, overlay.iter().flat_map(by_clues::notes).collect())
    }

    fn profile(&self, givens: Grid) -> Profile {
        let profile = Profile::new(givens);
        let solution = profile.solutions().unique();
        let is_stock = solution.is_some_and(|solution| self.stock.contains(&minlex(&solution)));
        if is_stock { profile.with_stock_solution() } else { profile }
    }
}

/// The twin's trace with the proof for these grids, if they are similar too.
fn as_twin(twin: &Trace, Both { original, suspect }: Both<Grid>) -> Option<Trace> {
    let likeness = if original == suspect { Likeness::Identical } else { Likeness::Similar };
    let disguise = similarity(&original, &suspect).ok()?.into();
    let evidence = Evidence { likeness, disguise, ..twin.evidence.first()?.clone() };
    Some(Trace { evidence: vec![evidence], ..twin.clone() })
}

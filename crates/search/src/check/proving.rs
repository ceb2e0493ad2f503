//! The suspects among one list: from the candidates that come in to the traces that they prove.

use std::collections::{BTreeMap, BTreeSet};

use samedoku_compare::{Scope, by_clues};
use samedoku_puzzle::{Both, Puzzle, Role};

use super::candidates::{Candidate, Candidates, Test};
use super::proof::{Prover, Trace};
use super::suspect::Suspect;

/// The candidates of one suspect that have yet to be compared with it.
pub struct Unproven {
    pub(crate) among: Role,
    pub(crate) suspect: usize,
    /// The surest first. A puzzle may stand under several filters.
    candidates: Vec<(Test, Candidate)>,
}

/// What those comparisons have shown.
pub struct Proven {
    pub(crate) among: Role,
    suspect: usize,
    /// By the numbers of all that were compared.
    traces: BTreeMap<usize, Option<Trace>>,
}

/// The candidates among one list, and what has been proved of them.
pub struct Proofs {
    pub candidates: Candidates,
    /// The suspects with candidates that are new.
    waiting: BTreeSet<usize>,
    /// By the numbers of the suspect and of the puzzle that it was compared with.
    proven: BTreeMap<(usize, usize), Option<Trace>>,
    prover: Prover,
}

impl Proofs {
    pub fn new(among: Role) -> Self {
        let (waiting, proven, prover) = Default::default();
        Self { candidates: Candidates::new(among), waiting, proven, prover }
    }

    pub fn add(&mut self, candidates: Candidates) {
        self.waiting.extend(candidates.suspects());
        self.candidates.merge(candidates);
    }

    pub fn take_unproven(&mut self) -> Vec<Unproven> {
        let digs = std::mem::take(&mut self.candidates.digs);
        self.prover.stock.extend(digs.into_iter().filter(|it| it.1.is_stock()).map(|it| it.0));
        let waiting = std::mem::take(&mut self.waiting);
        let unproven = |suspect: usize| {
            let is_new =
                |it: &(Test, &Candidate)| !self.proven.contains_key(&(suspect, it.1.number));
            let new = self.candidates.of(suspect).filter(is_new);
            let candidates: Vec<_> = new.map(|(test, it)| (test, it.clone())).collect();
            let among = self.candidates.among;
            (!candidates.is_empty()).then_some(Unproven { among, suspect, candidates })
        };
        waiting.into_iter().filter_map(unproven).collect()
    }

    pub fn prove(&self, suspect: &Suspect, pairs: &Unproven, scope: Scope) -> Proven {
        // Sharing a stock solution shows nothing. Only its likeliest dig may be more than that.
        let is_shared_widely = self.is_shared_widely(pairs.suspect);
        let dug = suspect.classic_solution.or(suspect.givens);
        let has_stock = is_shared_widely || dug.is_some_and(|it| self.prover.is_dug_from_stock(it));
        let solved = (&suspect.puzzle, suspect.solution.as_ref().filter(|_| !is_shared_widely));
        let likeliest = self.candidates.of(pairs.suspect).find(|it| it.0 == Test::Solution);
        let is_futile = |test, number| {
            has_stock
                && matches!(test, Test::Solution | Test::NearSolution)
                && likeliest.is_none_or(|(_, likeliest)| likeliest.number != number)
        };
        let (mut traces, mut twin) = (BTreeMap::new(), None);
        for (test, candidate) in &pairs.candidates {
            if !traces.contains_key(&candidate.number) && !is_futile(*test, candidate.number) {
                let trace = self.prover.trace(solved, candidate, scope, &mut twin);
                traces.insert(candidate.number, trace);
            }
        }
        Proven { among: pairs.among, suspect: pairs.suspect, traces }
    }

    /// Whether three unrelated variants among the originals have a suspect's solution, as the puzzles
    /// of a generator with few seeds do. [`Digs`](super::digs::Digs) sees to classics.
    fn is_shared_widely(&self, suspect: usize) -> bool {
        let sharing = self.candidates.of(suspect).filter(|it| it.0 == Test::Solution);
        let variants =
            Vec::from_iter(sharing.map(|it| &it.1.puzzle).filter(|it| it.as_classic().is_none()));
        let mut unrelated: Vec<&Puzzle> = Vec::new();
        variants.len() >= 3
            && variants.into_iter().any(|variant| {
                let pair = |other: &Puzzle| Both::new(other.clone(), variant.clone());
                if unrelated.iter().all(|other| by_clues::evidence(&pair(other)).is_none()) {
                    unrelated.push(variant);
                }
                unrelated.len() == 3
            })
    }

    pub fn settle(&mut self, Proven { suspect, traces, .. }: Proven) {
        self.proven.extend(traces.into_iter().map(|(number, trace)| ((suspect, number), trace)));
    }

    /// In the order of the list.
    pub fn traces(&self, suspect: usize) -> impl Iterator<Item = &Trace> {
        self.proven.range((suspect, 0)..(suspect + 1, 0)).filter_map(|(_, trace)| trace.as_ref())
    }

    pub fn stock_solutions(&self) -> usize {
        self.prover.stock.len()
    }
}

//! Taking a search through one block, a little at a time.

use std::ops::Range;

use super::index::{Filing, Index};
use super::probe::Probe;
use super::verify::Verifier;
use super::{Block, KeyKind, Match, Search};

/// The effort of one step, and of its pieces, in pairs of signatures compared.
const STEP: usize = 200_000;
const KEY: usize = 4;
const MISSING_KEY: usize = 2_000;
const NEAR_PAIR: usize = 4_000;
const FAR_PAIR: usize = STEP;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Near,
    Solutions,
    Done,
}

/// Takes the matches of a [`Scan`] as they are found.
pub trait MatchSink {
    /// Whether the pair with these numbers is still worth a look.
    fn wants(&mut self, a: usize, b: usize) -> bool;

    /// Takes one match.
    fn take(&mut self, found: Match);
}

impl MatchSink for Vec<Match> {
    fn wants(&mut self, _: usize, _: usize) -> bool {
        true
    }

    fn take(&mut self, found: Match) {
        self.push(found);
    }
}

/// How far a [`Search`] has come through a [`Block`]. It borrows neither, so it can wait between
/// a worker's messages; every step must be given the same two.
pub struct Scan {
    /// The number of the block's first grid.
    first: usize,
    queries: Range<usize>,
    targets: Range<usize>,
    phase: Phase,
    /// How many queries the phase has dealt with; where it uses an index, how many targets.
    taken: usize,
    progress: f32,
    /// Pairs of a query and a target that no bound has ruled out.
    leads: Vec<(usize, usize)>,
    probe: Option<Box<Probe>>,
    verifier: Verifier,
}

impl Scan {
    /// A scan of a whole block. A match's `b` is `first` plus a place in the block.
    pub fn new(search: &Search, block: &Block, first: usize) -> Self {
        let earlier = search.audit_from.map_or(0, |from| (from + 1).saturating_sub(first));
        Self {
            first,
            queries: 0..search.queries.len(),
            targets: earlier.min(block.len())..block.len(),
            phase: Phase::Near,
            taken: 0,
            progress: 0.0,
            leads: Vec::new(),
            probe: None,
            verifier: Verifier::default(),
        }
    }

    /// Narrows a new scan to part `number` of `parts`, counted from 0.
    ///
    /// # Panics
    /// If there is no such part.
    #[must_use]
    pub fn part(self, number: usize, parts: usize) -> Self {
        assert!(number < parts, "parts are counted from 0");
        let Range { start, end } = self.targets;
        let edge = |number: usize| end.min(start + (end - start).div_ceil(parts) * number);
        Self { targets: edge(number)..edge(number + 1), ..self }
    }

    /// Narrows a new scan to these places of its block.
    #[must_use]
    pub fn among(self, places: Range<usize>) -> Self {
        let end = self.targets.end.min(places.end);
        Self { targets: self.targets.start.max(places.start).min(end)..end, ..self }
    }

    /// From now on, passes over all but the first `count` queries.
    pub fn keep_queries(&mut self, count: usize) {
        if count < self.queries.end {
            self.queries.end = count;
            self.leads.retain(|&(query, _)| query < count);
        }
    }

    /// Whether every match has been handed out.
    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// Does a few milliseconds of work, and returns the matches that it found, in no fixed order.
    pub fn step(&mut self, search: &Search, block: &Block) -> Vec<Match> {
        let mut matches = Vec::new();
        self.step_into(search, block, &mut matches);
        matches
    }

    /// As [`Self::step`], for a caller that has no use for some pairs once it has seen others.
    pub fn step_into(&mut self, search: &Search, block: &Block, sink: &mut dyn MatchSink) {
        let mut effort = 0;
        while effort < STEP && !self.is_done() {
            effort += match self.leads.pop() {
                Some(lead) => self.verify(search, block, lead, sink),
                None => self.find_leads(search, block, sink),
            };
        }
    }

    /// All remaining matches at once, however many there are.
    pub fn finish(mut self, search: &Search, block: &Block) -> Vec<Match> {
        let mut matches = Vec::new();
        while !self.is_done() {
            matches.append(&mut self.step(search, block));
        }
        matches
    }

    fn verify(
        &mut self,
        search: &Search,
        block: &Block,
        (query, target): (usize, usize),
        sink: &mut dyn MatchSink,
    ) -> usize {
        let audits = search.audit_from.is_some();
        if block.is_set_aside(target) || audits && search.queries.is_set_aside(query) {
            return 1;
        }
        let numbers = [search.audit_from.unwrap_or(0) + query, self.first + target];
        if !sink.wants(numbers[0], numbers[1]) {
            return 1;
        }
        let grids = [search.queries.grid(query), block.grid(target)];
        let (found, effort) = if self.phase == Phase::Near {
            (self.verifier.near(numbers, &grids, search.criteria.within), NEAR_PAIR)
        } else {
            (self.verifier.far(numbers, &grids, search.criteria.within), FAR_PAIR)
        };
        if let Some(found) = found {
            sink.take(found);
        }
        effort
    }

    /// Deals with one more query or target, or else ends the phase.
    fn find_leads(&mut self, search: &Search, block: &Block, sink: &mut dyn MatchSink) -> usize {
        let near = self.phase == Phase::Near;
        let index = if near { &search.near } else { &search.solutions };
        let total = if index.is_some() { self.targets.len() } else { self.queries.len() };
        if self.taken >= total || self.targets.is_empty() {
            let solutions_next = near && search.criteria.solutions;
            self.phase = if solutions_next { Phase::Solutions } else { Phase::Done };
            self.progress = if solutions_next { 0.5 } else { 1.0 };
            self.taken = 0;
            return 1;
        }
        let taken = self.taken;
        self.taken += 1;
        let phases = if search.criteria.solutions { 2.0 } else { 1.0 };
        self.progress = (f32::from(!near) + taken as f32 / total as f32) / phases;
        self.verifier.steady = usize::from(index.is_some());
        match index {
            Some(index) => self.look_up(search, block, index, self.targets.start + taken, sink),
            None => self.sweep(search, block, taken),
        }
    }

    /// Holds one query against every target.
    fn sweep(&mut self, search: &Search, block: &Block, query: usize) -> usize {
        let later =
            search.audit_from.map_or(0, |from| (from + query + 1).saturating_sub(self.first));
        let targets = self.targets.start.max(later)..self.targets.end;
        if targets.is_empty() || search.audit_from.is_some() && search.queries.is_set_aside(query) {
            return 1;
        }
        let probe = self.probe.get_or_insert_with(Probe::new);
        let kept = probe.sift((&search.queries, query), block, targets, search.criteria.within);
        self.leads.extend(kept.into_iter().map(|target| (query, target)));
        probe.effort
    }

    /// Finds the queries that share a key with one target.
    fn look_up(
        &mut self,
        search: &Search,
        block: &Block,
        index: &Index,
        target: usize,
        sink: &mut dyn MatchSink,
    ) -> usize {
        if block.is_set_aside(target) {
            return 1;
        }
        let earlier = search.audit_from.map_or(usize::MAX, |from| self.first + target - from);
        let mut queries = index.look_up(block, target, earlier.min(self.queries.end));
        let is_known = |kind: KeyKind| target < block.keys(kind).len();
        let mut effort = KEY * index.filing.keys_per_grid() + queries.len();
        let first_query = search.audit_from.unwrap_or(0);
        queries.retain(|query| sink.wants(first_query + query, self.first + target));
        match index.filing {
            Filing::Whole(kind) if !is_known(kind) => effort += MISSING_KEY,
            Filing::Leaving(_) | Filing::SolvedLeaving(_) if !queries.is_empty() => {
                let within = search.criteria.within;
                search.queries.warm(&queries);
                let probe = self.probe.get_or_insert_with(Probe::new);
                queries = probe.sift((block, target), &search.queries, queries.into_iter(), within);
                effort += probe.effort;
            }
            _ => {}
        }
        self.leads.extend(queries.into_iter().map(|query| (query, target)));
        effort
    }
}

//! Finds matches on all cores, in order and in bounded memory.
//!
//! A round takes the next so many queries through the whole collection, and sorts what it found.
//! When it finds too much to hold, it gives its later queries back for the next round.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;
use samedoku_search::{Criteria, List, Match, Pairing, Part, Pass, Sink};
use samedoku_solver::collection::{Block, audit_pairs};

use super::loaded::Loaded;
use super::progress::ProgressMeter;

/// About 60 MB of matches.
const MOST_HELD: usize = 1 << 19;

/// Enough pieces of work that no thread waits long for the last one.
const PIECES_PER_THREAD: usize = 8;

/// Each round works out the keys of the whole collection anew, so the rounds should be few. A
/// program has room for a larger index than a page has.
fn most_queries(criteria: Criteria) -> usize {
    2 * criteria.most_queries()
}

/// An iterator over the sorted matches of each round.
pub struct Rounds<'a> {
    criteria: Criteria,
    /// `None` in an audit.
    puzzles: Option<&'a Loaded>,
    collection: &'a Loaded,
    progress: &'a ProgressMeter,
    /// The queries of the next round; those before them are done.
    queries: Range<usize>,
    most_held: usize,
}

/// What a round has found so far.
struct Held {
    matches: Vec<Match>,
    /// The queries that the round still answers for.
    queries: Range<usize>,
    pieces_done: f64,
}

/// What one thread has found since it last added to the round's matches.
struct Gathered {
    matches: Vec<Match>,
    sought_end: usize,
}

impl Sink for Gathered {
    fn sought_end(&self) -> usize {
        self.sought_end
    }

    fn take(&mut self, found: Match, _: &Part) {
        self.matches.push(found);
    }
}

impl Held {
    fn add(&mut self, matches: impl Iterator<Item = Match>, most: usize) {
        self.matches.extend(matches.filter(|found| found.a < self.queries.end));
        // One query's matches are never more than the collection, which is in memory anyway.
        if self.matches.len() > most && self.queries.len() > 1 {
            let middle = self.matches.select_nth_unstable_by_key(most / 2, |found| found.a).1.a;
            self.queries.end = middle.max(self.queries.start + 1);
            self.matches.retain(|found| found.a < self.queries.end);
        }
    }
}

impl<'a> Rounds<'a> {
    pub fn new(
        criteria: Criteria,
        puzzles: Option<&'a Loaded>,
        collection: &'a Loaded,
        progress: &'a ProgressMeter,
    ) -> Self {
        let queries = 0..most_queries(criteria).min(puzzles.unwrap_or(collection).corpus.len());
        Self { criteria, puzzles, collection, progress, queries, most_held: MOST_HELD }
    }

    /// The share of all pairs that belongs to the queries before `end`.
    fn share_before(&self, end: usize) -> f64 {
        match (self.puzzles, self.collection.corpus.len()) {
            (Some(puzzles), _) => end as f64 / puzzles.corpus.len() as f64,
            (None, all) => 1.0 - audit_pairs(all - end) as f64 / audit_pairs(all).max(1) as f64,
        }
    }

    /// The queries of the next round, or as many of them as have few enough variants.
    fn sought(&self) -> List {
        let mut sought = List::default();
        for part in self.puzzles.unwrap_or(self.collection).parts_from(self.queries.start) {
            if part.numbers().start >= self.queries.end
                || sought.variants.len() >= List::MOST_VARIANTS_SOUGHT
            {
                break;
            }
            sought.append(&part.narrowed(self.queries.clone()));
        }
        sought
    }

    fn run(&self) -> Held {
        let (start, sought) = (self.queries.start, self.sought());
        let end = start + sought.len();
        let (pairing, first) =
            if self.puzzles.is_some() { (Pairing::Any, 0) } else { (Pairing::Later, start) };
        let pass = Pass::of_pairs(sought, start, self.criteria, pairing);
        let blocks = self.collection.parts_from(first).count();
        let of_block = (PIECES_PER_THREAD * rayon::current_num_threads()).div_ceil(blocks.max(1));
        let pieces = blocks * of_block;

        let held = Mutex::new(Held { matches: Vec::new(), queries: start..end, pieces_done: 0.0 });
        (0..pieces).into_par_iter().with_max_len(1).for_each(|piece| {
            let block =
                self.collection.part_with((first / Block::SIZE + piece / of_block) * Block::SIZE);
            let part = block.piece(piece % of_block, of_block);
            let (mut sweep, mut shown) = (pass.sweep(&part), 0.0);
            let mut found = Gathered { matches: Vec::new(), sought_end: end };
            while !sweep.step(&mut found) {
                let mut held = held.lock().expect("no thread panics");
                held.add(found.matches.drain(..), self.most_held);
                found.sought_end = held.queries.end;

                held.pieces_done +=
                    sweep.progress() - std::mem::replace(&mut shown, sweep.progress());
                let [from, to] = [start, held.queries.end].map(|end| self.share_before(end));
                self.progress.show(from + (to - from) * held.pieces_done / pieces as f64);
            }
        });
        held.into_inner().expect("no thread panics")
    }
}

impl Iterator for Rounds<'_> {
    type Item = Vec<Match>;

    fn next(&mut self) -> Option<Vec<Match>> {
        if self.queries.is_empty() {
            return None;
        }
        let Held { mut matches, queries, .. } = self.run();
        matches.par_sort_unstable_by_key(|found| (found.a, found.b));

        // Aim to fill three quarters of the room, at the rate just seen.
        let fitting = queries.len().saturating_mul(self.most_held / 4 * 3) / matches.len().max(1);
        let end = queries.end + fitting.clamp(1, most_queries(self.criteria));
        self.queries = queries.end..end.min(self.puzzles.unwrap_or(self.collection).corpus.len());
        Some(matches)
    }
}

#[cfg(test)]
mod tests {
    use super::super::loaded::tests::empty_grids;
    use super::*;

    #[test]
    fn a_flood_of_matches_comes_whole_and_in_order_in_small_rounds() {
        const GRIDS: usize = 300;
        let corpus = empty_grids(GRIDS, GRIDS).unwrap();
        let progress = ProgressMeter::bar("");
        for (within, puzzles, most_held) in
            [(0, None, 2000), (1, None, 8), (0, Some(&corpus), 5000)]
        {
            let rounds =
                Rounds::new(Criteria { within, solutions: false }, puzzles, &corpus, &progress);
            let rounds: Vec<_> = Rounds { most_held, ..rounds }.collect();
            assert!(rounds.iter().all(|round| round.len() <= most_held.max(GRIDS)));

            let first_b = |a| if puzzles.is_some() { 0 } else { a + 1 };
            let expected = (0..GRIDS).flat_map(|a| (first_b(a)..GRIDS).map(move |b| (a, b)));
            assert!(rounds.concat().iter().map(|found| (found.a, found.b)).eq(expected));
        }
    }
}

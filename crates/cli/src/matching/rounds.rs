//! Finds matches on all cores, in order and in bounded memory.
//!
//! A round takes the next so many queries through the whole collection, and sorts what it found.
//! When it finds too much to hold, it gives its later queries back for the next round.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;
use samedoku_library::search::Round;
use samedoku_library::{Corpus, Shard};
use samedoku_solver::collection::{Block, Criteria, Match, audit_pairs};

use super::progress::ProgressMeter;

/// About 60 MB of matches.
const MOST_HELD: usize = 1 << 20;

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
    puzzles: Option<&'a Corpus>,
    collection: &'a Corpus,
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
        puzzles: Option<&'a Corpus>,
        collection: &'a Corpus,
        progress: &'a ProgressMeter,
    ) -> Self {
        let queries = 0..most_queries(criteria).min(puzzles.unwrap_or(collection).len());
        Self { criteria, puzzles, collection, progress, queries, most_held: MOST_HELD }
    }

    /// The share of all pairs that belongs to the queries before `end`.
    fn share_before(&self, end: usize) -> f64 {
        match (self.puzzles, self.collection.len()) {
            (Some(puzzles), _) => end as f64 / puzzles.len() as f64,
            (None, all) => 1.0 - audit_pairs(all - end) as f64 / audit_pairs(all).max(1) as f64,
        }
    }

    fn run(&self) -> Held {
        let start = self.queries.start;
        let queries = self.puzzles.unwrap_or(self.collection).grids(self.queries.clone());
        let round = Round::new(self.criteria, queries, start, self.puzzles.is_none());
        let first_block = round.first_target() / Block::SIZE;
        let blocks = self.collection.chunks().len() - first_block;
        let parts = (PIECES_PER_THREAD * rayon::current_num_threads()).div_ceil(blocks.max(1));
        let pieces = blocks * parts;

        let held = Held { matches: Vec::new(), queries: self.queries.clone(), pieces_done: 0.0 };
        let held = Mutex::new(held);
        (0..pieces).into_par_iter().with_max_len(1).for_each(|piece| {
            let number = first_block + piece / parts;
            let block = self.collection.chunks()[number].block();
            let part = Shard { number: piece % parts, of: parts };
            let mut scan = round.scan(block, number * Block::SIZE, part);
            while !scan.is_done() {
                let before = scan.progress();
                let matches = round.step(&mut scan, block).into_iter();
                let mut held = held.lock().expect("no thread panics");
                held.add(matches, self.most_held);
                scan.keep_queries(held.queries.len());

                held.pieces_done += f64::from(scan.progress() - before);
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
        self.queries = queries.end..end.min(self.puzzles.unwrap_or(self.collection).len());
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
        let corpus = empty_grids(GRIDS, GRIDS).unwrap().corpus;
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

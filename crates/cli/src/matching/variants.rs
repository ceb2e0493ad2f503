//! The matches among variants and other sizes, by their clues, on all cores.

use rayon::prelude::*;
use samedoku_compare::Closest;
use samedoku_library::Corpus;
use samedoku_library::variants::{Index, Query};
use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::Block;

use super::progress::ProgressMeter;

/// Enough puzzles to be worth a thread's while.
const INDEXED_AT_A_TIME: usize = 256;

/// Preparing a query takes about as long as holding it against so many puzzles.
const PREPARING: usize = 3_000;

/// Two puzzles by their numbers, and the disguise that takes the first closest to the second.
pub struct ClueMatch {
    pub a: usize,
    pub b: usize,
    pub closest: Closest,
}

/// The matches of `puzzles` in `collection`, in order; without `puzzles`, those within it.
pub fn matches(within: usize, puzzles: Option<&Corpus>, collection: &Corpus) -> Vec<ClueMatch> {
    let (queries, stored) = (variants(puzzles.unwrap_or(collection)), variants(collection));
    if queries.is_empty() || stored.is_empty() {
        return Vec::new();
    }
    let progress = ProgressMeter::bar("Comparing variants");
    let parts = stored.par_chunks(INDEXED_AT_A_TIME).map(|part| part.iter().copied().collect());
    let index = parts.reduce(Index::default, |mut index, later| {
        index.append(later);
        index
    });
    let targets = |a: usize| index.entries_from(if puzzles.is_some() { 0 } else { a + 1 });
    let work = |a: usize| (PREPARING + targets(a).len()) as f64;
    let all_work: f64 = queries.iter().map(|&(a, _)| work(a)).sum();
    let of_query = |&(a, puzzle): &(usize, &Puzzle)| {
        progress.add(work(a) / all_work);
        let entries = targets(a).iter();
        let query = Query::new(puzzle.clone(), within);
        entries.filter_map(move |entry| {
            Some(ClueMatch { a, b: entry.number, closest: entry.closest(query.as_ref()?)? })
        })
    };
    queries.par_iter().flat_map_iter(of_query).collect()
}

fn variants(corpus: &Corpus) -> Vec<(usize, &Puzzle)> {
    let chunks = (0..).step_by(Block::SIZE).zip(corpus.chunks());
    chunks
        .flat_map(|(first, it)| it.variants().map(move |(index, puzzle)| (first + index, puzzle)))
        .collect()
}

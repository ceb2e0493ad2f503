use samedoku_solver::collection::{Block, Criteria, Match, Scan, Search};

use crate::shard::Shard;

/// A run of the puzzles that are looked for, ready to be taken through any number of blocks.
///
/// The page and the command line both search by rounds; only their threads differ.
pub struct Round {
    search: Search,
    /// The number of its first puzzle.
    first: usize,
    is_audit: bool,
}

impl Round {
    /// Looks for `queries`, which are numbered from `first`. In an audit they are part of the
    /// collection that is searched, and only later puzzles are found.
    pub fn new(criteria: Criteria, queries: Block, first: usize, is_audit: bool) -> Self {
        let search = if is_audit {
            Search::audit(criteria, queries, first)
        } else {
            Search::new(criteria, queries)
        };
        Self { search, first, is_audit }
    }

    /// No puzzle before this one can be found.
    pub fn first_target(&self) -> usize {
        if self.is_audit { self.first } else { 0 }
    }

    /// Starts on a part of a block whose puzzles are numbered from `first`.
    pub fn scan(&self, block: &Block, first: usize, part: Shard) -> Scan {
        Scan::new(&self.search, block, first).part(part.number, part.of)
    }

    /// Does a few milliseconds of a scan of `block`, and gives the matches that it found.
    pub fn step(&self, scan: &mut Scan, block: &Block) -> Vec<Match> {
        let mut matches = scan.step(&self.search, block);
        if !self.is_audit {
            matches.iter_mut().for_each(|found| found.a += self.first);
        }
        matches
    }
}

//! Joining the grids that lie within a few cells of one another.

use std::ops::Range;

use samedoku_solver::collection::{Block, Criteria, Match, MatchSink, Scan, Search, audit_pairs};

use super::links::Links;

/// An audit of one block, in rounds, that passes over every pair that is already of one family.
pub struct Near {
    criteria: Criteria,
    /// The queries of the current round; those before them are done.
    queries: Range<usize>,
    round: Option<(Search, Scan)>,
}

/// Takes the matches of a block whose grids are the puzzles with these `numbers`.
struct Joining<'a> {
    numbers: &'a [u32],
    links: &'a mut Links,
}

impl MatchSink for Joining<'_> {
    fn wants(&mut self, a: usize, b: usize) -> bool {
        !self.links.are_joined(self.numbers[a] as usize, self.numbers[b] as usize)
    }

    fn take(&mut self, found: Match) {
        self.links.join(self.numbers[found.a] as usize, self.numbers[found.b] as usize);
    }
}

impl Near {
    pub fn new(within: usize) -> Self {
        Self { criteria: Criteria { within, solutions: false }, queries: 0..0, round: None }
    }

    /// Joins some near grids, and says whether that was all.
    pub fn step(&mut self, block: &Block, numbers: &[u32], links: &mut Links) -> bool {
        match &mut self.round {
            Some((search, scan)) if !scan.is_done() => {
                scan.step_into(search, block, &mut Joining { numbers, links });
            }
            _ if self.queries.end == block.len() => return true,
            _ => {
                // One index at a time, for the sake of memory.
                self.round = None;
                let start = self.queries.end;
                self.queries = start..block.len().min(start + self.criteria.most_queries());
                let mut queries = Block::default();
                queries.append(block, self.queries.clone());
                let search = Search::audit(self.criteria, queries, start);
                let scan = Scan::new(&search, block, 0);
                self.round = Some((search, scan));
            }
        }
        false
    }

    pub fn progress(&self, block: &Block) -> f64 {
        let all = audit_pairs(block.len()).max(1) as f64;
        let [from, to] = [self.queries.start, self.queries.end]
            .map(|done| 1.0 - audit_pairs(block.len() - done) as f64 / all);
        from + (to - from) * self.round.as_ref().map_or(0.0, |(_, scan)| scan.progress().into())
    }
}

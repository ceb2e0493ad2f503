//! Families among the puzzles that are not classic 9×9 grids.

use std::collections::HashMap;

use samedoku_compare::variant::{fingerprint, similarity};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::collection::Criteria;

use super::links::Links;
use crate::variants::{Index, Query, has_searchable_clues};

/// A few milliseconds of work.
const PUZZLES_AT_A_TIME: usize = 16;

/// The puzzles that the 9×9 kernels cannot take, each with its number.
#[derive(Default)]
pub struct Variants {
    puzzles: Vec<(usize, Puzzle)>,
    /// How many of them have been looked up.
    looked_up: usize,
    /// The places of those that are similar to no earlier one, in order and by fingerprint.
    firsts: Vec<usize>,
    by_fingerprint: HashMap<u64, Vec<usize>>,
    /// Those firsts that have been held against the ones before them.
    index: Index,
}

impl Variants {
    pub fn push(&mut self, number: usize, puzzle: Puzzle) {
        // Equal givens say nothing about clues that were never read.
        if has_searchable_clues(&puzzle) {
            self.puzzles.push((number, puzzle));
        }
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// Roughly the microseconds in which so many are held against one another.
    pub fn matching_time(count: f64) -> f64 {
        300.0 * count + 0.05 * count * count
    }

    pub fn share_looked_up(&self) -> f64 {
        self.looked_up as f64 / self.puzzles.len().max(1) as f64
    }

    pub fn share_matched(&self) -> f64 {
        let [done, all] = [self.index.entries().len(), self.firsts.len().max(1)];
        Self::matching_time(done as f64) / Self::matching_time(all as f64)
    }

    /// Joins some of the puzzles that are disguises of one another, and says whether that was all.
    pub fn join_similar(&mut self, links: &mut Links) -> bool {
        for place in (self.looked_up..self.puzzles.len()).take(PUZZLES_AT_A_TIME) {
            let (number, puzzle) = &self.puzzles[place];
            let earlier = self.by_fingerprint.entry(fingerprint(puzzle)).or_default();
            let is_similar = |(_, other): &&(usize, Puzzle)| {
                similarity(&Both::new(other, puzzle).map(Puzzle::clone)).is_some()
            };
            if let Some((first, _)) = earlier.iter().map(|&it| &self.puzzles[it]).find(is_similar) {
                links.join(*first, *number);
            } else {
                earlier.push(place);
                self.firsts.push(place);
            }
            self.looked_up += 1;
        }
        self.looked_up == self.puzzles.len()
    }

    /// The same for those that match by `criteria` without being similar.
    pub fn join_matching(&mut self, criteria: Criteria, links: &mut Links) -> bool {
        let next = self.firsts.get(self.index.entries().len()).filter(|_| criteria.within > 0);
        let Some((number, puzzle)) = next.map(|&place| &self.puzzles[place]) else { return true };
        if let Some(query) = Query::new(puzzle.clone(), criteria.within) {
            for entry in self.index.entries().iter().filter(|entry| entry.may_match(&query)) {
                if !links.are_joined(entry.number, *number) && entry.closest(&query).is_some() {
                    links.join(entry.number, *number);
                }
            }
        }
        self.index.push(*number, puzzle);
        false
    }
}

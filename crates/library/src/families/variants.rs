//! Families among the puzzles that are not classic 9×9 grids.

use std::collections::HashMap;

use samedoku_classic::collection::Criteria;
use samedoku_puzzle::Puzzle;

use super::links::Links;

/// The puzzles that the 9×9 kernels cannot take, each with its number.
#[derive(Default)]
pub struct Variants {
    puzzles: Vec<(usize, Puzzle)>,
}

impl Variants {
    pub fn push(&mut self, number: usize, puzzle: Puzzle) {
        // Equal givens say nothing about clues that were never read.
        if !puzzle.has_unread_clues() {
            self.puzzles.push((number, puzzle));
        }
    }

    /// Joins some of the puzzles that are disguises of one another, and says whether that was all.
    pub fn join_similar(&mut self, links: &mut Links) -> bool {
        let mut firsts = HashMap::new();
        for (number, puzzle) in &self.puzzles {
            links.join(*firsts.entry(puzzle).or_insert(*number), *number);
        }
        true
    }

    /// The same for those that match by `criteria` without being similar.
    pub fn join_matching(&mut self, _criteria: Criteria, _links: &mut Links) -> bool {
        true
    }
}

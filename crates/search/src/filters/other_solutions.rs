//! Originals with the same or a near solution that is no classic grid: jigsaws and other sizes.
//!
//! It also solves every variant of a part, one at a time, for the filters after it.

use std::collections::{BTreeMap, HashMap};

use samedoku_compare::solutions::{Anchor, anchors, line_up};
use samedoku_puzzle::{Both, Puzzle};

use super::{Filter, FilterRun};
use crate::check::candidates::{Candidate, Candidates, Test};
use crate::check::suspect::Suspect;
use crate::part::Part;
use crate::variant::Variant;

pub struct OtherSolutions {
    /// [`Test::Solution`] or [`Test::NearSolution`].
    test: Test,
    /// By its key, each anchor with its suspect and that one's solution.
    by_key: HashMap<u64, Vec<(usize, Puzzle, Anchor)>>,
}

impl OtherSolutions {
    pub fn new(suspects: &[Suspect], test: Test) -> Self {
        let mut by_key: HashMap<u64, Vec<_>> = HashMap::new();
        for (number, suspect) in suspects.iter().enumerate() {
            let grid = suspect.solution.as_ref().map(|solution| &solution.grid);
            if let Some(grid) = grid.filter(|grid| grid.as_classic().is_none()) {
                for anchor in anchors(grid) {
                    by_key.entry(anchor.key).or_default().push((number, grid.clone(), anchor));
                }
            }
        }
        Self { test, by_key }
    }

    /// The suspects whose solutions are near a variant's, each with its least distance.
    fn near(&self, variant: &Variant) -> BTreeMap<usize, usize> {
        let mut near = BTreeMap::new();
        let grid = variant.solution().map(|solution| &solution.grid);
        let Some(grid) = grid.filter(|it| it.as_classic().is_none() && !self.by_key.is_empty())
        else {
            return near;
        };
        for own in anchors(grid) {
            for (suspect, other, anchor) in self.by_key.get(&own.key).into_iter().flatten() {
                if near.get(suspect) != Some(&0)
                    && other.size() == grid.size()
                    && let Some(found) = line_up(Both::new(grid, other), Both::new(&own, anchor))
                {
                    let least = near.entry(*suspect).or_insert(found.distance);
                    *least = found.distance.min(*least);
                }
            }
        }
        near
    }
}

impl Filter<Candidates> for OtherSolutions {
    fn cost(&self) -> f64 {
        if self.by_key.is_empty() { 0.0 } else { 100_000.0 }
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        Box::new(OtherSolutionsRun { filter: self, part, done: 0 })
    }
}

struct OtherSolutionsRun<'a> {
    filter: &'a OtherSolutions,
    part: &'a Part<'a>,
    done: usize,
}

impl FilterRun<Candidates> for OtherSolutionsRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let (test, variants) = (self.filter.test, self.part.variants);
        let variant = variants.get(self.done)?;
        for (suspect, distance) in self.filter.near(variant) {
            let (number, rank) = (self.part.first + variant.place, distance as f64);
            if (distance == 0) == (test == Test::Solution)
                && found.has_room(suspect, test, rank, number)
            {
                found.offer(suspect, test, [Candidate { number, puzzle: variant.puzzle(), rank }]);
            }
        }
        self.done += 1;
        Some(self.done as f64 / variants.len() as f64)
    }
}

//! Originals within a few cells of a suspect.

use std::collections::BTreeMap;

use samedoku_solver::collection::{Criteria, Scan, Search};
use samedoku_solver::sudoku::Grid;

use super::{Filter, FilterRun};
use crate::check::candidates::{Candidates, Test};
use crate::check::depth::Depth;
use crate::check::suspect::Suspect;
use crate::part::Part;

/// Suspects that are looked for within one distance.
pub struct NearCopies {
    search: Search,
    suspects: Vec<usize>,
}

impl NearCopies {
    /// As many filters as the suspects need.
    pub fn all(suspects: &[Suspect], depth: Depth) -> Vec<Self> {
        let mut by_distance: BTreeMap<usize, Vec<(usize, Grid)>> = BTreeMap::new();
        for (number, givens) in suspects
            .iter()
            .enumerate()
            .filter_map(|(number, suspect)| Some((number, suspect.givens?)))
        {
            by_distance
                .entry(depth.near_copy_for(givens.givens()))
                .or_default()
                .push((number, givens));
        }
        let mut filters = Vec::new();
        for (within, group) in by_distance {
            let criteria = Criteria { within, solutions: false };
            for group in group.chunks(criteria.most_queries()) {
                let (suspects, grids): (Vec<usize>, Vec<Grid>) = group.iter().copied().unzip();
                filters.push(Self {
                    search: Search::new(criteria, grids.into_iter().collect()),
                    suspects,
                });
            }
        }
        filters
    }
}

impl Filter<Candidates> for NearCopies {
    fn cost(&self) -> f64 {
        100.0 * self.suspects.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        Box::new(NearCopiesRun {
            filter: self,
            part,
            scan: Scan::new(&self.search, &part.forms().grids, 0),
        })
    }
}

struct NearCopiesRun<'a> {
    filter: &'a NearCopies,
    part: &'a Part<'a>,
    scan: Scan,
}

impl FilterRun<Candidates> for NearCopiesRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        for near in self.scan.step(&self.filter.search, &self.part.forms().grids) {
            let (suspect, rank) = (self.filter.suspects[near.a], near.distance as f64);
            found.offer_form(suspect, Test::NearCopy, (self.part, near.b), rank);
        }
        (!self.scan.is_done()).then(|| self.scan.progress().into())
    }
}

//! Originals whose solution lies within a few cells of a suspect's.

use std::collections::BTreeMap;

use samedoku_solver::collection::{Block, KeyKind, Scan, Search};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::minlex::minlex;

use super::{Filter, FilterRun};
use crate::check::candidates::{Candidate, Candidates, MOST_SOURCES, Test};
use crate::check::depth::Depth;
use crate::check::suspect::Suspect;
use crate::part::Part;

/// The originals that one step solves.
const STEP: usize = 256;

/// Keeps an index to about 100 MB.
const MOST_SOLUTIONS: usize = 1 << 16;

pub struct NearSolutions {
    search: Search,
    /// The suspects of each solution that is looked for.
    suspects: Vec<Vec<usize>>,
}

impl NearSolutions {
    /// As many filters as the suspects need.
    pub fn all(suspects: &[Suspect], depth: Depth) -> Vec<Self> {
        let mut by_solution: BTreeMap<Grid, Vec<usize>> = BTreeMap::new();
        for (number, suspect) in suspects.iter().enumerate() {
            if let Some(solution) = &suspect.classic_solution {
                by_solution.entry(minlex(solution)).or_default().push(number);
            }
        }
        let filter = |group: &[(Grid, Vec<usize>)]| {
            let (solutions, suspects): (Vec<Grid>, _) = group.iter().cloned().unzip();
            let search =
                Search::among_solutions(depth.near_solution, solutions.into_iter().collect());
            Self { search, suspects }
        };
        Vec::from_iter(by_solution).chunks(MOST_SOLUTIONS).map(filter).collect()
    }
}

impl Filter<Candidates> for NearSolutions {
    fn cost(&self) -> f64 {
        (2000.0 + 1000.0 * self.suspects.len() as f64).min(8000.0)
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        let mut by_solution: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (form, &key) in part.forms().grids.keys(KeyKind::Solution).iter().enumerate() {
            by_solution.entry(key).or_default().push(form);
        }
        by_solution.remove(&KeyKind::NONE);
        let forms = by_solution.into_values().collect();
        Box::new(NearSolutionsRun {
            filter: self,
            part,
            forms,
            solutions: Block::default(),
            scan: None,
        })
    }
}

struct NearSolutionsRun<'a> {
    filter: &'a NearSolutions,
    part: &'a Part<'a>,
    /// The originals of each solution.
    forms: Vec<Vec<usize>>,
    /// Their solutions, as far as they are known.
    solutions: Block,
    scan: Option<Scan>,
}

impl FilterRun<Candidates> for NearSolutionsRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let NearSolutions { search, suspects } = self.filter;
        if self.solutions.len() < self.forms.len() {
            for forms in self.forms[self.solutions.len()..].iter().take(STEP) {
                self.solutions.push(&self.part.solution_of(forms[0]));
            }
            return Some(self.solutions.len() as f64 / self.forms.len() as f64 / 2.0);
        }
        let scan = self.scan.get_or_insert_with(|| Scan::new(search, &self.solutions, 0));
        // The same solution has been dealt with by look-up.
        for near in scan.step(search, &self.solutions).into_iter().filter(|near| near.distance > 0)
        {
            for &suspect in &suspects[near.a] {
                let (forms, rank) = (self.forms[near.b].iter(), near.distance as f64);
                let candidates = forms.flat_map(|&form| Candidate::of_form(self.part, form, rank));
                found.offer(suspect, Test::NearSolution, candidates.take(MOST_SOURCES));
            }
        }
        (!scan.is_done()).then(|| (1.0 + f64::from(scan.progress())) / 2.0)
    }
}

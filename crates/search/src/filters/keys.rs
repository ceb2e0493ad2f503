//! Disguises and shared solutions, by look-up.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use samedoku_compare::solutions::Solution;
use samedoku_solver::collection::KeyKind;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::solve;

use super::{Filter, FilterRun};
use crate::check::KEYS;
use crate::check::candidates::{Candidate, Candidates, MOST_SOURCES, Test};
use crate::check::coverage::Tested;
use crate::check::digs::Dig;
use crate::check::suspect::Suspect;
use crate::part::Part;

/// The originals that one step looks up.
const STEP: usize = 256;

#[derive(Default)]
pub struct Keys {
    /// The suspects of each form key.
    forms: HashMap<u64, Vec<(usize, Grid)>>,
    /// The suspects of each solution key.
    solutions: HashMap<u64, Vec<(usize, Dig)>>,
    /// The variants and other sizes of each fingerprint, with their givens.
    fingerprints: HashMap<u64, Vec<(usize, Vec<u8>)>>,
}

impl Keys {
    /// Also notes the suspects' digs in `found`.
    pub fn new(suspects: &[Suspect], found: &mut Candidates) -> Self {
        let mut keys = Self::default();
        for (number, suspect) in suspects.iter().enumerate() {
            if let Some(clues) = suspect.clues() {
                let same = keys.fingerprints.entry(clues.fingerprint).or_default();
                same.push((number, suspect.puzzle.givens().into()));
            }
            if let Some(givens) = suspect.givens {
                keys.forms.entry(KeyKind::Form.of(&givens)).or_default().push((number, givens));
            }
            if let Some(solution) = &suspect.classic_solution {
                let (form, dig) = Dig::of(suspect.givens.as_ref().unwrap_or(solution), solution);
                keys.solutions
                    .entry(KeyKind::Solution.of(solution))
                    .or_default()
                    .push((number, dig));
                found.digs.entry(form).or_default().add_suspect(number, dig);
            }
        }
        keys
    }
}

impl Filter<Candidates> for Keys {
    fn cost(&self) -> f64 {
        100.0
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        Box::new(KeysRun { keys: self, part, done: 0 })
    }
}

struct KeysRun<'a> {
    keys: &'a Keys,
    part: &'a Part<'a>,
    done: usize,
}

impl FilterRun<Candidates> for KeysRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let (all, start) = (self.part.places.len(), self.done);
        self.done = all.min(start + STEP);
        let grid = |puzzles: usize| self.part.forms().before(self.part.places.start + puzzles);
        self.look_up_grids(grid(start)..grid(self.done), found);
        (start..self.done).for_each(|position| self.look_up_puzzle(position, found));
        (self.done < all).then(|| self.done as f64 / all as f64)
    }
}

impl KeysRun<'_> {
    fn look_up_grids(&self, forms: Range<usize>, found: &mut Candidates) {
        let (keys, part, grids) = (self.keys, self.part, &self.part.forms().grids);
        let mut shared: BTreeMap<u64, Vec<(usize, Dig)>> = BTreeMap::new();
        for form in forms {
            let [key, solution] = KEYS.map(|kind| grids.keys(kind)[form]);
            for (suspect, givens) in keys.forms.get(&key).into_iter().flatten() {
                let verbatim_first = Candidate::of_form(part, form, 0.0).map(|it| Candidate {
                    rank: (it.puzzle.givens() != givens.cells()).into(),
                    ..it
                });
                found.offer(*suspect, Test::Form, verbatim_first);
            }
            if keys.solutions.contains_key(&solution)
                && let Some(solved) = solve(&grids.grid(form)).unique()
            {
                let (minlex, dig) = Dig::of(&grids.grid(form), &solved);
                let number = part.first + part.forms().members[form][0];
                found.digs.entry(minlex).or_default().add_original(number, dig);
                shared.entry(solution).or_default().push((form, dig));
            }
        }
        for (solution, originals) in shared {
            for &(suspect, dig) in &keys.solutions[&solution] {
                let ranked = originals.iter().flat_map(|&(form, original)| {
                    Candidate::of_form(part, form, -dig.likeness(original)).take(MOST_SOURCES)
                });
                found.offer(suspect, Test::Solution, ranked);
            }
        }
    }

    /// Looks up the puzzle at this position of the part by its clues, and notes which tests can use it.
    fn look_up_puzzle(&self, position: usize, found: &mut Candidates) {
        let (forms, place) = (self.part.forms(), self.part.places.start + position);
        let (number, puzzle) = (self.part.first + place, self.part.puzzle(place));
        let by_clues = self.part.variant(place).and_then(|it| Some(it.clues.as_ref()?.fingerprint));
        let alike = by_clues.and_then(|fingerprint| self.keys.fingerprints.get(&fingerprint));
        for (suspect, givens) in alike.into_iter().flatten() {
            let rank = (givens != puzzle.givens()).into();
            found.offer(*suspect, Test::Form, [Candidate { number, puzzle: puzzle.clone(), rank }]);
        }
        let [form, solution] =
            KEYS.map(|kind| Some(forms.grids.keys(kind)[forms.of_puzzles[position]?]));
        let is_solved = solution.is_some_and(|key| key != KeyKind::NONE)
            || self
                .part
                .variant(place)
                .is_some_and(|it| it.solution().is_some_and(Solution::can_be_lined_up));
        let tested = Tested::of_one(form.is_some(), is_solved, by_clues.is_some());
        found.survey.note(number, &puzzle, by_clues.or(form), tested);
    }
}

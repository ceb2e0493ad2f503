//! Disguises and shared solutions, by look-up.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use samedoku_compare::variant::fingerprint;
use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::KeyKind;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::solve;

use super::{Sieve, Sifting};
use crate::check::candidates::{Candidate, Candidates, Filter, MOST_SOURCES};
use crate::check::coverage::Tested;
use crate::check::digs::Dig;
use crate::check::part::Part;
use crate::check::suspect::{Suspect, searchable_clues};

/// The originals that one step looks up.
const STEP: usize = 256;

#[derive(Default)]
pub struct Keys {
    /// The suspects of each form key.
    forms: HashMap<u64, Vec<(usize, Grid)>>,
    /// The suspects of each solution key.
    solutions: HashMap<u64, Vec<(usize, Dig)>>,
    /// The variants and other sizes of each fingerprint.
    fingerprints: HashMap<u64, Vec<(usize, Puzzle)>>,
}

impl Keys {
    /// Also notes the suspects' digs in `found`.
    pub fn new(suspects: &[Suspect], found: &mut Candidates) -> Self {
        let mut keys = Self::default();
        for (number, suspect) in suspects.iter().enumerate() {
            if let Some(puzzle) = &suspect.clues {
                let same = keys.fingerprints.entry(fingerprint(puzzle)).or_default();
                same.push((number, puzzle.clone()));
            }
            let Some(givens) = suspect.givens else { continue };
            keys.forms.entry(KeyKind::Form.of(&givens)).or_default().push((number, givens));
            if let Some(solution) = &suspect.solution {
                let (form, dig) = Dig::of(&givens, solution);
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

impl Sieve for Keys {
    fn cost(&self) -> f64 {
        100.0
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn Sifting + 'a> {
        Box::new(LookUp { keys: self, part, done: 0 })
    }
}

struct LookUp<'a> {
    keys: &'a Keys,
    part: &'a Part,
    done: usize,
}

impl Sifting for LookUp<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let (all, start) = (self.part.puzzles.len(), self.done);
        self.done = all.min(start + STEP);
        // There are no more grids than puzzles.
        self.look_up_grids(start..self.done.min(self.part.grids.len()), found);
        for (number, puzzle, place) in &self.part.puzzles[start..self.done] {
            self.look_up_puzzle(*number, puzzle, *place, found);
        }
        (self.done < all).then(|| self.done as f64 / all as f64)
    }
}

impl LookUp<'_> {
    fn look_up_grids(&self, places: Range<usize>, found: &mut Candidates) {
        let Self { keys, part, .. } = *self;
        let mut shared: BTreeMap<u64, Vec<(usize, Dig)>> = BTreeMap::new();
        for place in places {
            let [form, solution] = Part::KEYS.map(|kind| part.grids.keys(kind)[place]);
            for (suspect, givens) in keys.forms.get(&form).into_iter().flatten() {
                let verbatim_first = part.candidates(place, 0.0).map(|it| Candidate {
                    rank: (it.puzzle.givens() != givens.cells()).into(),
                    ..it
                });
                found.offer(*suspect, Filter::Form, verbatim_first);
            }
            if keys.solutions.contains_key(&solution)
                && let Some(solved) = solve(&part.grid(place)).unique()
            {
                let (form, dig) = Dig::of(&part.grid(place), &solved);
                found.digs.entry(form).or_default().add_original(part.number(place), dig);
                shared.entry(solution).or_default().push((place, dig));
            }
        }
        for (solution, originals) in shared {
            for &(suspect, dig) in &keys.solutions[&solution] {
                let ranked = originals.iter().flat_map(|&(place, original)| {
                    part.candidates(place, -dig.likeness(original)).take(MOST_SOURCES)
                });
                found.offer(suspect, Filter::Solution, ranked);
            }
        }
    }

    /// Looks it up by its clues, and notes which tests can use it. `place` is that of its givens.
    fn look_up_puzzle(
        &self,
        number: usize,
        puzzle: &Puzzle,
        place: Option<usize>,
        found: &mut Candidates,
    ) {
        let by_clues = searchable_clues(puzzle).map(|clues| fingerprint(&clues));
        let alike = by_clues.and_then(|fingerprint| self.keys.fingerprints.get(&fingerprint));
        for (suspect, clues) in alike.into_iter().flatten() {
            let rank = (clues.givens() != puzzle.givens()).into();
            found.offer(
                *suspect,
                Filter::Form,
                [Candidate { number, puzzle: puzzle.clone(), rank }],
            );
        }
        let [form, solution] = Part::KEYS.map(|kind| Some(self.part.grids.keys(kind)[place?]));
        let is_solved = solution.is_some_and(|key| key != KeyKind::NONE);
        let tested = Tested::of_one(form.is_some(), is_solved, by_clues.is_some());
        found.survey.note(number, puzzle, by_clues.or(form), tested);
    }
}

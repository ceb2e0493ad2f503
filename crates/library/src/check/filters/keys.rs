//! Disguises and shared solutions, by look-up.

use std::collections::{BTreeMap, HashMap};

use samedoku_classic::Grid;
use samedoku_classic::collection::KeyKind;
use samedoku_classic::solve::solve;

use super::{Sieve, Sifting};
use crate::check::candidates::{Candidates, Filter};
use crate::check::digs::Dig;
use crate::check::part::Part;
use crate::check::suspect::Suspect;

/// The originals that one step looks up.
const STEP: usize = 256;

#[derive(Default)]
pub struct Keys {
    /// The suspects of each form key.
    forms: HashMap<u64, Vec<(usize, Grid)>>,
    /// The suspects of each solution key.
    solutions: HashMap<u64, Vec<(usize, Dig)>>,
}

impl Keys {
    /// Also notes the suspects' digs in `found`.
    pub fn new(suspects: &[(usize, &Suspect)], found: &mut Candidates) -> Self {
        let mut keys = Self::default();
        for &(number, suspect) in suspects {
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
        let Self { keys, part, done } = *self;
        self.done = part.grids.len().min(done + STEP);
        let mut shared: BTreeMap<u64, Vec<(usize, Dig)>> = BTreeMap::new();
        for place in done..self.done {
            let [form, solution] = Part::KEYS.map(|kind| part.grids.keys(kind)[place]);
            for (suspect, givens) in keys.forms.get(&form).into_iter().flatten() {
                let is_disguised = *givens != part.grid(place);
                found.offer(*suspect, Filter::Form, part.candidate(place, is_disguised.into()));
                if let Some(identical) = part.identical_repeat(givens) {
                    found.offer(*suspect, Filter::Form, identical);
                }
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
                let ranked =
                    originals.iter().map(|&(place, original)| (place, -dig.likeness(original)));
                if let Some((place, rank)) = ranked.min_by(|one, other| one.1.total_cmp(&other.1)) {
                    found.offer(suspect, Filter::Solution, part.candidate(place, rank));
                }
            }
        }
        (self.done < part.grids.len()).then(|| self.done as f64 / part.grids.len() as f64)
    }
}

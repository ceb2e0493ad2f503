//! Suspects and originals that are not classic 9×9 grids, by their clues.
//!
//! The givens of a 9×9 variant go through the other filters too.

use std::collections::HashMap;

use samedoku_puzzle::Puzzle;

use super::{Sieve, Sifting};
use crate::check::candidates::{Candidate, Candidates, Filter};
use crate::check::part::Part;
use crate::check::suspect::Suspect;

pub struct Variants {
    suspects: HashMap<Puzzle, Vec<usize>>,
}

impl Variants {
    pub fn new(all: &[(usize, &Suspect)]) -> Self {
        let mut suspects: HashMap<Puzzle, Vec<usize>> = HashMap::new();
        for &(number, suspect) in
            all.iter().filter(|(_, suspect)| suspect.puzzle.as_classic().is_none())
        {
            suspects.entry(suspect.puzzle.clone()).or_default().push(number);
        }
        Self { suspects }
    }
}

impl Sieve for Variants {
    fn cost(&self) -> f64 {
        self.suspects.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn Sifting + 'a> {
        Box::new(LookUp { sieve: self, part })
    }
}

struct LookUp<'a> {
    sieve: &'a Variants,
    part: &'a Part,
}

impl Sifting for LookUp<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        for (number, puzzle) in &self.part.variants {
            for &suspect in self.sieve.suspects.get(puzzle).into_iter().flatten() {
                let candidate = Candidate { number: *number, puzzle: puzzle.clone(), rank: 0.0 };
                found.offer(suspect, Filter::Variant, candidate);
            }
        }
        None
    }
}

//! Suspects and originals that are not classic 9×9 grids, by their clues.
//!
//! The givens of a 9×9 variant go through the other filters too.

use samedoku_compare::by_clues;
use samedoku_compare::variant::{Outline, Probe, Reach};
use samedoku_puzzle::{Both, Puzzle};

use super::{Sieve, Sifting};
use crate::check::candidates::{Candidate, Candidates, Filter};
use crate::check::part::Part;
use crate::check::suspect::{Suspect, searchable_clues};

/// A few milliseconds of work, counted in pairs that the filter rejects.
const WORK_AT_A_TIME: usize = 100_000;
const WORK_OF_AN_OUTLINE: usize = 1_000;
const WORK_OF_A_COMPARISON: usize = 20_000;

pub struct Variants {
    suspects: Vec<(usize, Puzzle, Probe)>,
}

impl Variants {
    pub fn new(all: &[Suspect]) -> Self {
        let with_clues =
            all.iter().enumerate().filter_map(|(number, it)| Some((number, it.clues.as_ref()?)));
        let suspects = with_clues.map(|(number, clues)| (number, clues.clone(), Probe::new(clues)));
        Self { suspects: suspects.collect() }
    }
}

impl Sieve for Variants {
    fn cost(&self) -> f64 {
        self.suspects.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn Sifting + 'a> {
        let originals = if self.suspects.is_empty() { &[][..] } else { &part.puzzles };
        Box::new(Probing { sieve: self, originals, done: 0 })
    }
}

struct Probing<'a> {
    sieve: &'a Variants,
    originals: &'a [(usize, Puzzle, Option<usize>)],
    done: usize,
}

impl Sifting for Probing<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let mut work = 0;
        while work < WORK_AT_A_TIME {
            let &(number, ref original, _) = self.originals.get(self.done)?;
            self.done += 1;
            let Some(clues) = searchable_clues(original) else { continue };
            work += WORK_OF_AN_OUTLINE + self.sieve.suspects.len();
            let outline = Outline::of(&clues);
            for (suspect, puzzle, probe) in &self.sieve.suspects {
                if number < found.end_for(*suspect) && probe.may_reach(&outline, Reach::NearCopy) {
                    work += WORK_OF_A_COMPARISON;
                    let rank = rank(&Both::new(clues.clone(), puzzle.clone()));
                    let candidate =
                        rank.map(|rank| Candidate { number, puzzle: original.clone(), rank });
                    found.offer(*suspect, Filter::Variant, candidate);
                }
            }
        }
        Some(self.done as f64 / self.originals.len() as f64)
    }
}

/// Exact matches come first, and then the rarest.
fn rank(puzzles: &Both<Puzzle>) -> Option<f64> {
    let evidence = by_clues::evidence(puzzles)?;
    Some(if evidence.likeness.is_exact() { 0.0 } else { evidence.rarity })
}

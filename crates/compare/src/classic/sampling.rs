//! The strangers that the histogram shows.

use samedoku_puzzle::Both;
use samedoku_solver::Random;
use samedoku_solver::sudoku::distance::{KeptSearch, Search, distance};
use samedoku_solver::sudoku::{CELLS, Grid};

use super::profile::Profile;
use crate::comparison::{Comparison, Measure};
use crate::evidence::Likeness;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES};

/// Measures Original against one stranger after another. A pair always gets the same ones.
pub struct Sampling {
    original: Grid,
    source: Source,
    current: Option<Sample>,
}

enum Source {
    /// Suspect's layout, filled from random solutions.
    Fillings(Baseline),
    /// As many cells as Suspect has, of the stock solution that it was dug from.
    Digs { solution: Grid, givens: usize },
}

enum Sample {
    Distance(Search),
    Kept(KeptSearch),
}

impl Sampling {
    pub fn new(Both { original, suspect }: Both<&Profile>) -> Self {
        let source = match original.stock().and(suspect.stock()) {
            Some(&solution) => Source::Digs { solution, givens: suspect.givens().givens() },
            None => Source::Fillings(Baseline::new(original.givens(), suspect.givens())),
        };
        Self { original: *original.givens(), source, current: None }
    }

    /// One sample of the distance, without a pause.
    pub fn distance(&self, index: usize) -> usize {
        distance(&self.original, &self.source.stranger(index)).distance
    }

    /// Does one slice of work. Returns whether all samples are there.
    pub fn advance(&mut self, comparison: &mut Comparison) -> bool {
        let Some((measure, index)) = next_wanted(comparison) else { return true };
        let sample = self.current.get_or_insert_with(|| {
            let stranger = self.source.stranger(index);
            match measure {
                Measure::Distance => Sample::Distance(Search::new(&self.original, &stranger)),
                Measure::Kept => Sample::Kept(KeptSearch::new(&self.original, &stranger)),
            }
        });
        let (samples, value) = match sample {
            Sample::Distance(search) => {
                let distance = search.advance(Search::SLICE).then(|| search.best().distance);
                (&mut comparison.distance_samples, distance)
            }
            Sample::Kept(search) => {
                let kept = search.advance(Search::SLICE).then(|| search.best().kept);
                (&mut comparison.kept_samples, kept)
            }
        };
        if let Some(value) = value {
            samples.push(value);
            self.current = None;
        }
        false
    }
}

fn next_wanted(comparison: &Comparison) -> Option<(Measure, usize)> {
    let likeness = comparison.evidence().map(|evidence| evidence.likeness);
    let (kept, distances) = (comparison.kept_samples.len(), comparison.distance_samples.len());
    if matches!(likeness, Some(Likeness::KeepsGivens { .. })) && kept < SAMPLES {
        return Some((Measure::Kept, kept));
    }
    (distances < SAMPLES).then_some((Measure::Distance, distances))
}

impl Source {
    fn stranger(&self, index: usize) -> Grid {
        match *self {
            Self::Fillings(baseline) => baseline.filling(index),
            Self::Digs { solution, givens } => {
                let mut cells: [usize; CELLS] = std::array::from_fn(|cell| cell);
                Random::new(index as u64).shuffle(&mut cells);
                cells[givens..].iter().fold(solution, |grid, &cell| grid.with(cell, 0))
            }
        }
    }
}

mod moves;
mod picture;
mod plain;
mod reading;
mod verdicts;

use samedoku_solver::Random;
use samedoku_solver::chessman::Strip;

/// A strip from its first cells; the rest are empty.
fn strip(cells: &str) -> Strip {
    format!("{cells:.<30}").parse().unwrap()
}

/// A strip in which each cell holds a chessman with the given chance in 100.
fn random_strip(random: &mut Random, percent: usize) -> Strip {
    (1..=30).fold(Strip::default(), |strip, cell| strip.with(cell, random.below(100) < percent))
}

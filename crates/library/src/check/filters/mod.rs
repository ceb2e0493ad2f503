//! The filters, which bring up the few pairs that are worth comparing.

pub mod kept_givens;
pub mod keys;
pub mod near_copies;
pub mod near_solutions;
pub mod variants;

use super::candidates::Candidates;
use super::part::Part;

/// Some suspects, made ready for one kind of match.
pub trait Sieve: Send + Sync {
    /// Roughly the nanoseconds that it takes for each original.
    fn cost(&self) -> f64;

    /// Starts on a part of the originals.
    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn Sifting + 'a>;
}

/// A [`Sieve`] at work on one part.
pub trait Sifting {
    /// Works for a few milliseconds. Gives the share that is then done, or `None` at the end.
    fn step(&mut self, found: &mut Candidates) -> Option<f64>;
}

//! The filters, which bring up the few pairs that are worth comparing.

pub mod clues;
pub mod grids;
pub mod kept_givens;
pub mod keys;
pub mod layouts;
pub mod near_copies;
pub mod near_solutions;
mod neighbours;
pub mod other_solutions;

use crate::part::Part;

/// The puzzles that are looked for, made ready for one kind of match.
pub trait Filter<S>: Send + Sync {
    /// Roughly the nanoseconds that it takes for each puzzle of a part.
    fn cost(&self) -> f64;

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<S> + 'a>;
}

/// A [`Filter`] at work on one part.
pub trait FilterRun<S> {
    /// Works for a few milliseconds. Gives the share that is then done, or `None` at the end.
    fn step(&mut self, sink: &mut S) -> Option<f64>;
}

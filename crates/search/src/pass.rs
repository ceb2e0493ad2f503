use samedoku_compare::variant::Reach;
use samedoku_puzzle::Disguise;
use samedoku_solver::collection::{self, Criteria};

use crate::filters::clues::Clues;
use crate::filters::grids::Grids;
use crate::filters::{Filter, FilterRun};
use crate::list::List;
use crate::part::Part;

/// The puzzle `a` that was looked for and the puzzle `b` that was found, with the disguise that
/// takes the first to the second. [`Basis`](crate::Basis) says what its distance counts.
pub type Match = collection::Match<Disguise>;

/// Keeps what its owner wants of the matches.
pub trait Sink {
    /// No puzzle from this number on is looked for any more.
    fn sought_end(&self) -> usize {
        usize::MAX
    }

    /// Whether the pair with these numbers is worth proving.
    fn wants(&self, _a: usize, _b: usize) -> bool {
        true
    }

    /// Takes a match that was found in `part`.
    fn take(&mut self, found: Match, part: &Part);
}

impl Sink for Vec<Match> {
    fn take(&mut self, found: Match, _: &Part) {
        self.push(found);
    }
}

/// Which puzzles each one that is looked for is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// All.
    Any,
    /// Those after it, as in an audit, where both are of one list.
    Later,
}

/// The puzzles that are looked for, ready for some filters that feed a sink `S`. Threads may share it.
pub struct Pass<S> {
    pub(crate) filters: Vec<Box<dyn Filter<S>>>,
}

impl<S: Sink> Pass<S> {
    /// Finds every pair that meets `criteria`. The `sought` puzzles are numbered from `first`.
    pub fn of_pairs(sought: List, first: usize, criteria: Criteria, pairing: Pairing) -> Self {
        let mut pass = Self { filters: Vec::new() };
        pass.add(Grids::new(sought.grids, &sought.variants, first, criteria, pairing));
        pass.add(Clues::new(sought.variants, first, Reach::Within(criteria.within), pairing));
        pass
    }
}

impl<S> Pass<S> {
    pub(crate) fn add<F: Filter<S> + 'static>(&mut self, filters: impl IntoIterator<Item = F>) {
        for filter in filters {
            self.filters.push(Box::new(filter));
        }
    }

    /// Roughly the seconds that it takes for so many puzzles, on one core.
    pub fn seconds_for(&self, puzzles: usize) -> f64 {
        cost(&self.filters) * puzzles as f64 / 1e9
    }

    /// Starts on one part.
    pub fn sweep<'a>(&'a self, part: &'a Part) -> Sweep<'a, S> {
        Sweep { filters: &self.filters, part, done: 0, current: None, share: 0.0 }
    }
}

/// A [`Pass`] at work on one [`Part`]. Dropping it cancels it.
pub struct Sweep<'a, S> {
    filters: &'a [Box<dyn Filter<S>>],
    part: &'a Part<'a>,
    /// The filters that are through.
    done: usize,
    /// The next one, and how far it has come.
    current: Option<Box<dyn FilterRun<S> + 'a>>,
    share: f64,
}

impl<S> Sweep<'_, S> {
    /// Works for a few milliseconds, and says whether all is done.
    pub fn step(&mut self, sink: &mut S) -> bool {
        let Some(filter) = self.filters.get(self.done) else { return true };
        match self.current.get_or_insert_with(|| filter.start(self.part)).step(sink) {
            Some(share) => self.share = share,
            None => (self.done, self.current, self.share) = (self.done + 1, None, 0.0),
        }
        false
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let current = self.filters.get(self.done).map_or(0.0, |it| it.cost() * self.share);
        (cost(&self.filters[..self.done]) + current) / cost(self.filters).max(1.0)
    }

    /// Does all steps that are left.
    pub fn finish(mut self, sink: &mut S) {
        while !self.step(sink) {}
    }
}

fn cost<S>(filters: &[Box<dyn Filter<S>>]) -> f64 {
    filters.iter().map(|filter| filter.cost()).sum()
}

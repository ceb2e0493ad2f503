use std::ops::Range;

use samedoku_puzzle::Role;

use super::candidates::Candidates;
use super::depth::Depth;
use super::filters::kept_givens::KeptGivens;
use super::filters::keys::Keys;
use super::filters::near_copies::NearCopies;
use super::filters::near_solutions::NearSolutions;
use super::filters::variants::Variants;
use super::filters::{Sieve, Sifting};
use super::part::Part;
use super::search::Search;
use super::suspect::Suspect;

/// One trip through all the originals, or all the suspects, with some filters. Threads may share it.
pub struct Pass {
    among: Role,
    sieves: Vec<Box<dyn Sieve>>,
    /// Its share of all the deep work, unless it only looks up.
    of_deep_work: Option<Range<f64>>,
}

impl Pass {
    pub(super) fn of_look_ups(among: Role, suspects: &[Suspect], search: &mut Search) -> Self {
        let sieves = vec![boxed(Keys::new(suspects, &mut search.candidates))];
        Self { among, sieves, of_deep_work: None }
    }

    pub(super) fn in_depth(
        among: Role,
        suspects: &[Suspect],
        depth: Depth,
        share: Range<f64>,
    ) -> Self {
        let mut sieves = vec![boxed(Variants::new(suspects))];
        sieves.extend(NearCopies::all(suspects, depth).into_iter().map(boxed));
        sieves.extend(NearSolutions::all(suspects, depth).into_iter().map(boxed));
        sieves.extend(KeptGivens::new(suspects, depth).map(boxed));
        Self { among, sieves, of_deep_work: Some(share) }
    }

    /// Whose puzzles its parts are to hold.
    pub fn among(&self) -> Role {
        self.among
    }

    /// Whether it runs the dearer filters, which take nearly all the time.
    pub fn is_deep(&self) -> bool {
        self.of_deep_work.is_some()
    }

    /// How far the work is once this `share` of its puzzles is swept. The deep passes count as one.
    pub fn progress(&self, share: f64) -> f64 {
        self.of_deep_work.as_ref().map_or(share, |own| own.start + share * (own.end - own.start))
    }

    /// Starts on one part.
    pub fn sweep<'a>(&'a self, part: &'a Part) -> Sweep<'a> {
        let found = Candidates::new(self.among);
        Sweep { pass: self, part, done: 0, current: None, share: 0.0, found }
    }
}

fn boxed(sieve: impl Sieve + 'static) -> Box<dyn Sieve> {
    Box::new(sieve)
}

/// A [`Pass`] at work on one [`Part`]. Dropping it cancels it.
pub struct Sweep<'a> {
    pass: &'a Pass,
    part: &'a Part,
    /// The sieves that are through.
    done: usize,
    /// The next one, and how far it has come.
    current: Option<Box<dyn Sifting + 'a>>,
    share: f64,
    found: Candidates,
}

impl Sweep<'_> {
    /// Works for a few milliseconds, and says whether all is done.
    pub fn step(&mut self) -> bool {
        let Some(sieve) = self.pass.sieves.get(self.done) else { return true };
        let sifting = self.current.get_or_insert_with(|| sieve.start(self.part));
        match sifting.step(&mut self.found) {
            Some(share) => self.share = share,
            None => (self.done, self.current, self.share) = (self.done + 1, None, 0.0),
        }
        false
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let cost = |sieves: &[Box<dyn Sieve>]| sieves.iter().map(|sieve| sieve.cost()).sum::<f64>();
        let sieves = &self.pass.sieves;
        let current = sieves.get(self.done).map_or(0.0, |sieve| sieve.cost() * self.share);
        (cost(&sieves[..self.done]) + current) / cost(sieves).max(1.0)
    }

    /// What it brings up, after any steps that are still to do.
    pub fn finish(mut self) -> Candidates {
        while !self.step() {}
        self.found
    }

    /// What it has brought up so far, for a search that ends here.
    pub fn stop(self) -> Candidates {
        self.found
    }
}

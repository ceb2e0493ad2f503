use super::candidates::Candidates;
use super::filters::{Sieve, Sifting};
use super::part::Part;

/// One trip through all the originals, with some filters. Threads may share it.
pub struct Pass {
    pub(super) sieves: Vec<Box<dyn Sieve>>,
    pub(super) is_deep: bool,
}

impl Pass {
    /// Whether this is the second pass, whose filters take nearly all the time.
    pub fn is_deep(&self) -> bool {
        self.is_deep
    }

    /// Starts on one part of the originals.
    pub fn sweep<'a>(&'a self, part: &'a Part) -> Sweep<'a> {
        Sweep { pass: self, part, done: 0, current: None, share: 0.0, found: Candidates::default() }
    }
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
}

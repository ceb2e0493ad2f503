//! Every way to reach the least rows so far.

use std::hint::select_unpredictable;

use super::candidate::Candidate;

/// A list whose slots outlive its entries, so that filling it needs no branch on their worth.
#[derive(Default)]
pub struct Candidates {
    slots: Vec<Candidate>,
    count: usize,
    least_key: u64,
}

impl Candidates {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
        self.least_key = u64::MAX;
    }

    #[inline(always)]
    pub fn push(&mut self, candidate: Candidate) {
        self.put(self.count, candidate);
        self.count += 1;
    }

    /// Keeps the candidates that have the least key since the list was cleared.
    #[inline(always)]
    pub fn offer(&mut self, key: u64, candidate: Candidate) {
        let place = select_unpredictable(key < self.least_key, 0, self.count);
        self.put(place, candidate);
        self.count = place + usize::from(key <= self.least_key);
        self.least_key = self.least_key.min(key);
    }

    #[inline(always)]
    fn put(&mut self, place: usize, candidate: Candidate) {
        loop {
            match self.slots.get_mut(place) {
                Some(slot) => return *slot = candidate,
                None => self.slots = grown(std::mem::take(&mut self.slots)),
            }
        }
    }

    pub fn truncate(&mut self, count: usize) {
        self.count = count;
    }

    #[inline(always)]
    pub fn all(&mut self) -> &mut [Candidate] {
        &mut self.slots[..self.count]
    }
}

/// Takes the slots by value, so that the list's other fields can stay in registers.
#[cold]
#[inline(never)]
fn grown(mut slots: Vec<Candidate>) -> Vec<Candidate> {
    slots.resize(slots.len() + 64, Candidate::start(0));
    slots
}

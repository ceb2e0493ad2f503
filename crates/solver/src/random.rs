/// A seeded source of random numbers that gives the same sequence natively and in wasm.
#[derive(Clone, Debug)]
pub struct Random(fastrand::Rng);

impl Random {
    /// The sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number in `0..end`.
    ///
    /// # Panics
    /// If `end` is 0 or does not fit 32 bits.
    pub fn below(&mut self, end: usize) -> usize {
        // Drawing a `usize` would make the sequence depend on the pointer width.
        let end = u32::try_from(end).expect("a bound of 32 bits");
        self.0.u32(..end) as usize
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

//! Seeded random choices.

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// A number within `reach` of 0, more often near it.
    pub fn spread(&mut self, reach: f32) -> f32 {
        reach * (self.0.f32() - self.0.f32())
    }

    /// As likely to be doubled as halved.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.f32() < share
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.u32(..end as u32) as usize
    }

    pub fn digit(&mut self) -> usize {
        1 + self.below(9)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// Which puzzles are joined so far. The least number of a family stands for it.
#[derive(Clone, Default)]
pub struct Links {
    parents: Vec<u32>,
}

impl Links {
    /// So many puzzles, each on its own.
    pub fn new(puzzles: usize) -> Self {
        Self { parents: (0..puzzles as u32).collect() }
    }

    /// The first puzzle of this one's family.
    pub fn first(&mut self, mut number: usize) -> usize {
        while self.parents[number] as usize != number {
            self.parents[number] = self.parents[self.parents[number] as usize];
            number = self.parents[number] as usize;
        }
        number
    }

    pub fn are_joined(&mut self, one: usize, other: usize) -> bool {
        self.first(one) == self.first(other)
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first(one), self.first(other));
        self.parents[one.max(other)] = one.min(other) as u32;
    }
}

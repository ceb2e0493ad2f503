/// One thing that a solution must meet. Cells count from 0, and in a set of digits bit 0 is a 1.
pub enum Condition {
    /// The cell holds one of these digits.
    Among(usize, u16),
    /// No digit stands twice in these cells.
    Distinct(Vec<usize>),
    /// The cells' digits, each times its weight, add up to the total.
    Sum {
        /// Each cell with its weight.
        terms: Vec<(usize, i32)>,
        /// Their total.
        total: i32,
    },
    /// Two different cells hold digits that go together.
    Pair {
        /// The two cells.
        cells: [usize; 2],
        /// For each digit of the first, those that the second may hold.
        partners: [u16; 16],
    },
    /// The digits pass a test that reads them one by one.
    Automaton(Automaton),
}

/// A test that reads cells in order, and keeps what it must of them in one number, its memory.
pub struct Automaton {
    /// The cells.
    pub cells: Vec<usize>,
    /// The memory after one more digit, unless that fails the test. It starts as 0.
    pub step: Box<Step>,
    /// Whether the test is passed with this memory at the end.
    pub passes: Box<dyn Fn(u64) -> bool>,
}

/// Takes the memory, the number of cells that have been read, and the next digit.
type Step = dyn Fn(u64, usize, u64) -> Option<u64>;

impl Condition {
    /// Whether it holds in a full grid of digits from 1 to 16.
    pub fn holds(&self, digits: &[u8]) -> bool {
        let bit = |cell: usize| 1_u16 << (digits[cell] - 1);
        match self {
            Self::Among(cell, allowed) => allowed & bit(*cell) != 0,
            Self::Distinct(cells) => {
                let seen = cells.iter().fold(0, |seen, &cell| seen | bit(cell));
                seen.count_ones() as usize == cells.len()
            }
            Self::Sum { terms, total } => {
                let worth = terms.iter().map(|&(cell, weight)| weight * i32::from(digits[cell]));
                worth.sum::<i32>() == *total
            }
            Self::Pair { cells: [first, second], partners } => {
                partners[usize::from(digits[*first]) - 1] & bit(*second) != 0
            }
            Self::Automaton(Automaton { cells, step, passes }) => {
                let read = |memory, (index, &cell): (usize, &usize)| {
                    step(memory, index, digits[cell].into())
                };
                cells.iter().enumerate().try_fold(0, read).is_some_and(passes)
            }
        }
    }
}

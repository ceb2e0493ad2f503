//! The digits that each cell may still hold.

use std::ops::Index;

use crate::cell_set::{Cell, CellSet};

/// A set of digits, in which bit 0 is a 1.
pub type Digits = u16;

pub type Candidates = [Digits; 256];

/// Some cell, house or clue has no room left.
pub struct Contradiction;

pub type Outcome = Result<(), Contradiction>;

pub struct Board {
    pub candidates: Candidates,
    /// The cells that have lost a digit since their checks were last told.
    pub changed: CellSet,
    /// Those that have come down to one, which their peers may still hold.
    pub settled: Vec<Cell>,
}

impl Board {
    pub fn new(candidates: Candidates) -> Self {
        Self { candidates, changed: CellSet::default(), settled: Vec::with_capacity(256) }
    }

    /// Strikes out all but these digits.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Outcome {
        let (before, left) = (self[cell], self[cell] & digits);
        if left != before {
            require(left != 0)?;
            self.candidates[usize::from(cell)] = left;
            self.changed.insert(cell);
            if is_single(left) {
                self.settled.push(cell);
            }
        }
        Ok(())
    }

    /// The digits that any of these cells may hold.
    #[inline]
    pub fn union(&self, cells: &[Cell]) -> Digits {
        cells.iter().fold(0, |all, &cell| all | self[cell])
    }
}

impl Index<Cell> for Board {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: Cell) -> &Digits {
        &self.candidates[usize::from(cell)]
    }
}

#[inline]
pub fn require(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// The empty set passes too.
#[inline]
pub fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline]
pub fn least(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline]
pub fn greatest(digits: Digits) -> i32 {
    16 - digits.leading_zeros() as i32
}

/// The digits from `low` to `high`, which may lie beyond 1 and 16.
#[inline]
pub fn from_to(low: i32, high: i32) -> Digits {
    let up_to = |digit: i32| ((1_u32 << digit.clamp(0, 16)) - 1) as Digits;
    up_to(high) & !up_to(low - 1)
}

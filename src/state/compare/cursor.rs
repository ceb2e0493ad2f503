//! What the keys do in a grid.

use samedoku_puzzle::Size;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Fills the cell, or with 0 clears it, and moves on.
    Digit(u8),
    Backspace,
    Delete,
    /// Moves by rows and columns, as far as the grid's edge.
    Move(i8, i8),
}

impl Key {
    /// The key that a keyboard event names, if a grid of this size has a use for it. The letters
    /// from A stand for the digits from 10.
    pub fn named(name: &str, size: Size) -> Option<Self> {
        Some(match name {
            "." | " " => Self::Digit(0),
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "ArrowUp" => Self::Move(-1, 0),
            "ArrowDown" => Self::Move(1, 0),
            "ArrowLeft" => Self::Move(0, -1),
            "ArrowRight" => Self::Move(0, 1),
            "Home" => Self::Move(0, i8::MIN),
            "End" => Self::Move(0, i8::MAX),
            "PageUp" => Self::Move(i8::MIN, 0),
            "PageDown" => Self::Move(i8::MAX, 0),
            _ => Self::Digit(name.parse::<char>().ok()?.to_digit(size.side() as u32 + 1)? as u8),
        })
    }
}

/// The cell that the next key acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// Past the last cell, once that one has been typed.
    place: usize,
    /// Where the user put it. Backspace takes back what was typed since, and goes no further.
    start: usize,
}

/// A digit for a cell; 0 empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub cell: usize,
    pub digit: u8,
}

impl Cursor {
    pub fn at(cell: usize) -> Self {
        Self { place: cell, start: cell }
    }

    pub fn cell(self, size: Size) -> usize {
        self.place.min(size.cells() - 1)
    }

    /// Moves as `key` says.
    pub fn press(&mut self, key: Key, size: Size) -> Option<Edit> {
        let (cell, side) = (self.cell(size), size.side());
        match key {
            Key::Digit(digit) => {
                self.place = cell + 1;
                Some(Edit { cell, digit })
            }
            Key::Backspace if self.place > self.start => {
                self.place -= 1;
                Some(Edit { cell: self.cell(size), digit: 0 })
            }
            Key::Backspace | Key::Delete => Some(Edit { cell, digit: 0 }),
            Key::Move(down, right) => {
                let moved =
                    |line: usize, by: i8| line.saturating_add_signed(by.into()).min(side - 1);
                *self = Self::at(moved(cell / side, down) * side + moved(cell % side, right));
                None
            }
        }
    }
}

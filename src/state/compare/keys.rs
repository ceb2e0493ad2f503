//! What the keys do in a grid.

use samedoku_solver::sudoku::CELLS;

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
    /// The key that a keyboard event names, if grids have a use for it.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "." | " " => Self::Digit(0),
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "ArrowUp" => Self::Move(-1, 0),
            "ArrowDown" => Self::Move(1, 0),
            "ArrowLeft" => Self::Move(0, -1),
            "ArrowRight" => Self::Move(0, 1),
            "Home" => Self::Move(0, -8),
            "End" => Self::Move(0, 8),
            "PageUp" => Self::Move(-8, 0),
            "PageDown" => Self::Move(8, 0),
            _ => match name.as_bytes() {
                [digit @ b'0'..=b'9'] => Self::Digit(digit - b'0'),
                _ => return None,
            },
        })
    }
}

/// The cell that the next key acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub cell: usize,
    /// Typing brought it here, so Backspace means the cell before, as it does in text.
    typing: bool,
}

impl Cursor {
    pub fn at(cell: usize) -> Self {
        Self { cell: cell.min(CELLS - 1), typing: false }
    }

    /// Moves as `key` says, and gives the cell to write and its digit, if any.
    pub fn press(&mut self, key: Key, on_a_given: bool) -> Option<(usize, u8)> {
        let cell = self.cell;
        match key {
            Key::Digit(digit) => {
                *self = Self { typing: cell + 1 < CELLS, ..Self::at(cell + 1) };
                Some((cell, digit))
            }
            Key::Backspace if self.typing || !on_a_given => {
                self.cell = cell.saturating_sub(1);
                Some((self.cell, 0))
            }
            Key::Backspace | Key::Delete => Some((cell, 0)),
            Key::Move(down, right) => {
                let moved = |line: usize, by: i8| line.saturating_add_signed(by.into()).min(8);
                *self = Self::at(moved(cell / 9, down) * 9 + moved(cell % 9, right));
                None
            }
        }
    }
}

use std::sync::Arc;

use samedoku_classic::Grid;
use serde::{Deserialize, Serialize};

use crate::Size;

/// A Sudoku of any size, classic or variant. Its givens need not obey the rules.
///
/// Cloning is cheap, and a classic 9×9 puzzle allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle(Form);

/// A puzzle that could be `Classic` always is, so that equal puzzles compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Form {
    Classic(Grid),
    General(Arc<General>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct General {
    size: Size,
    givens: Vec<u8>,
    has_unread_clues: bool,
}

impl Puzzle {
    /// A 9×9 puzzle with the usual rules and nothing but givens.
    #[inline]
    pub const fn classic(givens: Grid) -> Self {
        Self(Form::Classic(givens))
    }

    /// A 9×9 variant of which only the givens are known.
    pub fn with_unread_clues(givens: Grid) -> Self {
        let givens = givens.cells().to_vec();
        Self(Form::General(Arc::new(General {
            size: Size::CLASSIC,
            givens,
            has_unread_clues: true,
        })))
    }

    /// The way to the 9×9 kernels: the grid, if that is all there is to the puzzle.
    #[inline]
    pub fn as_classic(&self) -> Option<Grid> {
        match self.0 {
            Form::Classic(grid) => Some(grid),
            Form::General(_) => None,
        }
    }

    /// The givens of any 9×9 puzzle, whatever else it has.
    #[inline]
    pub fn givens_grid(&self) -> Option<Grid> {
        self.as_classic().or_else(|| Grid::new(self.givens().try_into().ok()?))
    }

    /// Its size.
    pub fn size(&self) -> Size {
        match &self.0 {
            Form::Classic(_) => Size::CLASSIC,
            Form::General(general) => general.size,
        }
    }

    /// All cells, row by row, each a digit or 0 for empty.
    #[inline]
    pub fn givens(&self) -> &[u8] {
        match &self.0 {
            Form::Classic(grid) => grid.cells(),
            Form::General(general) => &general.givens,
        }
    }

    /// The number of filled cells.
    pub fn given_count(&self) -> usize {
        self.givens().iter().filter(|&&digit| digit != 0).count()
    }

    /// This puzzle with one cell replaced; 0 empties it. A cell or a digit beyond its size changes
    /// nothing.
    #[must_use]
    pub fn with_given(mut self, cell: usize, digit: u8) -> Self {
        if cell < self.size().cells() && usize::from(digit) <= self.size().side() {
            match &mut self.0 {
                Form::Classic(grid) => *grid = grid.with(cell, digit),
                Form::General(general) => Arc::make_mut(general).givens[cell] = digit,
            }
        }
        self
    }

    /// Whether it has clues, regions or rules beyond the usual ones of its size.
    pub fn is_variant(&self) -> bool {
        self.has_unread_clues()
    }

    /// Whether it is known to have clues that are not here, as a variant read from a picture is.
    pub fn has_unread_clues(&self) -> bool {
        matches!(&self.0, Form::General(general) if general.has_unread_clues)
    }

    /// Whether there is nothing on the grid.
    pub fn is_empty(&self) -> bool {
        self.given_count() == 0 && !self.is_variant()
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::classic(Grid::EMPTY)
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::classic(givens)
    }
}

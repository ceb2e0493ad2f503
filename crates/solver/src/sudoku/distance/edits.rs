use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::Grid;

/// What happens to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// An empty cell gets this digit.
    Added(u8),
    /// This digit is rubbed out.
    Removed(u8),
    /// One digit gives way to another.
    Changed {
        /// The old digit.
        from: u8,
        /// The new digit.
        to: u8,
    },
}

/// A given added, removed or changed. It displays as an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The cell, counted from 0, row by row.
    pub cell: usize,
    /// What happens to it.
    pub change: Change,
}

impl Edit {
    /// `grid` with this edit made.
    pub fn apply(&self, grid: &Grid) -> Grid {
        match self.change {
            Change::Added(to) | Change::Changed { to, .. } => grid.with(self.cell, to),
            Change::Removed(_) => grid.with(self.cell, 0),
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.change {
            Change::Added(digit) => write!(out, "Add {digit} in"),
            Change::Removed(digit) => write!(out, "Remove {digit} from"),
            Change::Changed { from, to } => write!(out, "Change {from} to {to} in"),
        }?;
        write!(out, " row {}, column {}", self.cell / 9 + 1, self.cell % 9 + 1)
    }
}

/// The edits that turn one grid into another as they stand, in reading order.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, distance::edits};
/// let list = edits(&Grid::EMPTY, &Grid::EMPTY.with(15, 5));
/// assert_eq!(list[0].to_string(), "Add 5 in row 2, column 7");
/// ```
pub fn edits(from: &Grid, to: &Grid) -> Vec<Edit> {
    let edit = |(cell, (&from, &to))| {
        let change = match (from, to) {
            _ if from == to => return None,
            (0, _) => Change::Added(to),
            (_, 0) => Change::Removed(from),
            _ => Change::Changed { from, to },
        };
        Some(Edit { cell, change })
    };
    from.cells().iter().zip(to.cells()).enumerate().filter_map(edit).collect()
}

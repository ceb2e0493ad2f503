//! Sheets and tables: their cells, the grids among them, and the lines of text that stand for them.

mod grids;
mod layout;
mod table;

pub use self::table::{MemoryBudget, Table};

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

//! A sheet or a table, and the lines of text that stand for it.

use std::collections::BTreeMap;

use super::grids::{self, Cells};
use crate::cause::Cause;
use crate::cells::on_one_line;
use crate::limits::TABLE_BYTES;

/// What a cell costs besides its text.
const CELL_BYTES: usize = 80;
/// No program has more rows or columns.
const FARTHEST: usize = 1 << 24;
/// Wider and taller stretches of empty cells are narrowed, since they can be no part of a grid.
const WIDEST_GAP: usize = 100;
const TALLEST_GAP: usize = 9;

/// Counts the memory that a document's text takes, since a few bytes can repeat a cell for ever.
#[derive(Default)]
pub struct MemoryBudget(usize);

impl MemoryBudget {
    pub fn take(&mut self, bytes: usize) -> Result<(), Cause> {
        self.0 = self.0.saturating_add(CELL_BYTES + bytes);
        let too_large = Cause::TooLarge { what: "the document's text", bytes: TABLE_BYTES };
        if self.0 > TABLE_BYTES { Err(too_large) } else { Ok(()) }
    }
}

#[derive(Default)]
pub struct Table {
    pub name: String,
    cells: Cells,
    /// Its rows and columns. A sheet goes on for ever.
    extent: Option<(usize, usize)>,
}

impl Table {
    pub fn set(
        &mut self,
        row: usize,
        column: usize,
        text: &str,
        budget: &mut MemoryBudget,
    ) -> Result<(), Cause> {
        budget.take(text.len())?;
        if !text.trim().is_empty() {
            self.cells.insert((row.min(FARTHEST), column.min(FARTHEST)), text.into());
        }
        Ok(())
    }

    /// Notes that it has at least so many rows and columns.
    pub fn reach(&mut self, rows: usize, columns: usize) {
        let (_, width) = self.extent.unwrap_or_default();
        self.extent = Some((rows.min(FARTHEST), width.max(columns).min(FARTHEST)));
    }

    #[must_use]
    pub fn without_edges(self) -> Self {
        Self { extent: None, ..self }
    }

    pub fn height(&self) -> usize {
        let filled = || self.cells.keys().next_back().map_or(0, |(row, _)| row + 1);
        self.extent.map_or_else(filled, |(rows, _)| rows)
    }

    /// Each grid as nine lines under its heading, and the other rows with tabs between their cells.
    /// The lines are numbered by their rows.
    pub fn into_lines(mut self) -> Vec<(usize, String)> {
        let grids = grids::take_all(&mut self.cells, self.extent);
        let keeps_empty_rows = grids.is_empty();
        let filled_width = self.cells.keys().map(|(_, column)| column + 1).max().unwrap_or(0);
        let width = self.extent.map_or(filled_width, |(_, columns)| columns).min(WIDEST_GAP);
        let height = self.height();
        let mut rows: BTreeMap<usize, Vec<(usize, String)>> = BTreeMap::new();
        for ((row, column), text) in self.cells {
            rows.entry(row).or_default().push((column, text));
        }
        let (mut lines, mut grids, mut next_row) = (Vec::new(), grids.into_iter().peekable(), 0);
        for (row, cells) in rows.into_iter().chain([(height, Vec::new())]) {
            if keeps_empty_rows {
                let empty = (next_row..row).take(TALLEST_GAP);
                lines.extend(empty.map(|row| (row + 1, fields(&[], width))));
            } else if row > next_row {
                lines.push((row, String::new()));
            }
            while let Some(grid) = grids.next_if(|grid| grid.top <= row || cells.is_empty()) {
                lines.extend(grid.lines);
            }
            match &cells[..] {
                [] => {}
                [(_, text)] if text.len() > 1 => {
                    lines.extend(text.lines().map(|line| (row + 1, line.into())))
                }
                _ => lines.push((row + 1, fields(&cells, width))),
            }
            next_row = row + 1;
        }
        lines
    }
}

fn fields(cells: &[(usize, String)], width: usize) -> String {
    let (mut line, mut last) = (String::new(), 0);
    for (column, text) in cells {
        line.push_str(&"\t".repeat((column - last).min(WIDEST_GAP)));
        line.push_str(&on_one_line(text, '\t'));
        last = *column;
    }
    line + &"\t".repeat(width.saturating_sub(last + 1))
}

//! A sheet or a table, and the lines of text that stand for it.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use super::Place;
use super::grids::{self, Cells};
use super::layout::{HiddenLines, shrink_blocks};
use crate::cause::Cause;
use crate::cells::on_one_line;
use crate::limits::TABLE_BYTES;
use crate::other_sizes::SIDES;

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
    pub is_hidden: bool,
    /// Whether cells were left out, as their style hides them.
    pub has_unseen_cells: bool,
    pub hidden_rows: Vec<Range<usize>>,
    pub hidden_columns: Vec<Range<usize>>,
    /// The cells that are fields in which a solver may type.
    pub editable: Vec<Place>,
    cells: Cells,
    /// The addresses of the puzzles that its cells link to.
    links: Vec<(Place, String)>,
    /// The rows and columns of each merged block, by its first cell.
    merged: BTreeMap<Place, (usize, usize)>,
    /// Its rows and columns. A sheet goes on for ever.
    extent: Option<(usize, usize)>,
}

impl Table {
    pub fn set(
        &mut self,
        (row, column): Place,
        text: &str,
        budget: &mut MemoryBudget,
    ) -> Result<(), Cause> {
        budget.take(text.len())?;
        if !text.trim().is_empty() {
            self.cells.insert((row.min(FARTHEST), column.min(FARTHEST)), text.into());
        }
        Ok(())
    }

    pub fn get(&self, place: Place) -> &str {
        self.cells.get(&place).map_or("", String::as_str)
    }

    pub fn clear(&mut self, place: Place) {
        self.cells.remove(&place);
    }

    pub fn link(
        &mut self,
        (row, column): Place,
        address: String,
        budget: &mut MemoryBudget,
    ) -> Result<(), Cause> {
        budget.take(address.len())?;
        self.links.push(((row.min(FARTHEST), column), address));
        Ok(())
    }

    pub fn merge(&mut self, (row, column): Place, (rows, columns): (usize, usize)) {
        if rows.max(columns) > 1
            && rows.min(columns) > 0
            && row.max(column).max(rows).max(columns) < FARTHEST
        {
            self.merged.insert((row, column), (rows, columns));
        }
    }

    /// Whether anything in it is hidden.
    pub fn hides_cells(&self) -> bool {
        let [rows, columns] = self.hidden_lines();
        let mut places = self.cells.keys().chain(self.links.iter().map(|(place, _)| place));
        self.has_unseen_cells
            || places.any(|&(row, column)| !rows.shown(row).1 || !columns.shown(column).1)
    }

    fn hidden_lines(&self) -> [HiddenLines; 2] {
        [&self.hidden_rows, &self.hidden_columns].map(|runs| HiddenLines::new(runs.clone()))
    }

    /// Whether it is about the size of a grid, and holds little but digits.
    pub fn looks_like_grid(&self) -> bool {
        let (rows, columns) = self.extent.unwrap_or_default();
        let words = self.cells.values().filter(|text| text.chars().count() > 2).count();
        (4..=20).contains(&rows) && (4..=20).contains(&columns) && words <= 2
    }

    /// The one grid whose boxes or bands are these tables, if they fill its cells.
    pub fn of_boxes(&self, boxes: &[(Place, &Self)]) -> Option<Self> {
        let ((rows, columns), (height, width)) = (self.extent?, boxes.first()?.1.extent?);
        let side = rows.checked_mul(height).filter(|side| (4..=16).contains(side))?;
        let texts = || boxes.iter().flat_map(|(_, inner)| inner.cells.values());
        // A page of small puzzles is square too.
        let are_puzzles = height == width
            && height >= 4
            && (height * width != side
                || texts().all(|text| text.len() == 1 && text.as_str() <= "4"));
        let is_grid = columns.checked_mul(width) == Some(side)
            && boxes.len() == rows * columns
            && boxes.iter().all(|(_, inner)| inner.extent == Some((height, width)))
            && self.cells.is_empty();
        let mut whole = Self { extent: Some((side, side)), ..Self::default() };
        for &((top, left), inner) in boxes.iter().filter(|_| is_grid) {
            let moved = |&(row, column): &Place| {
                (top.min(side) * height + row.min(side), left.min(side) * width + column.min(side))
            };
            whole
                .cells
                .extend(inner.cells.iter().map(|(place, text)| (moved(place), text.clone())));
            whole.editable.extend(inner.editable.iter().map(moved));
        }
        (is_grid && !are_puzzles && boxes.len() > 1).then_some(whole)
    }

    /// Where only some of a grid's cells can be typed in, those hold a solver's digits.
    fn drop_entries(&mut self) {
        let span = |line: fn(&Place) -> usize| {
            let lines = self.editable.iter().map(line);
            lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
        };
        let spans = [span(|place| place.0), span(|place| place.1)];
        let [rows, columns] = spans.map(|span| span.saturating_add(1));
        if self.editable.len() < rows.saturating_mul(columns) || rows < 4 {
            self.editable.iter().for_each(|place| drop(self.cells.remove(place)));
        }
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
        self.drop_entries();
        shrink_blocks(&mut self.cells, mem::take(&mut self.merged));
        let [rows, columns] = self.hidden_lines();
        let shown = |((row, column), text): (Place, String)| {
            let ((row, is_row_shown), (column, is_shown)) =
                (rows.shown(row), columns.shown(column));
            (is_row_shown && is_shown).then_some(((row, column), text))
        };
        self.cells = mem::take(&mut self.cells).into_iter().filter_map(shown).collect();
        self.links = mem::take(&mut self.links).into_iter().filter_map(shown).collect();
        self.extent =
            self.extent.map(|(height, width)| (rows.shown(height).0, columns.shown(width).0));
        let mut lines = self.shown_lines();
        for (number, _) in &mut lines {
            *number = rows.line(number.saturating_sub(1)).min(FARTHEST) + 1;
        }
        lines
    }

    /// Moves a sheet's digits to its left edge, if they span just the columns of a grid of another size.
    fn drop_small_margin(&mut self) {
        let digits = || self.cells.iter().filter(|(_, text)| text.len() <= 2);
        let columns = || digits().map(|((_, column), _)| *column);
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let is_alone = |&(row, _): &Place| self.cells.range((row, 0)..(row + 1, 0)).count() == 1;
        let is_grids = self.extent.is_none()
            && SIDES.contains(&(right - left + 1))
            && (right - left > 9 || digits().all(|(_, text)| text != "9"))
            && self.cells.iter().all(|(place, text)| text.len() <= 2 || is_alone(place));
        if is_grids {
            let moved = |((row, column), text): (Place, String)| {
                ((row, column.clamp(left, right) - left), text)
            };
            self.cells = mem::take(&mut self.cells).into_iter().map(moved).collect();
        }
    }

    fn shown_lines(mut self) -> Vec<(usize, String)> {
        let grids = grids::take_all(&mut self.cells, self.extent);
        self.drop_small_margin();
        let keeps_empty_rows = grids.is_empty();
        let filled_width = self.cells.keys().map(|(_, column)| column + 1).max().unwrap_or(0);
        let width = self.extent.map_or(filled_width, |(_, columns)| columns).min(WIDEST_GAP);
        let linked_rows = self.links.iter().map(|((row, _), _)| row + 1);
        let height = linked_rows.fold(self.height(), usize::max);
        let mut rows: BTreeMap<usize, Vec<(usize, String)>> = BTreeMap::new();
        for ((row, column), text) in self.cells {
            rows.entry(row).or_default().push((column, text));
        }
        // A link follows the fields of its row, or the whole table if that row may be a grid's.
        let mut last_links = Vec::new();
        self.links.sort_by_key(|(place, _)| *place);
        for ((row, _), address) in self.links {
            let cells = rows.entry(row).or_default();
            match cells.last() {
                Some(_) if cells.len() > 1 && cells.iter().all(|(_, text)| text.len() <= 2) => {
                    last_links.push((row + 1, address));
                }
                last => cells.push((
                    last.map_or(0, |last| last.0.saturating_add(1)).max(filled_width),
                    address,
                )),
            }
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
        lines.append(&mut last_links);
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

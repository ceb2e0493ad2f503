//! A table while its rows are read.

use samedoku_solver::sudoku::{CELLS, box_of};

use super::Block;
use super::paint::Paint;
use super::tags::Tag;
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::sheets::{MemoryBudget, Table};

#[derive(Default)]
pub struct OpenTable {
    pub table: Table,
    pub row: usize,
    pub column: usize,
    /// Where each row starts in the source.
    pub row_starts: Vec<usize>,
    row_repeats: usize,
    pub cell: OpenCell,
    /// Where each run of OpenDocument's columns ends, and the style of its cells.
    columns: Vec<(usize, Paint)>,
    /// The row and the column of each table within it, and which block that is.
    pub inner: Vec<((usize, usize), usize)>,
}

#[derive(Default)]
pub struct OpenCell {
    repeats: usize,
    pub span: usize,
    pub links: Vec<String>,
    pub is_editable: bool,
}

impl OpenTable {
    pub fn add_columns(&mut self, tag: &Tag, own: Paint, of_cells: Paint) {
        let start = self.columns.last().map_or(0, |column| column.0);
        let end = start.saturating_add(tag.count("number-columns-repeated"));
        self.columns.push((end, of_cells));
        if !own.takes_room() {
            self.table.hidden_columns.push(start..end);
        }
    }

    pub fn paint_of_column(&self) -> Paint {
        let run = self.columns.partition_point(|&(end, _)| end <= self.column);
        self.columns.get(run).map(|column| column.1).unwrap_or_default()
    }

    pub fn start_row(&mut self, tag: &Tag) {
        (self.column, self.row_repeats) = (0, tag.count("number-rows-repeated"));
    }

    pub fn end_row(&mut self, start: usize, takes_room: bool) {
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        self.row_starts.push(start);
        self.table.reach(self.row, self.column);
        self.table.hidden_rows.extend((!takes_room).then_some(rows));
    }

    pub fn start_cell(&mut self, tag: &Tag) {
        let (repeats, span) = (tag.count("number-columns-repeated"), tag.count("colspan"));
        self.cell = OpenCell { repeats, span, ..OpenCell::default() };
        let merged = (tag.count("number-rows-spanned"), tag.count("number-columns-spanned"));
        self.table.merge((self.row, self.column), merged);
    }

    pub fn end_cell(&mut self, text: &str, budget: &mut MemoryBudget) -> Result<(), Cause> {
        let OpenCell { repeats, span, links, is_editable } = std::mem::take(&mut self.cell);
        let (place, end) = ((self.row, self.column), self.column.saturating_add(repeats));
        if !text.is_empty() && repeats > 0 {
            for row in self.row..self.row.saturating_add(self.row_repeats) {
                (self.column..end)
                    .try_for_each(|column| self.table.set((row, column), text, budget))?;
            }
        }
        links.into_iter().try_for_each(|link| self.table.link(place, link, budget))?;
        self.table.editable.extend(is_editable.then_some(place));
        self.column = end.saturating_add(span.saturating_sub(1));
        Ok(())
    }

    /// Adds it to `blocks`. If the tables within it are the boxes of one grid, that replaces them.
    pub fn finish(mut self, end: usize, blocks: &mut Vec<Block>) {
        let inner: Vec<_> = (self.inner.iter())
            .filter_map(|&(place, block)| match blocks.get(block)? {
                Block::Table(table, _) => Some((place, table)),
                Block::Paragraph(_) => None,
            })
            .collect();
        if let Some(whole) = self.table.of_boxes(&inner) {
            let later = blocks.split_off(self.inner[0].1);
            blocks.extend(later.into_iter().filter(
                |block| matches!(block, Block::Paragraph(text) if !text.trim().is_empty()),
            ));
            self.table = whole;
            self.row_starts.truncate(1);
        }
        self.row_starts.push(end);
        blocks.push(Block::Table(self.table, self.row_starts));
    }
}

/// A field of a form.
pub struct Field {
    pub value: String,
    /// Whether a solver may type in it.
    pub is_editable: bool,
    /// Its offset in the source.
    pub start: usize,
}

/// The grid of 81 fields that lie in no table. They run along its rows, or else fill box after box.
pub fn of_fields(fields: &[Field], end: usize, budget: &mut MemoryBudget) -> Result<Block, Cause> {
    let in_box = |cell: usize| box_of(cell) * 9 + cell / 9 % 3 * 3 + cell % 3;
    let obeys_rules = |order: &dyn Fn(usize) -> usize| {
        let digits = (0..CELLS).map(|cell| fields[order(cell)].value.parse().unwrap_or(0));
        grid_of(&digits.collect::<Vec<u8>>()).is_ok_and(|grid| grid.obeys_rules())
    };
    let is_by_boxes = !obeys_rules(&|cell| cell) && obeys_rules(&in_box);
    let mut table = Table::default();
    table.reach(9, 9);
    for cell in 0..CELLS {
        let Field { value, is_editable, .. } =
            &fields[if is_by_boxes { in_box(cell) } else { cell }];
        table.set((cell / 9, cell % 9), value, budget)?;
        table.editable.extend(is_editable.then_some((cell / 9, cell % 9)));
    }
    Ok(Block::Table(table, vec![fields[0].start, end]))
}

//! Gathers rows, and decides where one grid ends and the next begins.
//!
//! Nothing is handed on before the rows end, because one missing row would put all the grids
//! after it out of step.

pub mod assemble;
pub mod diagrams;

use self::assemble::Surroundings;
use crate::cells::EMPTY_FIELD;
use crate::limits::HELD_ROWS;
use crate::text::output::Output;
use crate::text::rows::vacant;
use crate::text::rows::{EMPTY_LINE, Lead, RULE, Row, RowStyle, WIDEST_ROW};

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// The rows that are certainly rows.
    filled: usize,
    gap: u8,
    widest_gap: u8,
    around: Surroundings,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn is_mid_grid(&self) -> bool {
        !self.filled.is_multiple_of(9)
    }

    pub fn widen_gap(&mut self, by: u8) {
        self.gap = self.gap.saturating_add(by);
    }

    pub fn add_rule(&mut self, rule: &str) {
        self.around.starred_frame |= rule.starts_with("*--");
        self.widen_gap(RULE);
    }

    pub fn add_row(&mut self, mut row: Row, out: &mut Output) {
        row.gap = std::mem::take(&mut self.gap);
        let may_end_grid = row.gap >= self.widest_gap && self.rows.len().is_multiple_of(9);
        if self.rows.len() >= if may_end_grid { HELD_ROWS } else { 2 * HELD_ROWS } {
            self.around.unchecked = true;
            let around = self.around;
            self.finish(out);
            out.pass_on();
            self.around = around;
        }
        if !self.rows.is_empty() {
            self.widest_gap = self.widest_gap.max(row.gap);
        }
        self.filled += usize::from(row.vacancy().is_none());
        self.rows.push(row);
    }

    #[inline]
    pub fn finish(&mut self, out: &mut Output) {
        if !self.rows.is_empty() {
            std::mem::take(self).resolve(out);
        }
    }

    fn resolve(mut self, out: &mut Output) {
        // The column numbers of a table would count as one of its filled rows.
        let is_table = self.rows.iter().any(|row| row.uses(EMPTY_FIELD));
        if is_table && has_column_numbers(&self.rows) {
            self.rows.remove(0);
        }
        if let Err(error) = vacant::settle(&mut self.rows) {
            return out.skip(error);
        }
        if !self.rows.is_empty() && !assemble::from_wrapped(&self.rows, out) {
            cut(&self.rows, self.around, out);
        }
    }
}

/// Cuts at the widest gaps, then at the narrower ones within each piece.
fn cut(rows: &[Row], around: Surroundings, out: &mut Output) {
    let rows = without_heading(rows);
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let pieces: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap < widest).collect();
    let is_even = pieces.len() == rows.len();
    if is_even && rows.len() == 18 && rows.iter().all(|row| row.style == RowStyle::Compact) {
        out.expect_pair();
    }
    if is_even || rows.len() == 9 || (rows.len() <= WIDEST_ROW && widest < EMPTY_LINE) {
        return assemble::from_rows(rows, around, out);
    }
    let stands_alone = |piece: &[Row]| {
        without_heading(piece).len().is_multiple_of(9)
            || assemble::is_noise(piece)
            || piece[0].written() > WIDEST_ROW
    };
    let mut rest = rows;
    for group in pieces.chunk_by(|a, b| !stands_alone(a) && !stands_alone(b)) {
        let (rows, after) = rest.split_at(group.iter().map(|piece| piece.len()).sum());
        rest = after;
        match group {
            [piece] if assemble::from_wrapped(piece, out) => {}
            [piece] => cut(piece, around, out),
            _ => join(rows, group, around, out),
        }
    }
}

/// Reads neighbouring pieces, none of which is whole grids by itself.
fn join(rows: &[Row], pieces: &[&[Row]], around: Surroundings, out: &mut Output) {
    let mut start = 0;
    let straddles = pieces.iter().any(|piece| {
        let (first, end) = (start, start + piece.len());
        start = end;
        // Ten rows beside eight are two damaged grids, not two sound ones with a stray gap.
        piece.len() == 10 || (first % 9 != 0 && end % 9 != 0 && first / 9 != end / 9)
    });
    let are_bands =
        pieces.len().is_multiple_of(3) && pieces.iter().all(|piece| (2..=4).contains(&piece.len()));
    if rows.len().is_multiple_of(9) && !straddles {
        assemble::from_rows(rows, around, out);
    } else if are_bands {
        let mut rest = rows;
        for bands in pieces.chunks(3) {
            let (grid, after) = rest.split_at(bands.iter().map(|band| band.len()).sum());
            assemble::from_rows(grid, around, out);
            rest = after;
        }
    } else if pieces.iter().all(|piece| piece.len() > 5) {
        pieces.iter().for_each(|piece| cut(piece, around, out));
    } else {
        assemble::reject(rows, assemble::miscounted(rows), out);
    }
}

/// Leaves out one line too many at the top, if it numbers the columns or is no row at all.
fn without_heading(rows: &[Row]) -> &[Row] {
    let [first, second, ..] = rows else { return rows };
    let is_no_row = first.is_noise() && (first.fault.is_some() || first.width() != second.width());
    if rows.len() % 9 == 1 && (is_no_row || has_column_numbers(rows)) { &rows[1..] } else { rows }
}

/// A first row of 1 to 9 is common in made-up grids, so there must be a second sign.
fn has_column_numbers(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let digits: Vec<u8> =
        first.symbols.iter().copied().filter(|&symbol| symbol != EMPTY_FIELD).collect();
    let is_numbered = matches!(second.lead, Lead::Number { .. }) && second.width() > 9;
    let has_blanks =
        rows.iter().any(|row| row.symbols.iter().any(|symbol| !matches!(symbol, b'1'..=b'9')));
    (digits == b"123456789" || digits == b"012345678")
        && (is_numbered || (first.style == RowStyle::Separated && rows.len() == 10 && has_blanks))
}

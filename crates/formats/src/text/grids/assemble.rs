//! From rows to puzzles, or to the plainest reason why they make none.

use samedoku_puzzle::{Record, Regions};
use samedoku_solver::sudoku::{CELLS, Grid};

use crate::cause::{Cause, ReadError};
use crate::cells::{EMPTY_FIELD, from_symbols, with_other_blank};
use crate::text::grids::diagrams;
use crate::text::output::repeats::WrittenForm;
use crate::text::output::{ONE_LINE, Output};
use crate::text::rows::candidates;
use crate::text::rows::vacant::only_window;
use crate::text::rows::{Lead, Row, RowStyle, WIDEST_ROW};
use crate::{found, other_sizes, region_maps};

/// What surrounds some rows.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// Simple Sudoku's frame, in which it copies the current position after the givens.
    pub starred_frame: bool,
    /// There were too many rows to wait and see that they come in nines.
    pub unchecked: bool,
}

/// Reads rows that should come in nines.
pub fn from_rows(rows: &[Row], around: Surroundings, out: &mut Output) {
    if is_noise(rows) {
        return out.hint(miscounted(rows));
    }
    if let Some((givens, regions)) = beside_its_map(rows) {
        out.grid(found::record_at(givens, rows[0].line, "Nine-line grid"), WrittenForm::SpacedRows);
        return out.map(regions, rows[0].line);
    }
    if rows.iter().all(|row| row.written() > WIDEST_ROW) && other_size(rows).is_none() {
        if diagrams::is_diagram(rows, out.between()) {
            return out.diagram(wrong_length(&rows[0]));
        }
        return rows.iter().for_each(|row| out.skip(wrong_length(row)));
    }
    if !rows.len().is_multiple_of(9) {
        return reject(rows, miscounted(rows), out);
    }
    for rows in rows.chunks(9) {
        match nine_rows(rows.to_vec()) {
            Ok(record) => add_grid(record, rows, around, out),
            Err(error) => reject(rows, error, out),
        }
    }
}

/// The puzzle and the regions of rows that hold the two side by side.
fn beside_its_map(rows: &[Row]) -> Option<(Grid, Regions)> {
    let is_pair =
        rows.len() == 9 && rows.iter().all(|row| row.width() == 18 && row.fault.is_none());
    let half = |start: usize| -> Vec<u8> {
        rows.iter().flat_map(|row| &row.symbols[start..start + 9]).copied().collect()
    };
    [(0, 9), (9, 0)].into_iter().filter(|_| is_pair).find_map(|(givens, map)| {
        Some((from_symbols(&half(givens)).ok()?, region_maps::of_labels(&half(map))?))
    })
}

/// Adds the record of nine rows, unless they are a table of figures.
fn add_grid(mut record: Record, rows: &[Row], around: Surroundings, out: &mut Output) {
    if let Some(givens) = record.puzzle().as_classic() {
        if diagrams::are_figures(rows, &givens) {
            return out.diagram(Cause::NoPuzzle.at(rows[0].line, 1));
        }
        if around.unchecked && !givens.obeys_rules() {
            let warning = "It breaks Sudoku's rules. If a row is missing further up, \
                its rows belong to two puzzles.";
            record.warn(warning);
        }
    }
    let form = match rows[0].style {
        _ if record.origin().format() == Some(candidates::NAME) => WrittenForm::PencilMarks,
        _ if around.starred_frame => WrittenForm::StarredFrame,
        RowStyle::Compact => WrittenForm::CompactRows,
        _ => WrittenForm::SpacedRows,
    };
    out.grid(record, form);
}

/// Reports rows that make no grid: as damage, unless they are a diagram.
pub fn reject(rows: &[Row], error: ReadError, out: &mut Output) {
    if diagrams::is_diagram(rows, out.between()) { out.diagram(error) } else { out.skip(error) }
}

/// Reads a line of separated cells, which may hold several puzzles.
pub fn from_one_line(mut row: Row, out: &mut Output) {
    if row.written().is_multiple_of(CELLS) {
        row.retain(&|_, symbol| symbol != EMPTY_FIELD);
    }
    if let Some(singles) = candidates::from_places(&row.symbols) {
        return out.grid(candidates::record(singles, row.line), WrittenForm::PencilMarks);
    }
    if row.fault.is_some() || !row.width().is_multiple_of(CELLS) {
        return out.skip(wrong_length(&row));
    }
    for (index, symbols) in row.symbols.chunks(CELLS).enumerate() {
        let givens =
            from_symbols(symbols).map_err(|(at, cause)| row.error(index * CELLS + at, cause));
        let givens = givens.and_then(|givens| unbracketed(givens, std::slice::from_ref(&row)));
        out.add(
            givens.map(|givens| found::record_at(givens, row.line, ONE_LINE)),
            WrittenForm::Line,
        );
    }
}

/// Reads lines of 81 cells that were broken at a fixed width, and says if that is what they are.
pub fn from_wrapped(rows: &[Row], out: &mut Output) -> bool {
    let width = rows[0].width().max(1);
    let lines = CELLS.div_ceil(width);
    let fits = |(index, row): (usize, &Row)| {
        let place = index % lines;
        let is_unbroken = width > 1 || row.gap == 0 || place.is_multiple_of(9);
        row.written() == width.min(CELLS - place * width)
            && row.width() == row.written()
            && is_unbroken
    };
    // Nine lines of 27 cells could as well be three grids side by side.
    let is_wrapped = (width == 1 || width > WIDEST_ROW)
        && rows.len().is_multiple_of(lines)
        && !(width == 27 && rows.len().is_multiple_of(9))
        && rows.iter().enumerate().all(fits);
    if !is_wrapped {
        return false;
    }
    for rows in rows.chunks(lines) {
        let mut record =
            grid(rows).map(|givens| found::record_at(givens, rows[0].line, "Wrapped line"));
        if let Ok(record) = &mut record
            && !CELLS.is_multiple_of(width)
        {
            record.warn(format!("Its 81 cells were joined from {lines} lines."));
        }
        out.add(record, WrittenForm::Line);
    }
    true
}

/// Whether these lines are too little like a grid to be reported as a damaged one.
pub fn is_noise(rows: &[Row]) -> bool {
    rows.len() <= 2 && rows.iter().all(Row::is_noise)
}

/// Why rows that do not come in nines make no grid.
pub fn miscounted(rows: &[Row]) -> ReadError {
    let first = &rows[0];
    let cause = match (other_size(rows), rows) {
        (Some(size), _) => size,
        (None, [row]) if row.width() != 9 => return wrong_length(row),
        (None, _) => {
            match rows.iter().find(|row| row.fault.is_some() || row.width() != first.width()) {
                Some(_)
                    if !first.uses(EMPTY_FIELD)
                        && let Some(error) = row_fault(rows) =>
                {
                    return error;
                }
                _ => Cause::Rows(rows.len()),
            }
        }
    };
    cause.at(first.line, first.column)
}

fn other_size(rows: &[Row]) -> Option<Cause> {
    let columns = rows[0].width();
    let is_even = rows.len() >= 4 && rows.iter().all(|row| row.width() == columns);
    // A trailing comma adds a field, but no cell.
    let has_nine = columns == 9 || rows.iter().all(|row| row.written() == 9);
    let is_read = rows.len() == columns && other_sizes::SIDES.contains(&columns);
    let cause = if is_read {
        Cause::DoubtfulSize(columns)
    } else {
        Cause::Size { rows: rows.len(), columns }
    };
    (is_even && !has_nine && columns <= 36).then_some(cause)
}

fn wrong_length(row: &Row) -> ReadError {
    let cause = if row.has_lost_spaces() { Cause::Spaces } else { Cause::Length(row.width()) };
    let is_counted = !row.width().is_multiple_of(CELLS)
        && row.fault.as_ref().is_some_and(|fault| matches!(fault.cause, Cause::RowLength(1)));
    row.fault.clone().filter(|_| !is_counted).unwrap_or_else(|| row.error(CELLS, cause))
}

fn row_fault(rows: &[Row]) -> Option<ReadError> {
    let row = rows.iter().find(|row| row.fault.is_some() || row.width() != 9)?;
    let has_blanks =
        |row: &Row| row.symbols.iter().any(|symbol| !matches!(symbol, b'1'..=b'9' | b' '));
    let are_spaces =
        !rows.iter().any(has_blanks) && rows.iter().filter(|row| row.written() < 8).count() > 3;
    let is_number = |row: &Row| {
        row.symbols.iter().all(u8::is_ascii_digit) && (row.width() == 1 || row.symbols[0] != b'0')
    };
    let lack_zeros =
        rows.iter().all(|row| row.style == RowStyle::Compact && row.width() <= 9 && is_number(row))
            && rows.iter().filter(|row| row.width() < 9).count() > 1
            && rows.iter().any(has_blanks);
    let cause = match (are_spaces, lack_zeros) {
        (true, _) => Cause::Spaces,
        (_, true) => Cause::malformed(
            "the rows seem to be numbers that have lost their leading zeros; write all 9 cells of each",
        ),
        _ => Cause::RowLength(row.width()),
    };
    Some(row.fault.clone().unwrap_or_else(|| row.error(9, cause)))
}

fn nine_rows(mut rows: Vec<Row>) -> Result<Record, ReadError> {
    if let Some(record) = with_unusual_blank(&rows) {
        return Ok(record);
    }
    drop_leads(&mut rows);
    let is_table = rows.iter().any(|row| row.uses(EMPTY_FIELD));
    if is_table {
        drop_margins(&mut rows)?;
    }
    let line = rows[0].line;
    if let Some(size) = other_size(&rows) {
        return Err(size.at(line, rows[0].column));
    }
    if let Some(error) = row_fault(&rows) {
        return Err(error);
    }
    if rows.iter().any(|row| row.style == RowStyle::Candidates) {
        return with_candidates(rows);
    }
    Ok(found::record_at(
        grid(&rows)?,
        line,
        if is_table { "Table of cells" } else { "Nine-line grid" },
    ))
}

fn with_unusual_blank(rows: &[Row]) -> Option<Record> {
    let Cause::Stray(blank) = rows.iter().find_map(|row| row.fault.as_ref())?.cause else {
        return None;
    };
    let characters = |row: &Row| {
        row.characters.clone().unwrap_or_else(|| String::from_utf8_lossy(&row.symbols).into())
    };
    let text: String = rows.iter().map(characters).collect();
    let givens = with_other_blank(text.chars(), blank)
        .filter(|_| rows.iter().all(|row| row.width() == 9))?;
    Some(found::record_at(givens, rows[0].line, "Nine-line grid"))
}

/// Drops the bullets or the numbers of the rows, if all have them and would else be too long.
fn drop_leads(rows: &mut [Row]) {
    let length = |row: &Row| if let Lead::Number { symbols, .. } = row.lead { symbols } else { 1 };
    let steps_by = |step: i32| {
        rows.windows(2).all(|pair| match (pair[0].lead, pair[1].lead) {
            (Lead::Number { value: a, .. }, Lead::Number { value: b, .. }) => {
                i32::from(b) - i32::from(a) == step
            }
            _ => false,
        })
    };
    // A spaced row that starts with a blank looks the same, so it must not be this grid's blank.
    let has_bullet = |row: &Row| {
        let is_close = matches!(row.columns[..], [_, second, third, ..] if third - second <= 1);
        row.lead == Lead::Bullet && (is_close || !row.symbols[1..].contains(&row.symbols[0]))
    };
    if (rows.iter().all(has_bullet) || steps_by(1) || steps_by(-1))
        && rows.iter().filter(|row| row.width() >= 9 + length(row)).count() > 4
    {
        for row in rows {
            let length = length(row);
            row.retain(&|index, _| index >= length);
        }
    }
}

/// Keeps the nine columns of a table that are its grid.
fn drop_margins(rows: &mut [Row]) -> Result<(), ReadError> {
    let writes_blanks =
        |row: &Row| row.symbols.iter().any(|symbol| !matches!(*symbol, b'1'..=b'9' | EMPTY_FIELD));
    let writes_all = rows.iter().filter(|row| row.written() == 9).count() > 4
        && rows.iter().all(|row| row.width() > 9 || row.written() == 9);
    let last_is_empty = rows.iter().all(|row| row.symbols.last() == Some(&EMPTY_FIELD));
    if rows.iter().all(|row| row.written() == 9)
        || (rows.iter().any(writes_blanks) && (writes_all || last_is_empty))
    {
        rows.iter_mut().for_each(|row| row.retain(&|_, symbol| symbol != EMPTY_FIELD));
        return Ok(());
    }
    let width = rows[0].width();
    if width <= 9 || rows.iter().any(|row| row.width() != width) {
        return Ok(());
    }
    let is_used = |&column: &usize| rows.iter().any(|row| row.symbols[column] != EMPTY_FIELD);
    if width == 11 && !is_used(&3) && !is_used(&7) && is_used(&0) && is_used(&10) {
        rows.iter_mut().for_each(|row| row.retain(&|index, _| index % 4 != 3));
        return Ok(());
    }
    let (first, last) =
        ((0..width).find(is_used).unwrap_or(0), (0..width).rfind(is_used).unwrap_or(0));
    let start = only_window(first, last, width).ok_or(Cause::Margins(width).at(rows[0].line, 1))?;
    rows.iter_mut().for_each(|row| row.retain(&|index, _| (start..start + 9).contains(&index)));
    Ok(())
}

fn with_candidates(mut rows: Vec<Row>) -> Result<Record, ReadError> {
    let line = rows[0].line;
    let has_blank = |row: &Row| {
        row.style != RowStyle::Candidates
            && row.symbols.iter().any(|symbol| !matches!(symbol, b'1'..=b'9'))
    };
    if let Some(row) = rows
        .iter()
        .find(|row| row.style == RowStyle::Candidates)
        .filter(|_| rows.iter().any(has_blank))
    {
        let cause = Cause::malformed("a cell holds more than one digit, in a grid that has blanks");
        return Err(
            row.error(row.symbols.iter().position(|&symbol| symbol == b'0').unwrap_or(0), cause)
        );
    }
    if rows.iter().all(|row| row.marked_givens == 0) {
        // No position leaves only one cell open, so this is a digit too many.
        let mut open = rows.iter().flat_map(|row| {
            row.symbols
                .iter()
                .enumerate()
                .filter(|(_, symbol)| **symbol == b'0')
                .map(move |(place, _)| (row, place))
        });
        if let (Some((row, place)), None) = (open.next(), open.next()) {
            return Err(row.error(place, Cause::malformed("a cell holds more than one digit")));
        }
        return Ok(candidates::record(grid(&rows)?, line));
    }
    for row in &mut rows {
        for (place, symbol) in row.symbols.iter_mut().enumerate() {
            if row.marked_givens >> place & 1 == 0 {
                *symbol = b'0';
            }
        }
    }
    Ok(found::record_at(grid(&rows)?, line, candidates::NAME))
}

/// The grid of rows that have 81 cells between them.
fn grid(rows: &[Row]) -> Result<Grid, ReadError> {
    if let Some(fault) = rows.iter().find_map(|row| row.fault.clone()) {
        return Err(fault);
    }
    let symbols: Vec<u8> = rows.iter().flat_map(|row| row.symbols.iter().copied()).collect();
    let givens = from_symbols(&symbols).map_err(|(index, cause)| {
        let width = rows[0].width();
        let row = &rows[(index / width).min(rows.len() - 1)];
        match cause {
            Cause::Spaces if row.written() == 8 => row.error(index % width, Cause::RowLength(8)),
            _ => row.error(index % width, cause),
        }
    })?;
    unbracketed(givens, rows)
}

fn unbracketed(givens: Grid, rows: &[Row]) -> Result<Grid, ReadError> {
    let bracketed: usize = rows.iter().map(|row| row.bracketed).sum();
    match rows.iter().find(|row| row.bracketed > 0) {
        Some(row) if bracketed < givens.givens() => {
            let doubt = "some digits are in brackets, and it is not clear which are the givens";
            Err(row.error(0, Cause::malformed(doubt)))
        }
        _ => Ok(givens),
    }
}

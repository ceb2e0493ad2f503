//! Lines that are a row of blanks in one grid, and a rule or a margin in another.

use crate::cause::{Cause, ReadError};
use crate::text::rows::{EMPTY_LINE, RULE, Row};

/// Turns into gaps the vacant lines that cannot be rows.
///
/// # Errors
/// If that leaves a choice of which are rows.
pub fn settle(rows: &mut Vec<Row>) -> Result<(), ReadError> {
    let mut kinds: Vec<u8> = rows.iter().filter_map(Row::vacancy).collect();
    kinds.sort_unstable();
    kinds.dedup();
    // Empty fields round nine written cells are margins, not blanks.
    let shows = |row: &Row, kind: u8| {
        row.vacancy().is_none()
            && row.uses(kind)
            && (!kind.is_ascii_whitespace() || row.written() < 9)
    };
    kinds.retain(|&kind| rows.iter().any(|row| shows(row, kind)));
    to_gaps(rows, &|_, row| row.vacancy().is_some_and(|kind| !kinds.contains(&kind)));

    let is_filled = |row: &Row| row.vacancy().is_none();
    let filled = rows.iter().filter(|row| is_filled(row)).count();
    let mut paragraphs = rows.chunk_by(|_, next| next.gap < EMPTY_LINE);
    let is_grids = paragraphs.all(|rows| rows.len() == 9) || (rows.len() == 18 && filled != 9);
    if filled == rows.len() || rows.len() <= 9 || is_grids {
        return Ok(());
    }
    let are_vacant = |places: &[usize]| places.iter().all(|&place| !is_filled(&rows[place]));
    let first = rows.iter().position(is_filled).unwrap_or(0);
    let last = rows.iter().rposition(is_filled).unwrap_or(0);
    let unclear = || {
        let vacant = rows.iter().find(|row| !is_filled(row)).unwrap_or(&rows[0]);
        Err(Cause::VacantRows.at(vacant.line, 1))
    };
    // Rules come in pairs, so a lone line of blanks may as well be a row, with another repeated.
    if rows.len() == 10 && rows.iter().any(|row| !is_filled(row) && row.written() == 9) {
        return unclear();
    }
    if filled % 9 == 0 {
        to_gaps(rows, &|_, row| !is_filled(row));
    } else if rows.len() == 11 && are_vacant(&[3, 7]) {
        to_gaps(rows, &|place, _| place % 4 == 3);
    } else if rows.len() == 13 && are_vacant(&[0, 4, 8, 12]) {
        to_gaps(rows, &|place, _| place % 4 == 0);
    } else if let Some(start) = only_window(first, last, rows.len()) {
        to_gaps(rows, &|place, _| !(start..start + 9).contains(&place));
    } else {
        return unclear();
    }
    Ok(())
}

/// The start of the only nine neighbours, among `length`, that include `first` and `last`.
pub fn only_window(first: usize, last: usize, length: usize) -> Option<usize> {
    let (earliest, latest) = (last.saturating_sub(8), first.min(length.checked_sub(9)?));
    (earliest == latest).then_some(earliest)
}

fn to_gaps(rows: &mut Vec<Row>, is_gap: &dyn Fn(usize, &Row) -> bool) {
    let (mut place, mut gap) = (0, 0u8);
    rows.retain_mut(|row| {
        let keeps = !is_gap(place, row);
        row.gap = row.gap.saturating_add(gap);
        let own = if row.written() == 0 { EMPTY_LINE } else { RULE };
        gap = if keeps { 0 } else { row.gap.saturating_add(own) };
        place += 1;
        keeps
    });
}

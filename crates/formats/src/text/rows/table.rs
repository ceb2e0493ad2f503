//! Rows whose blanks are left out: empty fields of a table, or spaces in fixed places.

use std::ops::Range;

use crate::cause::Cause;
use crate::cells::{EMPTY_FIELD, cell};
use crate::text::lines::tidy::Line;
use crate::text::rows::{Lead, Row, RowStyle};

const BARS: [char; 3] = ['|', '!', ':'];
/// A longer field makes its line words instead of a damaged row.
const LONGEST_FIELD: usize = 8;

/// The one cell that a word stands for, as people, spreadsheets and programs write it.
pub fn word_cell(word: &str) -> Option<u8> {
    match *word.as_bytes() {
        [symbol] => cell(symbol).map(|_| symbol),
        [b'-', b'1'] => Some(b'0'),
        [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..] => {
            let fraction = word[1..].trim_start_matches('.').trim_start_matches('0');
            (["", "e+00", "E+00"].contains(&fraction) && !word.contains("..")).then_some(digit)
        }
        _ => ["none", "null", "nil", "nan"]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
            .then_some(b'0'),
    }
}

pub fn not_one_cell(field: &str) -> Cause {
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (Some(stray), None) => Cause::Stray(stray),
        _ => Cause::Malformed(format!("“{field}” is not one digit or a blank")),
    }
}

/// A first word such as `7` or `12.`, which may number the row.
pub fn number_lead(word: &str) -> Lead {
    let number = word.strip_suffix('.').unwrap_or(word);
    let value = number.parse().ok().filter(|_| word.len() <= 4 && !word.starts_with('+'));
    value.map_or(Lead::Nothing, |value| Lead::Number { value, symbols: word.len() })
}

/// A row with one cell in each field, of which some are empty.
pub fn delimited(line: &Line, span: Range<usize>, mid_grid: bool) -> Option<Row> {
    let span = quoted_array(&line.text, span);
    let text = &line.text[span.clone()];
    let delimiters: [&[char]; 5] = [&['\t'], &[';'], &[','], &['&'], &BARS];
    let delimiter = delimiters.into_iter().find(|&marks| text.matches(marks).count() >= 6)?;
    let mut fields = fields(text, delimiter, span.start);
    if delimiter == BARS {
        if text.contains(":-") || text.contains("-:") {
            // The rule under the head of a Markdown table.
            return None;
        }
        unframe(&mut fields);
        // Where cells are padded, a doubled bar only marks the edge of a box.
        if fields.iter().any(|(_, field)| field.contains(' ')) {
            fields.retain(|(_, field)| !field.is_empty());
        }
    }
    let mut row = Row::new(line, RowStyle::Separated);
    let mut faults = 0;
    for (index, &(offset, field)) in fields.iter().enumerate() {
        let column = line.column(offset + field.len() - field.trim_start().len());
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        if index == 0 && word_cell(field).is_none_or(|_| field.len() == 1) {
            row.lead = number_lead(field);
        }
        match word_cell(field) {
            Some(symbol) => row.push(symbol, column),
            None if field.is_empty() => row.push(EMPTY_FIELD, column),
            None if index == 0 && row.lead != Lead::Nothing => {
                field.bytes().for_each(|symbol| row.push(symbol, column));
            }
            None if field.len() > LONGEST_FIELD
                || field.contains(['[', ']', '{', '}', '(', ')', '|']) =>
            {
                return None;
            }
            None => {
                faults += 1;
                row.push_fault(not_one_cell(field), column);
            }
        }
    }
    let is_row = match faults {
        0 => row.width() >= if row.written() == 0 { 9 } else { 6 },
        _ => faults <= 2 && row.width() >= 9 && (mid_grid || row.written() > 2 * faults),
    };
    // Without empty fields, words do better, except to name a field such as `n/a`.
    let has_word = |(_, field): &(usize, &str)| {
        field.len() > 2 && field.contains(char::is_alphabetic) && !field.contains([' ', '=', ':'])
    };
    let names_field = faults > 0 && row.width() == 9 && fields.iter().any(has_word);
    (is_row && (row.uses(EMPTY_FIELD) || names_field)).then_some(row)
}

/// The inside of `['5', '', …]`, whose empty strings are fields. Other text stays whole.
fn quoted_array(text: &str, span: Range<usize>) -> Range<usize> {
    let part = &text[span.clone()];
    let inside = part.rfind('[').zip(part.find(']')).filter(|&(open, close)| {
        open < close
            && ["''", "\"\"", "' '", "\" \""].iter().any(|empty| part[open..close].contains(empty))
    });
    inside.map_or(span.clone(), |(open, close)| span.start + open + 1..span.start + close)
}

/// A row of just nine signs, in which colons are the blanks and so cannot be bars.
pub fn with_colons(line: &Line) -> Option<Row> {
    let cells = line.content();
    let is_row = cells.len() == 9
        && cells.bytes().all(|it| matches!(it, b'1'..=b':'))
        && cells.contains(':');
    let mut row = is_row.then(|| Row::new(line, RowStyle::Compact))?;
    (row.column..)
        .zip(cells.replace(':', ".").bytes())
        .for_each(|(column, it)| row.push(it, column));
    Some(row)
}

/// A row as the arguments of a macro of LaTeX's: `\row {5}{ }{3}…`.
pub fn braced(line: &Line, span: Range<usize>) -> Option<Row> {
    let text = &line.text[span.clone()];
    let first = memchr::memchr(b'{', text.as_bytes()).filter(|_| text.matches('}').count() >= 8)?;
    let mut row = Row::new(line, RowStyle::Separated);
    for (offset, group) in fields(&text[first + 1..], &['{'], span.start + first + 1) {
        let (inside, after) = group.split_once('}')?;
        let symbol = if inside.trim().is_empty() { b'.' } else { word_cell(inside.trim())? };
        row.push(symbol, line.column(offset));
        after.bytes().all(|byte| b" \t%}".contains(&byte)).then_some(())?;
    }
    (line.raw.contains('\\') && row.width() <= 10).then_some(row)
}

/// A row of digits and spaces that has exactly the width of one of the usual layouts.
pub fn positional(line: &Line, span: Range<usize>) -> Option<Row> {
    let text = &line.text[span.clone()];
    let is_known = text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|' | b'!'));
    if !is_known || text.bytes().filter(u8::is_ascii_digit).count() >= 9 {
        return None;
    }
    let mut groups = fields(text, &BARS, span.start);
    if groups.len() == 5 {
        unframe(&mut groups);
    }
    let lengths: Vec<usize> = groups.iter().map(|(_, group)| group.len()).collect();
    // Where each group's first cell is, and how far apart the cells are.
    let (firsts, step): (&[usize], usize) = match lengths[..] {
        [9] | [3, 3, 3] => (&[0, 0, 0], 1),
        [17] | [5, 5, 5] => (&[0, 0, 0], 2),
        [6, 7, 6] => (&[0, 1, 1], 2),
        [7, 7, 6 | 7] => (&[1, 1, 1], 2),
        [9, 9, 9] => (&[1, 1, 1], 3),
        _ => return None,
    };
    let mut row = Row::new(line, RowStyle::Separated);
    for (&(offset, group), &first) in groups.iter().zip(firsts) {
        for (place, symbol) in group.bytes().enumerate() {
            if place % step == first % step {
                row.push(symbol, line.column(offset + place));
            } else if symbol != b' ' {
                return None;
            }
        }
    }
    Some(row)
}

fn fields<'a>(text: &'a str, delimiter: &[char], mut offset: usize) -> Vec<(usize, &'a str)> {
    let placed = text.split(delimiter).map(|field| {
        offset += field.len() + 1;
        (offset - field.len() - 1, field)
    });
    placed.collect()
}

/// Drops what lies outside the first and the last bar, if that is nothing on both sides.
fn unframe(fields: &mut Vec<(usize, &str)>) {
    if let [(_, first), inner @ .., (_, last)] = &fields[..]
        && first.trim().is_empty()
        && last.trim().is_empty()
        && inner.len() != 7
    {
        *fields = inner.to_vec();
    }
}

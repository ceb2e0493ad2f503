//! Rows whose blanks are written out: bare, spaced, framed, or as an array in source code.

use std::ops::Range;

use samedoku_solver::sudoku::CELLS;

use crate::cause::{Cause, ReadError};
use crate::cells::cell;
use crate::text::lines::tidy::Line;
use crate::text::rows::candidates;
use crate::text::rows::table;
use crate::text::rows::{Lead, Row, RowStyle, WIDEST_ROW};

/// What ends a row within a line that holds a whole puzzle.
const ROW_ENDS: [char; 4] = [']', '}', ')', '/'];

pub fn row(line: &Line, span: Range<usize>, mid_grid: bool) -> Option<Row> {
    let code = code_before(&line.text[span.clone()]);
    let is_labelled = line.text[..span.start + code].ends_with(':') && code > 0;
    let mut words = words(&line.text, span.start + code..span.end);
    let remark = drop_remark(&mut words);
    if let Some(row) = candidates::row(line, &words).filter(|_| !are_integers(&words)) {
        return Some(row);
    }
    if is_clause(&words) {
        return None;
    }
    let (row, strays) = cells(line, &words);
    let (width, dots) = (row.width(), row.symbols.iter().filter(|&&symbol| symbol == b'.').count());
    let is_number = words.len() == 1 && dots == 0;
    let is_row = if width > WIDEST_ROW && strays > 0 {
        let has_word =
            line.text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase));
        strays * 2 < width && (dots > 2 || words.len() == width) && !has_word
    } else if width >= 9 && has_unknown_blank(&row, &words, strays) {
        true
    } else if mid_grid {
        width > 0 && strays * 2 < width && (code == 0 || width > 6 || is_number)
    } else if is_labelled {
        width > WIDEST_ROW * 3 || (width == 9 && dots > 2)
    } else if strays > 0 {
        strays == 1 && width > 7
    } else if code > 0 || remark {
        width > 6 && (width == 9 || !is_number) && !(remark && is_number)
    } else {
        width > 4 || (width == 4 && !is_number) || (width == 1 && line.content().ends_with(','))
    };
    is_row.then_some(row)
}

/// Like `-231 -471 0`, in a formula for a SAT solver.
fn is_clause(words: &[(usize, &str)]) -> bool {
    matches!(words, [literals @ .., (_, "0")]
        if literals.iter().all(|(_, word)| word.parse::<i32>().is_ok_and(|number| number != 0))
            && literals.iter().any(|(_, word)| word.len() > 2)
            && (literals.len() > 3 || literals.iter().any(|(_, word)| word.starts_with('-'))))
}

/// Whether the words are digits, and `-1` for a blank.
fn are_integers(words: &[(usize, &str)]) -> bool {
    words.len() >= 9 && words.iter().all(|&(_, word)| word.len() == 1 || word == "-1")
}

/// Whether all the strays are one symbol, which may be meant as the blank.
fn has_unknown_blank(row: &Row, words: &[(usize, &str)], strays: usize) -> bool {
    let Some(Cause::Stray(first)) = row.fault.as_ref().map(|fault| &fault.cause) else {
        return false;
    };
    (strays < row.width()
        || (strays == 9 && words.iter().all(|(_, word)| [1, 3, 9].contains(&word.chars().count()))))
        && words.iter().map(|(_, word)| word.matches(*first).count()).sum::<usize>() == strays
}

/// The length of what comes before the cells in `grid = [[`, `np.array([` or `Puzzle 1:`.
fn code_before(text: &str) -> usize {
    let is_name = |before: &str| {
        let words = before.split(|found: char| found.is_ascii() && !found.is_ascii_alphabetic());
        let mut words = words.filter(|word| table::word_cell(word).is_none());
        words.any(|word| word.len() > 1 && word.bytes().any(|byte| cell(byte).is_none()))
    };
    let assignment = text.find('=').filter(|&at| text[..at].contains(char::is_alphabetic));
    let opening = || text.find([':', '[', '(', '{']).filter(|&at| is_name(&text[..at]));
    let Some(end) = assignment.or_else(opening) else { return 0 };
    let end = end + usize::from(text[end..].starts_with("=>"));
    let rest = &text[end + 1..];
    // Ranges may come before the cells, as in `array2d(1..9, 1..9, [`.
    if let Some((call, _)) =
        rest.split_once('[').filter(|(call, _)| call.contains('(') && call.contains(".."))
    {
        return end + 1 + call.len();
    }
    // Sizes may come before the name of a type, as in `[9][9]int{`.
    let mut openings = rest.match_indices(['[', '(', '{']).map(|(at, _)| at).take(3);
    let call = openings.find(|&at| is_name(&rest[..at]) && !rest[..at].contains(','));
    end + 1 + call.map_or(0, |at| at + 1)
}

fn words(text: &str, span: Range<usize>) -> Vec<(usize, &str)> {
    let mut offset = span.start;
    let separates =
        |found: char| found.is_ascii() && b" \t,;:&|!/\\[](){}\"'`".contains(&(found as u8));
    let placed = text[span].split(separates).map(|word| {
        offset += word.len() + 1;
        (offset - word.len() - 1, word)
    });
    placed.filter(|(_, word)| !matches!(*word, "" | "+" | "vec")).collect()
}

/// Leaves out the words that follow at least nine cells, and says if there were any.
fn drop_remark(words: &mut Vec<(usize, &str)>) -> bool {
    let mut cells = 0;
    let start = words.iter().position(|(_, word)| {
        let letters = word.bytes().take_while(u8::is_ascii_alphabetic);
        let is_remark = cells >= 9 && letters.filter(|&letter| cell(letter).is_none()).count() > 1;
        cells += word.bytes().filter(|&byte| cell(byte).is_some()).count();
        is_remark && table::word_cell(word).is_none()
    });
    start.map(|start| words.truncate(start)).is_some()
}

/// The row that the words make, and the number of its cells that cannot be read.
fn cells(line: &Line, words: &[(usize, &str)]) -> (Row, usize) {
    let mut row =
        Row::new(line, if words.len() == 1 { RowStyle::Compact } else { RowStyle::Separated });
    let are_decimals = words.len() >= 9
        && words.iter().all(|(_, word)| word.len() > 1 && table::word_cell(word).is_some());
    let is_larger = [12, 16, 25].contains(&words.len())
        && words.iter().all(|(_, word)| word.len() == 1 || matches!(word.parse(), Ok(10..=25u8)));
    let is_one_each = are_decimals || are_integers(words);
    let mut strays = 0;
    for &(offset, word) in words {
        let symbol = table::word_cell(word).filter(|_| is_one_each || word.starts_with(['n', 'N']));
        if let Some(symbol) = symbol {
            row.push(symbol, line.column(offset));
        } else if is_larger && word.len() == 2 {
            row.push_fault(table::not_one_cell(word), line.column(offset));
        } else {
            for (within, found) in word.char_indices() {
                let column = line.column(offset + within);
                match u8::try_from(found).ok().filter(|&symbol| cell(symbol).is_some()) {
                    Some(symbol) => row.push(symbol, column),
                    None => {
                        strays += 1;
                        row.push_fault(Cause::Stray(found), column);
                    }
                }
            }
        }
        let around = line.text.as_bytes().get(offset.saturating_sub(1)..offset + 2);
        let is_bracketed =
            matches!(around, Some([b'(', b'1'..=b'9', b')'] | [b'[', b'1'..=b'9', b']']));
        row.bracketed += usize::from(is_bracketed);
    }
    if strays > 0 && row.width() == 9 {
        row.characters = Some(words.iter().map(|(_, word)| *word).collect());
    }
    // The first word may be the row's number.
    let lengths = || words.iter().skip(1).map(|(_, word)| word.len());
    row.is_uneven =
        !is_one_each && ![1, 3, 9].iter().any(|&even| lengths().all(|length| length == even));
    row.is_uneven |=
        !is_one_each && words.len() > 3 && words.iter().all(|(_, word)| word.len() == 2);
    row.lead = match words {
        [(_, "-" | "*" | "."), _, ..] => Lead::Bullet,
        [(_, first), _, ..] => table::number_lead(first),
        _ => Lead::Nothing,
    };
    if row.width() >= CELLS && row.fault.is_none() && row.bracketed == 0 {
        row.fault = uneven_group(line, words, &row);
    }
    (row, strays)
}

/// In a whole puzzle, a short row beside a long one, or a number beside a short puzzle, would
/// pass unseen if only the cells were counted.
fn uneven_group(line: &Line, words: &[(usize, &str)], row: &Row) -> Option<ReadError> {
    let index = |offset| row.columns.partition_point(|&column| column < line.column(offset));
    let word_ends = words.iter().map(|(offset, word)| index(offset + word.len()));
    let first = words.first()?.0;
    let row_ends = line.text[first..].match_indices(ROW_ENDS).map(|(at, _)| index(first + at));
    let odd_one = |ends: Vec<usize>, fits: &dyn Fn(usize) -> bool| {
        let starts = [0].into_iter().chain(ends.iter().copied());
        let (start, end) =
            starts.zip(&ends).find(|&(start, &end)| start < end && !fits(end - start))?;
        Some(row.error(start, Cause::RowLength(end - start)))
    };
    let are_single = words.len() == row.width();
    odd_one(word_ends.collect(), &|length| are_single || [3, 9, 27].contains(&length))
        .or_else(|| odd_one(row_ends.collect(), &|length| [9, 27, CELLS].contains(&length)))
}

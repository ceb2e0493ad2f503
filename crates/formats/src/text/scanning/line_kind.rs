//! Tells a row of a grid from a rule, an empty line or words.

use crate::cells::cell;
use crate::text::headings::credits;
use crate::text::lines::tidy::Line;
use crate::text::rows::Row;
use crate::text::rows::table;
use crate::text::rows::words;

/// A longer line is not taken apart into cells.
const LONGEST_ROW: usize = 1 << 20;

pub enum LineKind {
    Empty,
    Rule,
    Row(Row),
    Words,
    /// It is too long to be taken apart, and may hold grids.
    TooLong,
}

/// In the middle of a grid, a line counts as a damaged row more readily.
pub fn of(line: &Line, mid_grid: bool) -> LineKind {
    let content = line.content();
    let is_date = credits::is_date(content.trim_matches([',', ';', '"']));
    if line.text.len() > LONGEST_ROW
        && content.bytes().filter_map(cell).count() * 4 > content.len()
        && !content.is_empty()
    {
        return LineKind::TooLong;
    }
    if line.text.len() > LONGEST_ROW || is_date || (!mid_grid && is_rating_or_time(content)) {
        return if content.is_empty() { LineKind::Empty } else { LineKind::Words };
    }
    // LaTeX's sudoku package ends a row with `|.`.
    let is_typeset = line.text.ends_with("|.") && line.text.matches('|').count() == 10;
    let end = comment_start(&line.text[..line.text.len() - usize::from(is_typeset)]);
    let start = label_end(&line.text[..end]);
    let laid_out = table::with_colons(line)
        .or_else(|| table::delimited(line, start..end, mid_grid))
        .or_else(|| table::braced(line, start..end))
        .or_else(|| table::positional(line, start..end));
    if let Some(row) = laid_out {
        LineKind::Row(row)
    } else if content.is_empty() {
        LineKind::Empty
    } else if is_rule(&line.text[..end], mid_grid) {
        LineKind::Rule
    } else {
        words::row(line, start..end, mid_grid).map_or(LineKind::Words, LineKind::Row)
    }
}

/// Like `ED=7.2/1.2/1.2` or `12:30:45`.
fn is_rating_or_time(text: &str) -> bool {
    let figures = text.rsplit(['=', ' ']).next().unwrap_or(text);
    let is_rating = |part: &str| {
        matches!(part.as_bytes(), [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', _, b'.', _])
    };
    let is_time = text.len() == 8 && text.split(':').all(|part| part.len() == 2);
    is_time || (figures.contains('/') && figures.split('/').all(is_rating))
}

/// Where a comment starts. A `#` directly before a digit marks a candidate.
fn comment_start(text: &str) -> usize {
    let starts_comment = |&offset: &usize| match &text.as_bytes()[offset..] {
        [b' ' | b'\t' | b',', b'#', next, ..] => *next == b' ' || next.is_ascii_alphabetic(),
        [b' ' | b'\t' | b',', b'/', b'/' | b'*', ..] | [b' ', b'<', b'-', ..] => true,
        _ => false,
    };
    (0..text.len()).find(starts_comment).unwrap_or(text.len())
}

/// The end of a row's name: `A`, `r1` or `Row 1:`.
fn label_end(text: &str) -> usize {
    let start = text.trim_start_matches([' ', '"']);
    let numbered = ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|name| {
        start.strip_prefix(name)?.strip_prefix(|found: char| found.is_ascii_digit())
    });
    // A small letter that comes again is the row's blank.
    let is_name = |found| {
        matches!(found, 'A'..='J')
            || (matches!(found, 'a'..='j') && start.matches(found).count() == 1)
    };
    let lettered = || start.strip_prefix(is_name);
    let Some(rest) = numbered.or_else(lettered) else { return 0 };
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    let rest = match rest.strip_prefix([' ', '\t', ',', ';', ':', ')']) {
        Some(rest) if !rest.starts_with(['=', ':']) => rest,
        None if rest.starts_with('|') => rest,
        _ => return 0,
    };
    // Without its label, a row that starts with a stray letter would be one cell short.
    let cells = rest.bytes().filter(|&byte| cell(byte).is_some()).count();
    if cells == 8 && rest.split([',', ';', '\t', '|']).count() < 9 {
        0
    } else {
        text.len() - rest.len()
    }
}

/// Whether `text` has no digit, and is not a row of blanks either.
fn is_rule(text: &str, mid_grid: bool) -> bool {
    if !text.bytes().all(|byte| byte.is_ascii_punctuation() || byte.is_ascii_whitespace()) {
        return false;
    }
    // The bullet of a list may stand before a row of other blanks.
    let after_bullet =
        text.trim_start().strip_prefix(['-', '*']).filter(|rest| rest.starts_with(' '));
    let text = after_bullet.filter(|rest| rest.matches('.').count() == 9).unwrap_or(text);
    let mut blanks = text.bytes().filter(|&byte| cell(byte).is_some());
    let count = blanks.clone().count();
    let Some(first) = blanks.next() else { return true };
    let is_one_kind = blanks.all(|byte| byte == first);
    if text.contains(['-', '_', '*', '=', '~']) && (first != b'.' || !text.contains("....")) {
        return !is_one_kind || count != 9 || text.contains(['+', '=', ':']);
    }
    (text.contains("--") || text.contains("==")) || (count < 4 && !mid_grid && !text.contains(','))
}

//! Tells a row of a grid from a rule, an empty line or words.

use super::cells::{EMPTY_FIELD, blank, cell};
use super::list::{SHORTEST_DAMAGED, WIDEST_WRAP};
use super::tidy::Line;
use super::{heading, table, words};
use crate::{Cause, ReadError};

/// A longer line is not taken apart into cells.
const LONGEST_ROW: usize = 1 << 20;
/// With more cells, a line is not a damaged or numbered row but something else.
pub const WIDEST_ROW: usize = 13;

pub enum Shape {
    Empty,
    Rule,
    Row(Row),
    Words,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Nothing stands between the cells.
    Compact,
    Separated,
    Candidates,
}

/// What may stand before a row's cells, and be taken for some.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Nothing,
    Bullet,
    Number { value: u16, symbols: usize },
}

/// The cells of one line, however many.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub column: usize,
    pub style: Style,
    /// Digits and blanks as written.
    pub symbols: Vec<u8>,
    pub columns: Vec<usize>,
    pub lead: Lead,
    pub fault: Option<ReadError>,
    /// A bit for each cell that is written `<5>`.
    pub marked_givens: u16,
    /// How many digits stand in brackets of their own.
    pub bracketed: usize,
    /// How much room there is above it.
    pub gap: u8,
}

impl Row {
    pub fn new(line: &Line, style: Style) -> Self {
        Self {
            line: line.number,
            column: line.first_column(),
            style,
            symbols: Vec::with_capacity(9),
            columns: Vec::with_capacity(9),
            lead: Lead::Nothing,
            fault: None,
            marked_givens: 0,
            bracketed: 0,
            gap: 0,
        }
    }

    pub fn push(&mut self, symbol: u8, column: usize) {
        self.symbols.push(symbol);
        self.columns.push(column);
    }

    /// Adds a cell that cannot be read.
    pub fn push_fault(&mut self, cause: Cause, column: usize) {
        self.fault.get_or_insert(cause.at(self.line, column));
        self.push(b'1', column);
    }

    pub fn retain(&mut self, keeps: &dyn Fn(usize, u8) -> bool) {
        let cells =
            std::mem::take(&mut self.symbols).into_iter().zip(std::mem::take(&mut self.columns));
        for (index, (symbol, column)) in cells.enumerate() {
            if keeps(index, symbol) {
                self.push(symbol, column);
            }
        }
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    /// The number of cells that are written out.
    pub fn written(&self) -> usize {
        self.symbols.iter().filter(|&&symbol| symbol != EMPTY_FIELD && symbol != b' ').count()
    }

    pub fn uses(&self, kind: u8) -> bool {
        self.symbols.iter().any(|&symbol| blank(symbol) == Some(kind))
    }

    /// Its one kind of blank, if it could as well be a rule or an empty line.
    pub fn vacancy(&self) -> Option<u8> {
        let first = *self.symbols.first()?;
        let is_vacant = self.symbols.iter().all(|&symbol| symbol == first);
        (is_vacant && [EMPTY_FIELD, b' ', b'-', b'_', b'*'].contains(&first)).then_some(first)
    }

    pub fn is_whole_puzzle(&self) -> bool {
        self.width() > WIDEST_WRAP && self.vacancy().is_none()
    }

    /// Whether it is no sound row, and might be a number, a time or the like.
    pub fn is_noise(&self) -> bool {
        let dots = self.symbols.iter().filter(|&&symbol| symbol == b'.').count();
        let is_sound = self.fault.is_none() && (self.width() == 9 || self.written() == 9);
        !is_sound && dots < 3 && self.width() < SHORTEST_DAMAGED && !self.has_lost_spaces()
    }

    /// Whether it is digits alone, spaced as unevenly as blanks would be.
    pub fn has_lost_spaces(&self) -> bool {
        let steps = || self.columns.windows(2).map(|pair| pair[1] - pair[0]);
        self.symbols.iter().all(|&symbol| blank(symbol).is_none())
            && self.fault.is_none()
            && steps().any(|step| step > 2)
            && steps().any(|step| step == 1)
    }

    pub fn error(&self, index: usize, cause: Cause) -> ReadError {
        let after = self.columns.last().map_or(self.column, |last| last + 1);
        cause.at(self.line, self.columns.get(index).copied().unwrap_or(after))
    }
}

/// In the middle of a grid, a line counts as a damaged row more readily.
pub fn shape(line: &Line, mid_grid: bool) -> Shape {
    let content = line.content();
    let is_date = heading::is_date(content.trim_matches([',', ';', '"']));
    if line.text.len() > LONGEST_ROW || is_date || (!mid_grid && is_rating_or_time(content)) {
        return if content.is_empty() { Shape::Empty } else { Shape::Words };
    }
    // LaTeX's sudoku package ends a row with `|.`.
    let is_typeset = line.text.ends_with("|.") && line.text.matches('|').count() == 10;
    let end = comment_start(&line.text[..line.text.len() - usize::from(is_typeset)]);
    let start = label_end(&line.text[..end]);
    let laid_out = table::delimited(line, start..end, mid_grid)
        .or_else(|| table::positional(line, start..end));
    if let Some(row) = laid_out {
        Shape::Row(row)
    } else if content.is_empty() {
        Shape::Empty
    } else if is_rule(&line.text[..end], mid_grid) {
        Shape::Rule
    } else {
        words::row(line, start..end, mid_grid).map_or(Shape::Words, Shape::Row)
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
    let lettered = || start.strip_prefix(|found| matches!(found, 'A'..='J' | 'a'..='j'));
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
    let mut blanks = text.bytes().filter(|&byte| cell(byte).is_some());
    let count = blanks.clone().count();
    let Some(first) = blanks.next() else { return true };
    let is_one_kind = blanks.all(|byte| byte == first);
    if text.contains(['-', '_', '*', '=', '~']) && (first != b'.' || !text.contains("....")) {
        return !is_one_kind || count != 9 || text.contains(['+', '=', ':']);
    }
    (text.contains("--") || text.contains("==")) || (count < 4 && !mid_grid && !text.contains(','))
}

//! The cells of one line.

pub mod candidates;
pub mod other_rows;
pub mod table;
pub mod vacant;
pub mod words;

use crate::cause::{Cause, ReadError};
use crate::cells::{EMPTY_FIELD, blank};
use crate::text::lines::tidy::Line;

/// A shorter run of cells may be an id or a number.
pub const SHORTEST_DAMAGED: usize = 30;
/// Mail programs break a line after at most this many characters.
pub const WIDEST_WRAP: usize = 78;
/// With more cells, a line is not a damaged or numbered row but something else.
pub const WIDEST_ROW: usize = 13;

/// How far each kind of line sets two rows apart.
pub const RULE: u8 = 1;
pub const EMPTY_LINE: u8 = 2;
pub const COMMENT: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStyle {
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
    pub style: RowStyle,
    /// Digits and blanks as written.
    pub symbols: Vec<u8>,
    pub columns: Vec<usize>,
    pub lead: Lead,
    pub fault: Option<ReadError>,
    /// How many cells are some character that is no digit and no blank.
    pub strays: usize,
    /// Its characters, if it is nine of them and has strays.
    pub characters: Option<String>,
    /// Whether its cells come in groups of different lengths, as numbers do.
    pub is_uneven: bool,
    /// A bit for each cell that is written `<5>` or `5.`.
    pub marked_givens: u16,
    /// How many digits stand in brackets of their own.
    pub bracketed: usize,
    /// How much room there is above it.
    pub gap: u8,
}

impl Row {
    pub fn new(line: &Line, style: RowStyle) -> Self {
        Self {
            line: line.number,
            column: line.first_column(),
            style,
            symbols: Vec::with_capacity(9),
            columns: Vec::with_capacity(9),
            lead: Lead::Nothing,
            fault: None,
            strays: 0,
            characters: None,
            is_uneven: false,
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
        self.strays += 1;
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

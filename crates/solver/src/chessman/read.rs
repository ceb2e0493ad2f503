//! Strips and the judge format, from text.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Strip;
use crate::InputError;
use crate::wording::counted;

/// One question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The strip to begin with.
    pub start: Strip,
    /// The strip to end with.
    pub target: Strip,
}

/// Where some text fails to be strips, and why.
pub type ReadError = InputError<Cause>;

/// What is wrong with some text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// Nothing but white space.
    #[error("there are no strips here")]
    Empty,
    /// A character that is no cell.
    #[error("{} is neither a chessman (*) nor an empty cell (.)", named(*.0))]
    Stray(char),
    /// A strip with this many cells, too few.
    #[error("the strip stops after {0} of 30 cells")]
    Short(usize),
    /// A strip with this many cells, too many.
    #[error("the strip has {0} cells, not 30")]
    Long(usize),
    /// The case with this number has one strip.
    #[error("case {0} has a start strip but no target strip")]
    NoTarget(usize),
    /// The number of cases is not the one announced.
    #[error("the number of cases is given as {announced}, but the input has {}", counted(*.found, "case", "cases"))]
    WrongCount {
        /// The number as written.
        announced: String,
        /// The cases that follow it.
        found: usize,
    },
}

/// A character in quotes, with its code where it might be invisible or a look-alike.
fn named(character: char) -> String {
    match character {
        '!'..='~' => format!("'{character}'"),
        _ if character.is_control() => format!("U+{:04X}", u32::from(character)),
        _ => format!("'{character}' (U+{:04X})", u32::from(character)),
    }
}

/// What a pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// One strip on its own.
    Strip(Strip),
    /// Pairs of strips.
    Cases(Vec<Case>),
}

/// Reads one strip on its own, or else as [`read_cases`] does.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut words = Words::of(text);
    match (words.next(), words.next()) {
        (Some(only), None) if !only.is_count() => only.strip().map(Reading::Strip),
        _ => read_cases(text).map(Reading::Cases),
    }
}

/// Reads the judge format: the number of cases, which may be left out, then each start and target.
/// Any white space separates them.
///
/// ```
/// let error = samedoku_solver::chessman::read_cases("1\n\n**.x").unwrap_err();
/// let cause = "'x' is neither a chessman (*) nor an empty cell (.)";
/// assert_eq!(error.to_string(), format!("line 3, column 4: {cause}"));
/// ```
pub fn read_cases(text: &str) -> Result<Vec<Case>, ReadError> {
    let mut words = Words::of(text).peekable();
    if words.peek().is_none() {
        return Err(InputError { line: 1, column: 1, cause: Cause::Empty });
    }
    let count = words.next_if(Word::is_count);
    let mut cases = Vec::new();
    while let Some(first) = words.next() {
        let start = first.strip()?;
        let second =
            words.next().ok_or_else(|| first.fault(0, Cause::NoTarget(cases.len() + 1)))?;
        cases.push(Case { start, target: second.strip()? });
    }
    match count {
        Some(count) if count.text.parse() != Ok(cases.len()) => {
            let cause = Cause::WrongCount { announced: count.text.into(), found: cases.len() };
            Err(count.fault(0, cause))
        }
        _ => Ok(cases),
    }
}

impl FromStr for Strip {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Word { text, line: 1, column: 1 }.strip()
    }
}

/// A run of characters between white space, and where it begins.
struct Word<'a> {
    text: &'a str,
    line: usize,
    column: usize,
}

impl Word<'_> {
    fn is_count(&self) -> bool {
        // Thirty zeros are an empty strip.
        self.text.len() < Strip::CELLS && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn strip(&self) -> Result<Strip, ReadError> {
        let (mut strip, mut cells) = (Strip::default(), 0);
        for character in self.text.chars() {
            let stray = || self.fault(cells, Cause::Stray(character));
            let chessman = Strip::cell_from(character).ok_or_else(stray)?;
            cells += 1;
            strip = strip.with(cells, chessman);
        }
        match cells {
            Strip::CELLS => Ok(strip),
            ..Strip::CELLS => Err(self.fault(cells, Cause::Short(cells))),
            _ => Err(self.fault(Strip::CELLS, Cause::Long(cells))),
        }
    }

    fn fault(&self, offset: usize, cause: Cause) -> ReadError {
        InputError { line: self.line, column: self.column + offset, cause }
    }
}

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The words of a text. It holds the part not yet read, and where that begins.
struct Words<'a>(Word<'a>);

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        Self(Word { text: text.trim_start_matches(BYTE_ORDER_MARK), line: 1, column: 1 })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let rest = &mut self.0;
        while let Some(blank) = rest.text.chars().next().filter(|next| next.is_whitespace()) {
            rest.text = &rest.text[blank.len_utf8()..];
            rest.column += 1;
            if blank == '\n' || (blank == '\r' && !rest.text.starts_with('\n')) {
                (rest.line, rest.column) = (rest.line + 1, 1);
            }
        }
        let end = rest.text.find(char::is_whitespace).unwrap_or(rest.text.len());
        let word = Word { text: &rest.text[..end], ..*rest };
        rest.text = &rest.text[end..];
        rest.column += word.text.chars().count();
        (end > 0).then_some(word)
    }
}

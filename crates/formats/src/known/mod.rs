//! The formats that programs and sites write, one in each file.

use serde_json::Value;

use super::link::Link;
use super::{Cause, Puzzle};

/// Declares each module, and lists its `FORMAT`. The first format to find anything wins.
macro_rules! register {
    ($($module:ident,)*) => {
        $(mod $module;)*
        const FORMATS: &[Format] = &[$($module::FORMAT),*];
    };
}

register! {
    samedoku,
    sudokupad,
    f_puzzles,
    sudokumaker,
    sudoku_exchange,
    sudokuwiki,
    sudoku_coach,
    puzz_link,
    penpa,
    shorteners,
    bare_payload,
    hodoku,
    ipuz,
    opensudoku,
    any_json,
}

/// A puzzle, whose line the caller fills in, or the reason why one cannot be read.
pub type Item = Result<Puzzle, Cause>;

/// What a format finds. It is empty if the input is in another format.
pub type Found = Vec<Item>;

/// The kinds of input that a format reads. Start from [`Format::NONE`].
struct Format {
    link: Option<fn(&Link) -> Found>,
    /// A trimmed line of text. This is tried on most lines, so it must turn them down quickly.
    line: Option<fn(&str) -> Found>,
    json: Option<fn(&Value) -> Found>,
    xml: Option<fn(&str) -> Vec<Placed>>,
}

/// An item with its byte offset.
pub type Placed = (usize, Item);

impl Format {
    const NONE: Self = Self { link: None, line: None, json: None, xml: None };
}

fn first_found<T>(read: impl Fn(&Format) -> Option<Vec<T>>) -> Vec<T> {
    FORMATS.iter().filter_map(read).find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn read_link(link: &Link) -> Found {
    first_found(|format| Some(format.link?(link)))
}

pub fn read_line(line: &str) -> Found {
    first_found(|format| Some(format.line?(line)))
}

pub fn read_json(value: &Value) -> Found {
    first_found(|format| Some(format.json?(value)))
}

pub fn read_xml(text: &str) -> Vec<Placed> {
    first_found(|format| Some(format.xml?(text)))
}

pub use samedoku::NAME as OWN_LINK;

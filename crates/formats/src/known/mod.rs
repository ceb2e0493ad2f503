//! The formats that programs and sites write, one in each file.

mod format;
mod sudokupad_object;

use serde_json::Value;

use self::format::Format;
use crate::codecs::lz_string;
use crate::found::{Found, Placed};
use crate::link::Link;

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
    hodoku,
    ipuz,
    opensudoku,
    any_json,
}

fn first_found<T>(read: impl Fn(&Format) -> Option<Vec<T>>) -> Vec<T> {
    FORMATS.iter().filter_map(read).find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn read_link(link: &Link) -> Found {
    first_found(|format| Some(format.link?(link)))
}

pub fn read_line(line: &str) -> Found {
    // A link's payload, copied without its address, starts with what `{"` packs to.
    if line.starts_with("N4Ig") {
        return lz_string::object(line).map_or_else(|cause| vec![Err(cause)], |it| read_json(&it));
    }
    first_found(|format| Some(format.line?(line)))
}

pub fn read_json(value: &Value) -> Found {
    first_found(|format| Some(format.json?(value)))
}

pub fn read_xml(text: &str) -> Vec<Placed> {
    first_found(|format| Some(format.xml?(text)))
}

pub use samedoku::NAME as OWN_LINK;

//! The formats that programs and sites write, one in each file.

mod format;
mod sudokupad_object;

use serde_json::Value;

use self::format::Format;
pub use self::samedoku::is_from_own_link;
pub use self::solo::read_id as read_solo_id;
use crate::codecs::{json, lz_string};
use crate::found::Found;
use crate::limits::UNPACKED_BYTES;
use crate::link::Link;
use crate::tree::Node;

/// No program packs a puzzle into less.
const SHORTEST_WORD: usize = 40;

/// Declares each module, and lists its `FORMAT`. The first format to find anything wins.
///
/// `cargo fmt` does not find modules that a macro declares, so run `rustfmt` on these files.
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
    ksudoku,
    solo,
    jsudoku,
    interactive_solver,
    sudoku_studio,
}

fn first_found(read: impl Fn(&Format) -> Option<Found>) -> Found {
    FORMATS.iter().filter_map(read).find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn read_link(link: &Link) -> Found {
    first_found(|format| Some(format.link?(link)))
}

pub fn read_line(line: &str) -> Found {
    let line = line.strip_prefix("?load=").or(line.strip_prefix("load=")).unwrap_or(line);
    // The object within a link, packed or in SudokuPad's notation, as its server gives it.
    let object = match line.as_bytes() {
        [b'N', b'4', b'I', b'g', ..] => Some(lz_string::object(line)),
        [b'N', b'4', ..] => lz_string::object(line).ok().map(Ok),
        [b'{', b'a'..=b'z', ..] if line.len() < UNPACKED_BYTES => {
            json::parse_loosely(line).ok().map(Ok)
        }
        _ => None,
    };
    match object {
        Some(object) => object.map_or_else(|cause| vec![Err(cause)], |object| read_json(&object)),
        None => first_found(|format| Some(format.line?(line))),
    }
}

/// What a program's own data holds, with no address before it. Runs of cells are left to others.
pub fn read_word(word: &str) -> Found {
    let is_data = word.len() >= SHORTEST_WORD
        && !word.contains(' ')
        && word.bytes().any(|byte| byte.is_ascii_alphabetic());
    if is_data { read_line(word) } else { Found::new() }
}

/// The first such word of a line, as in a field or a string, with its offset.
pub fn read_word_in(line: &str) -> Option<(usize, &str, Found)> {
    let (line, mut end) = (Some(line).filter(|line| line.len() >= SHORTEST_WORD)?, 0);
    let mut words = line.split([' ', '\t', ',', ';', '|', '"', '\'', '`', '(', ')', '<', '>']);
    words.find_map(|word| {
        end += word.len() + 1;
        Some((end - word.len() - 1, word, read_word(word))).filter(|(.., found)| !found.is_empty())
    })
}

pub fn read_json(value: &Value) -> Found {
    first_found(|format| Some(format.json?(value)))
}

pub fn read_xml(element: &Node) -> Found {
    first_found(|format| Some(format.xml?(element)))
}

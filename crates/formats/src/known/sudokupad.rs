//! SudokuPad: a puzzle id holds an f-puzzles payload, a native object or a packed grid.

use samedoku_puzzle::{Puzzle, Rules};
use samedoku_solver::sudoku::CELLS;
use serde_json::Value;

use super::format::Format;
use super::{f_puzzles, sudokupad_object};
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::codecs::{lz_string, packed};
use crate::details;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, key, unescaped};
use crate::variants;

const NAME: &str = "SudokuPad link";
const HOSTS: [&str; 3] =
    ["sudokupad.app", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];
/// Where SudokuPad's own page gets the puzzle of a short id.
const API: &str = "https://sudokupad.app/api/puzzle/";
const MOST_FOLDERS: usize = 4;
/// The prefixes of the ids that lz-string packs, which then starts with `N4`.
const PACKED: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), json: Some(read_json), xml: None };

fn read_link(link: &Link) -> Found {
    let path = link.path();
    let id = link.parameter("puzzleid").unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
    let on_site =
        HOSTS.iter().any(|host| link.is_on(host)) && link.host != "crackingthecryptic.com";
    if on_site && !first_word(id).is_empty() {
        return vec![read_id(id).unwrap_or_else(|| Err(short_link(id)))];
    }
    // Other players take the same ids, in any folder. A payload may hold slashes itself.
    let folders = path.match_indices('/').take(MOST_FOLDERS).map(|(slash, _)| &path[slash + 1..]);
    Found::from_iter([id].into_iter().chain(folders).filter_map(read_id).find(Result::is_ok))
}

fn short_link(id: &str) -> Cause {
    Cause::ShortSudokuPadLink(format!("{API}{}", key(id.trim_start_matches("api/puzzle/"))))
}

/// An id without its address. Words start in the same ways, so only a sound one counts.
fn read_line(line: &str) -> Found {
    let line = line.trim_matches('"');
    let may_be_id = line.starts_with(['f', 's', 'c']);
    let read = |id: &str| {
        let is_packed = id.get(..11).is_some_and(|start| start.contains("N4"));
        read_id(id).filter(|item| item.is_ok() || is_packed)
    };
    let ids = if may_be_id { ids_in(line) } else { Vec::new() };
    // A payload may hold what looks like the start of another.
    let found: Found = ids.into_iter().filter_map(read).collect();
    if found.len() > 1 && found.iter().all(Result::is_err) {
        Found::from_iter(read(line))
    } else {
        found
    }
}

/// The answers for several short links run together where they are pasted one after another.
fn ids_in(mut line: &str) -> Vec<&str> {
    let mut ids = Vec::new();
    let payloads: Vec<usize> = line.rmatch_indices("N4").map(|(start, _)| start).collect();
    for payload in payloads {
        let before = |prefix| line.get(..payload)?.strip_suffix(prefix);
        if let Some(earlier) = PACKED.into_iter().find_map(before).filter(|it| !it.is_empty()) {
            ids.push(&line[earlier.len()..]);
            line = earlier.trim_end_matches([' ', '"']);
        }
    }
    ids.push(line);
    ids.reverse();
    ids
}

fn read_json(object: &Value) -> Found {
    let is_native = ["cells", "ce"].iter().any(|&name| object[name][0][0].is_object());
    Found::from_iter(is_native.then(|| sudokupad_object::read(object, "SudokuPad data")))
}

/// `None` for a short id, also one that happens to start like a long one.
fn read_id(id: &str) -> Option<Item> {
    let prefixes = ["fpuzzles", "fpuz", "scl", "ctc", "scf", "classic"];
    let (prefix, payload) = prefixes.iter().find_map(|p| Some((*p, id.strip_prefix(p)?)))?;
    let item = match prefix {
        "fpuzzles" | "fpuz" => f_puzzles::read_payload(payload, NAME),
        "scl" | "ctc" => {
            lz_string::object(payload).and_then(|object| sudokupad_object::read(&object, NAME))
        }
        "scf" => read_packed(first_word(payload)),
        _ => read_classic(first_word(payload)),
    };
    let word = first_word(payload);
    let is_name = word.len() < 12 || !word.contains(|found: char| found.is_ascii_uppercase());
    let is_cells = word.len() > 40 && word.bytes().all(|byte| byte.is_ascii_digit());
    (item.is_ok() || !is_name || is_cells).then_some(item)
}

fn read_packed(payload: &str) -> Item {
    let payload = unescaped(payload);
    let (givens, mut suffix) = packed::unpack(&payload)?;
    let mut record = found::record(givens, NAME);
    let mut parts = record.puzzle().to_parts();
    while let Some(key) = suffix.chars().next() {
        suffix = &suffix[key.len_utf8()..];
        match key {
            'x' => parts.rules = Rules::new(variants::DIAGONALS, ""),
            'w' => parts.clues = variants::windows(),
            't' | 'a' => {
                let text;
                (text, suffix) = up_to_star(suffix);
                if text.is_empty() && suffix.is_empty() && !payload.ends_with('*') {
                    return Err(packed::too_long(CELLS));
                }
                details::note(
                    record.details_mut(),
                    if key == 't' { "title" } else { "author" },
                    &text,
                );
            }
            _ if key.is_alphanumeric() => return Err(packed::too_long(CELLS)),
            _ => {}
        }
    }
    record.set_puzzle(Puzzle::new(parts)?);
    Ok(record)
}

/// The text before a single star, in which `**` is a star, and what follows.
fn up_to_star(mut rest: &str) -> (String, &str) {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('*') {
        text.push_str(before);
        let Some(after) = after.strip_prefix('*') else { return (text, after) };
        text.push('*');
        rest = after;
    }
    (text + rest, "")
}

/// The old prefix served two packings. The other has `B` for one blank, `C` for two, and so on.
fn read_classic(payload: &str) -> Item {
    let mut cells = Vec::new();
    for symbol in payload.bytes().take(CELLS + 1) {
        match symbol {
            b'0'..=b'9' => cells.push(symbol - b'0'),
            b'A'..=b'Z' => cells.resize(cells.len() + usize::from(symbol - b'A'), 0),
            _ => return read_packed(payload),
        }
    }
    match (read_packed(payload), grid_of(&cells)) {
        (Ok(record), Ok(other)) if record.puzzle().givens() != other.cells() => Err(
            Cause::malformed("this old kind of link can be read in two ways; paste the 81 cells"),
        ),
        (Err(_), Ok(givens)) => Ok(found::record(givens, NAME)),
        (item, _) => item,
    }
}

//! SudokuPad: a puzzle id holds an f-puzzles payload, a native object or a packed grid.

use samedoku_classic::{CELLS, box_of};
use samedoku_puzzle::{Details};
use serde_json::Value;

use super::f_puzzles;
use super::format::Format;
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::codecs::{json, lz_string, packed};
use crate::details;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};
use crate::variants;

const NAME: &str = "SudokuPad link";
const HOSTS: [&str; 3] = ["sudokupad.app", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];
const SHORT: Cause = Cause::ShortLink(
    "ask for the long link, which the setter's editor exports and which has “fpuz”, “scl” or \
     “scf” after the host, or paste the 81 cells",
);
/// Both names of each list of drawings.
const DRAWINGS: &str = "lines l arrows a overlays o underlays u foglight global";

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), json: Some(read_json), xml: None };

fn read_link(link: &Link) -> Found {
    let path = link.path();
    let id = link.parameter("puzzleid").unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
    let on_site = HOSTS.iter().any(|host| link.is_on(host)) && link.host != "crackingthecryptic.com";
    if on_site && !first_word(id).is_empty() {
        return vec![read_id(id).unwrap_or(Err(SHORT))];
    }
    Found::from_iter(read_id(id).filter(Result::is_ok))
}

/// An id without its address. Words start in the same ways, so only a sound one counts.
fn read_line(line: &str) -> Found {
    let may_be_id = line.starts_with(['f', 's', 'c']);
    Found::from_iter(may_be_id.then(|| read_id(line)).flatten().filter(|item| {
        item.is_ok() || line.get(..11).is_some_and(|start| start.contains("N4"))
    }))
}

fn read_json(object: &Value) -> Found {
    let is_native = object["cells"][0][0].is_object();
    Found::from_iter(is_native.then(|| read_native(object, "SudokuPad data")))
}

/// `None` for a short id, also one that happens to start like a long one.
fn read_id(id: &str) -> Option<Item> {
    let prefixes = ["fpuzzles", "fpuz", "scl", "ctc", "scf", "classic"];
    let (prefix, payload) = prefixes.iter().find_map(|p| Some((*p, id.strip_prefix(p)?)))?;
    let item = match prefix {
        "fpuzzles" | "fpuz" => f_puzzles::read_payload(payload, NAME),
        "scl" | "ctc" => lz_string::object(payload).and_then(|object| read_native(&object, NAME)),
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
    while let Some(key) = suffix.chars().next() {
        suffix = &suffix[key.len_utf8()..];
        match key {
            'x' | 'w' => found::mark_unread_clues(&mut record, true),
            't' | 'a' => {
                let text;
                (text, suffix) = up_to_star(suffix);
                if text.is_empty() && suffix.is_empty() && !payload.ends_with('*') {
                    return Err(packed::too_long());
                }
                details::note(record.details_mut(), if key == 't' { "title" } else { "author" }, &text);
            }
            _ if key.is_alphanumeric() => return Err(packed::too_long()),
            _ => {}
        }
    }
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
        (Ok(record), Ok(other)) if record.puzzle().givens() != other.cells() => {
            Err(Cause::malformed("this old kind of link can be read in two ways; paste the 81 cells"))
        }
        (Err(_), Ok(givens)) => Ok(found::record(givens, NAME)),
        (item, _) => item,
    }
}

/// A field under its full name or its shortened one.
fn field<'a>(object: &'a Value, name: &str, short: &str) -> &'a Value {
    object.get(name).unwrap_or(&object[short])
}

fn read_native(object: &Value, format: &'static str) -> Item {
    let cells = json::nine_by_nine(field(object, "cells", "ce"))?;
    let given = |cell: &Value| match cell["given"] {
        Value::Bool(false) => Ok(0),
        _ => json::digit(field(cell, "value", "v")),
    };
    let mut record = found::record(json::grid(&cells, &given)?, format);
    let mut notes = Vec::new();
    for (key, value) in object["metadata"].as_object().into_iter().flatten() {
        found::mark_unread_clues(&mut record, *value == true && (key.starts_with("anti") || key == "nonconsecutive"));
        notes.push((if key == "t" { "title" } else { key }, json::text(value)));
    }
    for cage in json::list(field(object, "cages", "ca")) {
        let (cells, value) = (json::list(field(cage, "cells", "ce")), field(cage, "value", "v"));
        if cells.is_empty() {
            notes.extend(json::text(value).split_once(':'));
        } else {
            found::mark_unread_clues(&mut record, json::is_set(value) || !is_house(cells));
        }
    }
    let regions = json::list(field(object, "regions", "re"));
    found::mark_unread_clues(&mut record, DRAWINGS.split(' ').any(|key| json::is_set(&object[key]))
        || !(regions.is_empty() || are_boxes(regions)));
    if regions.is_empty() && !record.puzzle().is_variant() {
        record.warn(variants::NO_BOXES);
    }
    notes.push(("title", json::text(field(object, "title", "t"))));
    notes.extend(["author", "rules"].map(|key| (key, json::text(&object[key]))));
    let mut details = Details::default();
    let mut rules = String::new();
    for (key, value) in notes {
        if !details::note(&mut details, key, value) && key == "rules" {
            rules.extend([value, " "]);
        }
    }
    variants::warn_of_rules(&mut record, &rules);
    Ok(record.with_details(details))
}

fn cell_number(pair: &Value) -> Option<usize> {
    let (row, column) = (json::index(&pair[0])?, json::index(&pair[1])?);
    (row < 9 && column < 9).then(|| row * 9 + column)
}

/// Editors add hidden cages for the rows and columns, which constrain nothing further.
fn is_house(pairs: &[Value]) -> bool {
    let cells: Vec<usize> = pairs.iter().filter_map(cell_number).collect();
    let houses: [fn(usize) -> usize; 3] = [|cell| cell / 9, |cell| cell % 9, box_of];
    cells.len() == 9 && houses.iter().any(|house| cells.iter().all(|&c| house(c) == house(cells[0])))
}

fn are_boxes(regions: &[Value]) -> bool {
    let mut numbers = [None; CELLS];
    for (number, region) in regions.iter().enumerate() {
        for cell in json::list(region).iter().filter_map(cell_number) {
            numbers[cell] = Some(number);
        }
    }
    regions.len() == 9 && variants::are_boxes(&numbers)
}

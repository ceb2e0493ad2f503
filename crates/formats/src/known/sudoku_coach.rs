//! sudoku.coach: addresses that end in 81 cells, and state strings with the JSON within.

use samedoku_puzzle::{Parts, Regions, Rules, Size};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{char_cell, exact_grid};
use crate::codecs::{deflate, json};
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word};
use crate::variants;

const SHORT: Cause = Cause::ShortLink(
    "open it, and paste the puzzle's 81 cells or its state, which starts with “SCv7_32_”",
);

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), json: Some(read_json), xml: None };

fn read_link(link: &Link) -> Found {
    if !link.is_on("sudoku.coach") {
        return Found::new();
    }
    if let Some(state) = link.rest.find("SCv") {
        return read_line(&link.rest[state..]);
    }
    let segments: Vec<&str> = first_word(link.path()).trim_end_matches('/').split('/').collect();
    match segments[..] {
        [.., "s", _] => vec![Err(SHORT)],
        [.., "play" | "solver" | "construct", cells] if cells.len() > 15 => {
            vec![exact_grid(cells).map(|givens| found::record(givens, "sudoku.coach link"))]
        }
        _ => Found::new(),
    }
}

fn read_line(line: &str) -> Found {
    let Some(state) = line.strip_prefix("SCv") else { return Found::new() };
    vec![match state.strip_prefix("7_32_") {
        Some(payload) => read_payload(payload),
        None => {
            Err(Cause::malformed("only sudoku.coach states that start with “SCv7_32_” are known"))
        }
    }]
}

fn read_payload(payload: &str) -> Item {
    read_state(&json::parse_loosely(&deflate::from_zlib_base32(payload)?)?)
}

fn read_json(object: &Value) -> Found {
    Found::from_iter(
        object.get("gridSize").and(object.get("givenDigits")).map(|_| read_state(object)),
    )
}

fn read_state(state: &Value) -> Item {
    let side = json::index(&state["gridSize"]).ok_or(Cause::BrokenLink)?;
    // How larger grids write their digits is not known.
    let size =
        Size::new(side).filter(|_| side <= 9).ok_or(Cause::Size { rows: side, columns: side })?;
    let mut parts =
        Parts { has_unread_clues: json::is_set(&state["givenConstraints"]), ..Parts::new(size) };
    if let Some(digits) = state["givenDigits"].as_str() {
        let digit = |symbol: char| char_cell(symbol).ok_or(Cause::Stray(symbol));
        parts.givens = match size {
            Size::CLASSIC => exact_grid(digits)?.cells().to_vec(),
            _ => digits.chars().map(digit).collect::<Result<_, _>>()?,
        };
    }
    let regions: Option<Vec<Option<usize>>> = match &state["regions"] {
        Value::Array(numbers) => Some(numbers.iter().map(json::index).collect()),
        Value::String(text) if text.contains(['-', ',']) => {
            Some(text.split(['-', ',']).map(|number| number.parse().ok()).collect())
        }
        Value::String(text) => Some(text.bytes().map(|symbol| Some(symbol.into())).collect()),
        _ => None,
    };
    if let Some(labels) = regions {
        parts.regions = Regions::from_labels(size, |cell| *labels.get(cell)?);
    }
    parts.rules = Rules::new([], json::text(&state["rules"]));
    let mut record = found::record_of_parts(parts, "sudoku.coach state")?;
    *record.details_mut() = json::details(state);
    variants::warn_of_rules(&mut record, json::text(&state["rules"]));
    Ok(record)
}

//! sudoku.coach: addresses that end in 81 cells, and state strings with the JSON within.

use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::exact_grid;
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
        None => Err(Cause::malformed("only sudoku.coach states that start with “SCv7_32_” are known")),
    }]
}

fn read_payload(payload: &str) -> Item {
    read_state(&json::parse_loosely(&deflate::from_zlib_base32(payload)?)?)
}

fn read_json(object: &Value) -> Found {
    Found::from_iter(object.get("gridSize").and(object.get("givenDigits")).map(|_| read_state(object)))
}

fn read_state(state: &Value) -> Item {
    let size = json::index(&state["gridSize"]).ok_or(Cause::BrokenLink)?;
    if size != 9 {
        return Err(Cause::Size { rows: size, columns: size });
    }
    let givens = state["givenDigits"].as_str().map(exact_grid).transpose()?.unwrap_or_default();
    let mut record = found::record(givens, "sudoku.coach state");
    let regions: Option<Vec<Option<usize>>> = match &state["regions"] {
        Value::Array(numbers) => Some(numbers.iter().map(json::index).collect()),
        Value::String(text) if text.contains(['-', ',']) => {
            Some(text.split(['-', ',']).map(|number| number.parse().ok()).collect())
        }
        Value::String(text) => Some(text.bytes().map(|symbol| Some(symbol.into())).collect()),
        _ => None,
    };
    found::mark_unread_clues(&mut record, json::is_set(&state["givenConstraints"])
        || regions.is_some_and(|regions| !variants::are_boxes(&regions)));
    *record.details_mut() = json::details(state);
    variants::warn_of_rules(&mut record, json::text(&state["rules"]));
    Ok(record)
}

//! Sudoku Studio: `…/SudokuStudio/?b=…`, and the JSON within.

use samedoku_puzzle::{Parts, Regions, Size};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{json, lz_string};
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::variants;

/// The elements that hold a solver's work, or nothing.
const NO_CLUES: [&str; 6] = ["grid", "filled", "center", "corner", "colors", "select"];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), json: Some(read_json), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let is_ours = link.host.contains("sudokustudio") || link.path().contains("SudokuStudio");
    let payload = link.parameter("b").filter(|_| is_ours);
    Found::from_iter(
        payload.map(|payload| read(&lz_string::object(payload)?, "Sudoku Studio link")),
    )
}

fn read_json(object: &Value) -> Found {
    let is_ours = object["elements"].is_object() && object["grid"]["width"].is_number();
    Found::from_iter(is_ours.then(|| read(object, "Sudoku Studio data")))
}

fn read(object: &Value, format: &'static str) -> Item {
    let sides = |value: &Value| json::index(&value["height"]).zip(json::index(&value["width"]));
    let (rows, columns) = sides(&object["grid"]).ok_or(Cause::BrokenLink)?;
    let size = Size::new(rows).filter(|_| rows == columns).ok_or(Cause::Size { rows, columns })?;
    let mut parts = Parts { regions: Regions::none(size), ..Parts::new(size) };
    for element in object["elements"].as_object().into_iter().flat_map(|all| all.values()) {
        let value = &element["value"];
        match json::text(&element["type"]) {
            "givens" => {
                for (cell, digit) in value.as_object().into_iter().flatten() {
                    let cell = cell.parse().ok().and_then(|cell: usize| parts.givens.get_mut(cell));
                    let digit = json::index(digit).and_then(|digit| u8::try_from(digit).ok());
                    *cell.ok_or(Cause::BrokenLink)? = digit.ok_or_else(Cause::unreadable_cell)?;
                }
            }
            "box" if let Some((height @ 1.., width @ 1..)) = sides(value) => {
                let label = |cell| Some((cell / rows / height, cell % rows / width));
                parts.regions = Regions::from_labels(size, label);
            }
            kind => parts.has_unread_clues |= !NO_CLUES.contains(&kind) && json::is_set(value),
        }
    }
    let mut record = found::record_of_parts(parts, format)?;
    variants::warn_of_rules(&mut record, json::text(&object["meta"]["description"]));
    Ok(record.with_details(json::details(&object["meta"])))
}

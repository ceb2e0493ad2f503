//! ipuz: JSON for many kinds of puzzle, most of them crosswords.

use samedoku_classic::box_of;
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{json, xml};
use crate::details;
use crate::found::{self, Found, Item};
use crate::variants;

pub(super) const FORMAT: Format = Format { json: Some(read_json), ..Format::NONE };

fn read_json(object: &Value) -> Found {
    let has_kind = |name| json::list(&object["kind"]).iter().any(|kind| json::text(kind).contains(name));
    if has_kind("ipuz.org/sudoku") {
        vec![read(object)]
    } else if has_kind("ipuz.org/") {
        vec![Err(Cause::malformed("this ipuz file holds another kind of puzzle, not a Sudoku"))]
    } else {
        Found::new()
    }
}

fn read(object: &Value) -> Item {
    let cells = json::nine_by_nine(&object["puzzle"])?;
    let charset = object["charset"].as_str().filter(|symbols| symbols.chars().count() == 9);
    // Digits in any order stand for themselves. Other symbols are numbered as they are listed.
    let charset = charset.filter(|symbols| !symbols.chars().all(|symbol| matches!(symbol, '1'..='9')));
    let given = |cell: &Value| {
        let given = if cell.is_object() { &cell["given"] } else { cell };
        let symbol = given.as_str().map_or_else(|| given.to_string(), String::from);
        match charset.and_then(|set| set.chars().position(|known| symbol.chars().eq([known]))) {
            _ if object.get("empty") == Some(given) => Ok(0),
            Some(place) => Ok(place as u8 + 1),
            None => json::digit(given),
        }
    };
    let mut record = found::record(json::grid(&cells, &given)?, "ipuz file");
    // Such as `…/sudoku/diagonalsudoku`.
    let is_special = |kind: &Value| json::text(kind).contains("sudoku/");
    found::mark_unread_clues(&mut record, json::list(&object["kind"]).iter().any(is_special));
    let zones = json::list(&object["zones"]);
    found::mark_unread_clues(&mut record, json::is_set(&object["cages"])
        || !zones.iter().all(is_box)
        || (object["boxes"] == false && zones.is_empty())
        || cells.iter().any(|cell| json::is_set(&cell["style"])));
    if object["boxes"] != true && zones.is_empty() && !record.puzzle().is_variant() {
        record.warn(variants::NO_BOXES);
    }
    // Its texts are HTML.
    for (detail, html) in json::details(object).iter() {
        details::replace(record.details_mut(), detail, &xml::without_markup(html));
    }
    Ok(record)
}

/// Whether a zone is an ordinary box, as a rectangle or as cells, counted from 1.
fn is_box(zone: &Value) -> bool {
    let box_at = |x: &Value, y: &Value| {
        let within = |place| json::index(place).filter(|place| (1..=9).contains(place));
        Some(box_of((within(y)? - 1) * 9 + within(x)? - 1))
    };
    if let [left, top, right, bottom] = json::list(&zone["rect"]) {
        let spans_three = |from, to| json::index(to) == json::index(from).map(|from| from + 2);
        return box_at(left, top).is_some_and(|first| box_at(right, bottom) == Some(first))
            && spans_three(left, right)
            && spans_three(top, bottom);
    }
    let boxes: Vec<_> = json::list(&zone["cells"]).iter().map(|at| box_at(&at[0], &at[1])).collect();
    boxes.len() == 9 && boxes.iter().all(|found| found.is_some() && *found == boxes[0])
}

//! SudokuMaker: `sudokumaker.app/?puzzle=…`, and the JSON within.

use serde_json::Value;

use super::format::Format;
use crate::codecs::{json, lz_string};
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::variants;

const CLASSIC_RULES: usize = 0;
const REGIONS: usize = 1;

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), json: Some(read_json), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let payload = link.parameter("puzzle").filter(|_| link.is_on("sudokumaker.app"));
    Found::from_iter(payload.map(|payload| read(&lz_string::object(payload)?, "SudokuMaker link")))
}

fn read_json(object: &Value) -> Found {
    let is_ours = object.get("formatVersion").is_some() && object["puzzle"]["cells"].is_array();
    Found::from_iter(is_ours.then(|| read(object, "SudokuMaker data")))
}

fn read(object: &Value, format: &'static str) -> Item {
    let object = &object["puzzle"];
    let cells: Vec<&Value> = json::list(&object["cells"]).iter().collect();
    let mut record = found::record(json::grid(&cells, &json::given)?, format);
    let mut has_regions = false;
    for constraint in json::list(&object["constraints"]) {
        if constraint["disabled"] == true {
            continue;
        }
        let is_clue = match json::index(&constraint["type"]) {
            Some(CLASSIC_RULES) => false,
            Some(REGIONS) => {
                has_regions = true;
                let regions: Vec<_> = json::list(&constraint["regions"]).iter().map(json::index).collect();
                !variants::are_boxes(&regions)
            }
            _ => true,
        };
        found::mark_unread_clues(&mut record, is_clue);
    }
    if !has_regions && !record.puzzle().is_variant() {
        record.warn(variants::NO_BOXES);
    }
    *record.details_mut() = json::details(object);
    variants::warn_of_rules(&mut record, json::text(&object["comment"]));
    Ok(record)
}

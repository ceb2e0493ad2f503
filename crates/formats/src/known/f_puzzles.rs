//! f-puzzles: `f-puzzles.com/?load=…` and the JSON within.

use samedoku_classic::box_of;
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{json, lz_string};
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::variants;

/// Extensions add keys, so any other that is set counts as a constraint.
const CLASSIC_KEYS: &str = "size grid title author ruleset solution date source successMessage \
    disabledlogic truecandidatesoptions highlightConflicts";

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), json: Some(read_json), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    if !link.is_on("f-puzzles.com") {
        return Found::new();
    }
    let advice = "open it in f-puzzles and export the long link, with “?load=”, or paste the 81 cells";
    let short = || link.parameter("id").map(|_| Err(Cause::ShortLink(advice)));
    let long = link.parameter("load").map(|payload| read_payload(payload, "f-puzzles link"));
    Found::from_iter(long.or_else(short))
}

fn read_json(object: &Value) -> Found {
    let has_cell_objects = object["grid"][0][0].is_object() && object["size"].is_number();
    Found::from_iter(has_cell_objects.then(|| read_object(object, "f-puzzles data")))
}

pub(super) fn read_payload(payload: &str, format: &'static str) -> Item {
    read_object(&lz_string::object(payload)?, format)
}

fn read_object(object: &Value, format: &'static str) -> Item {
    let cells = json::nine_by_nine(&object["grid"])?;
    let mut record = found::record(json::grid(&cells, &json::given)?, format);
    let region = |(index, cell): (usize, &&Value)| {
        cell.get("region").map_or(Some(box_of(index)), json::index)
    };
    let regions: Vec<_> = cells.iter().enumerate().map(region).collect();
    let is_marked = |cell: &&Value| json::is_set(&cell["givenPencilMarks"]) || json::is_set(&cell["c"]);
    let is_constraint = |(key, value): (&String, &Value)| {
        json::is_set(value) && !CLASSIC_KEYS.split(' ').any(|classic| classic == key)
    };
    found::mark_unread_clues(&mut record, !variants::are_boxes(&regions)
        || cells.iter().any(is_marked)
        || object.as_object().is_some_and(|fields| fields.iter().any(is_constraint)));
    *record.details_mut() = json::details(object);
    variants::warn_of_rules(&mut record, json::text(&object["ruleset"]));
    Ok(record)
}

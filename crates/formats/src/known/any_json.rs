//! Grids in JSON of any other shape, such as the output of `samedoku read --json`.

use samedoku_classic::Grid;
use samedoku_puzzle::{Record};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{cell, exact_grid};
use crate::codecs::json;
use crate::details;
use crate::found::{self, Found};
use crate::variants;

/// The keys that name an object's puzzle, best first. Its other grids are then not puzzles.
const PUZZLE_KEYS: &str = "givens puzzle unsolved clues quiz quizzes question mission initial sudoku board grid";
const SOLVER_KEYS: [&str; 9] =
    ["solution", "solved", "answer", "saved", "state", "progress", "current", "user", "regions"];
const CONSTRAINT_KEYS: [&str; 3] = ["variant", "cages", "constraints"];

pub(super) const FORMAT: Format = Format { json: Some(read), ..Format::NONE };

fn read(object: &Value) -> Found {
    let mut found = Found::new();
    collect(object, &found::record(Grid::EMPTY, "JSON"), &mut found);
    found
}

/// `known` holds what the enclosing objects say about the grids within them.
fn collect(value: &Value, known: &Record, found: &mut Found) {
    if let Some(givens) = grid(value) {
        return found.push(givens.map(|givens| with_givens(known, givens)));
    }
    let Some(fields) = value.as_object() else {
        return json::list(value).iter().for_each(|item| collect(item, known, found));
    };
    let mut details = json::details(value);
    details.complete_from(known.details());
    let mut known = known.clone().with_details(details);
    let is_variant = CONSTRAINT_KEYS.iter().any(|&key| {
        json::is_set(&value[key]) && !["classic", "standard", "none"].contains(&json::text(&value[key]))
    });
    found::mark_unread_clues(&mut known, is_variant);
    variants::warn_of_rules(&mut known, json::text(&value["rules"]));
    let warnings = json::list(&value["warnings"]).iter().filter_map(Value::as_str);
    warnings.filter_map(details::one_line).take(4).for_each(|warning| known.warn(warning));
    let holds_grid = |value: &&Value| grid(value).is_some();
    let field = |key: &str| fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    if let Some(puzzle) = PUZZLE_KEYS.split(' ').filter_map(|key| Some(field(key)?.1)).find(holds_grid) {
        return collect(puzzle, &known, found);
    }
    for (key, value) in fields {
        let key = key.to_ascii_lowercase();
        if !SOLVER_KEYS.iter().any(|solver| key.contains(solver)) {
            collect(value, &known, found);
        }
    }
}

fn with_givens(known: &Record, givens: Grid) -> Record {
    let mut record = known.clone();
    record.set_puzzle(givens);
    found::mark_unread_clues(&mut record, known.puzzle().is_variant());
    record
}

/// `None` unless the value has roughly the shape of a grid.
fn grid(value: &Value) -> Option<Result<Grid, Cause>> {
    let mostly_cells = |text: &str| text.bytes().filter_map(cell).count() * 10 > text.len() * 8;
    let is_cell = |value: &Value| json::digit(value).is_ok();
    let items = json::list(value);
    if let Some(text) = value.as_str() {
        let cells: String = text.split_whitespace().collect();
        (cells.len() > 50 && mostly_cells(&cells)).then(|| exact_grid(&cells))
    } else if items.len() > 50 && items.iter().filter(|item| is_cell(item)).count() > 50 {
        Some(json::grid(&items.iter().collect::<Vec<_>>(), &json::digit))
    } else if items.len() < 4 {
        None
    } else if items.iter().all(|row| (4..=25).contains(&json::list(row).len()) && is_cell(&row[0])) {
        Some(json::nine_by_nine(value).and_then(|cells| json::grid(&cells, &json::digit)))
    } else if items.len() > 7 && items.iter().map(json::text).all(|row| (8..=10).contains(&row.len()) && mostly_cells(row)) {
        let rows = || items.iter().map(json::text);
        Some(match rows().find(|row| row.len() != 9) {
            Some(row) => Err(Cause::RowLength(row.chars().count())),
            None => exact_grid(&rows().collect::<String>()),
        })
    } else {
        None
    }
}

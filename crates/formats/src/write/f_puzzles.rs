//! A classic puzzle as f-puzzles' JSON.

use samedoku_puzzle::{Detail, Record};
use serde_json::{Value, json};

pub fn json(record: &Record) -> String {
    let (puzzle, side) = (record.puzzle(), record.puzzle().size().side());
    let cell =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    let rows: Value =
        puzzle.givens().chunks(side).map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let mut object = json!({"size": side, "grid": rows});
    for (key, detail) in [("title", Detail::Title), ("author", Detail::Author)] {
        if let Some(text) = record.details().get(detail) {
            object[key] = text.into();
        }
    }
    object.to_string()
}

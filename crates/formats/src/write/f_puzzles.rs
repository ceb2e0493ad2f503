//! A classic puzzle as f-puzzles' JSON.

use samedoku_puzzle::Record;
use serde_json::{Value, json};

pub fn json(record: &Record) -> String {
    let (puzzle, side) = (record.puzzle(), record.puzzle().size().side());
    let cell =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    let rows: Value =
        puzzle.givens().chunks(side).map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let mut object = json!({"size": side, "grid": rows});
    super::add_title_and_author(&mut object, record);
    object.to_string()
}

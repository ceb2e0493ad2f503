//! The number counts the digits of its line that are greater than all before them.

use super::spec::{Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("skyscraper"),
    sudokumaker: Some(503),
    ..Spec::new("skyscraper", "Skyscraper clue", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let seen = u64::from(clue.number()?);
    // The memory holds the count so far, above the greatest digit.
    let look = |memory: u64, _, digit: u64| {
        Some(if digit > memory & 0xff { ((memory >> 8) + 1) << 8 | digit } else { memory })
    };
    statement.reading(statement.line_before(clue)?, look, move |memory| memory >> 8 == seen);
    Some(())
}

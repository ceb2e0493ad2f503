//! The number counts the digits of its line that are greater than all before them.

use super::spec::{Look, Spec};
use crate::{Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("skyscraper"),
    sudokumaker: Some(503),
    ..Spec::new("skyscraper", "Skyscraper clue", Look::Mark, STYLE)
};

//! The number is the Xth digit of its line, where X is the first of them.

use super::spec::{Look, Spec};
use crate::{Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("numberedroom"),
    sudokumaker: Some(504),
    ..Spec::new("numbered-room", "Numbered room", Look::Mark, STYLE)
};

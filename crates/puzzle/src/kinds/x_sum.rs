//! The number is the sum of the first X digits of its line, where X is the first of them.

use super::spec::{Look, Spec};
use crate::{Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("xsum"),
    sudokumaker: Some(502),
    ..Spec::new("x-sum", "X-sum", Look::Mark, STYLE)
};

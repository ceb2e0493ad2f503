//! The number is the sum of the digits between the least and the greatest of its line.

use super::spec::{Look, Spec};
use crate::{Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("sandwichsum"),
    sudokumaker: Some(501),
    ..Spec::new("sandwich", "Sandwich sum", Look::Outside { arrow: false }, STYLE)
};

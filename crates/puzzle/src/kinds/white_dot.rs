//! The two cells differ by the dot's number, or by 1.

use super::spec::{Look, Reversal, Spec};
use crate::{Colour, Style, Value};

const STYLE: Style = Style::circle(Colour::WHITE, 30);

pub(super) const SPEC: Spec = Spec {
    value: Value::Unless("1"),
    reversal: Reversal::Kept,
    f_puzzles: Some("difference"),
    sudokumaker: Some(200),
    ..Spec::new("white-dot", "White dot", Look::Mark, STYLE)
};

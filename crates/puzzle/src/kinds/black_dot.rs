//! One of the two cells is the other times the dot's number, or times 2.

use super::spec::{Look, Spec};
use crate::{Colour, Style, Value};

const STYLE: Style = Style { ink: Colour::WHITE, ..Style::circle(Colour::BLACK, 30) };

pub(super) const SPEC: Spec = Spec {
    value: Value::Unless("2"),
    f_puzzles: Some("ratio"),
    sudokumaker: Some(201),
    ..Spec::new("black-dot", "Black dot", Look::Mark, STYLE)
};

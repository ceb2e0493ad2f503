//! Each of the circle's digits stands in one of the four cells around it.

use super::spec::{Look, Reversal, Spec, reverse_digits};
use crate::{Colour, Style, Value};

const STYLE: Style = Style::circle(Colour::WHITE, 70);

pub(super) const SPEC: Spec = Spec {
    value: Value::Digits,
    reversal: Reversal::Rewritten(reverse_digits),
    f_puzzles: Some("quadruple"),
    sudokumaker: Some(303),
    ..Spec::new("quadruple", "Quadruple", Look::Digits, STYLE)
};

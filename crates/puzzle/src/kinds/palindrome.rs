//! The line reads the same from either end.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::GREY, 25);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::ValueFree,
    f_puzzles: Some("palindrome"),
    sudokumaker: Some(402),
    ..Spec::new("palindrome", "Palindrome", Look::Line(Bulb::None), STYLE)
};

//! The line holds consecutive digits, in any order.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xf067f0), 18);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("renban"),
    sudokumaker: Some(400),
    ..Spec::new("renban", "Renban line", Look::Line(Bulb::None), STYLE)
};

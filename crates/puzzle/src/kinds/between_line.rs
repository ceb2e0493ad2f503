//! The digits on the line lie between those in its two rings.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xaaaaaa), 8);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("betweenline"),
    sudokumaker: Some(403),
    ..Spec::new("between-line", "Between line", Look::Line(Bulb::Ring), STYLE)
};

//! The digits on the line lie outside the range of those in its two diamonds.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0x8fa8dc), 8);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("lockout"),
    sudokumaker: Some(407),
    ..Spec::new("lockout-line", "Lockout line", Look::Line(Bulb::Diamond), STYLE)
};

//! Neighbours on the line differ by half the digits or more, or by the number in its text.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0x67f067), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("whispers"),
    sudokumaker: Some(401),
    ..Spec::new("whisper", "Whisper line", Look::Line(Bulb::None), STYLE)
};

//! Any three cells in a row on the line differ modulo 3.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0x33bbaa), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("modularline"),
    ..Spec::new("modular-line", "Modular line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines(clue)? {
        statement.taking_turns(&line, 3, |digit| digit % 3);
    }
    Some(())
}

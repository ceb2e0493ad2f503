//! Odd and even digits take turns along the line.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xff6666), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("parityline"),
    ..Spec::new("parity-line", "Parity line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines(clue)? {
        statement.taking_turns(&line, 2, |digit| digit % 2);
    }
    Some(())
}

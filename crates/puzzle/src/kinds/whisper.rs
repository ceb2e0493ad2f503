//! Neighbours on the line differ by half the digits or more, or by the number in its text.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0x67f067), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("whispers"),
    sudokumaker: Some(401),
    ..Spec::new("whisper", "Whisper line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let half = statement.greatest().div_ceil(2);
    let least = if clue.text().is_empty() { half } else { clue.number()?.into() };
    for line in statement.lines(clue)? {
        statement.steps(&line, |one, next| one.abs_diff(next) >= least);
    }
    Some(())
}

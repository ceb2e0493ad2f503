//! The line reads the same from either end.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::GREY, 25);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::ValueFree,
    f_puzzles: Some("palindrome"),
    sudokumaker: Some(402),
    ..Spec::new("palindrome", "Palindrome", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines(clue)? {
        for (&cell, &opposite) in line.iter().zip(line.iter().rev()).take(line.len() / 2) {
            statement.pair([cell, opposite], |one, other| one == other);
        }
    }
    Some(())
}

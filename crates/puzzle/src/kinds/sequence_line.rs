//! Neighbours on the line all differ by the same amount.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xb8b8b8), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    sudokumaker: Some(405),
    ..Spec::new("sequence-line", "Sequence line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines(clue)? {
        for &[before, cell, after] in line.array_windows() {
            statement.balance(&[before, after], [(cell, 2)]);
        }
    }
    Some(())
}

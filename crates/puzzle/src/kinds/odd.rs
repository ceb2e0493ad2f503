//! The cell holds an odd digit.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style { round: true, ..Style::square(Colour::GREY, 70) };

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Becomes(
        |regions| if regions.size().side() % 2 == 0 { "even" } else { "odd" },
    ),
    f_puzzles: Some("odd"),
    sudokumaker: Some(101),
    ..Spec::new("odd", "Odd cell", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let [cell] = statement.cells_at(clue)?;
    statement.among(cell, |digit| digit % 2 == 1);
    Some(())
}

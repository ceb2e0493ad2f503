//! The cell holds an even digit.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::square(Colour::GREY, 70);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Becomes(
        |regions| if regions.size().side() % 2 == 0 { "odd" } else { "even" },
    ),
    f_puzzles: Some("even"),
    sudokumaker: Some(100),
    ..Spec::new("even", "Even cell", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let [cell] = statement.cells_at(clue)?;
    statement.among(cell, |digit| digit % 2 == 0);
    Some(())
}

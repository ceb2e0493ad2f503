//! Digits do not repeat in the cage, and add up to its sum, if it has one.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style, Value};

const STYLE: Style = Style::line(Colour::BLACK, 2);

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    reversal: Reversal::Sum,
    f_puzzles: Some("killercage"),
    sudokumaker: Some(301),
    ..Spec::new("killer-cage", "Killer cage", Look::Cage, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let cells = statement.cells(clue.points())?;
    if !clue.text().is_empty() {
        statement.total(&cells, clue.number()?);
    }
    statement.distinct(cells);
    Some(())
}

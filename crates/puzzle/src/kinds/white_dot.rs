//! The two cells differ by the dot's number, or by 1.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style, Value};

const STYLE: Style = Style::circle(Colour::WHITE, 30);

pub(super) const SPEC: Spec = Spec {
    value: Value::Unless("1"),
    reversal: Reversal::Kept,
    f_puzzles: Some("difference"),
    sudokumaker: Some(200),
    ..Spec::new("white-dot", "White dot", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let difference = u64::from(if clue.text().is_empty() { 1 } else { clue.number()? });
    statement.pair(statement.cells_at(clue)?, |one, other| one.abs_diff(other) == difference);
    Some(())
}

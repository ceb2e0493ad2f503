//! One of the two cells is the other times the dot's number, or times 2.

use super::spec::{Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style, Value};

const STYLE: Style = Style { ink: Colour::WHITE, ..Style::circle(Colour::BLACK, 30) };

pub(super) const SPEC: Spec = Spec {
    value: Value::Unless("2"),
    f_puzzles: Some("ratio"),
    sudokumaker: Some(201),
    ..Spec::new("black-dot", "Black dot", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let ratio = u64::from(if clue.text().is_empty() { 2 } else { clue.number()? });
    statement
        .pair(statement.cells_at(clue)?, |one, other| one.max(other) == ratio * one.min(other));
    Some(())
}

//! The number is the sum of the diagonal that its arrow points along.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Style, Value};

const STYLE: Style = Style { text_size: 44, ..Style::TEXT };

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    reversal: Reversal::Sum,
    f_puzzles: Some("littlekillersum"),
    sudokumaker: Some(500),
    ..Spec::new("little-killer", "Little killer", Look::Outside { arrow: true }, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    statement.total(&statement.cells(clue.sketch.cells())?, clue.number()?);
    Some(())
}

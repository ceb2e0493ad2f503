//! The two cells add up to 10 at an X, and to 5 at a V.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style, Value};

const STYLE: Style = Style { text_size: 36, ..Style::square(Colour::WHITE, 30) };

pub(super) const SPEC: Spec = Spec {
    value: Value::Roman,
    reversal: Reversal::KeptIf(|sketch, regions| {
        matches!((sketch.text.as_str(), regions.size().side()), ("X", 9) | ("V", 4))
    }),
    f_puzzles: Some("xv"),
    sudokumaker: Some(202),
    ..Spec::new("xv", "Pair sum", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let sum = match clue.text() {
        "X" => 10,
        "V" => 5,
        _ => clue.number()?,
    };
    statement.total(&statement.cells_at::<2>(clue)?, sum);
    Some(())
}

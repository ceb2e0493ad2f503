//! The number is the Xth digit of its line, where X is the first of them.

use super::spec::{Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("numberedroom"),
    sudokumaker: Some(504),
    ..Spec::new("numbered-room", "Numbered room", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let (line, number) = (statement.line_before(clue)?, clue.number()?);
    super::column_indexer::index(statement, line[0], line.iter().copied(), number.into());
    Some(())
}

//! The number is the sum of the first X digits of its line, where X is the first of them.

use super::spec::{Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("xsum"),
    sudokumaker: Some(502),
    ..Spec::new("x-sum", "X-sum", Look::Mark, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let sum = u64::from(clue.number()?);
    // The memory holds X, above the sum so far.
    let add = move |memory: u64, index: usize, digit: u64| match memory >> 16 {
        0 => Some(digit << 16 | digit),
        count if (index as u64) < count => Some(memory + digit).filter(|it| it & 0xffff <= sum),
        _ => Some(memory),
    };
    statement.reading(statement.line_before(clue)?, add, move |memory| memory & 0xffff == sum);
    Some(())
}

//! The number is the sum of the digits between the least and the greatest of its line.

use super::spec::{Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    f_puzzles: Some("sandwichsum"),
    sudokumaker: Some(501),
    ..Spec::new("sandwich", "Sandwich sum", Look::Outside { arrow: false }, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    const CRUST: u64 = 1 << 32;
    let (sum, greatest) = (u64::from(clue.number()?), statement.greatest());
    // The memory counts the crusts, above the sum of the filling, above the digits of the filling.
    // Those keep it from repeating any, but on a large grid they are too many to tell apart.
    let bite = move |memory: u64, _, digit: u64| {
        let bit = if greatest <= 9 { 1 << digit } else { 0 };
        let filled = (memory % CRUST) >> 16;
        match (memory / CRUST, digit == 1 || digit == greatest) {
            (0, true) => Some(CRUST),
            (1, true) => (filled == sum).then_some(2 * CRUST),
            (1, false) if memory & bit != 0 || filled + digit > sum => None,
            (1, false) => Some(memory + (digit << 16) + bit),
            (_, is_crust) => (!is_crust).then_some(memory),
        }
    };
    statement.reading(statement.line_before(clue)?, bite, |memory| memory == 2 * CRUST);
    Some(())
}

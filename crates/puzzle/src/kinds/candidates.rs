//! The cell holds one of these digits.

use super::spec::{Look, Reversal, Spec, reverse_digits};
use crate::meaning::Statement;
use crate::value::digits_in;
use crate::{Clue, Style, Value};

const STYLE: Style = Style { text_size: 26, ..Style::TEXT };

pub(super) const SPEC: Spec = Spec {
    value: Value::Digits,
    reversal: Reversal::Rewritten(reverse_digits),
    ..Spec::new("candidates", "Given candidates", Look::Digits, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let ([cell], digits) = (statement.cells_at(clue)?, digits_in(clue.text())?);
    statement.among(cell, |digit| digits.contains(&(digit as usize)));
    Some(())
}

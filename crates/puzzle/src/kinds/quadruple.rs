//! Each of the circle's digits stands in one of the four cells around it.

use super::spec::{Look, Reversal, Spec, reverse_digits};
use crate::meaning::Statement;
use crate::value::digits_in;
use crate::{Clue, Colour, Style, Value};

const STYLE: Style = Style::circle(Colour::WHITE, 70);

pub(super) const SPEC: Spec = Spec {
    value: Value::Digits,
    reversal: Reversal::Rewritten(reverse_digits),
    f_puzzles: Some("quadruple"),
    sudokumaker: Some(303),
    ..Spec::new("quadruple", "Quadruple", Look::Digits, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let digits = digits_in(clue.text()).filter(|digits| (1..=4).contains(&digits.len()))?;
    let all = (1 << digits.len()) - 1;
    // A bit for each of the circle's digits that has been seen.
    let tick_off = move |seen: u64, _, digit: u64| {
        let is_open = |&at: &usize| seen >> at & 1 == 0 && digits[at] as u64 == digit;
        Some((0..digits.len()).find(is_open).map_or(seen, |at| seen | 1 << at))
    };
    statement.reading(statement.cells_at::<4>(clue)?.into(), tick_off, move |seen| seen == all);
    Some(())
}

//! The cell's digit is less than those of the cells beside it.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::square(Colour::GREY, 100);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Becomes(|_| "maximum"),
    freedom: ClueFreedom::Rigid,
    f_puzzles: Some("minimum"),
    sudokumaker: Some(103),
    ..Spec::new("minimum", "Minimum", Look::Chevrons { outward: false }, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    super::maximum::beside_others(clue, statement, |own, other| own < other)
}

//! The cell's digit is greater than those of the cells beside it.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::square(Colour::GREY, 100);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Becomes(|_| "minimum"),
    freedom: ClueFreedom::Rigid,
    f_puzzles: Some("maximum"),
    sudokumaker: Some(102),
    ..Spec::new("maximum", "Maximum", Look::Chevrons { outward: true }, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    beside_others(clue, statement, |own, other| own > other)
}

/// What holds of the cell and each neighbour, but for those of its own kind.
pub(super) fn beside_others(
    clue: &Clue,
    statement: &mut Statement,
    holds: fn(u64, u64) -> bool,
) -> Option<()> {
    let [cell] = statement.cells_at(clue)?;
    for way in [[0, 2], [2, 0], [0, -2], [-2, 0]] {
        let beside = clue.points()[0].shifted(way);
        let is_alike = statement.clues_of(clue.kind()).any(|other| other.points() == [beside]);
        if let Some(other) = beside.cell(statement.size).filter(|_| !is_alike) {
            statement.pair([cell, other], holds);
        }
    }
    Some(())
}

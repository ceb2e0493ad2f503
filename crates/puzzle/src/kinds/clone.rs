//! Two shaded shapes hold the same digits, cell by cell. Each shape is one clue.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::shade(Colour::GREY);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::ValueFree,
    freedom: ClueFreedom::Rigid,
    f_puzzles: Some("clone"),
    sudokumaker: Some(302),
    ..Spec::new("clone", "Clone", Look::Patch, STYLE)
};

/// The data does not keep which belong together, so a shape must have just one twin of its colour.
pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let shape = |clue: &Clue| {
        let cells = clue.points();
        (clue.style(), Vec::from_iter(cells.iter().map(|&cell| cells[0].offset_to(cell))))
    };
    let others = statement.clues_of(clue.kind()).filter(|&other| other != clue);
    let [twin] = Vec::from_iter(others.filter(|other| shape(other) == shape(clue)))[..] else {
        return None;
    };
    for cells in statement.cells(clue.points())?.into_iter().zip(statement.cells(twin.points())?) {
        statement.pair(cells.into(), |one, other| one == other);
    }
    Some(())
}

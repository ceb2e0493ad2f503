//! The cell's digit is the row in which its own row's number stands, in its column.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::shade(Colour::rgb(0xbfe3f5));

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    freedom: ClueFreedom::CountsRows,
    f_puzzles: Some("rowindexer"),
    sudokumaker: Some(600),
    ..Spec::new("row-indexer", "Row indexer", Look::Patch, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let side = statement.size.side();
    for cell in statement.cells(clue.points())? {
        let column = (cell % side..).step_by(side).take(side);
        super::column_indexer::index(statement, cell, column, cell / side + 1);
    }
    Some(())
}

//! The cell's digit is the column in which its own column's number stands, in its row.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::shade(Colour::rgb(0xf5c6c6));

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    freedom: ClueFreedom::CountsColumns,
    f_puzzles: Some("columnindexer"),
    sudokumaker: Some(601),
    ..Spec::new("column-indexer", "Column indexer", Look::Patch, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let side = statement.size.side();
    for cell in statement.cells(clue.points())? {
        let row = (cell - cell % side..).take(side);
        index(statement, cell, row, cell % side + 1);
    }
    Some(())
}

/// The cell's digit is the place on the line at which `number` stands.
pub(super) fn index(
    statement: &mut Statement,
    cell: usize,
    line: impl Iterator<Item = usize>,
    number: usize,
) {
    for (place, other) in (1..).zip(line) {
        statement.pair([cell, other], |own, digit| (own == place) == (digit == number as u64));
    }
}

//! Digits do not repeat in these cells.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::shade(Colour::rgb(0xdcdcdc));

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::ValueFree,
    f_puzzles: Some("extraregion"),
    sudokumaker: Some(305),
    ..Spec::new("extra-region", "Extra region", Look::Patch, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    statement.distinct(statement.cells(clue.points())?);
    Some(())
}

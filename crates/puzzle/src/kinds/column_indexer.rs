//! The cell's digit is the column in which its own column's number stands, in its row.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::shade(Colour::rgb(0xf5c6c6));

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    freedom: ClueFreedom::CountsColumns,
    f_puzzles: Some("columnindexer"),
    sudokumaker: Some(601),
    ..Spec::new("column-indexer", "Column indexer", Look::Patch, STYLE)
};

//! The cell's digit is the row in which its own row's number stands, in its column.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::shade(Colour::rgb(0xbfe3f5));

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    freedom: ClueFreedom::CountsRows,
    f_puzzles: Some("rowindexer"),
    sudokumaker: Some(600),
    ..Spec::new("row-indexer", "Row indexer", Look::Patch, STYLE)
};

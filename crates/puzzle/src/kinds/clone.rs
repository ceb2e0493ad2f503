//! Two shaded shapes hold the same digits, cell by cell. Each shape is one clue.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::shade(Colour::GREY);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::ValueFree,
    freedom: ClueFreedom::Rigid,
    f_puzzles: Some("clone"),
    sudokumaker: Some(302),
    ..Spec::new("clone", "Clone", Look::Patch, STYLE)
};

//! The cell's digit is greater than those of the cells beside it.

use super::spec::{ClueFreedom, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::square(Colour::GREY, 100);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Becomes(|_| "minimum"),
    freedom: ClueFreedom::Rigid,
    f_puzzles: Some("maximum"),
    sudokumaker: Some(102),
    ..Spec::new("maximum", "Maximum", Look::Chevrons { outward: true }, STYLE)
};

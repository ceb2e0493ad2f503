//! Cells equally far from the line's middle have one sum, which a middle cell holds.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xc9aef5), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(|sketch, _| {
        sketch.only_path().is_some_and(|path| path.len() % 2 == 0)
    }),
    f_puzzles: Some("zipperline"),
    ..Spec::new("zipper-line", "Zipper line", Look::Line(Bulb::None), STYLE)
};

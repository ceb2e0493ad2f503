//! The digits along the arrow add up to the number in its bulb.

use super::spec::{Bulb, ClueFreedom, Look, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xa1a1a1), 6);

pub(super) const SPEC: Spec = Spec {
    freedom: ClueFreedom::ReadsBulb,
    f_puzzles: Some("arrow"),
    sudokumaker: Some(408),
    ..Spec::new("arrow", "Arrow", Look::Line(Bulb::Arrow), STYLE)
};

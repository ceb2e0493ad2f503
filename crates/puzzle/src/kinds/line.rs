//! A drawn line, whose meaning only the prose gives.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Bulb, Look, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::GREY, 15);

pub(super) const SPEC: Spec = Spec::new("line", "Line", Look::Line(Bulb::None), STYLE);

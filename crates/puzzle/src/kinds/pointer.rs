//! A small arrow, whose meaning only the prose gives.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Look, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::line(Colour::BLACK, 4);

pub(super) const SPEC: Spec = Spec::new("pointer", "Small arrow", Look::Pointer, STYLE);

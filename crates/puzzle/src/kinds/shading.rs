//! Shaded cells, whose meaning only the prose gives.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Look, Spec};
use crate::{Colour, Style};

const STYLE: Style = Style::shade(Colour::GREY);

pub(super) const SPEC: Spec = Spec::new("shading", "Shading", Look::Patch, STYLE);

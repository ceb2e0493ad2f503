//! A drawn circle or rectangle, whose meaning only the prose gives.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Look, Spec};
use crate::{Colour, Style, Value};

const STYLE: Style = Style::circle(Colour::WHITE, 50);

pub(super) const SPEC: Spec =
    Spec { value: Value::Text, ..Spec::new("shape", "Shape", Look::Mark, STYLE) };

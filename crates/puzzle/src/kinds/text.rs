//! A text on the grid or beside it, whose meaning only the prose gives.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Look, Spec};
use crate::{Style, Value};

const STYLE: Style = Style::TEXT;

pub(super) const SPEC: Spec =
    Spec { value: Value::Text, ..Spec::new("text", "Text", Look::Mark, STYLE) };

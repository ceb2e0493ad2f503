//! A drawn cage, whose meaning only the prose gives. A number in it is taken for its sum.

pub(super) use super::spec::only_prose_gives_it as meaning;
use super::spec::{Look, Reversal, Spec, reverse_sum};
use crate::{Colour, Style, Value};

const STYLE: Style = Style::line(Colour::BLACK, 2);

pub(super) const SPEC: Spec = Spec {
    value: Value::Text,
    reversal: Reversal::Rewritten(reverse_sum),
    ..Spec::new("cage", "Cage", Look::Cage, STYLE)
};

//! A drawn cage, whose meaning only the prose gives. A number in it is taken for its sum.

use super::spec::{Look, Reversal, Spec};
use crate::{Colour, Style, Value};

const STYLE: Style = Style::line(Colour::BLACK, 2);

pub(super) const SPEC: Spec = Spec {
    value: Value::Text,
    reversal: Reversal::Rewritten(super::spec::reverse_sum),
    ..Spec::new("cage", "Cage", Look::Cage, STYLE)
};

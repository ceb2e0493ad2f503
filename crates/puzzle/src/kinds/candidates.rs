//! The cell holds one of these digits.

use super::spec::{Look, Reversal, Spec, reverse_digits};
use crate::{Style, Value};

const STYLE: Style = Style { text_size: 26, ..Style::TEXT };

pub(super) const SPEC: Spec = Spec {
    value: Value::Digits,
    reversal: Reversal::Rewritten(reverse_digits),
    ..Spec::new("candidates", "Given candidates", Look::Digits, STYLE)
};

//! The text is pairs of a count and a digit: "1325" is one 3 and two 5s.

use super::spec::{Look, Reversal, Spec};
use crate::sketch::Sketch;
use crate::{Colour, Regions, Style, Value};

const STYLE: Style = Style::line(Colour::BLACK, 2);

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    reversal: Reversal::Rewritten(reversed),
    sudokumaker: Some(304),
    ..Spec::new("look-and-say-cage", "Look-and-say cage", Look::Cage, STYLE)
};

fn reversed(sketch: &Sketch, regions: &Regions) -> Option<Sketch> {
    let reverse = |(index, symbol): (usize, char)| {
        let number = symbol.to_digit(10)?;
        let reversed = (regions.size().side() as u32 + 1).checked_sub(number);
        char::from_digit(if index % 2 == 0 { number } else { reversed? }, 10)
    };
    Some(sketch.with_text(sketch.text.chars().enumerate().map(reverse).collect::<Option<_>>()?))
}

//! The text is pairs of a count and a digit: "1325" is one 3 and two 5s.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::sketch::Sketch;
use crate::{Clue, Colour, Regions, Style, Value};

const STYLE: Style = Style::line(Colour::BLACK, 2);

pub(super) const SPEC: Spec = Spec {
    value: Value::Number,
    reversal: Reversal::Rewritten(reversed),
    sudokumaker: Some(304),
    ..Spec::new("look-and-say-cage", "Look-and-say cage", Look::Cage, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let cells = statement.cells(clue.points())?;
    let said: Option<Vec<u32>> = clue.text().chars().map(|sign| sign.to_digit(10)).collect();
    let said = said?;
    let (pairs, []) = said.as_chunks() else { return None };
    for pair in pairs {
        let [count, wanted] = pair.map(u64::from);
        statement.reading(
            cells.clone(),
            move |seen, _, digit| Some(seen + u64::from(digit == wanted)).filter(|&it| it <= count),
            move |seen| seen == count,
        );
    }
    Some(())
}

fn reversed(sketch: &Sketch, regions: &Regions) -> Option<Sketch> {
    let reverse = |(index, symbol): (usize, char)| {
        let number = symbol.to_digit(10)?;
        let reversed = (regions.size().side() as u32 + 1).checked_sub(number);
        char::from_digit(if index % 2 == 0 { number } else { reversed? }, 10)
    };
    Some(sketch.with_text(sketch.text.chars().enumerate().map(reverse).collect::<Option<_>>()?))
}

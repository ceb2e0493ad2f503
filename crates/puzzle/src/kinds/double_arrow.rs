//! The digits on the line add up to the sum of those in its two rings.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xaaaaaa), 5);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(|sketch, _| sketch.only_path().is_some_and(|path| path.len() == 4)),
    f_puzzles: Some("doublearrow"),
    sudokumaker: Some(409),
    ..Spec::new("double-arrow", "Double arrow", Look::Line(Bulb::Ring), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines_between_rings(clue)? {
        let [first, inner @ .., last] = &line[..] else { return None };
        statement.equal_sums(inner, &[*first, *last]);
    }
    Some(())
}

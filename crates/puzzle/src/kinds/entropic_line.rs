//! Any three cells in a row on the line hold a low, a middle and a high digit.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xffccaa), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(|_, regions| regions.size().side() % 3 == 0),
    f_puzzles: Some("entropicline"),
    sudokumaker: Some(406),
    ..Spec::new("entropic-line", "Entropic line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let third = statement.greatest().is_multiple_of(3).then_some(statement.greatest() / 3)?;
    for line in statement.lines(clue)? {
        statement.taking_turns(&line, 3, |digit| (digit - 1) / third);
    }
    Some(())
}

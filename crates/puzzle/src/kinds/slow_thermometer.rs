//! Digits rise or stay the same from the bulb.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::GREY, 22);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Rewritten(super::thermometer::bulb_at_tip),
    f_puzzles: Some("slowthermometer"),
    ..Spec::new("slow-thermometer", "Slow thermometer", Look::Line(Bulb::Disc), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in super::thermometer::lines_from_bulbs(clue, statement)? {
        statement.steps(&line, |lower, higher| lower <= higher);
    }
    Some(())
}

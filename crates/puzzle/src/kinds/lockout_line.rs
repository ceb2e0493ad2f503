//! The digits on the line lie outside the range of those in its two diamonds, which differ by
//! half the digits, rounded down, or more.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0x8fa8dc), 8);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("lockout"),
    sudokumaker: Some(407),
    ..Spec::new("lockout-line", "Lockout line", Look::Line(Bulb::Diamond), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let gap = statement.greatest() / 2;
    super::between_line::along_rings(
        clue,
        statement,
        |[low, high], digit| digit < low || high < digit,
        move |[low, high]| high - low >= gap,
    )
}

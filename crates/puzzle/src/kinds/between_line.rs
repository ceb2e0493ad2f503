//! The digits on the line lie between those in its two rings.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xaaaaaa), 8);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("betweenline"),
    sudokumaker: Some(403),
    ..Spec::new("between-line", "Between line", Look::Line(Bulb::Ring), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    along_rings(clue, statement, |[low, high], digit| low < digit && digit < high, |_| true)
}

/// What holds of each digit between two rings, and of the rings, whose lesser digit comes first.
pub(super) fn along_rings(
    clue: &Clue,
    statement: &mut Statement,
    of_line: fn([u64; 2], u64) -> bool,
    of_rings: impl Fn([u64; 2]) -> bool + Copy + 'static,
) -> Option<()> {
    for mut cells in statement.lines_between_rings(clue)? {
        cells.rotate_right(1);
        let rings = |memory: u64| [memory & 0xff, memory >> 8];
        let read = move |memory: u64, index, digit: u64| match index {
            0 => Some(digit),
            1 => Some(memory.min(digit) | memory.max(digit) << 8),
            _ => of_line(rings(memory), digit).then_some(memory),
        };
        statement.reading(cells, read, move |memory| of_rings(rings(memory)));
    }
    Some(())
}

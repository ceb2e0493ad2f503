//! The line holds consecutive digits, in any order.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xf067f0), 18);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Kept,
    f_puzzles: Some("renban"),
    sudokumaker: Some(400),
    ..Spec::new("renban", "Renban line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for mut cells in statement.lines(clue)? {
        cells.sort_unstable();
        cells.dedup();
        for (index, &cell) in cells.iter().enumerate() {
            for &other in &cells[..index] {
                statement
                    .pair([cell, other], |a, b| (1..cells.len() as u64).contains(&a.abs_diff(b)));
            }
        }
        statement.distinct(cells);
    }
    Some(())
}

//! Cells equally far from the line's middle have one sum, which a middle cell holds.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xc9aef5), 15);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(|sketch, _| {
        sketch.only_path().is_some_and(|path| path.len() % 2 == 0)
    }),
    f_puzzles: Some("zipperline"),
    ..Spec::new("zipper-line", "Zipper line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in statement.lines(clue)? {
        let (half, last) = (line.len() / 2, line.len() - 1);
        let middle = &line[last / 2..=half];
        for at in 0..half {
            statement.equal_sums(&[line[at], line[last - at]], middle);
        }
    }
    Some(())
}

//! The digits along the arrow add up to the number in its bulb.

use super::spec::{Bulb, ClueFreedom, Look, Spec};
use crate::meaning::Statement;
use crate::{Clue, Colour, Style};

const STYLE: Style = Style::line(Colour::rgb(0xa1a1a1), 6);

pub(super) const SPEC: Spec = Spec {
    freedom: ClueFreedom::ReadsBulb,
    f_puzzles: Some("arrow"),
    sudokumaker: Some(408),
    ..Spec::new("arrow", "Arrow", Look::Line(Bulb::Arrow), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let (mut unclaimed, bulbs) = (statement.paths(clue)?, clue.bulbs());
    for [first, last] in bulbs {
        let pill = Vec::from_iter([first].into_iter().chain(first.way_to(last)));
        // Longer numbers are no sum of a line, and digits from 10 make no number.
        let longest = if statement.greatest() < 10 { 3 } else { 1 };
        let pill = statement.cells(&pill).filter(|cells| cells.len() <= longest)?;
        let arrows = Vec::from_iter(unclaimed.extract_if(.., |line| pill.contains(&line[0])));
        if arrows.is_empty() {
            return None;
        }
        for arrow in arrows {
            let shaft = Vec::from_iter(arrow.into_iter().skip_while(|cell| pill.contains(cell)));
            statement.balance(&shaft, pill.iter().rev().copied().zip([1, 10, 100]));
        }
    }
    unclaimed.is_empty().then_some(())
}

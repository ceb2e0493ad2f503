//! The sign points at the lesser of two cells.

use super::spec::{Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::sketch::Sketch;
use crate::{Clue, Colour, Regions, Style};

const STYLE: Style = Style::line(Colour::BLACK, 4);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Rewritten(turned_round),
    ..Spec::new("inequality", "Greater-than sign", Look::Sign, STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let [one, other] = statement.cells_at(clue)?;
    let lesser = clue.paths().first()?.last()?.cell(statement.size)?;
    statement.pair([lesser, if lesser == one { other } else { one }], |less, more| less < more);
    Some(())
}

fn turned_round(sketch: &Sketch, _: &Regions) -> Option<Sketch> {
    let &[edge, lesser] = sketch.only_path()? else { return None };
    let greater = edge.shifted(lesser.offset_to(edge));
    Some(Sketch { paths: vec![vec![edge, greater]], ..sketch.clone() })
}

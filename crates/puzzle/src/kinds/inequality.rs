//! The sign points at the lesser of two cells.

use super::spec::{Look, Reversal, Spec};
use crate::sketch::Sketch;
use crate::{Colour, Regions, Style};

const STYLE: Style = Style::line(Colour::BLACK, 4);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Rewritten(turned_round),
    ..Spec::new("inequality", "Greater-than sign", Look::Sign, STYLE)
};

fn turned_round(sketch: &Sketch, _: &Regions) -> Option<Sketch> {
    let &[edge, lesser] = sketch.only_path()? else { return None };
    let greater = edge.shifted(lesser.offset_to(edge));
    Some(Sketch { paths: vec![vec![edge, greater]], ..sketch.clone() })
}

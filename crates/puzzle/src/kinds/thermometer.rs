//! Digits rise from the bulb.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::sketch::Sketch;
use crate::{Colour, Regions, Style};

const STYLE: Style = Style::line(Colour::GREY, 30);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Rewritten(bulb_at_tip),
    f_puzzles: Some("thermometer"),
    sudokumaker: Some(300),
    ..Spec::new("thermometer", "Thermometer", Look::Line(Bulb::Disc), STYLE)
};

/// A fork has several tips, and so no reversed form.
pub(super) fn bulb_at_tip(sketch: &Sketch, _: &Regions) -> Option<Sketch> {
    let tip = match (&sketch.points[..], &sketch.place().ends()[..]) {
        (&[bulb], &[one, other]) if bulb == one => other,
        (&[bulb], &[one, other]) if bulb == other => one,
        _ => return None,
    };
    let backwards = |path: &Vec<_>| path.iter().rev().copied().collect();
    let paths = sketch.paths.iter().map(backwards).collect();
    Some(Sketch { points: vec![tip], paths, ..sketch.clone() })
}

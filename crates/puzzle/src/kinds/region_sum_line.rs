//! The line has the same sum in each region that it passes.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::sketch::Sketch;
use crate::{Colour, Point, Regions, Style};

const STYLE: Style = Style::line(Colour::rgb(0x2ecbff), 14);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(has_equal_parts),
    f_puzzles: Some("regionsumline"),
    sudokumaker: Some(404),
    ..Spec::new("region-sum-line", "Region sum line", Look::Line(Bulb::None), STYLE)
};

fn has_equal_parts(sketch: &Sketch, regions: &Regions) -> bool {
    let Some(path) = sketch.only_path() else { return false };
    let region = |point: &Point| regions.of(point.cell(regions.size())?);
    let parts: Vec<usize> =
        path.chunk_by(|one, next| region(one) == region(next)).map(<[_]>::len).collect();
    parts.iter().all(|&length| length == parts[0])
}

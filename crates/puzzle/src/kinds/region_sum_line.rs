//! The line has the same sum in each region that it passes.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::sketch::Sketch;
use crate::{Clue, Colour, Point, Regions, Style};

const STYLE: Style = Style::line(Colour::rgb(0x2ecbff), 14);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::KeptIf(has_equal_parts),
    f_puzzles: Some("regionsumline"),
    sudokumaker: Some(404),
    ..Spec::new("region-sum-line", "Region sum line", Look::Line(Bulb::None), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    let regions = statement.puzzle.regions();
    for mut line in statement.lines(clue)? {
        // A loop may start in the middle of a part.
        if line.first() == line.last() {
            line.pop();
            let first_part = line.iter().take_while(|&&it| regions.of(it) == regions.of(line[0]));
            let length = first_part.count();
            line.rotate_left(length);
        }
        let parts =
            Vec::from_iter(line.chunk_by(|&one, &next| regions.of(one) == regions.of(next)));
        let shortest = parts.iter().min_by_key(|part| part.len())?;
        parts.iter().for_each(|part| statement.equal_sums(part, shortest));
    }
    Some(())
}

fn has_equal_parts(sketch: &Sketch, regions: &Regions) -> bool {
    let Some(path) = sketch.only_path() else { return false };
    let region = |point: &Point| regions.of(point.cell(regions.size())?);
    let parts: Vec<usize> =
        path.chunk_by(|one, next| region(one) == region(next)).map(<[_]>::len).collect();
    parts.iter().all(|&length| length == parts[0])
}

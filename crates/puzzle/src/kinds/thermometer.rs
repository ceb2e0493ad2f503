//! Digits rise from the bulb.

use super::spec::{Bulb, Look, Reversal, Spec};
use crate::meaning::Statement;
use crate::sketch::Sketch;
use crate::{Clue, Colour, Regions, Style};

const STYLE: Style = Style::line(Colour::GREY, 30);

pub(super) const SPEC: Spec = Spec {
    reversal: Reversal::Rewritten(bulb_at_tip),
    f_puzzles: Some("thermometer"),
    sudokumaker: Some(300),
    ..Spec::new("thermometer", "Thermometer", Look::Line(Bulb::Disc), STYLE)
};

pub(super) fn meaning(clue: &Clue, statement: &mut Statement) -> Option<()> {
    for line in lines_from_bulbs(clue, statement)? {
        statement.steps(&line, |lower, higher| lower < higher);
        statement.distinct(line);
    }
    Some(())
}

/// Its lines, each leading away from a bulb or from a line before it.
pub(super) fn lines_from_bulbs(clue: &Clue, statement: &Statement) -> Option<Vec<Vec<usize>>> {
    let mut reached = statement.cells(clue.points())?;
    let (mut waiting, mut lines) = (statement.paths(clue)?, Vec::new());
    while !waiting.is_empty() {
        // A line is taken from its start where it can be, else from its end, else from within.
        let entry = |at: fn(&[usize]) -> Vec<usize>| {
            waiting.iter().enumerate().find_map(|(index, line)| {
                Some((index, at(line).into_iter().find(|&at| reached.contains(&line[at]))?))
            })
        };
        let (index, at) = entry(|_| vec![0])
            .or_else(|| entry(|line| vec![line.len() - 1]))
            .or_else(|| entry(|line| (0..line.len()).collect()))?;
        let line = waiting.remove(index);
        lines.extend([line[at..].to_vec(), line[..=at].iter().rev().copied().collect()]);
        reached.extend(line);
    }
    Some(lines)
}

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

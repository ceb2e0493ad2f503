//! The discs, rings, squares and chevrons that stand in cells.

use std::collections::BTreeMap;

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Style};

use super::groups::Groups;
use super::lines::Step;
use super::looks::{Looks, sides, spot};
use super::sites::cell::{FIGURES, Figure};
use super::sites::edge::Mark;
use super::sites::{UNIT, cell, edge};
use super::tracing::{Band, Tracing, length, paint};
use super::view::{Tone, View, chroma, difference, median};

/// A disc on a line's way is a bulb only if it is larger than the mark of an odd cell.
const SMALLEST_BULB: f32 = 0.76;

/// Each with its width, in cells.
pub type Figures = BTreeMap<Point, (Figure, f32)>;

pub fn find(looks: &Looks, tracing: &mut Tracing) -> Figures {
    let mut figures = Figures::new();
    for point in looks.cells() {
        let size = (cell::USUAL_SIZE + UNIT * looks.at(point, cell::SIZE)).clamp(0.5, 0.95);
        match FIGURES[tracing.choose(point, looks.class(point, cell::FIGURE))] {
            Figure::None => {}
            Figure::Other => _ = tracing.unknown.insert(point),
            figure => _ = figures.insert(point, (figure, size)),
        }
    }
    figures
}

pub fn draw(looks: &Looks, figures: &Figures, steps: &[Step], tracing: &mut Tracing) {
    let is_ring = |cell: &Point| figures.get(cell).is_some_and(|it| it.0 == Figure::Ring);
    let is_pill = |&point: &Point| {
        looks.class(point, edge::MARK).0 == Mark::Pill as usize && sides(point).iter().any(is_ring)
    };
    for cells in Groups::joined_across(looks.size, looks.edges().filter(is_pill)).all() {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        if cells.iter().any(is_ring) {
            let ring =
                Style { stroke: Some(Colour::rgb(0xa1a1a1)), ..Style::circle(Colour::WHITE, 82) };
            let (centre, style) = ring.stretched(first, last);
            tracing.add_shape(centre, "", style);
            tracing.cover.push(Band { ends: [first, last].map(spot), reach: 0.53 });
        }
    }
    for (&point, &(figure, size)) in figures {
        let tone = tone_within(&looks.view, point, size);
        match figure {
            Figure::Disc | Figure::Square => {
                let round = figure == Figure::Disc;
                let style = bulb(&looks.view, point, size, tone, steps).filter(|_| round);
                let style = style.unwrap_or_else(|| plain(&looks.view, size, tone));
                tracing.add_shape(point, "", Style { round, ..style });
                tracing.cover_disc(point, if round { 0.5 } else { 0.71 } * size + 0.07);
            }
            Figure::Maximum | Figure::Minimum => {
                let kind =
                    if figure == Figure::Maximum { ClueKind::MAXIMUM } else { ClueKind::MINIMUM };
                tracing.named.push(Clue::new(kind, [point]).guessed());
                for way in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                    tracing.cover_disc(point.shifted(way), 0.26);
                }
            }
            _ => {}
        }
    }
}

/// A disc is a bulb if it has the colour of a line that starts in it.
fn bulb(view: &View, point: Point, size: f32, tone: Tone, steps: &[Step]) -> Option<Style> {
    let is_like =
        |step: &&Step| step.cells.contains(&point) && difference(step.pen.tone, tone) < 20.0;
    let leaving: Vec<&Step> = steps.iter().filter(is_like).collect();
    let pen = leaving.iter().map(|step| step.pen).max_by(|a, b| a.width.total_cmp(&b.width))?;
    let is_bulb =
        pen.width > 0.1 && (leaving.len() == 1 || size > SMALLEST_BULB || pen.width > 0.29);
    is_bulb.then(|| Style::square(paint(view, pen.tone), 85))
}

/// A pale grey one is drawn as editors draw an odd or an even cell.
fn plain(view: &View, size: f32, tone: Tone) -> Style {
    match chroma(tone) < 20.0 && tone[1] > 150.0 {
        true => Style::square(Colour::GREY, 70),
        false => Style::square(paint(view, tone), length(size.min(0.88))),
    }
}

/// Near its rim, where no digit stands.
fn tone_within(view: &View, point: Point, size: f32) -> Tone {
    let [x, y] = spot(point);
    let tone = |part: u8| {
        let (sin, cos) = (f32::from(part) * std::f32::consts::TAU / 24.0).sin_cos();
        view.tone([x + 0.36 * size * cos, y + 0.36 * size * sin])
    };
    median(&(0..24).map(tone).collect::<Vec<_>>())
}

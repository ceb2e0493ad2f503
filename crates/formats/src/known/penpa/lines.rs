//! Penpa+'s lines: single steps between two points, and the paths of its special tools.

use std::collections::BTreeSet;

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Style};

use super::board::Board;
use super::layer::{Entry, Layer};
use super::palette::{self, ARROW_GREY, GREEN, LIGHT_GREY};
use crate::codecs::json;
use crate::drawn::{Position, Shape, Sheet, Stroke};

const STEP_PARTS: [&str; 5] = ["line", "lineE", "freeline", "freelineE", "wall"];
/// Not a line, but a small cross at one point.
const CROSS: usize = 98;
const THERMOMETER_WIDTH: u16 = 32;
const BULB: u16 = 85;
const NO_PLACE: &str = "a line with no place";

pub fn draw(sheet: &mut Sheet, board: &Board, layer: &Layer) {
    for entry in STEP_PARTS.into_iter().flat_map(|part| layer.entries(part)) {
        if draw_step(sheet, board, &entry).is_none() {
            sheet.leave_out(NO_PLACE);
        }
    }
    draw_thermometers(sheet, board, layer);
    draw_arrows(sheet, board, layer);
    for (spots, colour) in paths(sheet, board, layer, "squareframe", LIGHT_GREY) {
        if let [centre] = spots[..] {
            sheet.shapes.push(Shape::plain(centre, Style::square(colour, 80)));
        } else {
            sheet.strokes.push(Stroke {
                spots,
                colour: Some(colour),
                thickness: 80,
                has_head: false,
            });
        }
    }
    let joins_cells = |entry: Entry| {
        let middle = board.ends(entry.key).and_then(|ends| Position::mean(&ends));
        middle.is_some_and(|middle| middle.snapped(0.1).is_inside(board.size))
            && !layer.has("lineE", entry.key)
    };
    if layer.entries("deletelineE").any(joins_cells) {
        sheet.leave_out("erased lines of the grid");
    }
}

fn draw_step(sheet: &mut Sheet, board: &Board, entry: &Entry) -> Option<()> {
    let style = json::index(entry.value)?;
    if style == CROSS {
        let style = Style { ink: entry.colour.unwrap_or(GREEN), text_size: 36, ..Style::TEXT };
        sheet.shapes.push(Shape { centre: board.spot(entry.key)?, text: "×".into(), style });
    } else {
        let (colour, thickness) = palette::line(style);
        let (spots, colour) = (board.ends(entry.key)?.into(), entry.colour.or(Some(colour)));
        sheet.strokes.push(Stroke { spots, colour, thickness, has_head: false });
    }
    Some(())
}

/// The paths of one tool, each with its colour.
fn paths(
    sheet: &mut Sheet,
    board: &Board,
    layer: &Layer,
    part: &str,
    usual: Colour,
) -> Vec<(Vec<Position>, Colour)> {
    let mut paths = Vec::new();
    for entry in layer.entries(part) {
        match board.spots(entry.value) {
            Some(spots) => paths.push((spots, entry.colour.unwrap_or(usual))),
            None => sheet.leave_out(NO_PLACE),
        }
    }
    paths
}

fn draw_thermometers(sheet: &mut Sheet, board: &Board, layer: &Layer) {
    let points = |spots: &[Position]| spots.iter().map(|it| it.snapped(0.1)).collect::<Vec<_>>();
    let style = |colour| Style::line(colour, THERMOMETER_WIDTH);
    let mut covered: BTreeSet<(Point, Colour)> = BTreeSet::new();
    for (spots, colour) in paths(sheet, board, layer, "thermo", LIGHT_GREY) {
        covered.extend(points(&spots).into_iter().map(|point| (point, colour)));
        sheet.add_named(
            Clue::line(ClueKind::THERMOMETER, &points(&spots)).with_style(style(colour)),
        );
    }
    // One with no bulb is a branch where it starts on another, and otherwise a plain line.
    for (spots, colour) in paths(sheet, board, layer, "nobulbthermo", LIGHT_GREY) {
        let path = points(&spots);
        if covered.contains(&(path[0], colour)) {
            let branch = Clue::new(ClueKind::THERMOMETER, []).with_path(&path);
            sheet.add_named(branch.with_style(style(colour)));
            covered.extend(path.into_iter().map(|point| (point, colour)));
        } else if spots.len() > 1 {
            let (colour, thickness) = (Some(colour), THERMOMETER_WIDTH);
            sheet.strokes.push(Stroke { spots, colour, thickness, has_head: false });
        }
    }
}

/// Arrows with a ring, and those without, which may start in a pill or on another arrow.
fn draw_arrows(sheet: &mut Sheet, board: &Board, layer: &Layer) {
    for (part, has_ring) in [("arrows", true), ("direction", false)] {
        let paths = paths(sheet, board, layer, part, ARROW_GREY);
        for (spots, colour) in paths.into_iter().filter(|(spots, _)| spots.len() > 1) {
            let ring = Style { stroke: Some(colour), ..Style::circle(Colour::WHITE, BULB) };
            sheet.shapes.extend(has_ring.then(|| Shape::plain(spots[0], ring)));
            sheet.strokes.push(Stroke {
                spots,
                colour: Some(colour),
                thickness: 7,
                has_head: true,
            });
        }
    }
}

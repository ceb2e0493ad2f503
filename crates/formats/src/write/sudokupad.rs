//! Any puzzle as SudokuPad's native object, in which every clue but a cage is a drawing.

use samedoku_puzzle::Value as ClueValue;
use samedoku_puzzle::{Bulb, Clue, ClueKind, Colour, Look, Point, Puzzle, Record, Rule, Style};
use serde_json::{Value, json};

/// SudokuPad's names for the global rules that it does not draw, and ours for those that it lacks.
pub const RULE_NAMES: [(Rule, &str); 8] = [
    (Rule::AntiKing, "antiking"),
    (Rule::AntiKnight, "antiknight"),
    (Rule::DisjointGroups, "disjoint"),
    (Rule::NonConsecutive, "nonconsecutive"),
    (Rule::GlobalEntropy, "globalentropy"),
    (Rule::AllBlackDots, "antiratio"),
    (Rule::AllXv, "antixv"),
    (Rule::NoRowsAndColumns, "norowcol"),
];

/// A row and a column, in cells.
type RowAndColumn = [f64; 2];

#[derive(Default)]
struct Layers {
    cells: Vec<Value>,
    cages: Vec<Value>,
    lines: Vec<Value>,
    arrows: Vec<Value>,
    underlays: Vec<Value>,
    overlays: Vec<Value>,
}

pub fn json(record: &Record) -> String {
    let puzzle = record.puzzle();
    let cell = |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit}) };
    let mut layers =
        Layers { cells: puzzle.givens().iter().map(cell).collect(), ..Layers::default() };
    puzzle.clues().iter().for_each(|clue| layers.add(clue, puzzle));
    let side = puzzle.size().side() as f64;
    for (rule, [from, to]) in
        [(Rule::FallingDiagonal, [0.0, side]), (Rule::RisingDiagonal, [side, 0.0])]
    {
        if puzzle.rules().has(rule) {
            layers
                .lines
                .push(line(&[[0.0, from], [side, to]], Style::line(Colour::rgb(0x34bbe6), 3)));
        }
    }
    let global: Vec<&str> = RULE_NAMES
        .iter()
        .filter_map(|&(rule, name)| puzzle.rules().has(rule).then_some(name))
        .collect();
    let mut metadata = json!({"rules": puzzle.rules().prose()});
    global.iter().for_each(|&name| metadata[name] = true.into());
    super::add_title_and_author(&mut metadata, record);
    let object = json!({
        "cellSize": 64,
        "cells": layers.cells.chunks(puzzle.size().side()).collect::<Vec<_>>(),
        "regions": regions(puzzle),
        "cages": layers.cages,
        "lines": layers.lines,
        "arrows": layers.arrows,
        "underlays": layers.underlays,
        "overlays": layers.overlays,
        "global": global,
        "metadata": metadata,
    });
    object.to_string()
}

/// A grid with no regions is one region, since a reader takes a missing list for the boxes.
fn regions(puzzle: &Puzzle) -> Value {
    let (mut groups, size) = (puzzle.regions().groups(), puzzle.size());
    if groups.is_empty() {
        groups.push((0..size.cells()).map(|cell| Point::of_cell(cell, size)).collect());
    }
    groups.iter().map(|group| cells(group)).collect()
}

impl Layers {
    fn add(&mut self, clue: &Clue, puzzle: &Puzzle) {
        let style = clue.style();
        let text = if clue.kind().value() == ClueValue::None { "" } else { clue.text() };
        let point = clue.all_points().next().unwrap_or(Point::new(0, 0));
        let way = clue.paths().first().map_or([0, 0], |path| path[0].offset_to(path[1]));
        let toward = |share: f64| shifted(spot(point), way.map(i8::signum), share);
        match clue.kind().look() {
            Look::Patch if clue.kind() == ClueKind::EXTRA_REGION && style.fill.is_some() => {
                self.cages.push(
                    json!({"cells": cells(clue.points()), "style": "extraregion", "unique": true}),
                );
            }
            Look::Patch if style.fill.is_some() => {
                let square = Style { width: 100, height: 100, ..style };
                self.underlays
                    .extend(clue.points().iter().map(|&cell| shape(spot(cell), square, "")));
            }
            Look::Cage | Look::Patch => self.cages.push(json!({
                "cells": cells(clue.points()),
                "value": text,
                "unique": clue.kind() == ClueKind::KILLER_CAGE,
                "outlineC": paint(style.stroke),
                "fontC": paint(Some(style.ink)),
            })),
            Look::Line(bulb) => self.add_line(clue, bulb),
            Look::Digits if !style.has_shape() => {
                if let Some(cell) = point.cell(puzzle.size()) {
                    self.cells[cell]["centremarks"] = text.split(' ').collect();
                    self.cells[cell]["given"] = true.into();
                }
            }
            Look::Mark | Look::Digits => {
                // Overlays hide the digits under them.
                let hides_digit = point.is_centre() && style.fill.is_some() && text.is_empty();
                let layer = if hides_digit { &mut self.underlays } else { &mut self.overlays };
                layer.push(shape(shifted(spot(point), style.nudge, 0.01), style, text));
            }
            Look::Chevrons { outward } => {
                self.underlays.push(shape(spot(point), style, ""));
                let (ends, tip) = if outward { (0.39, 0.44) } else { (0.44, 0.39) };
                for way in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                    self.lines.push(line(
                        &chevron(spot(point), way, [ends, tip, 0.1]),
                        Style::line(Colour::BLACK, 2),
                    ));
                }
            }
            Look::Sign => {
                self.lines.push(line(&chevron(spot(point), way, [-0.08, 0.08, 0.15]), style))
            }
            Look::Pointer => self.arrows.push(arrow(&[toward(-0.12), toward(0.3)], style, 0.2)),
            Look::Outside { arrow: true } => {
                self.overlays.push(shape(spot(point), style, text));
                self.arrows.push(arrow(
                    &[toward(0.3), toward(0.48)],
                    Style::line(Colour::BLACK, 3),
                    0.16,
                ));
            }
            Look::Outside { arrow: false } => {
                // As SudokuPad itself converts a sandwich sum.
                let style = Style { text_size: 56, ..Style::square(Colour::WHITE, 25) };
                self.overlays.push(shape(spot(point), style, text));
            }
        }
    }

    fn add_line(&mut self, clue: &Clue, bulb: Bulb) {
        let style = clue.style();
        for path in clue.paths() {
            let mut spots: Vec<RowAndColumn> = path.iter().copied().map(spot).collect();
            if bulb != Bulb::Arrow {
                self.lines.push(line(&spots, style));
                continue;
            }
            if clue.points().contains(&path[0]) {
                spots[0] = shifted(spots[0], path[0].offset_to(path[1]).map(i8::signum), 0.3);
            }
            self.arrows.push(arrow(&spots, style, 0.3));
        }
        if let Some(cells) = bent_pill(clue).filter(|_| bulb == Bulb::Arrow) {
            let inside = Style::line(Colour::WHITE, 70);
            return self
                .lines
                .extend([Style { width: 82, ..style }, inside].map(|it| line(&cells, it)));
        }
        let ring = Style { stroke: style.stroke, ..Style::circle(Colour::WHITE, 82) };
        let look = match bulb {
            Bulb::Disc => Style { fill: style.stroke, ..ring },
            Bulb::Diamond => Style { round: false, angle: 45, width: 56, height: 56, ..ring },
            _ => ring,
        };
        let layer = if bulb == Bulb::Disc { &mut self.underlays } else { &mut self.overlays };
        for [first, last] in clue.bulbs() {
            let (centre, style) = look.stretched(first, last);
            layer.push(shape(spot(centre), style, ""));
        }
    }
}

/// The cells of an arrow's bulb from end to end, if no straight pill with a shaft holds some of them.
fn bent_pill(arrow: &Clue) -> Option<Vec<RowAndColumn>> {
    let has_shaft = |[first, last]: &[Point; 2]| {
        let is_within = |start: Point| {
            (first.row..=last.row).contains(&start.row)
                && (first.column..=last.column).contains(&start.column)
        };
        arrow.paths().iter().any(|path| is_within(path[0]))
    };
    let mut left = arrow.points().to_vec();
    let distance = |one: Point, other: Point| {
        one.row.abs_diff(other.row) as usize + one.column.abs_diff(other.column) as usize
    };
    let end = left
        .iter()
        .copied()
        .max_by_key(|&cell| left.iter().map(|&it| distance(cell, it)).sum::<usize>());
    let mut last = end.filter(|_| !arrow.bulbs().iter().all(has_shaft))?;
    let next = || {
        last = left.remove((0..left.len()).min_by_key(|&index| distance(last, left[index]))?);
        Some(spot(last))
    };
    Some(std::iter::from_fn(next).collect())
}

fn spot(point: Point) -> RowAndColumn {
    [point.row, point.column].map(|halves| f64::from(halves) / 2.0)
}

fn shifted(from: RowAndColumn, way: [i8; 2], share: f64) -> RowAndColumn {
    [0, 1].map(|axis| ((from[axis] + f64::from(way[axis]) * share) * 100.0).round() / 100.0)
}

/// Its ends and its tip lie so far along `way`, and its ends so far to each side.
fn chevron(from: RowAndColumn, way: [i8; 2], [ends, tip, aside]: [f64; 3]) -> [RowAndColumn; 3] {
    let end = |side: f64| shifted(shifted(from, way, ends), [way[1], way[0]], side);
    [end(aside), shifted(from, way, tip), end(-aside)]
}

fn cells(points: &[Point]) -> Value {
    points
        .iter()
        .map(|point| json!([point.row.div_euclid(2), point.column.div_euclid(2)]))
        .collect()
}

fn paint(colour: Option<Colour>) -> String {
    colour.unwrap_or(Colour([0; 4])).to_string()
}

fn pixels(hundredths: u16) -> f64 {
    (f64::from(hundredths) * 6.4).round() / 10.0
}

fn line(spots: &[RowAndColumn], style: Style) -> Value {
    json!({"wayPoints": spots, "color": paint(style.stroke), "thickness": pixels(style.width)})
}

fn arrow(spots: &[RowAndColumn], style: Style, head: f64) -> Value {
    let mut arrow = line(spots, style);
    arrow["headLength"] = head.into();
    arrow
}

fn shape(centre: RowAndColumn, style: Style, text: &str) -> Value {
    let mut shape = json!({
        "center": centre,
        "width": f64::from(style.width) / 100.0,
        "height": f64::from(style.height) / 100.0,
        "rounded": style.round,
        "angle": style.angle,
        "backgroundColor": paint(style.fill),
        "borderColor": paint(style.stroke),
    });
    if !text.is_empty() {
        shape["text"] = text.into();
        shape["color"] = paint(Some(style.ink)).into();
        shape["fontSize"] = (pixels(style.text_size).round() - 4.0).into();
        // A halo keeps bare text legible on a line.
        if style.fill.is_none() {
            shape["textStroke"] = "#fff".into();
        }
    }
    shape
}

//! Lines: their kinds, their bulbs, and the pieces that make one clue.

use std::collections::{BTreeMap, BTreeSet};

use samedoku_puzzle::{
    Bulb, Class, Clue, ClueKind, Colour, Look, Point, Regions, Rule, Size, Style,
};

use super::areas::{diagonal_through, regions_within};
use super::ink::{Shape, Stroke, shows};
use crate::variants::DIAGONALS;

/// The colours in which editors draw these kinds. A grey is told apart by its thickness.
const EDITORS_LINES: [(ClueKind, u32, Option<u16>); 11] = [
    (ClueKind::WHISPER, 0x67f067, None),
    (ClueKind::WHISPER, 0x60c060, None),
    (ClueKind::RENBAN, 0xf067f0, None),
    (ClueKind::RENBAN, 0xc060c0, None),
    (ClueKind::REGION_SUM_LINE, 0x2ecbff, None),
    (ClueKind::ENTROPIC_LINE, 0xffccaa, None),
    (ClueKind::MODULAR_LINE, 0x33bbaa, None),
    (ClueKind::PARITY_LINE, 0xff6666, None),
    (ClueKind::ZIPPER_LINE, 0xc9aef5, None),
    (ClueKind::PALINDROME, 0xcfcfcf, Some(25)),
    (ClueKind::PALINDROME, 0xbbbbbb, Some(15)),
];

/// The lattice points of a stroke. Drawn ends stop short of a cell's side, so they count as the cell.
pub fn path_of(stroke: &Stroke) -> Vec<Point> {
    let mut path: Vec<Point> = stroke.spots.iter().map(|spot| spot.snapped(0.05)).collect();
    path.dedup();
    path
}

pub fn line_of(stroke: &Stroke, colour: Colour) -> Clue {
    let is_editors = |&&(_, code, thickness): &&(ClueKind, u32, Option<u16>)| {
        Colour::rgb(code).0[..3] == colour.0[..3]
            && thickness.is_none_or(|it| it == stroke.thickness)
    };
    let named = EDITORS_LINES.iter().find(is_editors).map_or(ClueKind::LINE, |editors| editors.0);
    let kind = if stroke.has_head { ClueKind::ARROW } else { named };
    Clue::new(kind, [])
        .with_path(&path_of(stroke))
        .with_style(Style::line(colour, stroke.thickness))
}

/// Takes out the lines that run from corner to corner, whole or in pieces, and gives their rules.
pub fn take_diagonals(lines: &mut Vec<Clue>, size: Size) -> Vec<Rule> {
    let mut rules = Vec::new();
    for rule in DIAGONALS {
        let is_piece = |line: &Clue| {
            line.kind() != ClueKind::ARROW
                && matches!(line.paths(), [path] if path[0].is_corner() && diagonal_through(path, size) == Some(rule))
        };
        let steps = lines
            .iter()
            .filter(|line| is_piece(line))
            .flat_map(|line| line.paths()[0].array_windows());
        let crossed: BTreeSet<i8> = steps.map(|[from, to]| from.row.min(to.row)).collect();
        if (0..size.span()).step_by(2).all(|top| crossed.contains(&top)) {
            lines.retain(|line| !is_piece(line));
            rules.push(rule);
        }
    }
    rules
}

/// The regions that thick lines enclose. Beside black ones, coloured ones are clues.
pub fn take_walled_regions(lines: &mut Vec<Clue>, size: Size) -> Option<Regions> {
    [true, false].into_iter().find_map(|must_be_dark| {
        let walls = |line: &Clue| {
            let Style { width, stroke, .. } = line.style();
            edges_under(line)
                .filter(|_| width > 3 && (!must_be_dark || stroke.is_some_and(Colour::is_dark)))
        };
        let regions = regions_within(&lines.iter().filter_map(walls).flatten().collect(), size)?;
        // Walls between all the rows make no regions, and so would not pass for their borders.
        if regions == Regions::none(size) {
            lines.retain(|line| walls(line).is_none());
        }
        Some(regions)
    })
}

/// The edges that a line runs along, if it keeps to the grid's lines.
fn edges_under(line: &Clue) -> Option<Vec<Point>> {
    let edge = |&[from, to]: &[Point; 2]| {
        let edge = from.shifted(from.offset_to(to).map(|way| way / 2));
        (from.is_corner() && to.is_corner() && edge.is_edge()).then_some(edge)
    };
    let steps = line.paths().iter().flat_map(|path| path.array_windows());
    steps.map(edge).collect::<Option<_>>().filter(|_| line.kind() != ClueKind::ARROW)
}

/// Whether a line only draws the grid again: thinly, or along its frame and its regions' borders.
pub fn redraws_grid(line: &Clue, regions: &Regions) -> bool {
    let size = regions.size();
    let is_border = |edge: &Point| {
        let sides: Option<Vec<usize>> =
            edge.touching_cells().iter().map(|cell| cell.cell(size)).collect();
        sides.is_none_or(|sides| regions.of(sides[0]) != regions.of(sides[1]))
    };
    edges_under(line).is_some_and(|edges| line.style().width <= 3 || edges.iter().all(is_border))
}

/// Makes one clue of the lines of one kind and style that touch.
pub fn join(lines: Vec<Clue>) -> Vec<Clue> {
    let keys = |line: &Clue| {
        let look = (line.kind().id(), line.style(), line.text().to_owned());
        line.all_points().map(move |point| (look.clone(), point)).collect::<Vec<_>>()
    };
    let mut at_point: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate() {
        keys(line).into_iter().for_each(|key| at_point.entry(key).or_default().push(index));
    }
    let mut waiting: Vec<Option<&Clue>> = lines.iter().map(Some).collect();
    let mut joined = Vec::new();
    for first in 0..lines.len() {
        let (mut pieces, mut touching) = (Vec::new(), vec![first]);
        while let Some(index) = touching.pop() {
            let Some(piece) = waiting[index].take() else { continue };
            touching.extend(keys(piece).iter().filter_map(|key| at_point.remove(key)).flatten());
            pieces.push(piece);
        }
        if let Some(first) = pieces.first() {
            let bulbs = pieces.iter().flat_map(|piece| piece.points()).copied();
            joined.push(rebuilt(first.kind(), bulbs, &pieces));
        }
    }
    joined
}

/// The paths of these pieces as one clue, in the style of the first.
fn rebuilt(kind: ClueKind, bulbs: impl IntoIterator<Item = Point>, pieces: &[&Clue]) -> Clue {
    let start = Clue::new(kind, bulbs).with_style(pieces[0].style()).with_text(pieces[0].text());
    pieces.iter().flat_map(|piece| piece.paths()).fold(start, |line, path| line.with_path(path))
}

/// Gives drawn lines the shapes that are their bulbs, and takes those out of `shapes`.
pub fn take_bulbs(mut lines: Vec<Clue>, shapes: &mut Vec<Shape>) -> Vec<Clue> {
    // Where lines of one grey cross a disc, the thickest is the thermometer.
    lines.sort_by_key(|line| {
        (line.kind() != ClueKind::ARROW, std::cmp::Reverse(line.style().width))
    });
    let cells: Vec<Vec<Point>> = shapes.iter().map(Shape::cells).collect();
    let mut owners: Vec<Option<Style>> = vec![None; shapes.len()];
    for line in &mut lines {
        let is_free = |&index: &usize| owners[index].is_none_or(|style| style == line.style());
        let fitting = |kind: ClueKind| -> Vec<usize> {
            let fits = |&index: &usize| is_bulb(kind, line, &shapes[index], &cells[index]);
            (0..shapes.len()).filter(is_free).filter(fits).collect()
        };
        let kinds: &[ClueKind] = match line.kind() {
            kind if kind == ClueKind::ARROW => &[ClueKind::ARROW],
            kind if kind == ClueKind::LINE => {
                &[ClueKind::THERMOMETER, ClueKind::LOCKOUT_LINE, ClueKind::BETWEEN_LINE]
            }
            _ => &[ClueKind::THERMOMETER],
        };
        let ends = line.figure().place.ends();
        let is_sure = |&index: &usize| {
            let Style { fill, stroke, .. } = shapes[index].style;
            let is_at_end = cells[index].iter().any(|cell| ends.contains(cell));
            is_at_end
                || line.kind() == ClueKind::ARROW
                || [fill, stroke].contains(&line.style().stroke)
        };
        let found = kinds
            .iter()
            .map(|&kind| (kind, fitting(kind)))
            .find(|(_, bulbs)| bulbs.iter().any(is_sure));
        if let Some((kind, bulbs)) = found {
            bulbs.iter().for_each(|&index| owners[index] = Some(line.style()));
            *line = rebuilt(kind, bulbs.iter().flat_map(|&index| &cells[index]).copied(), &[line]);
        }
    }
    let mut owners = owners.iter();
    shapes.retain(|_| owners.next().is_some_and(Option::is_none));
    lines
}

/// Takes out the arrows' bulbs that bend, and gives their cells. SudokuPad draws each as a wide line
/// with a white one on it.
pub fn take_bent_pills(strokes: &mut Vec<Stroke>) -> Vec<Vec<Point>> {
    let arrows = strokes.iter().filter(|stroke| stroke.has_head);
    let starts: BTreeSet<Point> = arrows.filter_map(|it| path_of(it).first().copied()).collect();
    let is_wide = |stroke: &Stroke| stroke.thickness >= 50 && !stroke.has_head;
    let whites = strokes.iter().filter(|it| is_wide(it) && it.colour.is_some_and(Colour::is_blank));
    let insides: BTreeSet<Vec<Point>> = whites.map(path_of).collect();
    let is_pill = |stroke: &mut Stroke| {
        let path = path_of(stroke);
        is_wide(stroke)
            && shows(stroke.colour)
            && insides.contains(&path)
            && path.iter().any(|cell| starts.contains(cell))
    };
    strokes.extract_if(.., is_pill).map(|stroke| path_of(&stroke)).collect()
}

/// A line with its bulb, if it is an arrow that starts in one of these.
pub fn with_pill(line: Clue, pills: &[Vec<Point>]) -> Clue {
    let start = line.paths().first().and_then(|path| path.first());
    match pills.iter().find(|pill| start.is_some_and(|start| pill.contains(start))) {
        Some(pill) if line.kind() == ClueKind::ARROW => {
            rebuilt(line.kind(), pill.iter().copied(), &[&line])
        }
        _ => line,
    }
}

fn is_bulb(kind: ClueKind, line: &Clue, shape: &Shape, cells: &[Point]) -> bool {
    let Style { fill, stroke, width, height, round, angle, .. } = shape.style;
    let narrowest = width.min(height);
    if !shape.text.is_empty() || narrowest < 50 {
        return false;
    }
    let is_ring = round && narrowest >= 60 && !shows(fill) && shows(stroke);
    let is_on_line = || matches!(cells, [cell] if line.all_points().any(|point| point == *cell));
    match kind.look() {
        Look::Line(Bulb::Arrow) => {
            is_ring && line.paths().iter().any(|path| cells.contains(&path[0]))
        }
        Look::Line(Bulb::Ring) => is_ring && is_on_line(),
        Look::Line(Bulb::Diamond) => !round && angle.rem_euclid(90) == 45 && is_on_line(),
        _ => {
            // f-puzzles draws odd cells, palindromes and thermometers in one grey.
            let is_odd_cell = narrowest == 70 && line.style().width >= 25;
            round && narrowest >= 60 && !is_odd_cell && fill == line.style().stroke && is_on_line()
        }
    }
}

/// Drops each drawn line that only paints a named clue again.
pub fn drop_twins(drawn: &mut Vec<Clue>, named: &[Clue]) {
    let steps = |line: &Clue| line.figure().place.steps().to_vec();
    let steps_of = |lines: &mut dyn Iterator<Item = &Clue>| -> BTreeSet<[Point; 2]> {
        lines.filter(|clue| clue.class() == Class::Line).flat_map(steps).collect()
    };
    let of_named = steps_of(&mut named.iter());
    let of_recognised = steps_of(&mut drawn.iter().filter(|line| line.kind() != ClueKind::LINE));
    drawn.retain(|line| {
        let is_plain = line.kind() == ClueKind::LINE;
        !steps(line)
            .iter()
            .all(|step| of_named.contains(step) || is_plain && of_recognised.contains(step))
    });
}

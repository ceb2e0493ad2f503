//! Lines that are too small to lead anywhere: chevrons, small arrows and other symbols.

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Style};

use super::ink::{Position, Shape, Stroke, direction, hundredths};
use super::lines::path_of;

/// More strokes than this make a curve, which is drawn as the circle around it.
const MOST_BARS: usize = 4;

pub enum Symbol {
    /// A small arrow.
    Pointer(Pointer),
    /// A greater-than sign, or one side's chevron of a minimum or a maximum.
    Clue(Clue),
    Shapes(Vec<Shape>),
}

pub struct Pointer {
    pub tail: Position,
    pub direction: [i8; 2],
    pub colour: Colour,
}

/// The symbol that a stroke is, unless it is a line.
pub fn symbol_of(stroke: &Stroke, colour: Colour) -> Option<Symbol> {
    let (spots, middle) = (&stroke.spots[..], Position::mean(&stroke.spots)?);
    let by_distance = |one: &&Position, other: &&Position| {
        spots[0].distance_to(**one).total_cmp(&spots[0].distance_to(**other))
    };
    let farthest = *spots.iter().max_by(by_distance)?;
    let length = spots[0].distance_to(farthest);
    let is_on_lattice = |spot: &Position| spot.distance_to(spot.snapped(0.05).into()) < 0.05;
    // An arrow of one step starts at its bulb's rim.
    let is_arrow =
        stroke.has_head && is_on_lattice(&farthest) && farthest.snapped(0.05).is_centre();
    if path_of(stroke).len() > 1 && (length > 0.7 || is_arrow || spots.iter().all(is_on_lattice)) {
        return None;
    }
    // Penpa+ outlines an arrow's head: the shaft, then a loop back to the shaft's end.
    let has_drawn_head = spots.len() == 6 && spots[1] == spots[5];
    if stroke.has_head || has_drawn_head {
        let direction = direction(spots[0].offset_to(farthest));
        return Some(Symbol::Pointer(Pointer { tail: spots[0], direction, colour }));
    }
    if let Some(pointer) = outlined_arrow(spots, colour) {
        return Some(Symbol::Pointer(pointer));
    }
    if let Some(clue) = chevron(spots, middle) {
        return Some(Symbol::Clue(clue));
    }
    if spots.len() > MOST_BARS + 1 {
        let outline =
            Style { fill: None, stroke: Some(colour), ..Style::circle(colour, hundredths(length)) };
        let centre = Position::mean(&[spots[0], farthest])?;
        return Some(Symbol::Shapes(vec![Shape::plain(centre, outline)]));
    }
    let bar = |&[from, to]: &[Position; 2]| {
        let [down, right] = from.offset_to(to);
        let style = Style {
            width: hundredths(from.distance_to(to)).saturating_add(stroke.thickness / 2),
            angle: down.atan2(right).to_degrees().round() as i16,
            ..Style::square(colour, stroke.thickness)
        };
        Shape::plain(from.shifted([down / 2.0, right / 2.0]), style)
    };
    Some(Symbol::Shapes(spots.array_windows().map(bar).collect()))
}

/// A wide arrow is a loop from the middle of its tail: out along one side to the tip, and back.
fn outlined_arrow(spots: &[Position], colour: Colour) -> Option<Pointer> {
    let &[tail, _, neck, barb, tip, other_barb, _, _, end] = spots else { return None };
    let middle = Position::mean(&[tail, tip])?;
    let is_arrow = tail == end
        && (tip.distance_to(barb) - tip.distance_to(other_barb)).abs() < 0.03
        && middle.distance_to(neck) < 0.8 * middle.distance_to(barb);
    is_arrow.then(|| Pointer { tail: middle, direction: direction(tail.offset_to(tip)), colour })
}

fn chevron(spots: &[Position], middle: Position) -> Option<Clue> {
    let &[one, tip, other] = spots else { return None };
    let way = direction(Position::mean(&[one, other])?.offset_to(tip));
    let (cell, edge) = (tip.snapped(0.0), middle.snapped(0.2));
    let is_even = (tip.distance_to(one) - tip.distance_to(other)).abs() < 0.02;
    if !is_even || !edge.is_edge() || !edge.shifted(way).is_centre() {
        return None;
    }
    if spots.iter().any(|spot| spot.snapped(0.0) != cell) {
        return Some(sign(edge, way));
    }
    Some(Clue::new(
        if cell.shifted(way) == edge { ClueKind::MAXIMUM } else { ClueKind::MINIMUM },
        [cell],
    ))
}

/// A greater-than sign on an edge, whose tip points this way.
pub fn sign(edge: Point, way: [i8; 2]) -> Clue {
    Clue::new(ClueKind::INEQUALITY, [edge]).with_path(&[edge, edge.shifted(way)])
}

/// A minimum or a maximum is its chevrons and the shading under them. In a block of such cells the
/// inner ones have no chevrons, and stay shaded.
pub fn drop_shading_under_chevrons(clues: &mut Vec<Clue>) {
    let has_chevrons = |clue: &&Clue| [ClueKind::MINIMUM, ClueKind::MAXIMUM].contains(&clue.kind());
    let cells: Vec<Point> = clues.iter().filter(has_chevrons).flat_map(Clue::all_points).collect();
    clues.retain(|clue| {
        let is_grey =
            clue.kind() == ClueKind::SHADING && clue.style().fill.is_some_and(Colour::is_grey);
        !(is_grey && matches!(clue.points(), [cell] if cells.contains(cell)))
    });
}

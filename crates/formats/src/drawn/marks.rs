//! Shapes and texts: which of them make one mark, and what kind it is.

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Size, Style};

use super::ink::{Position, Shape, direction, shows};
use super::symbols::{Pointer, sign};

/// Characters that point, each with its degrees clockwise from the right.
const ARROWS: [(&str, i16); 8] = [
    ("→⇨⇒➡⮕🡢🡪🡲🠊", 0),
    ("↘⇘⬂⬊🡦🡮🡶", 45),
    ("↓⇩⇓⬇🡣🡫🡳🠋", 90),
    ("↙⇙⬃⬋🡧🡯🡷", 135),
    ("←⇦⇐⬅🡠🡨🡰🠈", 180),
    ("↖⇖⬁⬉🡤🡬🡴", 225),
    ("↑⇧⇑⬆🡡🡩🡱🠉", 270),
    ("↗⇗⬀⬈🡥🡭🡵", 315),
];
const SIGNS: [(&str, i16); 4] = [(">＞˃›", 0), ("∨˅⋁v", 90), ("<＜˂‹", 180), ("∧˄⋀^ʌ", 270)];
/// The frames that f-puzzles' add-ons write around an outside number.
const FRAMES: [(&str, ClueKind); 3] =
    [("◯", ClueKind::X_SUM), ("▯", ClueKind::SKYSCRAPER), ("∩", ClueKind::NUMBERED_ROOM)];

pub fn clues_of(mut shapes: Vec<Shape>, mut pointers: Vec<Pointer>, size: Size) -> Vec<Clue> {
    gather_texts(&mut shapes);
    shapes.retain(|shape| {
        let way = pointing(shape, &ARROWS).filter(|_| !shape.has_body());
        pointers.extend(way.map(|direction| Pointer {
            tail: shape.centre,
            direction,
            colour: shape.style.ink,
        }));
        way.is_none()
    });
    let mut clues: Vec<Clue> = pointers
        .iter()
        .filter_map(|pointer| {
            take_little_killer(pointer, &mut shapes, size).or_else(|| small_arrow(pointer))
        })
        .collect();
    for (frame, kind) in FRAMES {
        let frames: Vec<Point> =
            shapes.iter().filter(|shape| shape.text == frame).map(Shape::point).collect();
        for point in frames.into_iter().filter(|point| !point.is_inside(size)) {
            let is_number = |shape: &Shape| shape.point() == point && is_number(&shape.text);
            if let Some(number) = shapes.iter().find(|shape| is_number(shape)) {
                clues.push(Clue::new(kind, [point]).with_text(&number.text));
                shapes.retain(|shape| {
                    !(is_number(shape) || shape.point() == point && shape.text == frame)
                });
            }
        }
    }
    // Alone, a "v" on an edge is rather a sum.
    let has_signs = shapes.iter().any(|shape| shape.text != "v" && inequality(shape).is_some());
    let clue =
        |shape: &Shape| inequality(shape).filter(|_| has_signs).unwrap_or_else(|| mark(shape));
    clues.extend(shapes.iter().map(clue));
    clues
}

/// Moves bare texts into the shapes that they stand on. A quadruple may have a text for each digit.
fn gather_texts(shapes: &mut Vec<Shape>) {
    let mut texts: Vec<Shape> = shapes.extract_if(.., |shape| !shape.has_body()).collect();
    for shape in shapes.iter_mut().rev().filter(|shape| shape.text.is_empty()) {
        let is_quadruple = shape.style.round && shape.point().is_corner();
        let reach = if is_quadruple { f64::from(shape.style.width.min(90)) / 200.0 } else { 0.12 };
        let centre = shape.centre;
        for text in texts.extract_if(.., |text| text.centre.distance_to(centre) <= reach) {
            shape.text = format!("{} {}", shape.text, text.text).trim().into();
            shape.style =
                Style { ink: text.style.ink, text_size: text.style.text_size, ..shape.style };
        }
    }
    shapes.append(&mut texts);
}

/// The way that a text points, if it is one of these characters.
fn pointing(shape: &Shape, characters: &[(&str, i16)]) -> Option<[i8; 2]> {
    let text = shape.text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
    let is_one = text.chars().count() == 1;
    let (_, degrees) = characters.iter().find(|(alike, _)| is_one && alike.contains(text))?;
    let (down, right) = (f64::from(*degrees) + f64::from(shape.style.angle)).to_radians().sin_cos();
    Some(direction([down, right]))
}

fn inequality(shape: &Shape) -> Option<Clue> {
    let (edge, way) = (shape.point(), pointing(shape, &SIGNS)?);
    (edge.is_edge() && edge.shifted(way).is_centre()).then(|| sign(edge, way))
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// A small diagonal arrow outside the grid, with the text behind it, which is taken out of `shapes`.
fn take_little_killer(pointer: &Pointer, shapes: &mut Vec<Shape>, size: Size) -> Option<Clue> {
    let cell = pointer.tail.snapped(0.0);
    let clue = Clue::outside(ClueKind::LITTLE_KILLER, cell, pointer.direction, size);
    if pointer.direction.contains(&0) || cell.is_inside(size) || !clue.fits(size) {
        return None;
    }
    let is_its_text = |shape: &Shape| !shape.has_body() && shape.centre.snapped(0.0) == cell;
    let text = shapes.iter().position(is_its_text).map(|index| shapes.remove(index).text);
    // SudokuPad writes a dash where the sum is missing.
    Some(clue.with_text(text.as_deref().unwrap_or_default().trim_matches('_')))
}

fn small_arrow(pointer: &Pointer) -> Option<Clue> {
    let point =
        pointer.tail.shifted(pointer.direction.map(|way| 0.05 * f64::from(way))).snapped(0.2);
    let clue =
        Clue::new(ClueKind::POINTER, [point]).with_path(&[point, point.shifted(pointer.direction)]);
    let style = Style { stroke: Some(pointer.colour), ..clue.style() };
    (pointer.direction != [0, 0]).then(|| clue.with_style(style))
}

fn mark(shape: &Shape) -> Clue {
    let (point, text) = (shape.point(), shape.text.as_str());
    if let Some(kind) = named_kind(shape) {
        return Clue::new(kind, [point]).with_text(text);
    }
    let nudge =
        Position::from(point).offset_to(shape.centre).map(|cells| (cells * 100.0).round() as i8);
    let (kind, style) = if shape.has_body() {
        (ClueKind::SHAPE, Style { nudge, ..shape.style })
    } else {
        let Style { ink, text_size, angle, .. } = shape.style;
        (ClueKind::TEXT, Style { ink, text_size, angle, nudge, ..Style::TEXT })
    };
    Clue::new(kind, [point]).with_text(text).with_style(style)
}

/// The kind that editors draw in this way.
fn named_kind(shape: &Shape) -> Option<ClueKind> {
    let Style { fill, stroke, width, height, round, angle, .. } = shape.style;
    let (point, text) = (shape.point(), shape.text.as_str());
    if !shape.has_body() {
        return (point.is_edge() && matches!(text, "X" | "V")).then_some(ClueKind::XV);
    }
    let grey = fill.filter(|fill| fill.is_grey() && width == height && angle == 0)?;
    let is_dot = round && point.is_edge() && width <= 45 && (text.is_empty() || is_number(text));
    let is_white = grey.is_blank() && stroke.is_some_and(Colour::is_grey);
    let digits: Vec<&str> = text.split_whitespace().collect();
    let has_digits =
        digits.iter().all(|digit| is_number(digit)) && (digits.len() > 1 || text.len() == 1);
    let is_parity = point.is_centre()
        && text.is_empty()
        && (65..=80).contains(&width)
        && (190..=225).contains(&grey.brightness())
        && (stroke == fill || !shows(stroke));
    let kinds = [
        (ClueKind::WHITE_DOT, is_dot && is_white),
        (ClueKind::BLACK_DOT, is_dot && grey.is_dark()),
        (ClueKind::QUADRUPLE, round && point.is_corner() && is_white && has_digits),
        (if round { ClueKind::ODD } else { ClueKind::EVEN }, is_parity),
    ];
    kinds.into_iter().find_map(|(kind, fits)| fits.then_some(kind))
}

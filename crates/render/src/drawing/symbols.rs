//! The clues that stand at one point: dots, shapes, texts, signs and outside numbers.

use maud::{Markup, html};
use samedoku_puzzle::{Clue, Colour, Look, Style};

use super::canvas::{CELL, length, position};
use super::outline::through;
use super::paint::{PaintCoverage, painted};

type Position = (i32, i32);

/// A shape no wider than this is a dot, which is white or black on any background.
const DOT: u16 = 45;
/// The width of an average character, in hundredths of the font size.
const CHARACTER: i32 = 58;

/// Where a mark stands.
pub(super) fn centre(clue: &Clue) -> Position {
    let ((x, y), [down, right]) = (position(clue.points()[0]), clue.style().nudge);
    (x + i32::from(right) * CELL / 100, y + i32::from(down) * CELL / 100)
}

/// How far a mark reaches from its centre, to the sides and upward.
pub(super) fn reach(clue: &Clue) -> Position {
    let (style, size) = (clue.style(), font_size(clue));
    let text_width = size * CHARACTER * clue.text().chars().count() as i32 / 100;
    let [width, height] =
        [style.width, style.height].map(|side| if style.has_shape() { length(side) } else { 0 });
    match clue.kind().look() {
        Look::Mark | Look::Outside { .. } => (width.max(text_width) / 2, height.max(size) / 2),
        Look::Sign => (12, 12),
        _ => (width.max(40) / 2, height.max(40) / 2),
    }
}

pub(super) fn draw(clue: &Clue) -> Markup {
    let (centre, style) = (centre(clue), clue.style());
    let way = clue.paths().first().map_or([0, 0], |path| path[0].offset_to(path[1]));
    let stroked = |path: String, width: &str| {
        let strokes = html! {
            path d=(path) fill="none" stroke="currentColor" stroke-width=(width) stroke-linecap="round"
                stroke-linejoin="round" {}
        };
        painted(style.stroke.unwrap_or(Colour::BLACK), PaintCoverage::Thin, strokes)
    };
    let arrow = |tail, tip, head| {
        let tip = toward(centre, way, tip);
        through([toward(centre, way, tail), tip]) + &arrowhead(tip, way, head)
    };
    html! {
        @match clue.kind().look() {
            Look::Chevrons { outward } => {
                (painted(Colour::GREY, PaintCoverage::Cells, shape(centre, style)))
                (stroked(chevrons(centre, outward), "1.8"))
            }
            Look::Sign => {
                g.blank color="#fff" { (shape(centre, Style::circle(Colour::WHITE, 30))) }
                (stroked(arrowhead(toward(centre, way, 6), way, 14), "3.2"))
            }
            Look::Pointer => (stroked(arrow(-17, 17, 11), "3")),
            Look::Outside { arrow: true } => {
                (stroked(arrow(22, 39, 8), "2.4"))
                (text(toward(centre, way, -2), clue))
            }
            Look::Digits => { (body(centre, style)) (digits(centre, clue)) }
            _ => { (body(centre, style)) (text(centre, clue)) }
        }
    }
}

/// The position so far along a way on the lattice.
pub(super) fn toward((x, y): Position, way: [i8; 2], distance: i32) -> Position {
    let [down, right] = way.map(f32::from);
    let scale = distance as f32 / (down * down + right * right).sqrt().max(1.0);
    (x + (right * scale).round() as i32, y + (down * scale).round() as i32)
}

/// The two barbs of an arrow with this tip.
pub(super) fn arrowhead(tip: Position, way: [i8; 2], size: i32) -> String {
    let barb = |side: i32| {
        toward(
            toward(tip, way, -size * 4 / 5),
            [way[1], way[0].saturating_neg()],
            side * size * 2 / 3,
        )
    };
    through([barb(1), tip, barb(-1)])
}

fn chevrons(centre: Position, outward: bool) -> String {
    let chevron = |way: [i8; 2]| {
        let (tip, pointing) = if outward { (29, way) } else { (22, way.map(|part| -part)) };
        arrowhead(toward(centre, way, tip), pointing, 8)
    };
    [[0, 1], [1, 0], [0, -1], [-1, 0]].map(chevron).concat()
}

/// A style's rectangle, circle or pill, in the current paint.
pub(super) fn shape((x, y): Position, style: Style) -> Markup {
    let (width, height) = (length(style.width).max(2), length(style.height).max(2));
    html! {
        rect x=(x - width / 2) y=(y - height / 2) width=(width) height=(height)
            rx=[style.round.then(|| (width.min(height) + 1) / 2)] transform=[turn((x, y), style)] {}
    }
}

fn turn((x, y): Position, style: Style) -> Option<String> {
    (style.angle != 0).then(|| format!("rotate({} {x} {y})", style.angle))
}

/// Rules speak of black and white dots, so these keep their colours on a dark page.
fn keeps_colours(style: Style) -> bool {
    let is_dot =
        style.width.max(style.height) <= DOT && style.has_shape() && style.stroke.is_some();
    style.fill.is_some_and(|fill| (fill.is_dark() && style.width.min(style.height) > 12) || is_dot)
}

fn body(centre: Position, style: Style) -> Markup {
    let filled = html! { g fill="currentColor" { (shape(centre, style)) } };
    let outlined =
        html! { g fill="none" stroke="currentColor" stroke-width="1.8" { (shape(centre, style)) } };
    html! {
        @if let Some(fill) = style.fill.filter(|_| keeps_colours(style)) {
            g fill=(fill) stroke="currentColor" stroke-width="1.8" { (shape(centre, style)) }
        } @else {
            @if let Some(fill) = style.fill { (painted(fill, PaintCoverage::Wide, filled)) }
            @if let Some(stroke) = style.stroke.filter(|_| style.stroke != style.fill) {
                (painted(stroke, PaintCoverage::Thin, outlined))
            }
        }
    }
}

/// The setter's size, but legible, and for a short text no wider than its shape or its cell.
fn font_size(clue: &Clue) -> i32 {
    let (style, characters) = (clue.style(), clue.text().chars().count() as i32);
    let room = if style.has_shape() { length(style.width) * 9 / 10 } else { CELL - 6 };
    let wanted = length(style.text_size).clamp(14, 2 * CELL);
    match characters {
        2..=7 => wanted.min(room * 100 / (CHARACTER * characters)).max(12),
        _ => wanted,
    }
}

fn text((x, y): Position, clue: &Clue) -> Markup {
    let (style, size) = (clue.style(), font_size(clue));
    let has_halo = style.fill.is_none() && !style.ink.is_blank();
    let written = html! {
        text.halo[has_halo] x=(x) y=(y + size * 36 / 100) font-size=(size) transform=[turn((x, y), style)] {
            (clue.text())
        }
    };
    html! { @if !clue.text().is_empty() { (inked(style, written)) } }
}

fn inked(style: Style, text: Markup) -> Markup {
    match style.fill.filter(|_| keeps_colours(style)) {
        Some(fill) => {
            html! { g color=(if fill.brightness() < 120 { "#fff" } else { "#000" }) { (text) } }
        }
        None => painted(style.ink, PaintCoverage::Thin, text),
    }
}

/// In rows of two up to four digits, and else in three rows.
fn digits((x, y): Position, clue: &Clue) -> Markup {
    let digits: Vec<&str> = clue.text().split(' ').collect();
    let rows = digits.chunks(digits.len().div_ceil(3).max(2));
    let size = if rows.len() > 2 {
        16
    } else if digits.len() > 2 {
        18
    } else {
        21
    };
    let top = y - size * (rows.len() as i32 - 1) / 2 + size * 36 / 100;
    let written = html! {
        @for (row, digits) in (0..).zip(rows) { text x=(x) y=(top + row * size) font-size=(size) { (digits.join(" ")) } }
    };
    inked(clue.style(), written)
}

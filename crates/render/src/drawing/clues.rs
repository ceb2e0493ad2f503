//! Cages, patches and lines, and the order in which all clues are laid down.

use std::cmp::Reverse;

use maud::{Markup, html};
use samedoku_puzzle::{Bulb, Class, Clue, ClueKind, Colour, Look, Point, Style};

use super::canvas::{CELL, length, position};
use super::outline::{along, around, through};
use super::paint::{PaintCoverage, painted};
use super::symbols::{self, arrowhead, toward};

/// From a cell's side to the first cage's outline.
pub(super) const CAGE_INSET: i32 = 6;
const RING: Style = Style::circle(Colour::WHITE, 80);

/// The layers from the bottom up. The grid's own lines lie between the third and the fourth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Patches,
    FilledShapes,
    Lines,
    Cages,
    Marks,
}

impl Layer {
    pub const ALL: [Self; 5] =
        [Self::Patches, Self::FilledShapes, Self::Lines, Self::Cages, Self::Marks];

    pub fn of(clue: &Clue) -> Self {
        let style = clue.style();
        let is_filled = style.fill.is_some_and(|fill| !fill.is_blank());
        match clue.class() {
            Class::Patch if style.fill.is_some() => Self::Patches,
            Class::Cage | Class::Patch => Self::Cages,
            Class::Line => Self::Lines,
            _ if is_filled && clue.text().is_empty() && clue.points()[0].is_centre() => {
                Self::FilledShapes
            }
            _ => Self::Marks,
        }
    }
}

/// The clues of these layers. Within a layer, wide things lie under narrow ones.
pub(super) fn draw(clues: &[Clue], layers: &[Layer]) -> Markup {
    let mut shown: Vec<&Clue> =
        clues.iter().filter(|clue| layers.contains(&Layer::of(clue))).collect();
    shown.sort_by_key(|clue| {
        (Layer::of(clue), clue.style().fill.is_none(), Reverse(clue.style().width))
    });
    let cages: Vec<&Clue> =
        shown.iter().copied().filter(|clue| Layer::of(clue) == Layer::Cages).collect();
    let depths = depths(&cages);
    html! {
        @for (cage, depth) in cages.iter().zip(&depths) { (cage_outline(cage, *depth)) }
        @for (cage, depth) in cages.iter().zip(&depths) { (cage_label(cage, *depth)) }
        @for clue in shown {
            @match (Layer::of(clue), clue.kind().look()) {
                (Layer::Cages, _) => {}
                (Layer::Patches, _) => (patch(clue)),
                (_, Look::Line(bulb)) => (line(clue, bulb)),
                _ => (symbols::draw(clue)),
            }
        }
    }
}

/// For each cage, how many outlines lie outside its own, so that cages which overlap stay apart.
fn depths(cages: &[&Clue]) -> Vec<i32> {
    let mut depths: Vec<i32> = Vec::new();
    for cage in cages {
        let overlaps = |other: &Clue| {
            cage.points().iter().any(|cell| other.points().binary_search(cell).is_ok())
        };
        let is_free = |depth: &i32| {
            !cages.iter().zip(&depths).any(|(other, at)| at == depth && overlaps(other))
        };
        depths.push((0..3).find(is_free).unwrap_or(3));
    }
    depths
}

fn cage_outline(cage: &Clue, depth: i32) -> Markup {
    let outline = html! {
        path.cage d=(around(cage.points(), CAGE_INSET + 4 * depth)) fill="none" stroke="currentColor"
            stroke-width="1.7" stroke-dasharray="6 4" {}
    };
    html! { @if let Some(colour) = cage.style().stroke { (painted(colour, PaintCoverage::Thin, outline)) } }
}

/// In the first cell's top left corner. That of an inner cage stands further along.
fn cage_label(cage: &Clue, depth: i32) -> Markup {
    let (x, y) = position(cage.points()[0]);
    let label = html! {
        text.halo x=(x - CELL / 2 + 5 + 26 * (depth % 2)) y=(y - CELL / 2 + 20 + 20 * (depth / 2)) font-size="21"
            text-anchor="start" { (cage.text()) }
    };
    html! { @if !cage.text().is_empty() { (painted(cage.style().ink, PaintCoverage::Thin, label)) } }
}

fn patch(clue: &Clue) -> Markup {
    // Extra regions may touch, and must not run together.
    let inset = if clue.kind() == ClueKind::EXTRA_REGION { 4 } else { 0 };
    let shape = html! { path.patch d=(around(clue.points(), inset)) fill="currentColor" {} };
    painted(clue.style().fill.unwrap_or(Colour::GREY), PaintCoverage::Cells, shape)
}

fn line(clue: &Clue, bulb: Bulb) -> Markup {
    let thickness = length(clue.style().width).clamp(2, CELL);
    let is_hollow = matches!(bulb, Bulb::Arrow | Bulb::Ring | Bulb::Diamond);
    let path = if is_hollow { between_bulbs(clue, bulb) } else { along(clue.paths()) };
    let drawn = html! {
        g.line fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" {
            path d=(path) stroke-width=(thickness) {}
            @for [first, last] in clue.bulbs() {
                @let (centre, ring) = RING.stretched(first, last);
                @match bulb {
                    Bulb::Disc => g fill="currentColor" stroke="none" { (symbols::shape(position(centre), ring)) },
                    Bulb::Diamond => g stroke-width="3" {
                        (symbols::shape(position(centre), Style { angle: 45, ..Style::square(Colour::WHITE, 58) }))
                    },
                    _ => g stroke-width=(thickness.min(4)) { (symbols::shape(position(centre), ring)) },
                }
            }
        }
    };
    let coverage =
        if thickness > 6 || bulb == Bulb::Disc { PaintCoverage::Wide } else { PaintCoverage::Thin };
    painted(clue.style().stroke.unwrap_or(Colour::GREY), coverage, drawn)
}

/// The steps of a line, which stop at the rim of each bulb, and the heads of its arrows.
fn between_bulbs(clue: &Clue, bulb: Bulb) -> String {
    let rim = length(RING.width) / 2;
    let end = |point: Point, other: Point| {
        toward(
            position(point),
            point.offset_to(other),
            if clue.points().contains(&point) { rim } else { 0 },
        )
    };
    let mut drawn = String::new();
    for path in clue.paths() {
        for &[from, to] in path.array_windows() {
            drawn += &through([end(from, to), end(to, from)]);
        }
        if let (Bulb::Arrow, &[.., before, tip]) = (bulb, &path[..]) {
            let way = before.offset_to(tip);
            let reach = if clue.points().contains(&tip) { -rim } else { 8 };
            drawn += &through([end(tip, before), toward(position(tip), way, reach)]);
            drawn += &arrowhead(toward(position(tip), way, reach), way, 13);
        }
    }
    drawn
}

//! Marks on cells. Each has a shape of its own, so that colour is never the only sign.

use maud::{Markup, html};
use samedoku_puzzle::Size;
use samedoku_solver::put;

use super::canvas::{CELL, Canvas};
use super::digits::{BASELINE, FONT_SIZE, Numeral, written};

/// What a drawing says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The given is in both puzzles: shaded and underlined.
    Kept,
    /// This digit is gone: struck out.
    Lost(u8),
    /// The given is new: circled.
    Added,
    /// Another digit stood here: boxed, with that digit in the corner.
    Changed {
        /// The former digit.
        from: u8,
    },
    /// The cell differs from its partner: boxed.
    Differing,
    /// The digit is repeated in a row, column or region: a wavy line under it.
    Conflict,
    /// The cell may have been misread: a dashed box.
    Doubt,
}

impl Mark {
    /// The mark for a cell that held `from` and now holds `to`, where 0 is empty.
    pub fn of_edit(from: u8, to: u8) -> Option<Self> {
        match (from, to) {
            _ if from == to => None,
            (0, _) => Some(Self::Added),
            (_, 0) => Some(Self::Lost(from)),
            _ => Some(Self::Changed { from }),
        }
    }

    /// Its name in a legend or a description.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kept => "Kept",
            Self::Lost(_) => "Removed",
            Self::Added => "Added",
            Self::Changed { .. } => "Changed",
            Self::Differing => "Differs",
            Self::Conflict => "Repeated",
            Self::Doubt => "In doubt",
        }
    }

    /// One cell with this mark, as high as a line of text, to stand before its name in a legend.
    pub fn sample(self) -> Markup {
        let canvas = Canvas::new(Size::CLASSIC, false);
        html! {
            svg.grid-picture.sample viewBox={ "0 0 " (CELL) " " (CELL) } aria-hidden="true"
                fill="currentColor" font-size=(FONT_SIZE) text-anchor="middle"
            {
                (draw(&canvas, &[(0, self)]))
            }
        }
    }

    /// The digit that stood in the cell.
    pub(super) fn former(self) -> Option<u8> {
        match self {
            Self::Lost(from) | Self::Changed { from } => Some(from),
            _ => None,
        }
    }

    /// Its class, and its path from the cell's top left corner.
    fn look(self) -> (&'static str, &'static str) {
        match self {
            Self::Kept => ("kept", "m0 0h64v64h-64z"),
            Self::Lost(_) => ("lost", "m12 52 40-40"),
            Self::Added => ("added", "m5 32a27 27 0 1 0 0-.1z"),
            Self::Changed { .. } => ("changed", "m5 5h54v54h-54z"),
            Self::Differing => ("differing", "m6 6h52v52h-52z"),
            Self::Conflict => ("conflict", "m14 55q4.5-6 9 0t9 0 9 0 9 0"),
            Self::Doubt => ("doubt", "m6 6h52v52h-52z"),
        }
    }
}

/// The marks by kind, each kind in the order of its first mark.
pub(super) fn by_kind(marks: &[(usize, Mark)]) -> Vec<Vec<(usize, Mark)>> {
    let mut kinds: Vec<Vec<(usize, Mark)>> = Vec::new();
    for &(cell, mark) in marks {
        match kinds.iter_mut().find(|kind| kind[0].1.name() == mark.name()) {
            Some(kind) => kind.push((cell, mark)),
            None => kinds.push(vec![(cell, mark)]),
        }
    }
    kinds
}

pub(super) fn draw(canvas: &Canvas, marks: &[(usize, Mark)]) -> Markup {
    html! { @for kind in by_kind(marks) { (draw_kind(canvas, &kind)) } }
}

fn draw_kind(canvas: &Canvas, marks: &[(usize, Mark)]) -> Markup {
    let kind = marks[0].1;
    let (class, shape) = kind.look();
    let in_each_cell = |shape: &str| {
        let mut path = String::new();
        for (x, y) in marks.iter().map(|&(cell, _)| canvas.corner(cell)) {
            put!(path, "M{x} {y}{shape}");
        }
        path
    };
    let is_changed = matches!(kind, Mark::Changed { .. });
    let (right, down) = if is_changed { (14, 23) } else { (CELL / 2, BASELINE) };
    let former_digits = marks.iter().filter_map(|&(cell, mark)| {
        let (x, y) = canvas.corner(cell);
        Some(Numeral { value: mark.former()?, x: x + right, y: y + down })
    });
    html! {
        g class={ "mark " (class) } fill="currentColor" font-size=[is_changed.then_some(19)] {
            @if kind == Mark::Kept {
                path d=(in_each_cell(shape)) fill-opacity=".12" {}
                path d=(in_each_cell("m20 55h24")) stroke="currentColor" stroke-width="3" {}
            } @else {
                path d=(in_each_cell(shape)) fill-opacity=".13" stroke="currentColor"
                    stroke-width="3" stroke-dasharray=[(kind == Mark::Doubt).then_some("8 5")] {}
            }
            (written(former_digits))
        }
    }
}

//! Marks on clues. All but the common ones have a badge, so that colour is never the only sign.

use maud::{Markup, html};
use samedoku_puzzle::{Class, Clue, Point, Size};

use super::canvas::{CELL, length, position};
use super::clues::CAGE_INSET;
use super::outline::{along, around};
use super::symbols;

/// What a drawing says about one clue or region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueMark {
    /// It is in both puzzles: shaded.
    Common,
    /// It is new: outlined, with a plus.
    Added,
    /// It is gone: faint, outlined in dots, with a minus.
    Removed,
    /// It had another value: outlined, with an unequal sign.
    Changed,
    /// It is being edited: outlined.
    Selected,
}

impl ClueMark {
    /// Its name in a legend or a description.
    pub fn name(self) -> &'static str {
        self.look().0
    }

    /// One cell with this mark, as high as a line of text, to stand before its name in a legend.
    pub fn sample(self) -> Markup {
        let cell = Marked::region(&[Point::new(1, 1)], self);
        html! {
            svg.grid-picture.sample viewBox={ "0 0 " (CELL) " " (CELL) } aria-hidden="true" {
                (cell.halo())
                g transform="scale(2)" { (badge((CELL / 4, CELL / 4), self)) }
            }
        }
    }

    /// Its name, its class, and its badge's sign as a path from the middle.
    fn look(self) -> (&'static str, &'static str, Option<&'static str>) {
        match self {
            Self::Common => ("Common clue", "common", None),
            Self::Added => ("Added clue", "added", Some("m-6 0h12m-6-6v12")),
            Self::Removed => ("Removed clue", "removed", Some("m-6 0h12")),
            Self::Changed => ("Changed clue", "changed", Some("m-6-3h12m0 6h-12m9-10-6 14")),
            Self::Selected => ("Selected clue", "selected", None),
        }
    }
}

/// The room that a clue takes up, as a path.
#[derive(Clone, Debug)]
struct Silhouette {
    path: String,
    /// For a line, how widely the path is stroked. Any other path is filled.
    line_width: Option<i32>,
    badge_at: (i32, i32),
}

impl Silhouette {
    fn of(clue: &Clue) -> Self {
        match clue.class() {
            Class::Cage | Class::Patch => Self::of_cells(clue.points()),
            Class::Line => {
                let [(x, y), (next_x, next_y)] = [0, 1].map(|step| position(clue.paths()[0][step]));
                let line_width = Some(length(clue.style().width).min(CELL) + 16);
                Self {
                    path: along(clue.paths()),
                    line_width,
                    badge_at: ((x + next_x) / 2, (y + next_y) / 2),
                }
            }
            Class::Mark | Class::Outside => {
                let ((x, y), (across, up)) = (symbols::centre(clue), symbols::reach(clue));
                let radius = across.max(up).min(CELL / 2 - 7) + 7;
                let path = format!("M{} {y}a{radius} {radius} 0 1 0 0-.1z", x - radius);
                Self { path, line_width: None, badge_at: (x + radius * 4 / 5, y - radius * 4 / 5) }
            }
        }
    }

    fn of_cells(cells: &[Point]) -> Self {
        let (x, y) = position(cells.last().copied().unwrap_or(Point::new(1, 1)));
        Self { path: around(cells, CAGE_INSET), line_width: None, badge_at: (x + 18, y + 18) }
    }
}

/// A clue or a region with its mark.
#[derive(Clone, Debug)]
pub(super) struct Marked {
    pub mark: ClueMark,
    pub words: String,
    silhouette: Silhouette,
}

impl Marked {
    pub fn clue(clue: &Clue, mark: ClueMark, size: Size) -> Self {
        Self { mark, words: clue.words(size), silhouette: Silhouette::of(clue) }
    }

    pub fn region(cells: &[Point], mark: ClueMark) -> Self {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        Self { mark, words: region_words(&cells), silhouette: Silhouette::of_cells(&cells) }
    }

    /// The part that lies under the clues.
    pub fn halo(&self) -> Markup {
        let Silhouette { path, line_width, .. } = &self.silhouette;
        let is_common = self.mark == ClueMark::Common;
        html! {
            g class={ "clue-mark " (self.mark.look().1) } stroke-linecap="round" stroke-linejoin="round" {
                @if let Some(width) = line_width {
                    path d=(path) fill="none" stroke="currentColor" stroke-width=(width)
                        opacity=(if is_common { ".17" } else { ".42" }) {}
                } @else {
                    path d=(path) fill="currentColor" fill-opacity=".14" stroke-width="4"
                        stroke=[(!is_common).then_some("currentColor")]
                        stroke-dasharray=[(self.mark == ClueMark::Removed).then_some("1 7")] {}
                }
            }
        }
    }

    /// The part that lies over everything.
    pub fn badge(&self) -> Markup {
        badge(self.silhouette.badge_at, self.mark)
    }
}

pub(super) fn region_words(cells: &[Point]) -> String {
    format!("Region at {}", cells.iter().map(Point::to_string).collect::<Vec<_>>().join(", "))
}

fn badge((x, y): (i32, i32), mark: ClueMark) -> Markup {
    let (_, class, sign) = mark.look();
    html! {
        @if let Some(sign) = sign {
            g class={ "clue-mark " (class) } {
                circle cx=(x) cy=(y) r="11" fill="currentColor" {}
                path.blank d={ "M" (x) " " (y) (sign) } color="#fff" fill="none" stroke="currentColor" stroke-width="2.4" {}
            }
        }
    }
}

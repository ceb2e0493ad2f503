//! All that there is to say about a kind of clue.

use crate::meaning::Statement;
use crate::sketch::Sketch;
use crate::value::{digits_in, write_digits};
use crate::{Class, Clue, Regions, Style, Value};

/// How a kind of clue is drawn, which also says what its points and paths are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A dashed outline around its points, with its text in the first.
    Cage,
    /// Its points are shaded cells.
    Patch,
    /// Its paths are lines, and its points their bulbs.
    Line(Bulb),
    /// Its style's shape and its text, at its one point.
    Mark,
    /// Small digits at its one point, on its style's shape.
    Digits,
    /// A shaded cell with a chevron on each side.
    Chevrons {
        /// Whether they point out of the cell.
        outward: bool,
    },
    /// A chevron at its one point, with its tip along its one path.
    Sign,
    /// A short arrow at its one point, along its one path.
    Pointer,
    /// Text at its one point. Its one path leads from there through the cells that it speaks of.
    Outside {
        /// Whether a short arrow shows the way.
        arrow: bool,
    },
}

/// What stands on the special cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulb {
    /// The line has no special cells.
    None,
    /// A disc in the line's colour.
    Disc,
    /// A ring or a pill, and an arrowhead at the end of each path.
    Arrow,
    /// A ring.
    Ring,
    /// A diamond.
    Diamond,
}

impl Look {
    /// The class of its figure.
    pub fn class(self) -> Class {
        match self {
            Self::Cage => Class::Cage,
            Self::Patch => Class::Patch,
            Self::Line(_) => Class::Line,
            Self::Outside { .. } => Class::Outside,
            _ => Class::Mark,
        }
    }
}

/// What becomes of a clue when each digit d becomes n + 1 − d.
#[derive(Clone, Copy)]
pub(crate) enum Reversal {
    /// It does not depend on values, so that any relabelling keeps it.
    ValueFree,
    Kept,
    KeptIf(fn(&Sketch, &Regions) -> bool),
    Lost,
    /// Its text is the sum of its cells. A cage with no sum does not depend on values.
    Sum,
    Rewritten(fn(&Sketch, &Regions) -> Option<Sketch>),
    /// It becomes the kind with this id.
    Becomes(fn(&Regions) -> &'static str),
}

/// Which geometries keep a clue's meaning, of those that keep its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClueFreedom {
    Any,
    /// It speaks of cells that it does not touch, so it binds every seam.
    Rigid,
    /// Its digit is the number of a column.
    CountsColumns,
    /// Its digit is the number of a row.
    CountsRows,
    /// A bulb of several cells is a number, read from the left or from the top.
    ReadsBulb,
}

pub(crate) struct Spec {
    /// Stored in links and libraries, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub look: Look,
    pub style: Style,
    pub value: Value,
    pub reversal: Reversal,
    pub freedom: ClueFreedom,
    pub f_puzzles: Option<&'static str>,
    pub sudokumaker: Option<usize>,
}

impl Spec {
    /// A kind with no text, no reversed form and no name in any format.
    pub const fn new(id: &'static str, name: &'static str, look: Look, style: Style) -> Self {
        Self {
            id,
            name,
            look,
            style,
            value: Value::None,
            reversal: Reversal::Lost,
            freedom: ClueFreedom::Any,
            f_puzzles: None,
            sudokumaker: None,
        }
    }
}

pub(crate) fn reverse_sum(sketch: &Sketch, regions: &Regions) -> Option<Sketch> {
    if sketch.text.is_empty() {
        return Some(sketch.clone());
    }
    let both = sketch.cells().len() * (regions.size().side() + 1);
    Some(sketch.with_text(both.checked_sub(sketch.text.parse().ok()?)?.to_string()))
}

pub(super) fn reverse_digits(sketch: &Sketch, regions: &Regions) -> Option<Sketch> {
    let reversed = |digit| (regions.size().side() + 1).checked_sub(digit);
    let digits = digits_in(&sketch.text)?.into_iter().map(reversed).collect::<Option<_>>()?;
    Some(sketch.with_text(write_digits(digits)))
}

/// The meaning of a drawing.
pub(super) fn only_prose_gives_it(_: &Clue, _: &mut Statement) -> Option<()> {
    None
}

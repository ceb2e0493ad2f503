//! What can be drawn, and the clue that each tool makes.

use samedoku_puzzle::{Class, Clue, ClueKind as Kind, Look, Point, Size};

use super::places::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Digit,
    /// Makes a region of some cells.
    Region,
    /// Draws and erases the borders of regions.
    Border,
    /// A cage or a patch.
    Area(Kind),
    Line(Kind),
    /// An arrow whose bulb has so many cells.
    Pill(usize),
    /// A clue at one point.
    Mark(Kind, Target),
    /// An X or a V.
    PairSum(&'static str),
}

/// The tools as they are offered. The first of a group is the commonest.
pub const GROUPS: [(&str, &[Tool]); 8] = [
    ("Select", &[Tool::Select]),
    ("Digit", &[Tool::Digit]),
    (
        "Cage",
        &[
            Tool::Area(Kind::KILLER_CAGE),
            Tool::Area(Kind::CAGE),
            Tool::Area(Kind::EXTRA_REGION),
            Tool::Area(Kind::SHADING),
        ],
    ),
    ("Region", &[Tool::Border, Tool::Region]),
    (
        "Line",
        &[
            Tool::Line(Kind::THERMOMETER),
            Tool::Line(Kind::ARROW),
            Tool::Pill(2),
            Tool::Pill(3),
            Tool::Line(Kind::WHISPER),
            Tool::Line(Kind::RENBAN),
            Tool::Line(Kind::PALINDROME),
            Tool::Line(Kind::REGION_SUM_LINE),
            Tool::Line(Kind::BETWEEN_LINE),
            Tool::Line(Kind::ENTROPIC_LINE),
            Tool::Line(Kind::MODULAR_LINE),
            Tool::Line(Kind::PARITY_LINE),
            Tool::Line(Kind::ZIPPER_LINE),
            Tool::Line(Kind::SEQUENCE_LINE),
            Tool::Line(Kind::LOCKOUT_LINE),
            Tool::Line(Kind::DOUBLE_ARROW),
            Tool::Line(Kind::SLOW_THERMOMETER),
            Tool::Line(Kind::LINE),
        ],
    ),
    (
        "Dot",
        &[
            Tool::Mark(Kind::WHITE_DOT, Target::Edge),
            Tool::Mark(Kind::BLACK_DOT, Target::Edge),
            Tool::PairSum("X"),
            Tool::PairSum("V"),
            Tool::Mark(Kind::INEQUALITY, Target::Edge),
        ],
    ),
    (
        "Mark",
        &[
            Tool::Mark(Kind::ODD, Target::Cell),
            Tool::Mark(Kind::EVEN, Target::Cell),
            Tool::Mark(Kind::QUADRUPLE, Target::Corner),
            Tool::Mark(Kind::MINIMUM, Target::Cell),
            Tool::Mark(Kind::MAXIMUM, Target::Cell),
            Tool::Mark(Kind::CANDIDATES, Target::Cell),
            Tool::Mark(Kind::SHAPE, Target::Cell),
            Tool::Mark(Kind::TEXT, Target::AnyCell),
        ],
    ),
    (
        "Outside",
        &[
            Tool::Mark(Kind::SANDWICH, Target::Margin),
            Tool::Mark(Kind::LITTLE_KILLER, Target::Margin),
            Tool::Mark(Kind::X_SUM, Target::Margin),
            Tool::Mark(Kind::SKYSCRAPER, Target::Margin),
            Tool::Mark(Kind::NUMBERED_ROOM, Target::Margin),
        ],
    ),
];

const STRAIGHT: [[i8; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const DIAGONAL: [[i8; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

impl Tool {
    /// The tools of its group.
    pub fn group(self) -> &'static [Self] {
        GROUPS.iter().map(|group| group.1).find(|tools| tools.contains(&self)).unwrap_or(&[])
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Select | Self::Digit | Self::Region | Self::Border => None,
            Self::Area(kind) | Self::Line(kind) | Self::Mark(kind, _) => Some(kind),
            Self::Pill(_) => Some(Kind::ARROW),
            Self::PairSum(_) => Some(Kind::XV),
        }
    }

    /// Whether it draws through a run of cells.
    pub fn takes_cells(self) -> bool {
        matches!(self, Self::Region | Self::Area(_)) || self.takes_path()
    }

    pub fn takes_path(self) -> bool {
        matches!(self, Self::Line(_) | Self::Pill(_))
    }

    /// What a pointer aims at.
    pub fn target(self) -> Target {
        match self {
            Self::Select => Target::AnyCell,
            Self::Border | Self::PairSum(_) => Target::Edge,
            Self::Mark(_, target) => target,
            _ => Target::Cell,
        }
    }

    /// Where the cursor may stand. Keys reach an edge from the cell beside it.
    pub fn cursor_target(self) -> Target {
        match self.target() {
            Target::Edge => Target::Cell,
            Target::Margin => Target::AnyCell,
            target => target,
        }
    }

    /// Whether it selects this clue, where the cursor comes upon it.
    pub fn selects(self, clue: &Clue) -> bool {
        match self {
            Self::Select => true,
            Self::Mark(_, Target::Margin) => matches!(clue.class(), Class::Mark | Class::Outside),
            _ => self.kind().is_some_and(|kind| kind.look().class() == clue.class()),
        }
    }

    /// Its clue through these cells, if they are enough.
    pub fn clue_through(self, cells: &[Point]) -> Option<Clue> {
        match self {
            Self::Area(kind) if !cells.is_empty() => Some(Clue::new(kind, cells.iter().copied())),
            Self::Line(kind) if cells.len() > 1 => Some(Clue::line(kind, cells)),
            Self::Pill(bulb) if cells.len() > bulb => Some(
                Clue::new(Kind::ARROW, cells[..bulb].iter().copied()).with_path(&cells[bulb - 1..]),
            ),
            _ => None,
        }
    }

    /// Its clue at this point, if it can stand there. A sign points at the cell `toward`.
    pub fn clue_at(self, point: Point, toward: Point, size: Size) -> Option<Clue> {
        let (kind, target) = match self {
            Self::PairSum(letter) => return Some(Clue::new(Kind::XV, [point]).with_text(letter)),
            Self::Mark(kind, target) if target.holds(point, size) => (kind, target),
            _ => return None,
        };
        match kind.look() {
            Look::Sign => Some(Clue::new(kind, [point]).with_path(&[point, toward])),
            Look::Outside { .. } => looking_in(kind, point, size).next(),
            _ if target == Target::Margin => {
                looking_in(kind, point, size).next().map(|_| Clue::new(kind, [point]))
            }
            _ => Some(Clue::new(kind, [point])),
        }
    }
}

/// A clue at this point of the margin, for each way in which it can look into the grid.
pub fn looking_in(kind: Kind, point: Point, size: Size) -> impl Iterator<Item = Clue> {
    let ways = if kind.look() == (Look::Outside { arrow: true }) { DIAGONAL } else { STRAIGHT };
    let enters = move |way: &[i8; 2]| point.shifted(way.map(|part| 2 * part)).is_inside(size);
    ways.into_iter().filter(enters).map(move |way| Clue::outside(kind, point, way, size))
}

/// Whether nothing would show of a clue with no text.
pub fn is_only_text(clue: &Clue) -> bool {
    matches!(clue.kind().look(), Look::Mark | Look::Digits | Look::Outside { arrow: false })
        && !clue.style().has_shape()
}

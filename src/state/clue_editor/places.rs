//! From where a pointer is to the point of the lattice that it means.

use samedoku_puzzle::{Class, Clue, Point, Puzzle, Size};

/// A pointer that is further from every point of its target, in cells, means none of them.
const REACH: f32 = 0.75;
/// A dragged pointer takes a point only this near, so that a diagonal stroke passes between two cells.
const NEAR: f32 = 0.45;

/// A free place, in cells from the grid's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub row: f32,
    pub column: f32,
}

/// The points that a tool works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell,
    /// Those of the margin too.
    AnyCell,
    Margin,
    /// Between two cells.
    Edge,
    /// Between four cells.
    Corner,
    /// Those on the frame too.
    AnyCorner,
}

impl Position {
    pub fn distance_to(self, point: Point) -> f32 {
        let Self { row, column } = point.into();
        (self.row - row).hypot(self.column - column)
    }

    /// The nearest point of any sort.
    pub fn rounded(self) -> Point {
        Point::new((2.0 * self.row).round() as i8, (2.0 * self.column).round() as i8)
    }

    pub fn cell(self) -> Point {
        let centre = |at: f32| (2.0 * at.floor() + 1.0) as i8;
        Point::new(centre(self.row), centre(self.column))
    }
}

impl From<Point> for Position {
    fn from(point: Point) -> Self {
        Self { row: f32::from(point.row) / 2.0, column: f32::from(point.column) / 2.0 }
    }
}

impl Target {
    pub fn holds(self, point: Point, size: Size) -> bool {
        let is_near =
            [point.row, point.column].iter().all(|at| (-1..=size.span() + 1).contains(at));
        match self {
            Self::Cell => point.is_centre() && point.is_inside(size),
            Self::AnyCell => point.is_centre() && is_near,
            Self::Margin => point.is_centre() && is_near && !point.is_inside(size),
            Self::Edge => point.is_edge() && point.is_inside(size),
            Self::Corner => point.is_corner() && point.is_inside(size),
            Self::AnyCorner => point.is_corner() && is_near,
        }
    }

    pub fn points(self, size: Size) -> impl Iterator<Item = Point> {
        let lines = -1..=size.span() + 1;
        let in_row = move |row| (-1..=size.span() + 1).map(move |column| Point::new(row, column));
        lines.flat_map(in_row).filter(move |&point| self.holds(point, size))
    }

    pub fn nearest(self, at: Position, size: Size) -> Option<Point> {
        self.points(size)
            .min_by(|&one, &other| at.distance_to(one).total_cmp(&at.distance_to(other)))
    }

    pub fn pressed(self, at: Position, size: Size) -> Option<Point> {
        self.nearest(at, size).filter(|&point| at.distance_to(point) <= REACH)
    }

    pub fn passed(self, at: Position, size: Size) -> Option<Point> {
        self.nearest(at, size).filter(|&point| at.distance_to(point) <= NEAR)
    }
}

/// The points from `from` to `to` without the first, a cell at a time: as a king goes, or as a rook.
pub fn steps(from: Point, to: Point, goes_diagonally: bool) -> impl Iterator<Item = Point> {
    let next = move |point: &Point| {
        let [down, right] = point.offset_to(to);
        let way = match down.abs() >= right.abs() {
            _ if goes_diagonally => [down, right],
            true => [down, 0],
            false => [0, right],
        };
        (*point != to).then(|| point.shifted(way.map(|part| 2 * part.signum())))
    };
    std::iter::successors(next(&from), next)
}

/// Whether two cells are one, or a king's move apart.
pub fn touch(one: Point, other: Point) -> bool {
    one.offset_to(other).iter().all(|way| way.abs() <= 2)
}

/// The place among the clues of the smallest wanted one at this point.
pub fn clue_at(puzzle: &Puzzle, point: Point, is_wanted: impl Fn(&Clue) -> bool) -> Option<usize> {
    let covers = |clue: &Clue| match clue.class() {
        Class::Line => clue.all_points().any(|own| own == point),
        _ => clue.points().contains(&point),
    };
    let bulk = |clue: &Clue| match clue.class() {
        Class::Mark | Class::Outside => 0,
        Class::Line => 1,
        Class::Cage => 2,
        Class::Patch => 3,
    };
    let found =
        puzzle.clues().iter().enumerate().filter(|(_, clue)| covers(clue) && is_wanted(clue));
    found.min_by_key(|(_, clue)| bulk(clue)).map(|(index, _)| index)
}

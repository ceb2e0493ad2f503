//! What is compared of a puzzle: its givens, and its other clues as pieces.

use samedoku_puzzle::{Class, Clue, Figure, FigurePlace, Point, Puzzle, Size};

use super::hash;

/// A clue's figure, or an irregular region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub is_region: bool,
    pub figure: Figure,
}

/// The puzzle's clues in order, then its irregular regions.
pub(super) fn pieces(puzzle: &Puzzle) -> Vec<Piece> {
    let regions = puzzle.regions();
    let groups = if regions.are_irregular() { regions.groups() } else { Vec::new() };
    let region = |cells| {
        let place = FigurePlace::new(cells, Vec::new());
        let figure = Figure { class: Class::Cage, place, text: String::new(), dark: false };
        Piece { is_region: true, figure }
    };
    let clues = puzzle.clues().iter().map(|clue| Piece::of(clue, puzzle.size()));
    clues.chain(groups.into_iter().map(region)).collect()
}

/// The cell and the digit of each given.
pub(super) fn filled_cells(puzzle: &Puzzle) -> impl Iterator<Item = (usize, u8)> {
    puzzle.givens().iter().copied().enumerate().filter(|&(_, digit)| digit != 0)
}

/// The number of givens, clues and irregular regions.
pub fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle.given_count() + pieces(puzzle).len()
}

impl Piece {
    /// Any number before a row or a column lies where a sandwich sum does, so that the same drawing
    /// is found under other rules.
    fn of(clue: &Clue, size: Size) -> Self {
        let mut figure = clue.figure();
        let is_number = figure.class == Class::Mark && clue.text().parse::<u32>().is_ok();
        if is_number
            && let Some(line) =
                clue.points()[0].line_inward(size).filter(|it| it[0].is_inside(size))
        {
            (figure.class, figure.place) = (Class::Outside, FigurePlace::new(line, Vec::new()));
        }
        Self { is_region: false, figure }
    }

    /// Whether its text is a sum or another number, which a refill of its layout would change.
    pub fn has_number(&self) -> bool {
        self.figure.text.starts_with(|sign: char| sign.is_ascii_digit())
    }

    /// The same, or a cage that lacks one.
    pub fn may_have_number(&self) -> bool {
        self.has_number() || self.figure.class == Class::Cage
    }

    /// Whether both are one sort of thing in one place, whatever their values.
    pub fn is_placed_like(&self, other: &Self) -> bool {
        self.sort() == other.sort() && self.figure.place == other.figure.place
    }

    /// Its points, and both ends of each step.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        let place = &self.figure.place;
        place.points().iter().chain(place.steps().as_flattened()).copied()
    }

    /// The cells that it touches, or that are nearest to it, in order.
    pub fn cells(&self, size: Size) -> Vec<usize> {
        let mut cells = Vec::new();
        for point in self.points() {
            for row in lines_at(point.row, size) {
                cells.extend(lines_at(point.column, size).map(|column| row * size.side() + column));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A hash of its text and its darkness.
    pub fn value(&self) -> u64 {
        hash::pair(hash::text(&self.figure.text), self.figure.dark.into())
    }

    /// A hash of its sort and its place, where each point is known by `name`.
    pub fn place_by(&self, name: impl Fn(Point) -> u64) -> u64 {
        let place = &self.figure.place;
        let points = place.points().iter().map(|&point| hash::pair(0, name(point)));
        let steps =
            place.steps().iter().map(|&[from, to]| hash::unordered_pair(name(from), name(to)));
        hash::pair(self.sort(), hash::sum(points.chain(steps)))
    }

    /// A hash of its sort and its place, once `image` has moved each point.
    pub fn place_after(&self, image: impl Fn(Point) -> Option<Point>) -> u64 {
        let name = |point: Point| u16::from_le_bytes([point.row as u8, point.column as u8]);
        self.place_by(|point| image(point).map_or(0, |point| 1 + u64::from(name(point))))
    }

    /// A hash of its sort and its shape, which no allowed geometry changes.
    pub fn shape(&self) -> u64 {
        let twice_middle = |coordinate: fn(Point) -> i8| {
            let all = self.points().map(|point| i16::from(coordinate(point)));
            all.clone().min().unwrap_or(0) + all.max().unwrap_or(0)
        };
        let (row, column) = (twice_middle(|point| point.row), twice_middle(|point| point.column));
        let away = |at: i8, twice_middle: i16| (2 * i16::from(at)).abs_diff(twice_middle).into();
        self.place_by(|point| {
            hash::unordered_pair(away(point.row, row), away(point.column, column))
        })
    }

    /// Its shape once its rows, its columns, both or neither run backwards.
    pub fn footprint(&self, backwards: [bool; 2]) -> Footprint {
        let least = |axis: usize| self.points().map(|point| mirrored(point, backwards)[axis]).min();
        let corner = [0, 1].map(|axis| least(axis).unwrap_or(0));
        let shape = self.place_by(|point| {
            let [row, column] = mirrored(point, backwards);
            hash::pair(row.abs_diff(corner[0]).into(), column.abs_diff(corner[1]).into())
        });
        Footprint { shape, corner, backwards }
    }

    fn sort(&self) -> u64 {
        if self.is_region { 0 } else { 1 + self.figure.class as u64 }
    }
}

/// A piece as it lies, which may be shifted onto another.
pub(super) struct Footprint {
    /// A hash of its sort and of its points, counted from the corner.
    shape: u64,
    /// Its least row and column.
    corner: [i8; 2],
    backwards: [bool; 2],
}

impl Footprint {
    /// Where a point goes when this piece is laid on the other, if it fits there.
    pub fn carry(&self, point: Point, other: &Self) -> Option<Point> {
        if self.shape != other.shape {
            return None;
        }
        let at = mirrored(point, self.backwards);
        let shifted = |axis: usize| (at[axis] - self.corner[axis]).checked_add(other.corner[axis]);
        Some(Point::new(shifted(0)?, shifted(1)?))
    }
}

fn mirrored(point: Point, backwards: [bool; 2]) -> [i8; 2] {
    let sign = backwards.map(|backwards| if backwards { -1 } else { 1 });
    [sign[0] * point.row, sign[1] * point.column]
}

/// The lines on either side of a lattice coordinate. Both are the same within a cell, and outside.
pub(super) fn lines_at(at: i8, size: Size) -> [usize; 2] {
    let inside = at.clamp(1, size.span() - 1) as usize;
    [(inside - 1) / 2, inside / 2]
}

//! Colour refinement: names for lines and digits that say how each stands in the puzzle.
//!
//! A disguise can only take a line to one of the same colour.

use samedoku_puzzle::{Point, Puzzle, Size};

use super::axis::MOST_LINES;
use super::hash;
use super::piece::{Piece, filled_cells, lines_at, pieces};

pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;
const DIGITS: usize = 2;

/// The colours of the rows, the columns and the digits.
pub(super) type Colours = [[u64; MOST_LINES]; 3];

/// What colours are refined by.
pub(super) struct Structure {
    size: Size,
    /// The rows in a band, and the columns in a stack.
    bands: [usize; 2],
    /// The row, column and digit of each given, from 0.
    givens: Vec<[usize; 3]>,
    /// Each piece, with a hash of its shape and value.
    pieces: Vec<(Piece, u64)>,
}

/// All lines alike, and all digits too if they may be relabelled.
pub(super) fn first_colours(relabels: bool) -> Colours {
    let digits = std::array::from_fn(|digit| if relabels { 0 } else { digit as u64 });
    [[0; MOST_LINES], [0; MOST_LINES], digits]
}

/// The colours of each sort, in no order of lines.
pub(super) fn palette(colours: &Colours) -> Colours {
    colours.map(|mut list| {
        list.sort_unstable();
        list
    })
}

impl Structure {
    pub fn of(puzzle: &Puzzle) -> Self {
        let labelled = |piece: Piece| {
            let label = hash::pair(piece.shape(), piece.value());
            (piece, label)
        };
        Self {
            pieces: pieces(puzzle).into_iter().map(labelled).collect(),
            ..Self::of_givens(puzzle)
        }
    }

    /// The same, where clues of different kinds, or at different ends of a line, differ too.
    pub fn with_kinds(puzzle: &Puzzle) -> Self {
        let mut structure = Self::of(puzzle);
        for ((_, label), clue) in structure.pieces.iter_mut().zip(puzzle.clues()) {
            let is_before = clue.points().first().is_some_and(|it| it.row < 0 || it.column < 0);
            *label = hash::pair(*label, hash::text(clue.kind().id()) ^ u64::from(is_before));
        }
        structure
    }

    pub fn of_givens(puzzle: &Puzzle) -> Self {
        let (size, side) = (puzzle.size(), puzzle.size().side());
        let given = |(cell, digit): (usize, u8)| [cell / side, cell % side, usize::from(digit) - 1];
        Self {
            size,
            bands: puzzle.regions().box_shape().unwrap_or((side, side)).into(),
            givens: filled_cells(puzzle).map(given).collect(),
            pieces: Vec::new(),
        }
    }

    /// Splits colours until no more split.
    pub fn refined(&self, mut colours: Colours) -> Colours {
        let count = |colours: &Colours| -> usize {
            palette(colours).iter().map(|list| list.chunk_by(u64::eq).count()).sum()
        };
        let mut before = count(&colours);
        loop {
            colours = self.round(&colours);
            let now = count(&colours);
            if now <= before {
                return colours;
            }
            before = now;
        }
    }

    /// Gives each line and digit a hash of its colour, of its band's and of all that touches it.
    pub fn round(&self, colours: &Colours) -> Colours {
        let mut next = colours.map(|list| list.map(|colour| hash::pair(1, colour)));
        let mut add = |sort: usize, index: usize, more: u64| {
            next[sort][index] = next[sort][index].wrapping_add(more);
        };
        for axis in [ROWS, COLUMNS] {
            for (line, band) in (0..self.size.side()).map(|line| (line, line / self.bands[axis])) {
                let lines = &colours[axis][band * self.bands[axis]..][..self.bands[axis]];
                let of_band = hash::sum(lines.iter().map(|&it| hash::pair(3, it)));
                add(axis, line, hash::pair(2, of_band));
            }
        }
        for &[row, column, digit] in &self.givens {
            let cell = hash::pair(colours[ROWS][row], colours[COLUMNS][column]);
            let given = hash::pair(cell, colours[DIGITS][digit]);
            add(ROWS, row, given);
            add(COLUMNS, column, given);
            add(DIGITS, digit, given);
        }
        for (piece, label) in &self.pieces {
            let colour = hash::pair(*label, piece.place_by(|point| self.colour_of(point, colours)));
            for (index, point) in piece.points().enumerate() {
                let is_on_step = index >= piece.figure.place.points().len();
                let here = hash::pair(
                    hash::pair(colour, is_on_step.into()),
                    self.colour_of(point, colours),
                );
                for (axis, at) in [(ROWS, point.row), (COLUMNS, point.column)] {
                    lines_at(at, self.size).into_iter().for_each(|line| add(axis, line, here));
                }
            }
        }
        next
    }

    fn colour_of(&self, point: Point, colours: &Colours) -> u64 {
        let along = |axis: usize, at: i8| {
            let [before, after] = lines_at(at, self.size).map(|line| colours[axis][line]);
            let beyond = at.abs_diff(at.clamp(1, self.size.span() - 1));
            hash::pair(
                hash::unordered_pair(before, after),
                u64::from(beyond) << 1 | (at & 1) as u64,
            )
        };
        hash::pair(along(ROWS, point.row), along(COLUMNS, point.column))
    }
}

//! The little that a search needs to know of a puzzle in order to pass over it.

use samedoku_puzzle::{Class, Disguise, FigurePlace, Puzzle};
use serde::{Deserialize, Serialize};

use super::colouring::{Structure, first_colours, palette};
use super::counts::Counts;
use super::freedom::{Digits, Freedom, transposing};
use super::hash;
use super::piece::{Piece, filled_cells, pieces};
use super::stock::Stock;

/// A puzzle's givens, a hash for each other clue, and which disguises it allows.
///
/// The library stores outlines. Whoever changes what they hold must raise [`Outline::VERSION`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub(super) side: u8,
    /// The height of a box, or 0 without boxes.
    pub(super) box_height: u8,
    pub(super) is_rigid: bool,
    pub(super) digits: Digits,
    /// How many of its clues are stock.
    pub(super) stock: u16,
    /// The row, column and digit of each given, from 0.
    pub(super) givens: Box<[[u8; 3]]>,
    pub(super) counts: Counts,
    /// For each piece a hash of its shape and value, sorted. No geometry changes these.
    pub(super) shapes: Box<[u16]>,
    /// For each piece a hash of its place and value, sorted.
    pub(super) places: Box<[u32]>,
}

impl Outline {
    /// Names the meaning of stored outlines.
    pub const VERSION: u32 = 4;

    /// The outline of a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, freedom, pieces) = (puzzle.size(), Freedom::of(puzzle), pieces(puzzle));
        let side = size.side();
        let box_height = puzzle.regions().box_shape().map_or(0, |(height, _)| height as u8);
        let givens: Box<[[u8; 3]]> = filled_cells(puzzle)
            .map(|(cell, digit)| [(cell / side) as u8, (cell % side) as u8, digit - 1])
            .collect();
        Self {
            side: side as u8,
            box_height,
            is_rigid: freedom.is_rigid(),
            digits: freedom.digits,
            stock: Stock::of(puzzle).count() as u16,
            counts: Counts::of(&givens, side as u8, box_height),
            givens,
            shapes: shapes(&pieces),
            places: places(&pieces, &Disguise::identity(size)),
        }
    }

    /// The number of its rows.
    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// The number of its givens, clues and irregular regions.
    pub fn clues(&self) -> usize {
        self.givens.len() + self.places.len()
    }

    /// Whether it has nothing but givens and boxes.
    pub(super) fn is_plain(&self) -> bool {
        self.places.is_empty() && !self.is_rigid && self.box_height != 0
    }

    pub(super) fn is_small_and_plain(&self) -> bool {
        matches!(self.side, 6 | 8) && self.is_plain()
    }

    /// Whether both have boxes of one shape, lying or upright.
    pub(super) fn has_boxes_like(&self, other: &Self) -> bool {
        let (own, others) = (self.box_height, other.box_height);
        own != 0 && (own == others || own * others == other.side)
    }
}

pub(super) fn shapes(pieces: &[Piece]) -> Box<[u16]> {
    hash::sorted(pieces.iter().map(|piece| hash::pair(piece.shape(), piece.value()) as u16)).into()
}

pub(super) fn places(pieces: &[Piece], geometry: &Disguise) -> Box<[u32]> {
    let place = |piece: &Piece| piece.place_after(|point| geometry.move_point(point));
    hash::sorted(pieces.iter().map(|piece| hash::pair(place(piece), piece.value()) as u32)).into()
}

/// A number that similar puzzles share, and few others.
pub fn fingerprint(puzzle: &Puzzle) -> u64 {
    let of_givens = |puzzle: &Puzzle| {
        let colours = palette(&Structure::of_givens(puzzle).refined(first_colours(true)));
        colours
            .as_flattened()
            .iter()
            .fold(rectangles(puzzle), |all, &colour| hash::pair(all, colour))
    };
    // Reversing the digits moves a thermometer's bulb, and takes a cage's sum to the other side of the mean.
    let of_piece = |mut piece: Piece| {
        if piece.figure.class == Class::Line {
            piece.figure.place = FigurePlace::new(Vec::new(), piece.figure.place.steps().to_vec());
        }
        let whole = piece.figure.place.points().len() * (puzzle.size().side() + 1);
        let sum = piece.figure.text.parse().ok().filter(|_| piece.figure.class == Class::Cage);
        hash::pair(
            piece.shape(),
            sum.map_or(0, |sum: u32| (2 * u64::from(sum)).abs_diff(whole as u64)),
        )
    };
    let transposed = transposing(puzzle.size()).apply(puzzle);
    let givens = hash::sum([puzzle].into_iter().chain(&transposed).map(of_givens));
    hash::pair(givens, hash::sum(pieces(puzzle).into_iter().map(of_piece)))
}

/// Colours cannot tell full grids apart. This counts, for each two rows of one, the rectangles
/// whose opposite corners are equal.
fn rectangles(puzzle: &Puzzle) -> u64 {
    if puzzle.givens().contains(&0) {
        return 0;
    }
    let side = puzzle.size().side();
    let rows = || puzzle.givens().chunks(side);
    let between = |one: &[u8], other: &[u8]| {
        let corners = (0..side).flat_map(|left| (0..left).map(move |right| (left, right)));
        corners
            .filter(|&(left, right)| one[left] == other[right] && one[right] == other[left])
            .count()
    };
    let of_row = |one| hash::sum(rows().map(|other| hash::pair(0, between(one, other) as u64)));
    hash::sum(rows().map(|row| hash::pair(1, of_row(row))))
}

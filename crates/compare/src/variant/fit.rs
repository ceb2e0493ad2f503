//! One puzzle held against another, with only its lines left to order.
//!
//! The *score* of a disguise counts 2 for each common clue and 1 for each changed one. The distance
//! is the number of clues in both puzzles together, less the score.

use samedoku_puzzle::{Both, Disguise, Puzzle, Role};
use samedoku_solver::sudoku::Grid;

use super::freedom::{Digits, Freedom, joined, reordering, transposing};
use super::hash;
use super::pairing::{WeightTable, best_relabelling, best_total};
use super::piece::{Piece, pieces};

/// A puzzle that moves, already transposed or reversed or neither, and the one that it must meet.
pub(super) struct Fit {
    pub moving: Puzzle,
    pub fixed: Puzzle,
    /// Of the moving puzzle, as it now stands.
    pub freedom: Freedom,
    /// The moving pieces that have the shape of some fixed piece. No others can score.
    pub moving_pieces: Vec<Piece>,
    pub fixed_pieces: Vec<Piece>,
    /// The hashes of the fixed pieces: of their places, and of their places with their values.
    fixed_hashes: [Vec<u64>; 2],
    mover: Role,
    /// What has been done to the moving puzzle so far.
    start: Disguise,
}

/// The suspect moves too where its clues may allow a disguise that the original's do not.
fn movers(puzzles: &Both<Puzzle>, freedoms: &Both<Freedom>) -> &'static [Role] {
    let Both { original, suspect } = freedoms;
    let has_same_boxes =
        puzzles.original.regions().are_usual() && puzzles.suspect.regions().are_usual();
    let allows_all = original.is_whole() && has_same_boxes;
    if allows_all || (suspect.digits <= original.digits && suspect.is_rigid()) {
        &[Role::Original]
    } else {
        &Role::ALL
    }
}

/// Every fit of two puzzles of one size, the plainest first.
pub(super) fn fits(puzzles: &Both<Puzzle>) -> Vec<Fit> {
    let (size, freedoms) = (puzzles.original.size(), puzzles.as_ref().map(Freedom::of));
    let mut all = Vec::new();
    for &mover in movers(puzzles, &freedoms) {
        let mut starts = vec![Disguise::identity(size), transposing(size)];
        if freedoms[mover].digits == Digits::Reversible {
            starts
                .extend([Disguise::reversal(size), joined(&starts[1], &Disguise::reversal(size))]);
        }
        all.extend(starts.into_iter().filter_map(|start| Fit::new(puzzles, mover, start)));
    }
    // Boxes that are not square say whether to transpose.
    if all.iter().any(Fit::has_same_boxes) {
        all.retain(Fit::has_same_boxes);
    }
    all
}

impl Fit {
    fn new(puzzles: &Both<Puzzle>, mover: Role, start: Disguise) -> Option<Self> {
        let (moving, fixed) = (start.apply(&puzzles[mover])?, puzzles[mover.other()].clone());
        let (mut moving_pieces, fixed_pieces) = (pieces(&moving), pieces(&fixed));
        let shapes: Vec<u64> = fixed_pieces.iter().map(Piece::shape).collect();
        moving_pieces.retain(|piece| shapes.contains(&piece.shape()));
        let fixed_hashes = hashes(&fixed_pieces, &Disguise::identity(fixed.size()));
        let freedom = Freedom::of(&moving);
        Some(Self {
            moving,
            fixed,
            freedom,
            moving_pieces,
            fixed_pieces,
            fixed_hashes,
            mover,
            start,
        })
    }

    fn has_same_boxes(&self) -> bool {
        self.moving.regions().box_shape() == self.fixed.regions().box_shape()
    }

    pub fn side(&self) -> usize {
        self.fixed.size().side()
    }

    pub fn relabels(&self) -> bool {
        self.freedom.digits == Digits::Free
    }

    /// The givens, if only they can score and every classic disguise is allowed.
    pub fn classic_grids(&self) -> Option<(Grid, Grid)> {
        let is_classic = self.freedom.is_whole()
            && self.moving_pieces.is_empty()
            && self.moving.regions().are_usual();
        self.moving.givens_grid().zip(self.fixed.givens_grid()).filter(|_| is_classic)
    }

    /// Whether it has line orders that neither its mirrorings nor another fit's kernel cover.
    pub fn needs_search(&self) -> bool {
        !(self.freedom.is_rigid() || self.start.transposes() && self.classic_grids().is_some())
    }

    /// The rows and the columns as they stand or mirrored. With transposing these are the 8 symmetries.
    pub fn mirrorings(&self) -> [[Vec<u8>; 2]; 4] {
        let lines = 0..self.side() as u8;
        let order =
            |back| if back { lines.clone().rev().collect() } else { lines.clone().collect() };
        [[false, false], [true, true], [false, true], [true, false]].map(|backs| backs.map(order))
    }

    /// The score of these line orders under their best digit map, unless it is below `wanted`.
    pub fn score(&self, rows: &[u8], columns: &[u8], wanted: i16) -> Option<i16> {
        let (side, (agreeing, overlap)) = (self.side(), self.tally(rows, columns));
        let most_for_pieces = 2 * self.moving_pieces.len() as i16;
        let wanted_digits = wanted - overlap - most_for_pieces;
        let same_digits = if self.relabels() {
            best_total(side, wanted_digits, |from, to| agreeing[from][to])?
        } else {
            (0..side).map(|digit| agreeing[digit][digit]).sum()
        };
        if same_digits < wanted_digits {
            return None;
        }
        let score = overlap + same_digits + self.score_of_pieces(rows, columns);
        (score >= wanted).then_some(score)
    }

    /// What the moving puzzle becomes with these line orders, and the disguise of the original
    /// that this amounts to.
    pub fn outcome(&self, rows: &[u8], columns: &[u8]) -> (Option<Puzzle>, Disguise) {
        let digits = if self.relabels() {
            best_relabelling(self.side(), &self.tally(rows, columns).0)
        } else {
            (0..self.side() as u8).collect()
        };
        let rest = reordering(rows, columns, &digits);
        let whole = joined(&self.start, &rest);
        let of_original = if self.mover == Role::Original { whole } else { whole.inverse() };
        (rest.apply(&self.moving), of_original)
    }

    /// How often each moving digit lands on each fixed digit, and how often on any.
    fn tally(&self, rows: &[u8], columns: &[u8]) -> (WeightTable, i16) {
        let (side, mut agreeing, mut overlap) = (self.side(), WeightTable::default(), 0);
        for (&row, fixed) in rows.iter().zip(self.fixed.givens().chunks(side)) {
            let moving = &self.moving.givens()[usize::from(row) * side..][..side];
            for (&column, &to) in columns.iter().zip(fixed) {
                let from = moving[usize::from(column)];
                if from != 0 && to != 0 {
                    agreeing[usize::from(from) - 1][usize::from(to) - 1] += 1;
                    overlap += 1;
                }
            }
        }
        (agreeing, overlap)
    }

    fn score_of_pieces(&self, rows: &[u8], columns: &[u8]) -> i16 {
        if self.moving_pieces.is_empty() {
            return 0;
        }
        let any_digits = rows;
        let moved = hashes(&self.moving_pieces, &reordering(rows, columns, any_digits));
        moved
            .iter()
            .zip(&self.fixed_hashes)
            .map(|(one, other)| hash::shared(one, other) as i16)
            .sum()
    }
}

fn hashes(pieces: &[Piece], geometry: &Disguise) -> [Vec<u64>; 2] {
    let place = |piece: &Piece| piece.place_after(|point| geometry.move_point(point));
    let places: Vec<u64> = pieces.iter().map(place).collect();
    let valued = pieces.iter().zip(&places).map(|(piece, &place)| hash::pair(place, piece.value()));
    let valued = hash::sorted(valued);
    [hash::sorted(places), valued]
}

//! The strict answer, which the smallest worker gives.

use std::fmt;

use samedoku_puzzle::{Both, Disguise, Known, Puzzle};
use samedoku_solver::sudoku::similarity::{Reason, similarity};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};
use serde::{Deserialize, Serialize};

use crate::evidence::FindingKind;
use crate::variant;
use crate::words::{Words, left_out, why_not_similar};

/// What to compare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// All that was read of both puzzles.
    #[default]
    Whole,
    /// The givens alone, whatever clues there are.
    GivensOnly,
}

impl Mode {
    /// The two grids, where the comparison is one of 9×9 givens.
    pub fn classic_grids(self, puzzles: &Both<Puzzle>) -> Option<Both<Grid>> {
        let grid = if self.drops_clues(puzzles) { Puzzle::givens_grid } else { Puzzle::as_classic };
        puzzles.as_ref().map(grid).transpose()
    }

    /// As much of the puzzles as is compared.
    pub fn compared(self, puzzles: &Both<Puzzle>) -> Both<Puzzle> {
        let part = if self.drops_clues(puzzles) { Puzzle::givens_only } else { Puzzle::clone };
        puzzles.as_ref().map(part)
    }

    /// Where the clues of one puzzle were never read, those of the other say nothing.
    fn drops_clues(self, puzzles: &Both<Puzzle>) -> bool {
        puzzles.iter().any(|puzzle| match self {
            Self::Whole => puzzle.known().lacks_clues(),
            Self::GivensOnly => puzzle.is_variant(),
        })
    }
}

/// Why no disguise turns one puzzle into another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// It lies in the givens of two 9×9 grids.
    Givens(Reason),
    /// It lies in their sizes, clues or rules, as this sentence says.
    Clues(String),
}

/// In the command line's words, which speak of a first grid and a second.
impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Givens(reason) => reason.fmt(out),
            Self::Clues(sentence) => out.write_str(sentence),
        }
    }
}

/// Whether one puzzle is a disguise of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The simplest disguise that turns Original into Suspect, or why there is none.
    pub proof: Result<Disguise, Obstacle>,
    /// Whether a puzzle has clues that were not compared.
    pub givens_only: bool,
    /// Which have drawn clues that were not read, and that the comparison would need.
    pub are_read_in_part: Both<bool>,
    /// What a comparison of clues could not cover, a sentence each. They may quote the user's text.
    pub left_out: Vec<String>,
    /// The leading finding, where no further work can change it. Its words lack the rarity.
    pub settled: Option<(FindingKind, Words)>,
}

impl Verdict {
    /// The verdict on an original and a suspect.
    pub fn of(puzzles: &Both<Puzzle>, mode: Mode) -> Self {
        let mut verdict = match mode.classic_grids(puzzles) {
            Some(grids) => Self::of_givens(&grids, puzzles.iter().any(Puzzle::is_variant)),
            None => Self::of_clues(&mode.compared(puzzles), mode.drops_clues(puzzles)),
        };
        if mode == Mode::Whole && puzzles.original.size() == puzzles.suspect.size() {
            verdict.are_read_in_part = puzzles.as_ref().map(|it| it.known() != Known::All);
        }
        // A match of what was read leads only once it is known to be rare enough.
        if verdict.is_partial() {
            verdict.settled = None;
        }
        verdict
    }

    fn of_clues(puzzles: &Both<Puzzle>, givens_only: bool) -> Self {
        let proof =
            variant::similarity(puzzles).ok_or_else(|| Obstacle::Clues(why_not_similar(puzzles)));
        let is_identical = puzzles.original.is_drawn_like(&puzzles.suspect);
        let kind = if is_identical { FindingKind::Identical } else { FindingKind::Similar };
        let words = || Words::exact_by_clues(is_identical, givens_only);
        let settled = proof.is_ok().then(|| (kind, words()));
        let (left_out, are_read_in_part) = (left_out(puzzles), Both::default());
        Self { proof, givens_only, are_read_in_part, left_out, settled }
    }

    fn of_givens(grids: &Both<Grid>, givens_only: bool) -> Self {
        let proof = similarity(&grids.original, &grids.suspect);
        let are_few = grids.iter().all(|grid| grid.givens() < FEWEST_GIVENS);
        let settled = if are_few && (givens_only || proof.is_err()) {
            Some((FindingKind::TooFewGivens, Words::too_few_givens(givens_only)))
        } else {
            let is_identical = grids.original == grids.suspect;
            let kind = if is_identical { FindingKind::Identical } else { FindingKind::Similar };
            proof.is_ok().then(|| (kind, Words::exact(is_identical, givens_only)))
        };
        let proof = proof.map(Disguise::from).map_err(Obstacle::Givens);
        Self {
            proof,
            givens_only,
            are_read_in_part: Both::default(),
            left_out: Vec::new(),
            settled,
        }
    }

    /// Whether all that was compared of the puzzles is similar in the strict sense.
    pub fn is_similar(&self) -> bool {
        self.proof.is_ok()
    }

    /// The strict answer. There is none where all that was read matches, and the rest may not.
    pub fn answer(&self) -> Option<bool> {
        Some(self.is_similar()).filter(|&matches| !(matches && self.is_partial()))
    }

    /// Whether either puzzle was read only in part.
    pub fn is_partial(&self) -> bool {
        self.are_read_in_part.original || self.are_read_in_part.suspect
    }
}

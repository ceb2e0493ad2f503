//! The strict answer, which the smallest worker gives.

use samedoku_classic::similarity::similarity;
use samedoku_classic::{FEWEST_GIVENS, Grid};
use samedoku_puzzle::{Both, Disguise, Puzzle};
use serde::{Deserialize, Serialize};

use crate::evidence::Kind;
use crate::words::Words;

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
        puzzles.as_ref().map(Puzzle::givens_grid).transpose()
    }
}

/// Whether one puzzle is a disguise of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The simplest disguise that turns Original into Suspect, or why there is none, in words.
    pub proof: Result<Disguise, String>,
    /// Whether a puzzle has clues that were not compared.
    pub givens_only: bool,
    /// The leading finding, where no further work can change it. Its words lack the rarity.
    pub settled: Option<(Kind, Words)>,
}

impl Verdict {
    /// The verdict on an original and a suspect.
    pub fn of(puzzles: &Both<Puzzle>, mode: Mode) -> Self {
        match mode.classic_grids(puzzles) {
            Some(grids) => Self::of_givens(&grids, puzzles.iter().any(Puzzle::is_variant)),
            None => Self {
                proof: Err("Only 9×9 grids are compared.".to_owned()),
                givens_only: false,
                settled: None,
            },
        }
    }

    fn of_givens(grids: &Both<Grid>, givens_only: bool) -> Self {
        let proof = similarity(&grids.original, &grids.suspect);
        let are_few = grids.iter().all(|grid| grid.givens() < FEWEST_GIVENS);
        let settled = if are_few && (givens_only || proof.is_err()) {
            Some((Kind::TooFewGivens, Words::too_few_givens(givens_only)))
        } else {
            let is_identical = grids.original == grids.suspect;
            let kind = if is_identical { Kind::Identical } else { Kind::Similar };
            proof.is_ok().then(|| (kind, Words::exact(is_identical, givens_only)))
        };
        let proof = proof.map(Disguise::from).map_err(|reason| reason.to_string());
        Self { proof, givens_only, settled }
    }

    /// Whether the puzzles are similar in the strict sense.
    pub fn is_similar(&self) -> bool {
        self.proof.is_ok()
    }
}

//! Common sources: why two puzzles may be the same though neither was taken from the other.

use samedoku_puzzle::{Both, Disguise, Puzzle};
use serde::{Deserialize, Serialize};

use crate::evidence::{Evidence, Likeness};
use crate::well_known::WellKnown;

/// A common source, which makes a match no evidence however rare it is among strangers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stock {
    /// The original's file comes from a generator that only disguises a few seed puzzles.
    Shuffler,
    /// The puzzle is a famous one, or a known generator's seed.
    WellKnown(WellKnown),
    /// A puzzle that the user has marked as public matches as well.
    Public,
}

impl Stock {
    /// What either puzzle is well known as. Two variants are their clues, whatever their givens.
    pub fn well_known(puzzles: Both<&Puzzle>) -> Option<Self> {
        if puzzles.iter().all(|puzzle| !puzzle.clues().is_empty()) {
            return None;
        }
        puzzles.iter().find_map(|puzzle| WellKnown::of(&puzzle.givens_grid()?)).map(Self::WellKnown)
    }

    /// Whether it explains this evidence. A generator gives each user other disguises, so it does
    /// not explain a puzzle that stands as the original does.
    pub fn explains(self, evidence: &Evidence) -> bool {
        let is_verbatim = evidence.likeness == Likeness::Identical
            || evidence.disguise == Disguise::identity(evidence.disguise.size());
        match self {
            Self::Public => true,
            Self::WellKnown(known) if !known.is_seed() => true,
            Self::Shuffler | Self::WellKnown(_) => !is_verbatim,
        }
    }

    /// Why the match is no evidence.
    pub fn sentence(self) -> String {
        match self {
            Self::Shuffler => "The originals come from a generator that only disguises a few seed \
                puzzles, so everyone who uses it gets the same puzzles in other disguises."
                .into(),
            Self::WellKnown(known) if known.is_seed() => format!(
                "This is {}, so everyone who uses that gets it in some disguise.",
                known.name()
            ),
            Self::WellKnown(known) => {
                format!("This is {}, which anyone may have taken from there.", known.name())
            }
            Self::Public => "Suspect is as close to a puzzle that is marked as public, which \
                anyone may use."
                .into(),
        }
    }
}

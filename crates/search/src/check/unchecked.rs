use serde::{Deserialize, Serialize};

/// Why a suspect cannot be cleared, though no copy may have been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unchecked {
    /// It has drawn clues that were not read.
    CluesUnread,
    /// It has too little on its grid for any test.
    TooFewClues,
    /// It was read from a picture, and is no proper puzzle as read.
    Misread,
    /// It could be a copy of an original that was not read.
    OriginalsUnread,
    /// The user asked only for the look-ups.
    OnlyLookedUp,
    /// The user stopped the search.
    Stopped,
    /// Of a check in parts, some were not given.
    PartsMissing,
    /// Such as a classic, where the originals are variants whose solutions are not known.
    NoTestFits,
}

impl Unchecked {
    /// In a sentence.
    pub fn reason(self) -> &'static str {
        match self {
            Self::CluesUnread => "It has cages, lines or other clues that were not read.",
            Self::TooFewClues => "Too few givens or clues were read to search for it.",
            Self::Misread => "It may be misread: as read from its picture, it is no proper puzzle.",
            Self::OriginalsUnread => "The originals that it could be a copy of were not all read.",
            Self::OnlyLookedUp => "It was only looked up, and not given the deeper tests.",
            Self::Stopped => "The search was stopped before its end.",
            Self::PartsMissing => "The parts that were merged hold fewer than all the originals.",
            Self::NoTestFits => {
                "Only its solution could be held against these originals, and that or theirs is not known."
            }
        }
    }
}

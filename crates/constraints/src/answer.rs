use serde::{Deserialize, Serialize};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// Its clues lead to a contradiction.
    None,
    /// Exactly this one, row by row.
    One(Vec<u8>),
    /// Two or more.
    Several,
    /// It cannot be said.
    Unknown(WhyUnknown),
}

/// Why the number of solutions is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhyUnknown {
    /// A clue or a rule was not read, or has a meaning that only the prose gives.
    NotUnderstood,
    /// The clues leave several solutions, but the prose may add a rule.
    ProseMayAdd,
    /// The clues leave none, but the prose may give them another meaning.
    ProseMayChange,
    /// The search ran out of its budget.
    TooHard,
}

impl Answer {
    /// The count in words, such as "one solution", where it is known.
    pub fn phrase(&self) -> Option<&'static str> {
        match self {
            Self::None => Some("no solution"),
            Self::One(_) => Some("one solution"),
            Self::Several => Some("several solutions"),
            Self::Unknown(_) => None,
        }
    }
}

impl WhyUnknown {
    /// In a sentence.
    pub fn reason(self) -> &'static str {
        match self {
            Self::NotUnderstood => "It was not solved, since not all of its clues are understood.",
            Self::ProseMayAdd => {
                "Its clues alone leave several solutions. Its rules in words may say more."
            }
            Self::ProseMayChange => {
                "Read in the usual way, its clues leave no solution. They may be meant in another way."
            }
            Self::TooHard => "It is too hard to count its solutions in the time allowed.",
        }
    }
}

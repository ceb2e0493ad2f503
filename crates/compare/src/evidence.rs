//! What a test finds, before it is judged.

use samedoku_puzzle::{Both, Disguise, Puzzle, Role};
use serde::{Deserialize, Serialize};

use crate::rule::{Scope, Strength};

/// The kinds of finding, in the order in which they lead. Each serializes as its
/// [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    /// The same puzzle as it stands.
    Identical,
    /// One is the other in disguise.
    Similar,
    /// A few edits apart.
    NearCopy,
    /// Each has one solution, and those are similar.
    SameSolution,
    /// One holds nearly all givens of the other, however many it adds.
    KeepsGivens,
    /// One holds most clues of the other, with their numbers, however many it adds.
    KeepsClues,
    /// Each has one solution, and those are a few cells apart.
    NearSolution,
    /// One of the five before, but not rare enough to stand behind.
    WeakLead,
    /// One holds most shapes of the other. That is no evidence.
    Related,
    /// Too little is on the grids to tell.
    TooFewGivens,
    /// What was read and searched shows no copy, but that was not all.
    NotChecked,
    /// No sign of copying.
    None,
}

impl FindingKind {
    /// The word for it in the command line's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Identical => "identical",
            Self::Similar => "similar",
            Self::NearCopy => "near-copy",
            Self::SameSolution => "same-solution",
            Self::KeepsGivens => "keeps-givens",
            Self::KeepsClues => "keeps-clues",
            Self::NearSolution => "near-solution",
            Self::WeakLead => "weak-lead",
            Self::Related => "related",
            Self::TooFewGivens => "too-few-givens",
            Self::NotChecked => "not-checked",
            Self::None => "none",
        }
    }

    /// A few words for it in a list or a total.
    pub fn label(self) -> &'static str {
        match self {
            Self::Identical => "Unchanged",
            Self::Similar => "Disguised",
            Self::NearCopy => "Near copy",
            Self::SameSolution => "Same solution",
            Self::KeepsGivens => "Keeps the givens",
            Self::KeepsClues => "Keeps the clues",
            Self::NearSolution => "Near solution",
            Self::WeakLead => "Weak lead",
            Self::Related => "Related",
            Self::TooFewGivens => "Too few givens",
            Self::NotChecked => "Not checked",
            Self::None => "No sign of copying",
        }
    }
}

/// What two puzzles share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Likeness {
    /// Everything, as they stand.
    Identical,
    /// Everything, under the disguise.
    Similar,
    /// All but a few cells.
    NearCopy {
        /// The cells that differ.
        distance: usize,
    },
    /// All but a few clues, in variants or at another size. With none, the rules differ.
    NearByClues {
        /// The clues that differ.
        distance: usize,
    },
    /// Their one solution.
    SameSolution,
    /// Some of the givens of the sparser one.
    KeepsGivens {
        /// The givens that both hold.
        kept: usize,
        /// The givens of the sparser puzzle.
        of: usize,
        /// The fuller puzzle, which is Suspect where they tie.
        holder: Role,
    },
    /// All but a few cells of their solutions.
    NearSolution {
        /// The cells that differ.
        distance: usize,
    },
    /// Some of the clues of the sparser one, in variants or at another size.
    KeepsClues {
        /// The clues that both hold, apart from stock figures.
        kept: usize,
        /// Those of the sparser puzzle.
        of: usize,
        /// The fuller puzzle, which is Suspect where they tie.
        holder: Role,
    },
    /// Some of the shapes of the one that has fewer, whatever their numbers.
    Related {
        /// The cages, lines, marks and regions that both hold, apart from stock figures.
        kept: usize,
        /// Those of the puzzle that has fewer.
        of: usize,
        /// The other, which is Suspect where they tie.
        holder: Role,
    },
}

impl Likeness {
    /// That of two solutions which differ in so many cells.
    pub fn of_solutions(distance: usize) -> Self {
        if distance == 0 { Self::SameSolution } else { Self::NearSolution { distance } }
    }

    /// The finding that it makes, if it is rare enough.
    pub fn kind(self) -> FindingKind {
        match self {
            Self::Identical => FindingKind::Identical,
            Self::Similar => FindingKind::Similar,
            Self::NearCopy { .. } | Self::NearByClues { .. } => FindingKind::NearCopy,
            Self::SameSolution => FindingKind::SameSolution,
            Self::KeepsGivens { .. } => FindingKind::KeepsGivens,
            Self::NearSolution { .. } => FindingKind::NearSolution,
            Self::KeepsClues { .. } => FindingKind::KeepsClues,
            Self::Related { .. } => FindingKind::Related,
        }
    }

    /// Whether the puzzles are similar in the strict sense.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Identical | Self::Similar)
    }

    /// Whether its disguise lines up the solutions, and not the puzzles.
    pub fn is_of_solutions(self) -> bool {
        matches!(self, Self::SameSolution | Self::NearSolution { .. })
    }
}

/// The unrelated puzzles beside which a likeness is rare or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strangers {
    /// Puzzles on the same layouts, from random solutions.
    Ordinary,
    /// Other puzzles dug from a solution that many people use.
    Stock,
    /// Real puzzles with very few givens, which come in families and are public.
    Sparse,
    /// Variants, or puzzles of another size, that may share the layout. Clues were compared.
    ByClues,
    /// Puzzles of another size than 9×9 that were dug from the same solution. Clues were compared.
    Digs,
    /// Puzzles of the same size, regions and global rules, each with any solution that those leave.
    SameRules,
}

impl Strangers {
    /// Whether the pair was compared by its clues, and not as two 9×9 grids.
    pub fn are_by_clues(self) -> bool {
        matches!(self, Self::ByClues | Self::Digs)
    }
}

/// A likeness with its proof and its rarity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// What is shared.
    pub likeness: Likeness,
    /// Lines Original up with Suspect; or their solutions, where the likeness is of those.
    pub disguise: Disguise,
    /// At most this share of strangers come as close in this one test.
    pub rarity: f64,
    /// Who those strangers are.
    pub strangers: Strangers,
    /// The two solutions, where the likeness is of those and 9×9 givens alone do not lead to them.
    pub solutions: Option<Box<Both<Puzzle>>>,
}

impl Evidence {
    /// Evidence that needs nothing but the two puzzles to be checked.
    pub fn new(likeness: Likeness, disguise: Disguise, rarity: f64, strangers: Strangers) -> Self {
        Self { likeness, disguise, rarity, strangers, solutions: None }
    }

    /// Whether it is worth telling: an exact match or a relation, or at least a weak lead.
    pub fn is_news(&self, scope: Scope) -> bool {
        self.likeness.is_exact()
            || self.likeness.kind() == FindingKind::Related
            || scope.judge(self.likeness, self.rarity).strength > Strength::Nothing
    }
}

use serde::{Deserialize, Serialize};

use crate::{Seams, Size};

/// A rule for the whole grid, beyond those of a classic Sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// No repeats from the top left to the bottom right.
    FallingDiagonal,
    /// No repeats from the bottom left to the top right.
    RisingDiagonal,
    /// No repeats a king's move apart.
    AntiKing,
    /// No repeats a knight's move apart.
    AntiKnight,
    /// No repeats in the same position of the boxes.
    DisjointGroups,
    /// Neighbours are not consecutive, unless a dot says so.
    NonConsecutive,
    /// Each 2×2 square has a low, a middle and a high digit.
    GlobalEntropy,
    /// Neighbours with no dot are not in the ratio 1:2.
    AllBlackDots,
    /// Neighbours with no sign add up to neither 5 nor 10.
    AllXv,
    /// Digits may repeat in rows and columns.
    NoRowsAndColumns,
}

impl Rule {
    /// All of them, in the order in which they are shown.
    pub const ALL: [Self; 10] = [
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::AntiKing,
        Self::AntiKnight,
        Self::DisjointGroups,
        Self::NonConsecutive,
        Self::GlobalEntropy,
        Self::AllBlackDots,
        Self::AllXv,
        Self::NoRowsAndColumns,
    ];

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::FallingDiagonal => ("diagonal-", "Diagonal from the top left"),
            Self::RisingDiagonal => ("diagonal+", "Diagonal from the top right"),
            Self::AntiKing => ("anti-king", "Anti-king"),
            Self::AntiKnight => ("anti-knight", "Anti-knight"),
            Self::DisjointGroups => ("disjoint-groups", "Disjoint groups"),
            Self::NonConsecutive => ("non-consecutive", "Non-consecutive"),
            Self::GlobalEntropy => ("global-entropy", "Global entropy"),
            Self::AllBlackDots => ("all-black-dots", "All black dots given"),
            Self::AllXv => ("all-xv", "All X and V given"),
            Self::NoRowsAndColumns => {
                ("no-rows-and-columns", "Repeats allowed in rows and columns")
            }
        }
    }

    /// Its name in JSON and in stored data, which never changes.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    /// Whether some relabelling of the digits breaks it.
    pub fn depends_on_values(self) -> bool {
        matches!(
            self,
            Self::NonConsecutive | Self::GlobalEntropy | Self::AllBlackDots | Self::AllXv
        )
    }

    /// Whether it still holds when each digit d becomes n + 1 − d.
    pub fn survives_reversal(self, size: Size) -> bool {
        match self {
            Self::GlobalEntropy => size.side().is_multiple_of(3),
            _ => !matches!(self, Self::AllBlackDots | Self::AllXv),
        }
    }

    /// What it becomes in a mirror.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::FallingDiagonal => Self::RisingDiagonal,
            Self::RisingDiagonal => Self::FallingDiagonal,
            other => other,
        }
    }
}

/// A puzzle's global rules, and its rules in the setter's words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    global: Vec<Rule>,
    prose: String,
}

impl Rules {
    /// The classic rules, and no prose.
    pub const NONE: Self = Self { global: Vec::new(), prose: String::new() };

    /// The most characters of prose that are kept.
    pub const LONGEST_PROSE: usize = 8000;

    /// These global rules, in any order, and this prose.
    pub fn new(global: impl IntoIterator<Item = Rule>, prose: &str) -> Self {
        let mut global: Vec<Rule> = global.into_iter().collect();
        global.sort_unstable();
        global.dedup();
        let mut characters = prose.trim().chars().filter(|&found| found != '\r');
        let plain = |found: char| if found.is_control() && found != '\n' { ' ' } else { found };
        let mut prose: String = characters.by_ref().take(Self::LONGEST_PROSE).map(plain).collect();
        prose.extend(characters.next().map(|_| '…'));
        Self { global, prose: prose.trim().into() }
    }

    /// The global rules, sorted.
    pub fn global(&self) -> &[Rule] {
        &self.global
    }

    /// Whether this rule holds.
    pub fn has(&self, rule: Rule) -> bool {
        self.global.contains(&rule)
    }

    /// The setter's words, which may be empty. They are shown, and never compared.
    pub fn prose(&self) -> &str {
        &self.prose
    }

    /// The seams that the rules bind: any global rule binds them all.
    pub fn seams(&self, size: Size) -> Seams {
        if self.global.is_empty() { Seams::NONE } else { Seams::all(size) }
    }
}

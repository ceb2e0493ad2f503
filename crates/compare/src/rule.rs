//! The one rule that turns a rarity into a copy, a weak lead or nothing.

use serde::{Deserialize, Serialize};

use crate::evidence::Likeness;

/// Under these shares of unrelated pairs, a lone pair is a copy or a weak lead.
const PAIR_LIMITS: Limits = Limits { copy: 1e-5, lead: 1e-2 };

/// Under these numbers of chance matches among all originals, a suspect's match is one.
const SEARCH_LIMITS: Limits = Limits { copy: 2e-4, lead: 5e-2 };

/// A pair has three tries at a rare result: its distance, its kept givens and the distance of its
/// solutions.
const TESTS: f64 = 3.0;

struct Limits {
    copy: f64,
    lead: f64,
}

/// How many originals a suspect was held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// One, which somebody chose.
    Pair,
    /// All those of a search.
    Search {
        /// How many there were.
        originals: usize,
    },
}

/// What a likeness amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// Chance brings as much.
    Nothing,
    /// Unusual, but not evidence.
    WeakLead,
    /// Evidence that we stand behind.
    Copy,
}

/// The rule's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// For a lone pair, the share of strangers that come as close in any test. In a search, the
    /// number of such matches that chance would give the suspect.
    pub expected: f64,
    /// What that amounts to.
    pub strength: Strength,
}

impl Scope {
    /// Judges a likeness that this share of strangers reach in its own test.
    ///
    /// ```
    /// use samedoku_compare::{Likeness, Scope, Strength};
    /// let judged = |scope: Scope| scope.judge(Likeness::NearCopy { distance: 4 }, 1e-8).strength;
    /// assert_eq!(judged(Scope::Pair), Strength::Copy);
    /// assert_eq!(judged(Scope::Search { originals: 1_000_000 }), Strength::WeakLead);
    /// ```
    pub fn judge(self, likeness: Likeness, rarity: f64) -> Judgement {
        // A perfect match is a single outcome, so it cannot be the luckiest of several tries.
        let is_perfect = likeness.is_exact() || likeness == Likeness::SameSolution;
        let share = (rarity * if is_perfect { 1.0 } else { TESTS }).min(1.0);
        let reaches = |strength| share < self.greatest_share(strength);
        let strength = [Strength::Copy, Strength::WeakLead].into_iter().find(|&it| reaches(it));
        Judgement {
            expected: share * self.originals(),
            strength: strength.unwrap_or(Strength::Nothing),
        }
    }

    /// The rarity under which a likeness that is not perfect has this strength.
    pub fn greatest_rarity(self, strength: Strength) -> f64 {
        self.greatest_share(strength) / TESTS
    }

    /// The share of unrelated pairs under which a likeness has this strength. A search never says
    /// more than the same pair would show alone.
    pub fn greatest_share(self, strength: Strength) -> f64 {
        let limit = |limits: Limits| match strength {
            Strength::Copy => limits.copy,
            Strength::WeakLead => limits.lead,
            Strength::Nothing => f64::INFINITY,
        };
        match self {
            Self::Pair => limit(PAIR_LIMITS),
            Self::Search { .. } => limit(PAIR_LIMITS).min(limit(SEARCH_LIMITS) / self.originals()),
        }
    }

    fn originals(self) -> f64 {
        match self {
            Self::Pair => 1.0,
            Self::Search { originals } => originals.max(1) as f64,
        }
    }
}

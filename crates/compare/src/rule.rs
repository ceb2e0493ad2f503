//! The one rule that turns a rarity into a copy, a weak lead or nothing.

use crate::evidence::Likeness;

/// Under these shares of unrelated pairs, a lone pair is a copy or a weak lead.
pub(crate) const PAIR_COPY: f64 = 1e-5;
const PAIR_LEAD: f64 = 1e-2;

/// Under so many chance matches among all originals, a suspect's match is a weak lead.
const SEARCH_LEAD: f64 = 5e-2;

/// Under so many, a weak lead asks for a look: it may be a copy in a book that was padded.
pub const WORTH_A_LOOK: f64 = 2e-4;

/// From so many on, a match is no copy, however much of its book was stolen.
const WEAKEST_COPY: f64 = 1e-3;

/// The share of a book's copies that may be false, on average. It is also the greatest share of
/// clean books that get any.
pub const FALSE_SHARE: f64 = 1.0 / 200.0;

/// A pair has three tries at a rare result: its distance, its kept givens and the distance of its
/// solutions.
const TESTS: f64 = 3.0;

/// What a suspect was held against, and in what company.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// One original, which somebody chose.
    Pair,
    /// All those of a search.
    Search {
        /// How many there were.
        originals: usize,
        /// Under so many chance matches, a match is a copy. [`Scope::of_book`] sets it.
        limit: f64,
    },
}

/// What a likeness amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// A search for one suspect.
    pub fn of_search(originals: usize) -> Self {
        Self::of_book(originals, 1, Vec::new())
    }

    /// A search for a book of so many different suspects. `strongest` has the least
    /// [`expected`](Judgement::expected) of each one that has a match.
    ///
    /// This is the rule of Benjamini and Hochberg: the more of a book is copied, the weaker its
    /// copies may be, since few of them can then be chance.
    ///
    /// ```
    /// use samedoku_compare::{Likeness, Scope, Strength};
    /// let nudged = Likeness::NearSolution { distance: 4 };
    /// let in_book = |strongest| Scope::of_book(47_000, 1_500, strongest).judge(nudged, 3e-9);
    /// assert_eq!(in_book(vec![4.3e-4]).strength, Strength::WeakLead);
    /// assert_eq!(in_book(vec![4.3e-4; 200]).strength, Strength::Copy);
    /// ```
    pub fn of_book(originals: usize, suspects: usize, mut strongest: Vec<f64>) -> Self {
        let limit_for = |copies: usize| {
            let by_share = FALSE_SHARE * copies as f64 / suspects.max(1) as f64;
            by_share.min(WEAKEST_COPY).min(PAIR_COPY * originals.max(1) as f64)
        };
        strongest.sort_by(f64::total_cmp);
        let copies = (1..=strongest.len()).rfind(|&count| strongest[count - 1] < limit_for(count));
        Self::Search { originals, limit: limit_for(copies.unwrap_or(1)) }
    }

    /// Judges a likeness that this share of strangers reach in its own test.
    pub fn judge(self, likeness: Likeness, rarity: f64) -> Judgement {
        // A perfect match is a single outcome, so it cannot be the luckiest of several tries.
        let is_perfect = likeness.is_exact() || likeness == Likeness::SameSolution;
        let expected = (rarity * if is_perfect { 1.0 } else { TESTS }).min(1.0) * self.originals();
        let copy_limit = if let Self::Search { limit, .. } = self { limit } else { PAIR_COPY };
        let strength = if expected < copy_limit {
            Strength::Copy
        } else if expected < self.lead_limit() {
            Strength::WeakLead
        } else {
            Strength::Nothing
        };
        Judgement { expected, strength }
    }

    /// The rarity from which a likeness that is not perfect amounts to nothing.
    pub fn greatest_rarity(self) -> f64 {
        self.lead_limit() / self.originals() / TESTS
    }

    /// A search never says more than the same pair would show alone.
    fn lead_limit(self) -> f64 {
        SEARCH_LEAD.min(PAIR_LEAD * self.originals())
    }

    fn originals(self) -> f64 {
        match self {
            Self::Pair => 1.0,
            Self::Search { originals, .. } => originals.max(1) as f64,
        }
    }
}

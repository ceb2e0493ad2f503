//! A variant that is looked for.

use samedoku_compare::variant::{Outline, Probe, Reach, fingerprint};
use samedoku_compare::{Closest, by_clues};
use samedoku_puzzle::{Both, Puzzle};

/// Whether it is no classic, its clues were read, and it has any.
pub fn has_searchable_clues(puzzle: &Puzzle) -> bool {
    let has_any = puzzle.given_count() > 0 || !puzzle.clues().is_empty();
    puzzle.as_classic().is_none() && !puzzle.has_unread_clues() && has_any
}

/// A puzzle, made ready to be held against many.
pub struct Query {
    puzzle: Puzzle,
    within: usize,
    filter: Filter,
}

enum Filter {
    Fingerprint(u64),
    Probe(Box<Probe>),
}

impl Query {
    /// Looks for what is similar to `puzzle`, or `within` so many clues of it. There is no query
    /// for a puzzle without [searchable clues](has_searchable_clues).
    pub fn new(puzzle: Puzzle, within: usize) -> Option<Self> {
        let filter = has_searchable_clues(&puzzle).then(|| match within {
            0 => Filter::Fingerprint(fingerprint(&puzzle)),
            _ => Filter::Probe(Box::new(Probe::new(&puzzle))),
        })?;
        Some(Self { puzzle, within, filter })
    }

    #[inline]
    pub(super) fn may_match(&self, fingerprint: u64, outline: &Outline) -> bool {
        match &self.filter {
            Filter::Fingerprint(own) => *own == fingerprint,
            Filter::Probe(probe) => probe.may_reach(outline, Reach::Within(self.within)),
        }
    }

    /// The disguise that takes the query closest to `other`, if that is a match.
    pub fn closest(&self, other: Puzzle) -> Option<Closest> {
        by_clues::within(&Both::new(self.puzzle.clone(), other), self.within)
    }
}

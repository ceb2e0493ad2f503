//! What a search needs of the variants among some puzzles.

use samedoku_compare::Closest;
use samedoku_compare::variant::{Outline, fingerprint};
use samedoku_puzzle::{Puzzle, Rules};
use serde::{Deserialize, Serialize};

use super::query::{Query, has_searchable_clues};
use super::resemblance::has_searchable_givens;
use crate::stored::checksum;

/// The puzzles of a list that are not classic, in order, each under its number in that list.
#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    entries: Vec<IndexedPuzzle>,
    /// The numbers of those with searchable givens.
    with_givens: Vec<usize>,
}

/// A puzzle with searchable clues.
#[derive(Serialize, Deserialize)]
pub struct IndexedPuzzle {
    /// Its number in the list.
    pub number: usize,
    fingerprint: u64,
    outline: Outline,
    /// Without its prose, and decoded only for the few that pass the filter.
    encoded: Box<[u8]>,
}

impl Index {
    /// The name under which it is stored.
    pub(crate) fn stored_name() -> String {
        format!("variants-1.{}", Outline::VERSION)
    }

    /// Its stored form, which ends with a checksum.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let bytes = postcard::to_allocvec(self).expect("lists of known length always serialize");
        checksum::appended(bytes)
    }

    /// `None` if the bytes are damaged.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(checksum::verified(bytes)?).ok()
    }

    /// Adds the next puzzle that is not classic, in some tens of microseconds.
    pub fn push(&mut self, number: usize, puzzle: &Puzzle) {
        if has_searchable_givens(puzzle) {
            self.with_givens.push(number);
        }
        self.entries.extend(IndexedPuzzle::new(number, puzzle));
    }

    /// Adds a later part of the list.
    pub fn append(&mut self, later: Self) {
        self.entries.extend(later.entries);
        self.with_givens.extend(later.with_givens);
    }

    /// The puzzles with searchable clues.
    pub fn entries(&self) -> &[IndexedPuzzle] {
        &self.entries
    }

    /// Those from this number on.
    pub fn entries_from(&self, number: usize) -> &[IndexedPuzzle] {
        &self.entries[self.entries.partition_point(|entry| entry.number < number)..]
    }

    /// The numbers of the puzzles with searchable givens.
    pub(crate) fn with_givens(&self) -> &[usize] {
        &self.with_givens
    }

    /// Whether one of the list's 9×9 grids is all that is known of its puzzle.
    pub(crate) fn has_only_givens(&self, number: usize) -> bool {
        self.entries.binary_search_by_key(&number, |entry| entry.number).is_err()
    }

    /// The number of each puzzle that matches the query, and the query's closest disguise.
    pub fn matches<'a>(&'a self, query: &'a Query) -> impl Iterator<Item = (usize, Closest)> {
        self.entries.iter().filter_map(|entry| Some((entry.number, entry.closest(query)?)))
    }
}

impl<'a> FromIterator<(usize, &'a Puzzle)> for Index {
    fn from_iter<Puzzles: IntoIterator<Item = (usize, &'a Puzzle)>>(puzzles: Puzzles) -> Self {
        let mut index = Self::default();
        puzzles.into_iter().for_each(|(number, puzzle)| index.push(number, puzzle));
        index
    }
}

impl IndexedPuzzle {
    fn new(number: usize, puzzle: &Puzzle) -> Option<Self> {
        let mut parts = has_searchable_clues(puzzle).then(|| puzzle.to_parts())?;
        parts.rules = Rules::new(puzzle.rules().global().iter().copied(), "");
        let encoded = Puzzle::new(parts).ok()?.encode().into();
        Some(Self {
            number,
            fingerprint: fingerprint(puzzle),
            outline: Outline::of(puzzle),
            encoded,
        })
    }

    /// The puzzle, without its prose.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::decode(&self.encoded).ok()
    }

    /// Whether it passes the query's filter, which takes some nanoseconds.
    #[inline]
    pub fn may_match(&self, query: &Query) -> bool {
        query.may_match(self.fingerprint, &self.outline)
    }

    /// The query's closest disguise, if this is a match.
    #[inline]
    pub fn closest(&self, query: &Query) -> Option<Closest> {
        self.may_match(query).then(|| query.closest(self.puzzle()?))?
    }
}

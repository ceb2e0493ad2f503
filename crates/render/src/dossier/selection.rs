//! Which copy is which exhibit.

use std::collections::BTreeSet;

use samedoku_library::case::{Bibliography, Case, Entry, Standing};
use samedoku_puzzle::Role;

use super::steps::Step;

/// Ten sheets of exhibits convince as well as a thousand, and can be printed.
pub const MOST_IN_FULL: usize = 20;

/// The copies of a case, in the order of their exhibits.
pub struct Exhibits {
    /// The numbers of their entries: the plainest, then the plainest of each other book, and then
    /// the rest from the strongest on.
    pub all: Vec<usize>,
}

impl Exhibits {
    /// Those of a case as it now stands.
    pub fn of(case: &Case) -> Self {
        let mut copies = case.copies();
        copies.retain(|&number| case.entries[number].standing() == Standing::Copy);
        let (mut leading, books) = (copies.clone(), Bibliography::of(case));
        leading.sort_by_cached_key(|&number| obscurity(&case.entries[number]));
        let mut seen = BTreeSet::new();
        leading.retain(|&number| {
            let book = books.book_of(Role::Suspect, &case.entries[number].suspect);
            seen.insert(book.map(|it| &it.book.file))
        });
        copies.retain(|number| !leading.contains(number));
        Self { all: [leading, copies].concat() }
    }

    /// The first of them, which are shown in full. The others stand only in the table.
    pub fn in_full(&self) -> &[usize] {
        &self.all[..self.all.len().min(MOST_IN_FULL)]
    }
}

/// Sorts first the pair that a reader who knows no Sudoku sees soonest, and has least cause to doubt.
fn obscurity(entry: &Entry) -> impl Ord + use<> {
    let finding = entry.found.as_ref().map(|found| &found.finding);
    let evidence = finding.and_then(|finding| finding.evidence.as_ref());
    let is_doubtful = entry.pair().is_some_and(|it| it.iter().any(|it| it.record.needs_a_look()));
    (
        entry.is_older(),
        evidence.map(|it| it.likeness.is_of_solutions()),
        is_doubtful,
        finding.map(|finding| finding.kind),
        entry.suspect.record.puzzle().as_classic().is_none(),
        evidence.map(|it| Step::all(&it.disguise).len()),
    )
}

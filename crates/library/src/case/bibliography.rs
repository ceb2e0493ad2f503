//! The books of a case, and which copy lies where in them.

use std::collections::BTreeMap;

use samedoku_formats::imprint::BookDetail;
use samedoku_puzzle::{Both, Role};
use samedoku_solver::wording::{counted, grouped};

use super::entry::{Entry, Standing};
use super::model::{Case, CheckedCollection};
use super::order::share;
use super::overview::Overview;
use crate::books::Book;
use crate::collection::Id;
use crate::placed::Placed;

/// A book, with what a case has found in it.
#[derive(Clone, Debug, PartialEq)]
pub struct CitedBook {
    /// The collection that it is in.
    pub collection: Id,
    /// The book.
    pub book: Book,
    /// Its title, which can stand in a sentence of ours without turning that round.
    pub title: String,
    /// The copies that it has, or that were made from it.
    pub copies: usize,
    /// Its suspects that were not checked.
    pub not_checked: usize,
}

/// The books of both sides, each side in the order of its collections.
#[derive(Clone, Debug, PartialEq)]
pub struct Bibliography {
    books: Both<Vec<CitedBook>>,
}

impl CitedBook {
    /// Its title in quotation marks. A preview is called a sample.
    pub fn name(&self) -> String {
        let sample = if self.book.imprint.is_preview { "a sample of " } else { "" };
        format!("{sample}“{}”", self.title)
    }

    /// "12 copies among 40 puzzles", for a book of suspects.
    pub fn tally(&self) -> String {
        let puzzles = counted(self.book.puzzles, "puzzle", "puzzles");
        let sample = if self.book.imprint.is_preview { "a sample of " } else { "" };
        let copies = match self.copies {
            0 => "No copy".into(),
            copies => counted(copies, "copy", "copies"),
        };
        match self.not_checked {
            0 => format!("{copies} among {sample}{puzzles}"),
            count => format!("{copies} among {sample}{puzzles}, {} not checked", grouped(count)),
        }
    }

    /// Whether it has a web address or a listing number, by which a marketplace finds it.
    pub fn can_be_found(&self) -> bool {
        [BookDetail::Address, BookDetail::Number]
            .iter()
            .any(|&it| self.book.imprint.get(it).is_some())
    }

    /// Where one of its puzzles stands in it, counted from 0.
    pub fn position(&self, placed: &Placed) -> usize {
        placed.home.map_or(0, |home| home.index.saturating_sub(self.book.first))
    }
}

impl Bibliography {
    /// The books of a case as it now stands.
    pub fn of(case: &Case) -> Self {
        let suspects = cited_books(&case.book).collect();
        let originals = case.originals.iter().flat_map(cited_books).collect();
        let mut all = Self { books: Both::new(originals, suspects) };
        for entry in &case.entries {
            match (entry.standing(), entry.pair()) {
                (Standing::Copy, Some(pair)) => Role::ALL.into_iter().for_each(|role| {
                    all.count(role, pair[role], |book| &mut book.copies);
                }),
                (Standing::NotChecked, _) => {
                    all.count(Role::Suspect, &entry.suspect, |book| &mut book.not_checked);
                }
                _ => {}
            }
        }
        all
    }

    fn count(&mut self, role: Role, placed: &Placed, count: fn(&mut CitedBook) -> &mut usize) {
        if let Some(place) = self.place_of(role, placed) {
            *count(&mut self.books[role][place]) += 1;
        }
    }

    /// Every book of one side.
    pub fn all(&self, role: Role) -> &[CitedBook] {
        &self.books[role]
    }

    /// The books of one side that have a part in a copy, those with the most first.
    pub fn with_copies(&self, role: Role) -> Vec<&CitedBook> {
        let mut books = Vec::from_iter(self.books[role].iter().filter(|book| book.copies > 0));
        books.sort_by_key(|book| std::cmp::Reverse(book.copies));
        books
    }

    /// The book that a puzzle of one side is in.
    pub fn book_of(&self, role: Role, placed: &Placed) -> Option<&CitedBook> {
        self.books[role].get(self.place_of(role, placed)?)
    }

    /// That book's place in [`Self::all`].
    pub(super) fn place_of(&self, role: Role, placed: &Placed) -> Option<usize> {
        let collection = placed.home?.collection;
        // The book without a file is the last of its collection.
        self.books[role].iter().position(|it| {
            it.collection == collection && (it.book.file.is_none() || it.book.holds(&placed.record))
        })
    }

    /// The total in one sentence that names the books, if there are any copies.
    pub fn total(&self, overview: &Overview) -> Option<String> {
        let theirs = match self.all(Role::Suspect) {
            [only] => only.name(),
            several => {
                let samples = several.iter().filter(|it| it.book.imprint.is_preview).count();
                let whole = counted(several.len() - samples, "book", "books");
                match samples {
                    0 => whole,
                    all if all == several.len() => format!("samples of {} books", grouped(all)),
                    1 => format!("{whole} and a sample of another"),
                    some => format!("{whole} and samples of {} more", grouped(some)),
                }
            }
        };
        let own = match self.with_copies(Role::Original)[..] {
            [] => return None,
            [only] => format!("“{}”", only.title),
            ref several => format!("{} of the sender’s books", grouped(several.len())),
        };
        let copies = overview.copies();
        let share = match overview.suspects {
            1 => "The puzzle".into(),
            all => format!("{} puzzles", share(copies, all)),
        };
        // What is the older is no copy of the other.
        let are = match (copies, overview.older) {
            (1, 0) => "is a copy of a puzzle",
            (1, _) => "matches a puzzle",
            (_, 0) => "are copies of puzzles",
            _ => "match puzzles",
        };
        Some(format!("{share} in {theirs} {are} in {own}."))
    }

    /// What the suspects' books share among themselves, a sentence for each two that share any.
    pub fn shared(&self, case: &Case) -> Vec<String> {
        let book_of = |entry: &Entry| self.place_of(Role::Suspect, &entry.suspect);
        let pair_of = |entry: &Entry| {
            let earlier = book_of(case.entries.get(entry.repeats?)?)?;
            Some([book_of(entry)?, earlier]).filter(|&[later, _]| later != earlier)
        };
        let mut counts: BTreeMap<[usize; 2], usize> = BTreeMap::new();
        for pair in case.entries.iter().filter_map(pair_of) {
            *counts.entry(pair).or_default() += 1;
        }
        let sentence = |(pair, count): ([usize; 2], usize)| {
            let [later, earlier] = pair.map(|place| &self.books.suspect[place].title);
            format!("“{later}” repeats {} of “{earlier}”.", counted(count, "puzzle", "puzzles"))
        };
        counts.into_iter().map(sentence).collect()
    }
}

fn cited_books(checked: &CheckedCollection) -> impl Iterator<Item = CitedBook> {
    checked.all_books().into_iter().map(|book| {
        let title = inert(book.title(&checked.name));
        CitedBook { collection: checked.id, book, title, copies: 0, not_checked: 0 }
    })
}

/// A user's text on one line, without what could reverse the words round it or act on a terminal.
pub fn inert(text: &str) -> String {
    let steers = |sign| matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "").replace(char::is_control, " ").trim().into()
}

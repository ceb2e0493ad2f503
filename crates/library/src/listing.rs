//! Looking through a collection, a page at a time.

use samedoku_puzzle::Record;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::chunk::Aside;
use crate::collection::Collection;
use crate::error::Result;
use crate::library::Library;
use crate::monitor::Monitor;
use crate::placed::Placed;
use crate::storage::Storage;

/// Which puzzles of a collection to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// A puzzle's number, or part of its title, author, date, source or file.
    pub words: String,
    /// Whether to show only those with too few givens to be searched.
    pub only_set_aside: bool,
    /// How many selected puzzles to pass over.
    pub first: usize,
}

/// A page of the selected puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// How many selected puzzles come before it.
    pub first: usize,
    /// How many puzzles are selected.
    pub total: usize,
    /// Those on this page.
    pub puzzles: Vec<Placed>,
}

impl Listing {
    /// The puzzles on a page.
    pub const PAGE: usize = 12;
}

/// A selection's words, ready to be held against many records.
struct Filter {
    words: String,
    /// The number that the words are: "163", "Puzzle 1,630".
    number: Option<usize>,
    only_set_aside: bool,
}

impl Filter {
    fn new(selection: &Selection) -> Self {
        let words = folded(selection.words.trim());
        let number = words.trim_start_matches("puzzle").trim().replace(',', "").parse().ok();
        Self { words, number, only_set_aside: selection.only_set_aside }
    }

    fn passes_all(&self) -> bool {
        self.words.is_empty() && !self.only_set_aside
    }

    /// `number` counts the collection's puzzles from 1.
    fn passes(&self, number: usize, record: &Record) -> bool {
        let mut texts = record.details().iter().map(|(_, text)| text).chain(record.origin().file());
        let is_named = self.number == Some(number)
            || record.title().is_none() && "puzzle".starts_with(&self.words);
        (!self.only_set_aside || Aside::of(record.puzzle()) == Some(Aside::Sparse))
            && (is_named || texts.any(|text| folded(text).contains(&self.words)))
    }
}

/// Without case or accents.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

impl<S: Storage> Library<S> {
    /// The first puzzle from index `from` on that asks for a look, with its cut-out.
    pub async fn next_doubtful(
        &self,
        collection: &Collection,
        from: usize,
    ) -> Result<Option<Placed>> {
        for span in collection.spans().iter().filter(|span| span.first + span.puzzles() > from) {
            let chunk = self.chunk(span).await?;
            let mut later = (span.first..).zip(chunk.records()).filter(|&(index, _)| index >= from);
            if let Some((index, _)) = later.find(|(_, record)| record.needs_a_look()) {
                return Ok(self.locate(std::slice::from_ref(collection), &[index]).await?.pop());
            }
        }
        Ok(None)
    }

    /// The page of a collection that `selection` asks for, or else the last.
    pub async fn listing(
        &self,
        collection: &Collection,
        selection: &Selection,
        monitor: &impl Monitor,
    ) -> Result<Listing> {
        let (filter, mut selected) = (Filter::new(selection), Vec::new());
        if filter.passes_all() {
            selected.extend(0..collection.puzzles);
        } else {
            for span in collection.spans() {
                let chunk = self.chunk(&span).await?;
                let records = (span.first..).zip(chunk.records());
                let passed = records.filter(|(index, record)| filter.passes(index + 1, record));
                selected.extend(passed.map(|(index, _)| index));
                monitor.pause().await?;
            }
        }
        let total = selected.len();
        let first = selection.first.min(total.saturating_sub(1) / Listing::PAGE * Listing::PAGE);
        let shown = &selected[first..total.min(first + Listing::PAGE)];
        let puzzles = self.locate(std::slice::from_ref(collection), shown).await?;
        Ok(Listing { first, total, puzzles })
    }
}

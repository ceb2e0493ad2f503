//! A record with its place in the library, and the words that name it.

use samedoku_puzzle::{Detail, Origin, Record};
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};

use crate::books::Books;
use crate::chunk::Aside;
use crate::collection::{CHUNK_PUZZLES, Home, Id, Span};

/// A record that may be in the library.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// With the details of its collection where it has none of its own.
    pub record: Record,
    /// Where it is stored, if it is.
    pub home: Option<Home>,
    /// The name of its collection, or else empty.
    pub collection: String,
}

impl From<Record> for Placed {
    fn from(record: Record) -> Self {
        Self { record, ..Self::default() }
    }
}

impl Placed {
    /// Whether it is stored in this collection.
    pub fn is_in(&self, collection: Id) -> bool {
        self.home.is_some_and(|home| home.collection == collection)
    }

    /// The record at `index` of a span's chunk.
    pub fn at(span: &Span, index: usize, record: Record) -> Self {
        let home =
            Home { collection: span.collection.id, index: span.chunk * CHUNK_PUZZLES + index };
        Self { record, home: Some(home), collection: span.collection.name.clone() }
    }

    /// Without its picture. Only those that are evidence are worth their room in a case.
    #[must_use]
    pub(crate) fn without_cut_out(mut self) -> Self {
        if let Some(cut_out) = self.record.cut_out_mut() {
            *cut_out = None;
        }
        self
    }

    /// With its number in its book for a title, where it has none and its collection's would differ.
    #[must_use]
    pub fn numbered_in(mut self, books: &Books) -> Self {
        let first = books.of(&self.record).map(|book| book.first).filter(|&first| first > 0);
        if let (None, Some(first), Some(number)) = (self.record.title(), first, self.number()) {
            let title = format!("Puzzle {}", grouped(number.saturating_sub(first)));
            self.record.details_mut().set(Detail::Title, title);
        }
        self
    }

    /// Its number in its collection, counted from 1.
    pub fn number(&self) -> Option<usize> {
        Some(self.home?.index + 1)
    }

    /// Its title, or words in the place of one.
    pub fn title(&self) -> String {
        match (self.record.title(), self.number()) {
            (Some(title), _) => title.into(),
            (None, Some(number)) => format!("Puzzle {}", grouped(number)),
            (None, None) => "Your puzzle".into(),
        }
    }

    /// Its file and its line or page, after its collection unless that is named after the file.
    pub fn provenance(&self) -> Option<String> {
        self.home?;
        let (collection, origin) = (&self.collection, self.record.origin());
        let source = match origin.file() {
            None if *origin == Origin::Typed => return Some(collection.clone()),
            None => collection.clone(),
            Some(file) if file_stem(file) == collection => file.to_owned(),
            Some(file) => format!("{collection}: {file}"),
        };
        Some(match origin.position() {
            Some((unit, number)) => {
                format!("{source}, {unit} {}{}", grouped(number), origin.printed_aside())
            }
            None => source,
        })
    }

    /// The lines under its title: who made it, and where it came from.
    pub fn caption(&self) -> Vec<String> {
        let picture = self.record.origin().picture().map(|picture| {
            format!(
                "Read from a picture, and {}",
                if picture.checked { "checked" } else { "not checked" }
            )
        });
        self.credits().into_iter().chain(picture).collect()
    }

    /// Its caption, for a place that shows its picture too.
    pub fn credits(&self) -> Vec<String> {
        let details = self.record.details().iter().filter(|&(detail, _)| detail != Detail::Title);
        details.map(|(_, text)| text.to_owned()).chain(self.provenance()).collect()
    }

    /// Its title and its credits, in one line.
    pub fn citation(&self) -> String {
        [vec![self.title()], self.credits()].concat().join(" · ")
    }

    /// What sets it apart from a classic puzzle, in a word or two.
    pub fn badge(&self) -> Option<String> {
        let puzzle = self.record.puzzle();
        Some(match Aside::of(puzzle)? {
            Aside::Variant if puzzle.is_variant() => "Variant".into(),
            Aside::Variant => puzzle.size().to_string(),
            Aside::Sparse => "Under 17 givens".into(),
        })
    }

    /// The record as a link carries it, with its place in its title and its source.
    pub fn cited(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(provenance) = self.provenance() {
            let source = match record.details().get(Detail::Source) {
                Some(source) => format!("{source} · {provenance}"),
                None => provenance,
            };
            record.details_mut().set(Detail::Title, self.title());
            record.details_mut().set(Detail::Source, source);
        }
        record
    }
}

/// A path's last name without its extension.
pub fn file_stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

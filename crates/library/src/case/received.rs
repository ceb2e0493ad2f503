//! A dossier from somebody else, and what the user's sources say to each of its exhibits.

use samedoku_compare::Stock;
use samedoku_compare::dates::Precedence;
use samedoku_formats::imprint::BookDetail;
use samedoku_puzzle::{Both, Detail, Details, Ownership, Role};
use samedoku_solver::wording::{counted, grouped};
use serde::{Deserialize, Serialize};

use super::bibliography::Bibliography;
use super::entry::Entry;
use super::model::Case;
use crate::collection::Id;
use crate::file_hash::FileHash;
use crate::placed::Placed;

/// What a dossier from somebody else has stated, and what was found on working it out again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Received {
    /// Who it says that it is from. It may be empty.
    pub sender: String,
    /// Its headline.
    pub total: String,
    /// How many exhibits it has.
    pub exhibits: usize,
    /// A sentence for each thing in it that does not hold.
    pub faults: Vec<String>,
    /// The collection of the originals that it cites.
    pub cited: Id,
    /// The SHA-256 of each file that it lists as a suspect.
    pub accused: Vec<String>,
}

impl Received {
    /// Whether it holds by itself, with no full stop.
    pub fn soundness(&self) -> String {
        match (self.faults.len(), self.exhibits) {
            (0, 0) => "The dossier has no exhibits".into(),
            (0, 1) => "The exhibit holds as stated".into(),
            (0, all) => format!("All {} exhibits hold as stated", grouped(all)),
            _ => "The dossier does not hold as stated".into(),
        }
    }

    /// "answers 5 of the 12 exhibits", if a source answers any.
    pub fn share_answered(&self, answers: &[Rebuttal]) -> Option<String> {
        let answered = answers.iter().filter_map(|answer| answer.source()).count();
        let exhibits = counted(self.exhibits, "exhibit", "exhibits");
        (answered > 0).then(|| match self.exhibits {
            1 => "answers the exhibit".into(),
            _ => format!("answers {} of the {exhibits}", grouped(answered)),
        })
    }

    /// How it stands after these answers, with no full stop.
    pub fn headline(&self, answers: &[Rebuttal]) -> String {
        self.share_answered(answers)
            .map_or_else(|| self.soundness(), |share| format!("A source of yours {share}"))
    }

    /// Whether this is the file of a book in question, which cannot be its own source.
    pub fn accuses(&self, file: &FileHash) -> bool {
        self.accused.contains(&file.sha256)
    }
}

/// What the user's sources say to one exhibit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rebuttal<'a> {
    /// It matches this puzzle, which anyone may use, at least as closely.
    Public(&'a Placed),
    /// It matches this puzzle too, which is dated before the one that the dossier cites.
    Earlier(&'a Placed),
    /// It matches this puzzle too, but that is dated after the cited one, and may be a copy itself.
    Later(&'a Placed),
    /// It matches this puzzle too, but no dates show that to be the earlier.
    Undated(&'a Placed),
    /// Its puzzles are not alike enough to be called a copy.
    NoCopy,
    /// Nothing so far.
    None,
}

impl<'a> Rebuttal<'a> {
    /// The source that answers the exhibit, if one does.
    pub fn source(self) -> Option<&'a Placed> {
        if let Self::Public(source) | Self::Earlier(source) = self { Some(source) } else { None }
    }

    fn of(entry: &'a Entry, case: &Case, cited: Id, books: &Bibliography) -> Self {
        let Some(found) = &entry.found else {
            return if entry.unchecked.is_some() { Self::None } else { Self::NoCopy };
        };
        let is_excused = found.finding.stock == Some(Stock::Public);
        let is_public = |source: &Placed| {
            let mut public = case.originals.iter().filter(|it| it.ownership == Ownership::Public);
            is_excused && public.any(|it| source.is_in(it.id))
        };
        // The sources come the oldest first.
        let original = found.sources.iter().find(|it| it.is_in(cited));
        let answer = |source: &'a Placed| {
            let earlier = original.and_then(|original| {
                let dates = Both::new(source, original).map(|it| date_of(it, books));
                Precedence::of(dates.as_ref())?.earlier()
            });
            match earlier {
                Some(Role::Suspect) => Self::Later(source),
                _ if is_public(source) => Self::Public(source),
                Some(Role::Original) => Self::Earlier(source),
                None => Self::Undated(source),
            }
        };
        let own = found.sources.iter().filter(|it| !it.is_in(cited));
        let stands = found.finding.copy || found.asks_for_a_look || is_excused;
        match own.map(answer).min_by_key(|answer| answer.source().is_none()) {
            Some(answer) if stands || answer.source().is_some() => answer,
            None if stands => Self::None,
            _ => Self::NoCopy,
        }
    }
}

/// A puzzle's own date, or else its book's. Saving a reply confirms the date that a file suggests.
fn date_of(placed: &Placed, books: &Bibliography) -> Details {
    let of_book = || books.book_of(Role::Original, placed)?.book.imprint.get(BookDetail::Date);
    let date = placed.record.details().get(Detail::Date).or_else(of_book);
    Details::default().with(Detail::Date, date.unwrap_or_default())
}

impl Case {
    /// One for each entry, if it was opened from a dossier.
    pub fn answers(&self) -> Vec<Rebuttal<'_>> {
        let Some(received) = &self.received else { return Vec::new() };
        let books = Bibliography::of(self);
        self.entries.iter().map(|entry| Rebuttal::of(entry, self, received.cited, &books)).collect()
    }
}

use jiff::tz::Offset;
use samedoku_compare::{Finding, FindingKind};
use samedoku_puzzle::{Details, Known, Ownership};
use serde::{Deserialize, Serialize};

use super::entry::{Decision, Entry, Standing};
use super::overview::Overview;
use super::received::Received;
use crate::books::{Book, Books};
use crate::collection::{Collection, Id, Timestamp};
use crate::gap::Gap;
use crate::stamps::Stamps;
use samedoku_search::check::Coverage;

/// Which book to check, and against what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckOrder {
    /// The saved case to run again, keeping its marks.
    pub case: Option<Id>,
    /// The suspects' collection.
    pub book: Id,
    /// The collections to hold them against. The book itself, and any that are gone, are left out.
    pub originals: Vec<Id>,
}

/// What a check has saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckOutcome {
    /// Its case.
    pub case: Case,
    /// How many decisions of an earlier run no longer hold.
    pub lapsed: usize,
}

/// A collection as it was when a case was run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedCollection {
    /// Its id in the library.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// The author, date and source of the whole of it.
    pub details: Details,
    /// Its books, whose details follow those in the library.
    pub books: Books,
    /// Whose its puzzles are.
    pub ownership: Ownership,
    /// How many puzzles it had.
    pub puzzles: usize,
    /// Its [`Collection::revision`].
    pub revision: u32,
}

impl From<&Collection> for CheckedCollection {
    fn from(collection: &Collection) -> Self {
        let Collection { id, name, details, books, ownership, puzzles, .. } = collection.clone();
        Self { id, name, details, books, ownership, puzzles, revision: collection.revision() }
    }
}

impl CheckedCollection {
    /// The title of its one book, or else its name.
    pub fn title(&self) -> &str {
        self.books.title_of_all(self.puzzles).unwrap_or(&self.name)
    }

    /// As [`Books::all`].
    pub fn all_books(&self) -> Vec<Book> {
        self.books.all(&self.name, &self.details, self.puzzles)
    }
}

/// Who claims what, in the user's words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// Who makes the claim.
    pub claimant: String,
    /// How to reach them.
    pub contact: String,
    /// What is claimed, and what is asked for.
    pub statement: String,
}

/// The books of one collection, checked against some originals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its id in the library.
    pub id: Id,
    /// The user's name for it.
    pub name: String,
    /// The day of its last run, as [`written_date`] gives it.
    pub checked_on: String,
    /// The suspects' collection.
    pub book: CheckedCollection,
    /// What they were held against.
    pub originals: Vec<CheckedCollection>,
    /// What was searched.
    pub coverage: Coverage,
    /// One for each puzzle of the book, in order.
    pub entries: Vec<Entry>,
    /// What was skipped when the book was read, and so is not checked.
    pub gaps: Vec<Gap>,
    /// What the dossier opens with.
    pub claim: Claim,
    /// Whether its suspects were sent in to the user, once the user has said.
    pub submissions: Option<bool>,
    /// Present where it was opened from a dossier.
    pub received: Option<Received>,
    /// The collections that were there when it was run, and were not chosen as originals.
    pub left_out: Vec<Id>,
    /// When it was run, and when its name and its claim were set.
    pub stamps: Stamps,
}

/// A place in the book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot<'a> {
    /// The entry with this number.
    Entry(usize),
    /// Something that was skipped.
    Gap(&'a Gap),
}

/// Something that the user does to a case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Decides on the matches of the entries with these numbers.
    Decide(Vec<usize>, Decision),
    /// Replaces the note on one entry.
    Note(usize, String),
    /// Renames the case.
    Name(String),
    /// Replaces the claim.
    Claim(Claim),
    /// Sets the details of a book of this collection, and so confirms them.
    Book(Id, Box<Book>),
    /// Says whether the suspects are submissions.
    Submissions(bool),
}

/// What a list of cases shows of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CaseSummary {
    /// The id of its book.
    pub book: Id,
    /// Its [`Overview::headline`].
    pub headline: String,
    /// The day of its last run.
    pub checked_on: String,
}

impl Case {
    /// A case with these findings, and no names yet.
    pub fn new(coverage: Coverage, entries: Vec<Entry>) -> Self {
        let (id, name, checked_on, book, originals, gaps, claim, left_out, stamps) =
            Default::default();
        Self {
            id,
            name,
            checked_on,
            book,
            originals,
            coverage,
            entries,
            gaps,
            claim,
            submissions: None,
            received: None,
            left_out,
            stamps,
        }
    }

    /// Makes a change. One that names no entry of the case does nothing.
    pub fn apply(&mut self, change: &Change) {
        self.apply_but_for_dates(change);
        if matches!(change, Change::Book(..)) {
            self.compare_dates();
        }
    }

    /// For the page, which shows a change at once. Its worker's answer brings what the dates now say,
    /// which spares the page 20 KB of calendar.
    pub fn apply_but_for_dates(&mut self, change: &Change) {
        match change {
            Change::Decide(numbers, decision) => {
                for &number in numbers {
                    if let Some(entry) = self.entries.get_mut(number)
                        && entry.found.is_some()
                    {
                        entry.decision = *decision;
                    }
                }
            }
            Change::Note(number, note) => {
                if let Some(entry) = self.entries.get_mut(*number) {
                    entry.note.clone_from(note);
                }
            }
            Change::Name(name) if name.trim().is_empty() => {}
            Change::Name(name) => self.name = name.trim().into(),
            Change::Claim(claim) => self.claim = claim.clone(),
            Change::Book(id, book) => self.describe_book(*id, book, 0),
            Change::Submissions(are) => self.submissions = Some(*are),
        }
    }

    /// The suspects' collection, and then each of the originals.
    pub fn collections(&self) -> impl Iterator<Item = &CheckedCollection> {
        [&self.book].into_iter().chain(&self.originals)
    }

    pub(crate) fn collections_mut(&mut self) -> impl Iterator<Item = &mut CheckedCollection> {
        [&mut self.book].into_iter().chain(&mut self.originals)
    }

    /// Whether its suspects were sent in to the user, who may accept them. Unless the user has said,
    /// they were if they are neither books nor pages.
    pub fn is_of_submissions(&self) -> bool {
        let is_on_page = |entry: &Entry| entry.suspect.record.origin().page().is_some();
        let seems_so = || self.book.books.is_empty() && !self.entries.iter().any(is_on_page);
        self.received.is_none() && self.submissions.unwrap_or_else(seems_so)
    }

    /// The numbers of the entries whose match is a copy, the strongest first. Dismissed ones keep
    /// their places.
    pub fn copies(&self) -> Vec<usize> {
        self.ranked(|_, finding| finding.copy)
    }

    /// The same for the weak leads of suspects that were checked. Those that ask for a look lead.
    pub fn weak_leads(&self) -> Vec<usize> {
        let mut leads = self.ranked(|entry, finding| {
            !finding.copy && finding.kind != FindingKind::Related && entry.unchecked.is_none()
        });
        leads.sort_by_key(|&it| self.entries[it].found.as_ref().map(|it| !it.asks_for_a_look));
        leads
    }

    /// The same for suspects that only share the shapes of an original.
    pub fn related(&self) -> Vec<usize> {
        self.ranked(|entry, it| it.kind == FindingKind::Related && entry.unchecked.is_none())
    }

    fn ranked(&self, is_wanted: impl Fn(&Entry, &Finding) -> bool) -> Vec<usize> {
        let numbered = self.entries.iter().enumerate();
        let mut matched: Vec<_> = numbered
            .filter_map(|(number, entry)| Some((number, &entry.found.as_ref()?.finding)))
            .collect();
        matched.retain(|&(number, finding)| is_wanted(&self.entries[number], finding));
        matched.sort_by(|(_, one), (_, other)| {
            // Exact copies come first, and in the book's order, however their rarities differ.
            let rarity = |finding: &Finding| {
                if finding.kind <= FindingKind::Similar { 0.0 } else { finding.expected }
            };
            rarity(one).total_cmp(&rarity(other)).then(one.kind.cmp(&other.kind))
        });
        matched.into_iter().map(|(number, _)| number).collect()
    }

    /// The numbers of the entries that an editor may take as new.
    pub fn acceptable(&self) -> Vec<usize> {
        let entries = if self.clears_the_unchecked() { 0..0 } else { 0..self.entries.len() };
        entries.filter(|&number| self.entries[number].is_acceptable()).collect()
    }

    /// Whether it is a case of format 2 that says "No match" of what it had not read or searched.
    pub(super) fn clears_the_unchecked(&self) -> bool {
        let is_unread = |entry: &Entry| {
            entry.standing() != Standing::Copy
                && entry.suspect.record.puzzle().known() != Known::All
        };
        self.coverage.scrutiny.is_none()
            && (self.coverage.depth.is_narrowed() || self.entries.iter().any(is_unread))
    }

    /// Each entry by its number, and each gap, in the order of the book.
    pub fn in_order(&self) -> Vec<Slot<'_>> {
        let entries = (0..self.entries.len()).map(|number| (number, Slot::Entry(number)));
        let gaps = self.gaps.iter().map(|gap| (gap.after, Slot::Gap(gap)));
        let mut slots: Vec<_> = gaps.chain(entries).collect();
        slots.sort_by_key(|&(place, _)| place);
        slots.into_iter().map(|(_, slot)| slot).collect()
    }

    /// What a list shows of it.
    pub fn summary(&self) -> CaseSummary {
        let headline = self
            .received
            .as_ref()
            .map_or_else(|| Overview::of(self).headline(), |it| it.headline(&self.answers()));
        CaseSummary { book: self.book.id, headline, checked_on: self.checked_on.clone() }
    }
}

/// The day of a moment, where the clocks are so many seconds ahead of UTC.
///
/// ```
/// use samedoku_library::case::written_date;
/// assert_eq!(written_date(1_700_000_000_000, 0), "14 November 2023");
/// assert_eq!(written_date(1_700_000_000_000, 9 * 3600), "15 November 2023");
/// ```
pub fn written_date(moment: Timestamp, utc_offset: i32) -> String {
    let moment = jiff::Timestamp::from_millisecond(moment as i64).unwrap_or_default();
    let offset = Offset::from_seconds(utc_offset).unwrap_or(Offset::UTC);
    offset.to_datetime(moment).strftime("%-d %B %Y").to_string()
}

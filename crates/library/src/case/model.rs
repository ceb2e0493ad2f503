use jiff::tz::Offset;
use samedoku_compare::{Finding, FindingKind};
use samedoku_puzzle::{Details, Known};
use samedoku_solver::wording::counted;
use serde::{Deserialize, Serialize};

use super::entry::{Decision, Entry, Standing};
use super::overview::Overview;
use crate::catalog::Catalog;
use crate::collection::{Collection, Id, Timestamp};
use crate::gap::Gap;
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
    /// How many puzzles it had.
    pub puzzles: usize,
    /// Its [`Collection::revision`].
    pub revision: u32,
}

impl From<&Collection> for CheckedCollection {
    fn from(collection: &Collection) -> Self {
        let Collection { id, name, details, puzzles, .. } = collection.clone();
        Self { id, name, details, puzzles, revision: collection.revision() }
    }
}

/// Who claims what against which book, in the user's words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// Who makes the claim.
    pub claimant: String,
    /// The book in question, as its readers would know it.
    pub book: String,
    /// What is claimed, and what is asked for.
    pub statement: String,
}

/// One book, checked against some originals.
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
    /// The order that runs it again, if its book is still there, some originals, and all that it has
    /// matches in. Those matches would go for good.
    pub fn order_again(&self, catalog: &Catalog) -> Option<CheckOrder> {
        let is_here = |id| catalog.collection(id).is_some();
        let mut matched = self.entries.iter().filter_map(|it| it.found.as_ref()?.original.home);
        let originals: Vec<Id> = self.originals.iter().map(|checked| checked.id).collect();
        let can_run = is_here(self.book.id)
            && originals.iter().copied().any(is_here)
            && matched.all(|home| is_here(home.collection));
        can_run.then_some(CheckOrder { case: Some(self.id), book: self.book.id, originals })
    }

    /// A case with these findings, and no names yet.
    pub fn new(coverage: Coverage, entries: Vec<Entry>) -> Self {
        let (id, name, checked_on, book, originals, gaps, claim) = Default::default();
        Self { id, name, checked_on, book, originals, coverage, entries, gaps, claim }
    }

    /// Makes a change. One that names no entry of the case does nothing.
    pub fn apply(&mut self, change: &Change) {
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
        }
    }

    /// The numbers of the entries whose match is a copy, the strongest first. Dismissed ones keep
    /// their places.
    pub fn copies(&self) -> Vec<usize> {
        self.ranked(|_, finding| finding.copy)
    }

    /// The same for the weak leads of suspects that were checked. Those that ask for a look lead.
    pub fn weak_leads(&self) -> Vec<usize> {
        let mut leads = self.ranked(|entry, finding| !finding.copy && entry.unchecked.is_none());
        leads.sort_by_key(|&it| self.entries[it].found.as_ref().map(|it| !it.asks_for_a_look));
        leads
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
    fn clears_the_unchecked(&self) -> bool {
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

    /// Why it is worth running again: a sentence for each collection that has changed since.
    pub fn changes_since(&self, catalog: &Catalog) -> Vec<String> {
        let change = |checked: &CheckedCollection| {
            let Some(now) = catalog.collection(checked.id) else {
                return Some(format!("“{}” has been deleted.", checked.name));
            };
            (now.revision() != checked.revision).then(|| {
                match now.puzzles.saturating_sub(checked.puzzles) {
                    0 => format!("“{}” has been edited.", now.name),
                    added => format!(
                        "“{}” has gained {}.",
                        now.name,
                        counted(added, "puzzle", "puzzles")
                    ),
                }
            })
        };
        let changes = [&self.book].into_iter().chain(&self.originals).filter_map(change);
        let outdated = "An earlier Samedoku made this case, and cleared puzzles that it had not \
                        read whole or searched at full depth.";
        self.clears_the_unchecked().then(|| outdated.into()).into_iter().chain(changes).collect()
    }

    /// What a list shows of it.
    pub fn summary(&self) -> CaseSummary {
        let (headline, checked_on) = (Overview::of(self).headline(), self.checked_on.clone());
        CaseSummary { book: self.book.id, headline, checked_on }
    }

    /// Notes that these entries went into `archive`, which had the revision `before`, if it was there.
    pub(crate) fn note_archiving(
        &mut self,
        numbers: &[usize],
        archive: &Collection,
        before: Option<u32>,
    ) {
        for &number in numbers {
            self.entries[number].archived_in = Some(archive.name.clone());
        }
        // What the case itself has added is no reason to run it again.
        for checked in &mut self.originals {
            if checked.id == archive.id && Some(checked.revision) == before {
                checked.revision = archive.revision();
            }
        }
    }

    /// How many decisions of an earlier run were about pairs that this one does not have.
    pub(crate) fn lapsed_decisions(&self, earlier: &Self) -> usize {
        let entries = self.entries.iter().zip(&earlier.entries);
        entries
            .filter(|(now, then)| then.decision != Decision::Open && !now.has_pair_of(then))
            .count()
    }

    /// Takes over the name, the claim and the marks of an earlier run.
    pub(crate) fn keep_marks_of(&mut self, earlier: &Self) {
        self.name.clone_from(&earlier.name);
        self.claim = earlier.claim.clone();
        // A collection's puzzles never move.
        for (entry, earlier) in self.entries.iter_mut().zip(&earlier.entries) {
            entry.keep_marks_of(earlier);
        }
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

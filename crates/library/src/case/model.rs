use jiff::tz::Offset;
use samedoku_classic::wording::counted;
use samedoku_compare::{Finding, FindingKind};
use samedoku_puzzle::Details;
use serde::{Deserialize, Serialize};

use super::entry::{Decision, Entry, Standing};
use crate::catalog::Catalog;
use crate::check::Coverage;
use crate::collection::{Collection, Id, Timestamp};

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
    /// What the dossier opens with.
    pub claim: Claim,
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
    /// The puzzles of that.
    pub suspects: usize,
    /// Those that stand as copies.
    pub copies: usize,
    /// The day of its last run.
    pub checked_on: String,
}

impl Case {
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

    /// The numbers of the entries whose match is a copy, or else of those whose match is not, the
    /// strongest first. Dismissed ones keep their places.
    pub fn ranked(&self, copies: bool) -> Vec<usize> {
        let numbered = self.entries.iter().enumerate();
        let mut matched: Vec<_> = numbered
            .filter_map(|(number, entry)| Some((number, &entry.found.as_ref()?.finding)))
            .collect();
        matched.retain(|(_, finding)| finding.copy == copies);
        matched.sort_by(|(_, one), (_, other)| {
            // Exact copies come first, and in the book's order, however their rarities differ.
            let rarity = |finding: &Finding| {
                if finding.kind <= FindingKind::Similar { 0.0 } else { finding.expected }
            };
            rarity(one).total_cmp(&rarity(other)).then(one.kind.cmp(&other.kind))
        });
        matched.into_iter().map(|(number, _)| number).collect()
    }

    /// The numbers of the entries that are [acceptable](Entry::is_acceptable).
    pub fn acceptable(&self) -> Vec<usize> {
        (0..self.entries.len()).filter(|&number| self.entries[number].is_acceptable()).collect()
    }

    /// What has become of its collections since it was run, a sentence for each that has changed.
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
        [&self.book].into_iter().chain(&self.originals).filter_map(change).collect()
    }

    /// What a list shows of it.
    pub fn summary(&self) -> CaseSummary {
        let copies = self.entries.iter().filter(|entry| entry.standing() == Standing::Copy).count();
        let checked_on = self.checked_on.clone();
        CaseSummary { book: self.book.id, suspects: self.entries.len(), copies, checked_on }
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

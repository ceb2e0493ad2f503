//! What format 3 adds to a collection, to a chunk, to a case and to its summary.
//!
//! Each addition follows the value of format 2 that it belongs to. A value without one is of format
//! 2, so nothing has to be converted.

use samedoku_compare::{Stock, WellKnown};
use samedoku_puzzle::{Both, Detail, Ownership};
use serde::{Deserialize, Serialize};

use super::format2::StoredPlaced;
use super::format2::choice::{Choice, codes, optional};
use super::stored_books::StoredBooks;
use crate::books::Books;
use crate::case::{Case, Entry, Received};
use crate::chunk::{Chunk, Extras};
use crate::collection::Collection;
use crate::gap::Gap;
use crate::stamps::{Field, Stamps};
use samedoku_search::check::{CheckEnd, Scrutiny, Tested, Unchecked};

#[derive(Serialize, Deserialize)]
pub struct CollectionAddition {
    ownership: u8,
    gaps: Vec<StoredGap>,
    stamps: StoredStamps,
    first_name: Option<String>,
    books: StoredBooks,
}

/// Each field's code, and when it was set.
#[derive(Serialize, Deserialize)]
struct StoredStamps(Vec<(u8, u64)>);

/// The stamps of some edited records, each after its index.
#[derive(Serialize, Deserialize)]
pub struct ChunkAddition(Vec<(usize, StoredStamps)>);

#[derive(Serialize, Deserialize)]
struct StoredGap {
    after: usize,
    file: Option<String>,
    fault: String,
    items: usize,
}

#[derive(Serialize, Deserialize)]
pub struct CaseAddition {
    /// None if it was last run in format 2.
    scrutiny: Option<StoredScrutiny>,
    gaps: Vec<StoredGap>,
    left_out: Vec<u32>,
    stamps: StoredStamps,
    /// One for each entry.
    entries: Vec<EntryAddition>,
    /// The books and the ownership of the suspects, and then of each collection of originals.
    collections: Vec<(StoredBooks, u8)>,
    contact: String,
    submissions: Option<bool>,
    received: Option<StoredReceived>,
}

#[derive(Serialize, Deserialize)]
struct StoredReceived {
    sender: String,
    total: String,
    exhibits: usize,
    faults: Vec<String>,
    cited: u32,
    accused: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredScrutiny {
    ending: u8,
    /// Of the originals and of the suspects: by givens, by solution and by clues.
    tested: [[usize; 3]; 2],
    unused_originals: usize,
    originals_in_part: usize,
    public: usize,
    from_shufflers: usize,
    repeats_in_depth: bool,
}

#[derive(Serialize, Deserialize)]
struct EntryAddition {
    repeats: Option<usize>,
    unchecked: Option<u8>,
    stock: Option<u8>,
    asks_for_a_look: bool,
    /// Empty where the match's original is the only one.
    sources: Vec<StoredPlaced>,
    stamps: StoredStamps,
}

codes!(Field {
    0 => Name,
    1 => Detail(Detail::Title),
    2 => Detail(Detail::Author),
    3 => Detail(Detail::Date),
    4 => Detail(Detail::Source),
    5 => Ownership,
    6 => Gaps,
    7 => Puzzle,
    8 => Acceptance,
    9 => Run,
    10 => Claimant,
    11 => Contact,
    12 => Statement,
    13 => Decision,
    14 => Note,
    15 => Purpose,
});

codes!(Ownership {
    0 => Own,
    1 => OwnSeeds,
    2 => Public,
});

codes!(CheckEnd {
    0 => Whole,
    1 => Quick,
    2 => Stopped,
});

codes!(Unchecked {
    0 => CluesUnread,
    1 => TooFewClues,
    2 => Misread,
    3 => OriginalsUnread,
    4 => OnlyLookedUp,
    5 => Stopped,
    6 => PartsMissing,
    7 => NoTestFits,
});

codes!(Stock {
    0 => Shuffler,
    1 => Public,
    2 => WellKnown(WellKnown::SudokuGen),
    3 => WellKnown(WellKnown::Sudoklify),
    4 => WellKnown(WellKnown::Euler),
    5 => WellKnown(WellKnown::Wikipedia),
    6 => WellKnown(WellKnown::Inkala),
});

impl CollectionAddition {
    /// There is none where it has nothing to say, so that a collection of format 2 is not written
    /// anew by a change that must work in a full storage.
    pub fn of(collection: &Collection) -> Option<Self> {
        let Collection { ownership, gaps, details, books, bookkeeping, .. } = collection;
        let (stamps, first_name) = (&bookkeeping.stamps, bookkeeping.first_name.clone());
        let is_needed = *ownership != Ownership::Own
            || !gaps.is_empty()
            || first_name.is_some()
            || *books != Books::default()
            || *stamps != Stamps::of_format2(stamps.latest(), Field::Name, details);
        let (ownership, gaps) = (ownership.code(), stored_gaps(gaps));
        is_needed.then(|| Self {
            ownership,
            gaps,
            stamps: stamps.into(),
            first_name,
            books: books.into(),
        })
    }

    /// `None` if it is damaged.
    pub fn add_to(self, collection: &mut Collection) -> Option<()> {
        (collection.ownership, collection.gaps) =
            (Ownership::of_code(self.ownership)?, gaps(self.gaps));
        collection.bookkeeping.stamps = self.stamps.checked()?;
        collection.bookkeeping.first_name = self.first_name;
        collection.books = self.books.into();
        Some(())
    }
}

impl ChunkAddition {
    /// There is none where format 2 says it all, so that such a chunk keeps its checksum.
    pub fn of(chunk: &Chunk) -> Option<Self> {
        let stored = |index: usize| {
            let Extras { edit, details, .. } = chunk.extras(index)?;
            let stamps = &edit.as_ref()?.stamps;
            (*stamps != Stamps::of_format2(stamps.latest(), Field::Puzzle, details))
                .then(|| (index, stamps.into()))
        };
        let edited: Vec<_> = (0..chunk.len()).filter_map(stored).collect();
        (!edited.is_empty()).then_some(Self(edited))
    }

    /// `None` if it is damaged.
    pub fn add_to(self, chunk: &mut Chunk) -> Option<()> {
        for (index, stamps) in self.0 {
            chunk.notes.get_mut(index)?.extras.as_mut()?.edit.as_mut()?.stamps =
                stamps.checked()?;
        }
        Some(())
    }
}

impl From<&Stamps> for StoredStamps {
    fn from(stamps: &Stamps) -> Self {
        Self(stamps.0.iter().map(|(field, &time)| (field.code(), time)).collect())
    }
}

impl StoredStamps {
    fn checked(self) -> Option<Stamps> {
        let stamp = |(code, time)| Some((Field::of_code(code)?, time));
        self.0.into_iter().map(stamp).collect::<Option<_>>().map(Stamps)
    }
}

impl CaseAddition {
    pub fn of(case: &Case) -> Self {
        Self {
            scrutiny: case.coverage.scrutiny.map(Into::into),
            gaps: stored_gaps(&case.gaps),
            left_out: case.left_out.clone(),
            stamps: (&case.stamps).into(),
            entries: case.entries.iter().map(EntryAddition::of).collect(),
            collections: case
                .collections()
                .map(|it| ((&it.books).into(), it.ownership.code()))
                .collect(),
            contact: case.claim.contact.clone(),
            submissions: case.submissions,
            received: case.received.clone().map(
                |Received { sender, total, exhibits, faults, cited, accused }| StoredReceived {
                    sender,
                    total,
                    exhibits,
                    faults,
                    cited,
                    accused,
                },
            ),
        }
    }

    /// `None` if it is damaged.
    pub fn add_to(self, case: &mut Case) -> Option<()> {
        case.coverage.scrutiny = optional(self.scrutiny, StoredScrutiny::checked)?;
        (case.gaps, case.left_out) = (gaps(self.gaps), self.left_out);
        case.stamps = self.stamps.checked()?;
        for (checked, (books, ownership)) in case.collections_mut().zip(self.collections) {
            (checked.books, checked.ownership) = (books.into(), Ownership::of_code(ownership)?);
        }
        (case.claim.contact, case.submissions) = (self.contact, self.submissions);
        case.received = self.received.map(
            |StoredReceived { sender, total, exhibits, faults, cited, accused }| Received {
                sender,
                total,
                exhibits,
                faults,
                cited,
                accused,
            },
        );
        let entries = Some(self.entries).filter(|entries| entries.len() == case.entries.len())?;
        let mut pairs = entries.into_iter().zip(&mut case.entries);
        pairs.try_for_each(|(addition, entry)| addition.add_to(entry))
    }
}

impl From<Scrutiny> for StoredScrutiny {
    fn from(scrutiny: Scrutiny) -> Self {
        let Both { original, suspect } =
            scrutiny.tested.map(|it| [it.givens, it.solution, it.clues]);
        Self {
            ending: scrutiny.ending.code(),
            tested: [original, suspect],
            unused_originals: scrutiny.unused_originals,
            originals_in_part: scrutiny.originals_in_part,
            public: scrutiny.public,
            from_shufflers: scrutiny.from_shufflers,
            repeats_in_depth: scrutiny.repeats_in_depth,
        }
    }
}

impl StoredScrutiny {
    fn checked(self) -> Option<Scrutiny> {
        let [original, suspect] =
            self.tested.map(|[givens, solution, clues]| Tested { givens, solution, clues });
        Some(Scrutiny {
            ending: CheckEnd::of_code(self.ending)?,
            tested: Both::new(original, suspect),
            unused_originals: self.unused_originals,
            originals_in_part: self.originals_in_part,
            public: self.public,
            from_shufflers: self.from_shufflers,
            repeats_in_depth: self.repeats_in_depth,
        })
    }
}

impl EntryAddition {
    fn of(entry: &Entry) -> Self {
        let found = entry.found.as_deref();
        let sources = found.map(|found| &found.sources).filter(|sources| sources.len() > 1);
        Self {
            repeats: entry.repeats,
            unchecked: entry.unchecked.map(Unchecked::code),
            stock: found.and_then(|found| found.finding.stock).map(Stock::code),
            asks_for_a_look: found.is_some_and(|found| found.asks_for_a_look),
            sources: sources.into_iter().flatten().map(Into::into).collect(),
            stamps: (&entry.stamps).into(),
        }
    }

    fn add_to(self, entry: &mut Entry) -> Option<()> {
        (entry.repeats, entry.stamps) = (self.repeats, self.stamps.checked()?);
        entry.unchecked = optional(self.unchecked, Unchecked::of_code)?;
        if let Some(found) = &mut entry.found {
            found.finding.stock = optional(self.stock, Stock::of_code)?;
            found.asks_for_a_look = self.asks_for_a_look;
            if !self.sources.is_empty() {
                let sources = self.sources.into_iter().map(StoredPlaced::checked);
                found.sources = sources.collect::<Option<_>>()?;
            }
        }
        Some(())
    }
}

fn stored_gaps(gaps: &[Gap]) -> Vec<StoredGap> {
    let stored = |Gap { after, file, fault, items }| StoredGap { after, file, fault, items };
    gaps.iter().cloned().map(stored).collect()
}

fn gaps(stored: Vec<StoredGap>) -> Vec<Gap> {
    let gap = |StoredGap { after, file, fault, items }| Gap { after, file, fault, items };
    stored.into_iter().map(gap).collect()
}

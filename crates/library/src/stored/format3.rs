//! What format 3 adds to a collection, to a case and to its summary.
//!
//! Each addition follows the value of format 2 that it belongs to. A value without one is of format
//! 2, so nothing has to be converted.

use samedoku_compare::{Stock, WellKnown};
use samedoku_puzzle::{Both, Ownership};
use serde::{Deserialize, Serialize};

use super::format2::StoredPlaced;
use super::format2::choice::{Choice, codes, optional};
use crate::case::{Case, Entry};
use crate::collection::Collection;
use crate::gap::Gap;
use samedoku_search::check::{CheckEnd, Scrutiny, Tested, Unchecked};

#[derive(Serialize, Deserialize)]
pub struct CollectionAddition {
    ownership: u8,
    gaps: Vec<StoredGap>,
}

#[derive(Serialize, Deserialize)]
struct StoredGap {
    after: usize,
    file: Option<String>,
    fault: String,
    items: usize,
}

#[derive(Serialize, Deserialize)]
pub struct CaseAddition {
    scrutiny: StoredScrutiny,
    gaps: Vec<StoredGap>,
    /// One for each entry.
    entries: Vec<EntryAddition>,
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
}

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
    pub fn of(Collection { ownership, gaps, .. }: &Collection) -> Option<Self> {
        let is_needed = *ownership != Ownership::Own || !gaps.is_empty();
        is_needed.then(|| Self { ownership: ownership.code(), gaps: stored_gaps(gaps) })
    }

    /// `None` if it is damaged.
    pub fn add_to(self, collection: &mut Collection) -> Option<()> {
        (collection.ownership, collection.gaps) =
            (Ownership::of_code(self.ownership)?, gaps(self.gaps));
        Some(())
    }
}

impl CaseAddition {
    /// There is none for a case that was last run in format 2.
    pub fn of(case: &Case) -> Option<Self> {
        let scrutiny = case.coverage.scrutiny?;
        let Both { original, suspect } =
            scrutiny.tested.map(|it| [it.givens, it.solution, it.clues]);
        let scrutiny = StoredScrutiny {
            ending: scrutiny.ending.code(),
            tested: [original, suspect],
            unused_originals: scrutiny.unused_originals,
            originals_in_part: scrutiny.originals_in_part,
            public: scrutiny.public,
            from_shufflers: scrutiny.from_shufflers,
            repeats_in_depth: scrutiny.repeats_in_depth,
        };
        let entries = case.entries.iter().map(EntryAddition::of).collect();
        Some(Self { scrutiny, gaps: stored_gaps(&case.gaps), entries })
    }

    /// `None` if it is damaged.
    pub fn add_to(self, case: &mut Case) -> Option<()> {
        let Self { scrutiny, entries, .. } = self;
        let [original, suspect] =
            scrutiny.tested.map(|[givens, solution, clues]| Tested { givens, solution, clues });
        case.coverage.scrutiny = Some(Scrutiny {
            ending: CheckEnd::of_code(scrutiny.ending)?,
            tested: Both::new(original, suspect),
            unused_originals: scrutiny.unused_originals,
            originals_in_part: scrutiny.originals_in_part,
            public: scrutiny.public,
            from_shufflers: scrutiny.from_shufflers,
            repeats_in_depth: scrutiny.repeats_in_depth,
        });
        case.gaps = gaps(self.gaps);
        let mut pairs = (entries.len() == case.entries.len())
            .then_some(entries)?
            .into_iter()
            .zip(&mut case.entries);
        pairs.try_for_each(|(addition, entry)| addition.add_to(entry))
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
        }
    }

    fn add_to(self, entry: &mut Entry) -> Option<()> {
        entry.repeats = self.repeats;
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

//! A collection as the catalog lists it, and the numbering of puzzles across collections.

use samedoku_puzzle::{Details, Ownership};
use serde::{Deserialize, Serialize};

use crate::books::{Book, Books};
use crate::gap::Gap;
use crate::stamps::{Field, Stamps};

/// Every chunk of a collection but the last holds this many puzzles.
pub const CHUNK_PUZZLES: usize = 4096;

/// Names a collection or a case for good, in every browser that it is restored to.
pub type Id = u32;

/// Milliseconds since the start of 1970, in UTC.
pub type Timestamp = u64;

/// A named list of puzzles. Puzzles are added at its end, so their numbers last unless one is removed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// Drawn at random when it is made.
    pub id: Id,
    /// No other collection of the library has this name.
    pub name: String,
    /// The author, date and source of each of its puzzles that has none of its own.
    pub details: Details,
    /// The books that it is made of.
    pub books: Books,
    /// Whose its puzzles are.
    pub ownership: Ownership,
    /// What was skipped when its puzzles were read, in order.
    pub gaps: Vec<Gap>,
    /// How many puzzles it holds.
    pub puzzles: usize,
    /// How many of them are variants, or of another size than 9×9.
    pub variants: usize,
    /// How many others have too few givens for a check.
    pub sparse: usize,
    /// How many of them were read from pictures, and ask for a look.
    pub doubtful: usize,
    /// What only the library needs to know.
    pub bookkeeping: Bookkeeping,
}

/// How a collection is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookkeeping {
    /// Collections are listed in the order of this.
    pub(crate) position: usize,
    /// When the user last set its name, its details and its ownership, and forgot its gaps.
    pub(crate) stamps: Stamps,
    /// What it was called before it was first renamed, by which a restore knows it again.
    pub(crate) first_name: Option<String>,
    /// One for each chunk; none while the collection is still in format 1.
    pub(crate) seals: Vec<Seal>,
    pub(crate) cut_out_bytes: usize,
}

/// Tells a stored chunk from a damaged one, and from any other state of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The CRC-32 of its grids.
    pub grids: u32,
    /// The CRC-32 of its notes.
    pub notes: u32,
    pub bytes: usize,
}

impl Collection {
    /// A number that changes with all that a check rests on, but not with its
    /// name. It follows from the content, so a restored collection has the one that it had.
    pub fn revision(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for seal in &self.bookkeeping.seals {
            hasher.update(&seal.grids.to_le_bytes());
            hasher.update(&seal.notes.to_le_bytes());
        }
        for (detail, text) in self.details.iter() {
            hasher.update(&[0xff, detail as u8]);
            hasher.update(text.as_bytes());
        }
        if self.ownership != Ownership::Own || !self.gaps.is_empty() {
            hasher.update(&[self.ownership as u8]);
            hasher.update(&(Gap::count(&self.gaps) as u64).to_le_bytes());
        }
        hasher.finalize()
    }

    /// Whether `other` is this collection with the same grids, whatever became of any details.
    pub fn has_same_grids(&self, other: &Self) -> bool {
        let mut seals = self.bookkeeping.seals.iter().zip(&other.bookkeeping.seals);
        (self.id, self.puzzles) == (other.id, other.puzzles)
            && seals.all(|(own, other)| own.grids == other.grids)
    }

    /// As [`Books::all`].
    pub fn all_books(&self) -> Vec<Book> {
        self.books.all(&self.name, &self.details, self.puzzles)
    }

    /// Takes the name, each detail, each book's details and the ownership from another state, where
    /// that set them later.
    pub(crate) fn take_later_labels(&mut self, other: &Self) {
        self.books.take_later(&other.books);
        let Bookkeeping { stamps, first_name, .. } = &mut self.bookkeeping;
        *first_name = first_name.take().or(other.bookkeeping.first_name.clone());
        for field in stamps.take_later(&other.bookkeeping.stamps) {
            match field {
                Field::Name => self.name.clone_from(&other.name),
                Field::Detail(it) => {
                    self.details.set(it, other.details.get(it).unwrap_or_default())
                }
                Field::Ownership => self.ownership = other.ownership,
                _ => {}
            }
        }
    }

    /// About how much storage it takes, with its solution keys.
    pub fn bytes(&self) -> usize {
        let chunks: usize = self.bookkeeping.seals.iter().map(|seal| seal.bytes).sum();
        chunks + self.bookkeeping.cut_out_bytes + self.puzzles * size_of::<u64>()
    }

    /// Whether it is still in format 1, because it is damaged or the storage is full. It can be
    /// searched and backed up, but not changed, and deleting it cannot be undone.
    pub fn is_unconverted(&self) -> bool {
        self.puzzles > 0 && self.bookkeeping.seals.is_empty()
    }

    /// Its chunks, in order.
    pub fn spans(&self) -> Vec<Span<'_>> {
        spans(std::slice::from_ref(self))
    }
}

/// The puzzles of one chunk, within some collections that are numbered from 0 as one list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<'a> {
    /// The collection that they are in.
    pub collection: &'a Collection,
    /// Which of its chunks they are, counted from 0.
    pub chunk: usize,
    /// The number of the first of them in the whole list.
    pub first: usize,
}

impl Span<'_> {
    /// How many puzzles it has.
    pub fn puzzles(&self) -> usize {
        CHUNK_PUZZLES.min(self.collection.puzzles - self.chunk * CHUNK_PUZZLES)
    }

    pub(crate) fn seal(&self) -> Option<Seal> {
        self.collection.bookkeeping.seals.get(self.chunk).copied()
    }
}

/// Every chunk of some collections, in order.
pub fn spans(collections: &[Collection]) -> Vec<Span<'_>> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for collection in collections {
        for chunk in 0..collection.puzzles.div_ceil(CHUNK_PUZZLES) {
            spans.push(Span { collection, chunk, first: start + chunk * CHUNK_PUZZLES });
        }
        start += collection.puzzles;
    }
    spans
}

/// Where a stored puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Home {
    /// Its collection.
    pub collection: Id,
    /// Its place there, counted from 0.
    pub index: usize,
}

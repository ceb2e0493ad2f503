//! The list of what a library holds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::collection::{Collection, Id, Timestamp};
use crate::error::{Error, Result};

/// The most puzzles in a library, which is searched in memory.
pub const MOST_PUZZLES: usize = 5_000_000;
/// The most collections, all of which the page draws at once.
pub const MOST_COLLECTIONS: usize = 100;
/// The longest name of a collection or a case.
pub const NAME_CHARACTERS: usize = 80;

/// All collections and cases, without their contents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    /// The collections, the oldest first.
    pub collections: Vec<Collection>,
    /// Books that have not been checked yet. No search, shelf or backup has them.
    pub drafts: Vec<Collection>,
    /// The cases, the last saved first.
    pub cases: Vec<SavedCase>,
    /// Collections that are deleted, but can still be brought back.
    pub deleted_collections: Vec<Collection>,
    /// Cases that are deleted, but can still be brought back.
    pub deleted_cases: Vec<SavedCase>,
    /// The collections that were checked as a book.
    pub books: BTreeSet<Id>,
    /// The last backup made in this browser.
    pub last_backup: Option<LastBackup>,
}

/// A case as the catalog lists it. Its content is stored apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedCase {
    /// Drawn at random when it is made.
    pub id: Id,
    /// The user's name for it.
    pub name: String,
    /// When it was last saved.
    pub saved_at: Timestamp,
    /// What a list shows of it: a few bytes, in the case's own stored form.
    pub summary: Vec<u8>,
}

/// When a backup was made, and of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastBackup {
    /// When it was made.
    pub made_at: Timestamp,
    pub(crate) fingerprint: u32,
}

impl Catalog {
    /// The collection or the draft with this id, unless it is deleted.
    pub fn collection(&self, id: Id) -> Option<&Collection> {
        self.collections.iter().chain(&self.drafts).find(|collection| collection.id == id)
    }

    /// The case with this id, unless it is deleted.
    pub fn case(&self, id: Id) -> Option<&SavedCase> {
        self.cases.iter().find(|case| case.id == id)
    }

    /// How many puzzles the collections hold.
    pub fn puzzles(&self) -> usize {
        self.collections.iter().map(|collection| collection.puzzles).sum()
    }

    /// Whether the last backup holds the library as it is now.
    pub fn is_backed_up(&self) -> bool {
        self.last_backup.is_some_and(|backup| backup.fingerprint == self.fingerprint())
    }

    /// The id and the name of each deleted collection and case.
    pub fn deleted(&self) -> impl Iterator<Item = (Id, &str)> {
        let collections = self.deleted_collections.iter().map(|gone| (gone.id, &*gone.name));
        collections.chain(self.deleted_cases.iter().map(|gone| (gone.id, &*gone.name)))
    }

    pub(crate) fn fingerprint(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for collection in &self.collections {
            hasher.update(&collection.revision().to_le_bytes());
            hasher.update(collection.name.as_bytes());
            for book in &collection.books.list {
                hasher.update(&book.confirmed_at.to_le_bytes());
            }
        }
        for case in &self.cases {
            hasher.update(&case.saved_at.to_le_bytes());
        }
        hasher.finalize()
    }

    /// The case with this id, even if it is deleted.
    pub(crate) fn any_case(&self, id: Id) -> Option<&SavedCase> {
        self.cases.iter().chain(&self.deleted_cases).find(|case| case.id == id)
    }

    pub(crate) fn all_collections(&self) -> impl Iterator<Item = &Collection> {
        self.collections.iter().chain(&self.drafts).chain(&self.deleted_collections)
    }

    pub(crate) fn collection_mut(&mut self, id: Id) -> Result<&mut Collection> {
        let mut in_use = self.collections.iter_mut().chain(&mut self.drafts);
        in_use.find(|collection| collection.id == id).ok_or(Error::Changed)
    }

    /// Lists a new collection at the end.
    pub(crate) fn add(&mut self, mut collection: Collection) -> Result<()> {
        if self.all_collections().any(|listed| listed.id == collection.id) {
            return Err(Error::Changed);
        }
        let last = self.all_collections().map(|listed| listed.bookkeeping.position).max();
        collection.bookkeeping.position = last.map_or(0, |last| last + 1);
        collection.name = self.free_name(collection.id, &collection.name);
        self.collections.push(collection);
        Ok(())
    }

    pub(crate) fn rename(&mut self, id: Id, wish: &str) -> Result<()> {
        self.collection_mut(id)?.name = self.free_name(id, wish);
        Ok(())
    }

    /// Notes that a collection has been checked, so that it is no draft any more.
    pub(crate) fn note_book(&mut self, id: Id) {
        self.collections.extend(self.drafts.extract_if(.., |draft| draft.id == id));
        if self.collection(id).is_some() {
            self.books.insert(id);
        }
    }

    /// Lists a case in the place of any other state of it.
    pub(crate) fn put_case(&mut self, case: SavedCase) {
        self.forget(case.id);
        self.cases.insert(0, SavedCase { name: tidy_name(&case.name), ..case });
    }

    /// Moves a collection or a case to the deleted ones.
    pub(crate) fn delete(&mut self, id: Id) {
        if self.drafts.iter().any(|draft| draft.id == id) {
            self.note_book(id);
        }
        self.deleted_collections.extend(self.collections.extract_if(.., |listed| listed.id == id));
        self.deleted_cases.extend(self.cases.extract_if(.., |listed| listed.id == id));
    }

    /// Brings a deleted collection or case back.
    pub(crate) fn recover(&mut self, id: Id) {
        self.cases.extend(self.deleted_cases.extract_if(.., |gone| gone.id == id));
        let gone = self.deleted_collections.extract_if(.., |gone| gone.id == id).next();
        if let Some(gone) = gone {
            self.collections.push(Collection { name: self.free_name(id, &gone.name), ..gone });
        }
    }

    /// Takes a collection or a case off every list.
    pub(crate) fn forget(&mut self, id: Id) {
        self.delete(id);
        self.deleted_collections.retain(|gone| gone.id != id);
        self.deleted_cases.retain(|gone| gone.id != id);
        self.books.remove(&id);
    }

    /// Results name their collections, so no two may share a name.
    fn free_name(&self, id: Id, wish: &str) -> String {
        let stem = tidy_name(wish);
        let (mut name, mut number) = (stem.clone(), 1);
        let others = || self.collections.iter().chain(&self.drafts).filter(|other| other.id != id);
        while others().any(|other| other.name == name) {
            number += 1;
            name = format!("{stem} ({number})");
        }
        name
    }
}

pub(crate) fn tidy_name(wish: &str) -> String {
    let name: String = wish.trim().chars().take(NAME_CHARACTERS).collect();
    if name.is_empty() { "Untitled".into() } else { name }
}

pub(crate) fn check_limits(collections: usize, puzzles: usize) -> Result<()> {
    if puzzles > MOST_PUZZLES {
        Err(Error::TooManyPuzzles(MOST_PUZZLES))
    } else if collections > MOST_COLLECTIONS {
        Err(Error::TooManyCollections(MOST_COLLECTIONS))
    } else {
        Ok(())
    }
}

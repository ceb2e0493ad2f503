//! The list of collections.

use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};

use super::chunk::{CHUNK_PUZZLES, Draft};
use crate::Stop;

/// The most puzzles in a library, which is searched in memory.
pub const MOST_PUZZLES: usize = 5_000_000;
/// The most collections, all of which the page draws at once.
pub const MOST_COLLECTIONS: usize = 100;
/// The longest name of a collection.
pub const NAME_CHARACTERS: usize = 80;

/// Drawn at random. The puzzles under one id never change, so workers may keep them, and a backup
/// can tell what the library already has.
pub type CollectionId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub puzzles: usize,
    /// How many puzzles are set aside as variants.
    pub variants: usize,
    /// How many others are set aside for having too few givens.
    pub sparse: usize,
    /// The stored size of its grids and notes.
    pub bytes: usize,
}

impl Collection {
    pub fn set_aside(&self) -> usize {
        self.variants + self.sparse
    }

    /// How many of its puzzles a search can find.
    pub fn searched(&self) -> usize {
        self.puzzles - self.set_aside()
    }

    /// About how much storage it takes, with its solution keys.
    pub fn kilobytes(&self) -> usize {
        (self.bytes + self.puzzles * size_of::<u64>()).div_ceil(1000)
    }

    pub(crate) fn chunks(&self) -> usize {
        self.puzzles.div_ceil(CHUNK_PUZZLES)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog(pub Vec<Collection>);

impl Catalog {
    pub fn has(&self, id: CollectionId) -> bool {
        self.0.iter().any(|collection| collection.id == id)
    }

    /// Lists a draft at the end, or in the place of the collection that it continues. Returns the
    /// collection that it replaces.
    pub fn add(&mut self, draft: &Draft) -> Result<Option<Collection>, Stop> {
        let mut collection = draft.collection.clone();
        if self.has(collection.id) {
            return Err(changed_elsewhere());
        }
        let replaced = if let Some(id) = draft.continues {
            let place = self.place(id)?;
            collection.name.clone_from(&self.0[place].name);
            Some(std::mem::replace(&mut self.0[place], collection))
        } else {
            collection.name = self.free_name(&collection.name);
            self.0.push(collection);
            None
        };
        check_limits(self.0.len(), self.0.iter().map(|collection| collection.puzzles).sum())?;
        Ok(replaced)
    }

    pub fn rename(&mut self, id: CollectionId, name: &str) -> Result<(), Stop> {
        let place = self.place(id)?;
        self.0[place].name.clear();
        self.0[place].name = self.free_name(name);
        Ok(())
    }

    pub fn remove(&mut self, id: CollectionId) -> Result<Collection, Stop> {
        Ok(self.0.remove(self.place(id)?))
    }

    fn place(&self, id: CollectionId) -> Result<usize, Stop> {
        self.0.iter().position(|collection| collection.id == id).ok_or_else(changed_elsewhere)
    }

    /// Results name their collections, so no two may share a name.
    fn free_name(&self, wish: &str) -> String {
        let wish: String = wish.trim().chars().take(NAME_CHARACTERS).collect();
        let stem = if wish.is_empty() { "Untitled" } else { &wish };
        let (mut name, mut number) = (stem.to_owned(), 1);
        while self.0.iter().any(|collection| collection.name == name) {
            number += 1;
            name = format!("{stem} ({number})");
        }
        name
    }
}

pub fn check_limits(collections: usize, puzzles: usize) -> Result<(), Stop> {
    let (most, things, advice) = if puzzles > MOST_PUZZLES {
        (MOST_PUZZLES, "puzzles", "The command line takes more.")
    } else if collections > MOST_COLLECTIONS {
        (MOST_COLLECTIONS, "collections", "One collection can hold any number of files.")
    } else {
        return Ok(());
    };
    let most = grouped(most);
    Err(Stop::Failed(format!("This passes the library’s limit of {most} {things}. {advice}")))
}

pub fn changed_elsewhere() -> Stop {
    Stop::Failed("The collection has just been changed or deleted, perhaps in another tab.".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(id: CollectionId, name: &str, puzzles: usize) -> Draft {
        let collection = Collection { id, name: name.into(), puzzles, ..Collection::default() };
        Draft { collection, ..Draft::default() }
    }

    fn names(catalog: &Catalog) -> Vec<&str> {
        catalog.0.iter().map(|collection| &*collection.name).collect()
    }

    #[test]
    fn names_are_never_blank_or_shared() {
        let mut catalog = Catalog::default();
        for (id, name) in [(1, "Mine"), (2, " Mine "), (3, ""), (4, "Mine")] {
            catalog.add(&draft(id, name, 1)).unwrap();
        }
        catalog.rename(1, "Mine").unwrap();
        catalog.rename(4, "Untitled").unwrap();
        assert_eq!(names(&catalog), ["Mine", "Mine (2)", "Untitled", "Untitled (2)"]);
    }

    #[test]
    fn a_continued_collection_keeps_its_place_and_its_latest_name() {
        let mut catalog = Catalog::default();
        catalog.add(&draft(1, "Old name", 5)).unwrap();
        catalog.add(&draft(2, "Other", 5)).unwrap();
        catalog.rename(1, "New name").unwrap();
        let longer = |id| Draft { continues: Some(1), ..draft(id, "Old name", 8) };
        assert_eq!(catalog.add(&longer(3)).unwrap().map(|old| old.puzzles), Some(5));
        assert_eq!((names(&catalog), catalog.0[0].puzzles), (vec!["New name", "Other"], 8));
        assert_eq!(catalog.add(&longer(4)), Err(changed_elsewhere()));
    }

    #[test]
    fn the_limits_count_the_whole_library() {
        let mut catalog = Catalog::default();
        catalog.add(&draft(0, "", MOST_PUZZLES)).unwrap();
        let refusal = format!("{:?}", catalog.add(&draft(1, "", 1)));
        assert!(refusal.contains("limit of 5,000,000 puzzles"), "{refusal}");

        let mut catalog = Catalog::default();
        let added = (0..200).take_while(|&id| catalog.add(&draft(id, "", 1)).is_ok()).count();
        assert_eq!(added, MOST_COLLECTIONS);
    }
}

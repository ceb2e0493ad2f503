//! The catalog: a value for each collection and case in the database, and one frame in a backup.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::choice::optional;
use super::shared::{StoredDetails, decode, decode_with, encode, encode_with};
use crate::catalog::{Catalog, LastBackup, SavedCase};
use crate::collection::{Bookkeeping, CHUNK_PUZZLES, Collection, Seal};
use crate::stamps::{Field, Stamps};
use crate::storage::Values;
use crate::stored::format3::CollectionAddition;
use crate::stored::keys;

#[derive(Serialize, Deserialize)]
struct StoredCollection {
    id: u32,
    name: String,
    details: StoredDetails,
    puzzles: usize,
    variants: usize,
    sparse: usize,
    doubtful: usize,
    position: usize,
    labelled_at: u64,
    cut_out_bytes: usize,
    seals: Vec<StoredSeal>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeal {
    grids: u32,
    notes: u32,
    bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredCase {
    id: u32,
    name: String,
    saved_at: u64,
    summary: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct StoredLastBackup {
    made_at: u64,
    fingerprint: u32,
}

#[derive(Serialize, Deserialize)]
struct BackupCatalog {
    collections: Vec<StoredCollection>,
    cases: Vec<StoredCase>,
}

/// The values of a catalog, which leave out the collections that are still in format 1.
pub fn write_catalog(catalog: &Catalog) -> Values {
    let mut values = Values::new();
    for collection in catalog.all_collections().filter(|listed| !listed.is_unconverted()) {
        let key = format!("{}{}", keys::COLLECTIONS, collection.id);
        let addition = CollectionAddition::of(collection);
        values.insert(key, encode_with(&StoredCollection::from(collection), addition));
    }
    for case in catalog.cases.iter().chain(&catalog.deleted_cases) {
        values.insert(format!("{}{}", keys::CASES, case.id), encode(&StoredCase::from(case)));
    }
    let converted = catalog.collections.iter().filter(|listed| !listed.is_unconverted());
    for id in converted.map(|listed| listed.id).chain(catalog.cases.iter().map(|case| case.id)) {
        values.insert(keys::in_use(id), Vec::new());
    }
    for draft in &catalog.drafts {
        values.insert(keys::draft(draft.id), Vec::new());
    }
    for id in &catalog.books {
        values.insert(format!("{}{id}", keys::BOOKS), Vec::new());
    }
    if let Some(LastBackup { made_at, fingerprint }) = catalog.last_backup {
        values.insert(keys::LAST_BACKUP.into(), encode(&StoredLastBackup { made_at, fingerprint }));
    }
    values
}

/// `None` if it is damaged.
pub fn read_catalog(values: &Values) -> Option<Catalog> {
    let mut catalog = Catalog::default();
    let is_in_use = |id| values.contains_key(&keys::in_use(id));
    for (key, bytes) in values {
        if key.starts_with(keys::COLLECTIONS) {
            let (stored, addition) = decode_with::<StoredCollection, _>(bytes)?;
            let collection = stored.checked(addition)?;
            if collection.bookkeeping.seals.len() != collection.puzzles.div_ceil(CHUNK_PUZZLES) {
                return None;
            } else if is_in_use(collection.id) {
                catalog.collections.push(collection);
            } else if values.contains_key(&keys::draft(collection.id)) {
                catalog.drafts.push(collection);
            } else {
                catalog.deleted_collections.push(collection);
            }
        } else if key.starts_with(keys::CASES) {
            let case = SavedCase::from(decode::<StoredCase>(bytes)?);
            if is_in_use(case.id) {
                catalog.cases.push(case);
            } else {
                catalog.deleted_cases.push(case);
            }
        } else if let Some(id) = key.strip_prefix(keys::BOOKS) {
            catalog.books.insert(id.parse().ok()?);
        } else if key == keys::LAST_BACKUP {
            let StoredLastBackup { made_at, fingerprint } = decode(bytes)?;
            catalog.last_backup = Some(LastBackup { made_at, fingerprint });
        }
    }
    catalog.cases.sort_by_key(|case| Reverse(case.saved_at));
    Some(catalog)
}

pub fn write_backup_catalog(catalog: &Catalog) -> Vec<u8> {
    let stored = BackupCatalog {
        collections: catalog.collections.iter().map(Into::into).collect(),
        cases: catalog.cases.iter().map(Into::into).collect(),
    };
    let additions: Vec<_> = catalog.collections.iter().map(CollectionAddition::of).collect();
    encode_with(&stored, Some(additions))
}

/// `None` if it is damaged, or not of this `version`.
pub fn read_backup_catalog(version: u32, bytes: &[u8]) -> Option<Catalog> {
    let decoded = decode_with::<_, Vec<_>>(bytes).filter(|it| it.1.is_some() == (version > 2));
    let (BackupCatalog { collections, cases }, additions) = decoded?;
    let mut additions = additions.into_iter().flatten();
    let collections = collections.into_iter().map(|it| it.checked(additions.next().flatten()));
    Some(Catalog {
        collections: collections.collect::<Option<_>>()?,
        cases: cases.into_iter().map(Into::into).collect(),
        ..Catalog::default()
    })
}

impl From<&Collection> for StoredCollection {
    fn from(collection: &Collection) -> Self {
        let Bookkeeping { position, ref stamps, cut_out_bytes, ref seals, .. } =
            collection.bookkeeping;
        let seal = |&Seal { grids, notes, bytes }| StoredSeal { grids, notes, bytes };
        Self {
            id: collection.id,
            name: collection.name.clone(),
            details: (&collection.details).into(),
            puzzles: collection.puzzles,
            variants: collection.variants,
            sparse: collection.sparse,
            doubtful: collection.doubtful,
            position,
            labelled_at: stamps.latest(),
            cut_out_bytes,
            seals: seals.iter().map(seal).collect(),
        }
    }
}

impl StoredCollection {
    fn checked(self, addition: Option<CollectionAddition>) -> Option<Collection> {
        let Self { id, name, puzzles, variants, sparse, doubtful, position, labelled_at, .. } =
            self;
        let seal = |StoredSeal { grids, notes, bytes }| Seal { grids, notes, bytes };
        let (seals, cut_out_bytes) =
            (self.seals.into_iter().map(seal).collect(), self.cut_out_bytes);
        let details = self.details.into();
        let stamps = Stamps::of_format2(labelled_at, Field::Name, &details);
        let bookkeeping = Bookkeeping { position, stamps, first_name: None, seals, cut_out_bytes };
        let mut collection = Collection {
            id,
            name,
            details,
            puzzles,
            variants,
            sparse,
            doubtful,
            bookkeeping,
            ..Collection::default()
        };
        optional(addition, |addition| addition.add_to(&mut collection))?;
        (puzzles > 0 && variants.checked_add(sparse)? <= puzzles).then_some(collection)
    }
}

impl From<&SavedCase> for StoredCase {
    fn from(case: &SavedCase) -> Self {
        let SavedCase { id, name, saved_at, summary } = case.clone();
        Self { id, name, saved_at, summary }
    }
}

impl From<StoredCase> for SavedCase {
    fn from(StoredCase { id, name, saved_at, summary }: StoredCase) -> Self {
        Self { id, name, saved_at, summary }
    }
}

//! Adding, editing and deleting. Each change is saved whole or not at all.

use std::borrow::Cow;
use std::collections::BTreeMap;

use samedoku_puzzle::{Detail, Details, Ownership, Record};
use serde::{Deserialize, Serialize};

use crate::catalog::{Catalog, LastBackup, SavedCase};
use crate::chunk::{Chunk, EditTrace};
use crate::collection::{CHUNK_PUZZLES, Collection, Home, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::{Storage, Write};
use crate::stored::keys;
use crate::writer::CollectionWriter;

/// Where added puzzles go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// A new collection with this name.
    New(String),
    /// A new book with this name, which stays a draft until it is checked.
    Draft(String),
    /// The end of this collection.
    Existing(Id),
}

impl<S: Storage> Library<S> {
    /// A writer to push records into, and then to [`Self::save`].
    pub async fn writer(&self, destination: &Destination) -> Result<CollectionWriter> {
        match destination {
            Destination::New(name) => Ok(CollectionWriter::new(self.fresh_id(), name)),
            Destination::Draft(name) => {
                let mut writer = CollectionWriter::new(self.fresh_id(), name);
                writer.is_draft = true;
                Ok(writer)
            }
            Destination::Existing(id) => self.writer_after(&self.editable(*id).await?).await,
        }
    }

    pub(crate) async fn writer_after(&self, collection: &Collection) -> Result<CollectionWriter> {
        let open = match collection.spans().last().filter(|last| last.puzzles() < CHUNK_PUZZLES) {
            Some(last) => self.chunk(last).await?,
            None => Chunk::default(),
        };
        Ok(CollectionWriter::continuing(collection.clone(), open))
    }

    pub(crate) async fn editable(&self, id: Id) -> Result<Collection> {
        self.converted(self.catalog().await?.collection(id).ok_or(Error::Changed)?).await
    }

    /// Saves all writers or none, and gives their collections. Empty writers are left out.
    pub async fn save(&self, mut writers: Vec<CollectionWriter>) -> Result<Vec<Collection>> {
        writers.iter_mut().for_each(CollectionWriter::close);
        writers.retain(|writer| writer.collection.puzzles > 0);
        let catalog = self.change_making_room(|catalog| list_written(catalog, &writers)).await?;
        Ok(writers.iter().filter_map(|writer| catalog.collection(writer.id())).cloned().collect())
    }

    /// Adds records in one step, and gives their collection, unless that would be empty.
    pub async fn add_records(
        &self,
        destination: &Destination,
        records: impl IntoIterator<Item = Record>,
    ) -> Result<Option<Collection>> {
        let mut writer = self.writer(destination).await?;
        records.into_iter().for_each(|record| writer.push(record));
        Ok(self.save(vec![writer]).await?.pop())
    }

    /// As [`Self::change`], but gives up what is deleted if the storage is full.
    pub(crate) async fn change_making_room<'a>(
        &self,
        edit: impl Fn(&mut Catalog) -> Result<Vec<Write<'a>>>,
    ) -> Result<Catalog> {
        let outcome = self.change(&edit).await;
        if outcome != Err(Error::Full) {
            return outcome;
        }
        // What this very change brings back must stay.
        let mut catalog = self.catalog().await?;
        edit(&mut catalog)?;
        let deleted: Vec<Id> = catalog.deleted().map(|(id, _)| id).collect();
        if deleted.is_empty() {
            return outcome;
        }
        self.delete_for_good(&deleted).await?;
        let outcome = self.change(edit).await;
        if outcome == Err(Error::Full) { Err(Error::StillFull) } else { outcome }
    }

    /// Sets a collection's name, and the details of its puzzles that have none of their own.
    pub async fn label(&self, id: Id, name: &str, details: &Details) -> Result<()> {
        self.relabel(id, |catalog| {
            catalog.rename(id, name)?;
            catalog.collection_mut(id)?.details = details.clone().with(Detail::Title, "");
            Ok(())
        })
        .await
    }

    /// Says whose a collection's puzzles are.
    pub async fn set_ownership(&self, id: Id, ownership: Ownership) -> Result<()> {
        self.relabel(id, |catalog| catalog.collection_mut(id).map(|it| it.ownership = ownership))
            .await
    }

    /// Forgets what was skipped of a collection, which the user has added since or does not want.
    pub async fn forget_gaps(&self, id: Id) -> Result<()> {
        self.relabel(id, |catalog| catalog.collection_mut(id).map(|it| it.gaps.clear())).await
    }

    async fn relabel(&self, id: Id, edit: impl Fn(&mut Catalog) -> Result<()>) -> Result<()> {
        self.editable(id).await?;
        let labelled = self.change(|catalog| {
            edit(catalog)?;
            let labelled_at = &mut catalog.collection_mut(id)?.bookkeeping.labelled_at;
            *labelled_at = self.now().max(*labelled_at + 1);
            Ok(Vec::new())
        });
        labelled.await.map(drop)
    }

    /// Changes one stored record: its details, or what a person found on checking its picture.
    /// `change` is given the record without the details of its collection.
    pub async fn edit_record(&self, home: Home, change: impl FnOnce(&mut Record)) -> Result<()> {
        let collection = self.editable(home.collection).await?;
        if home.index >= collection.puzzles {
            return Err(Error::Changed);
        }
        let (span, index) =
            (collection.spans()[home.index / CHUNK_PUZZLES], home.index % CHUNK_PUZZLES);
        let chunk = self.chunk(&span).await?;
        let mut record = chunk.own_record(index);
        change(&mut record);
        if record == chunk.own_record(index) {
            return Ok(());
        }
        let edit = match chunk.edit(index).cloned() {
            Some(earlier) => EditTrace { made_at: self.now().max(earlier.made_at + 1), ..earlier },
            None => EditTrace { made_at: self.now(), first_read: chunk.puzzle(index) },
        };
        let mut writer = CollectionWriter::continuing(collection.clone(), Chunk::default());
        writer.rewrite(span.chunk, &chunk, BTreeMap::from([(index, (record, Some(edit)))]));
        self.save(vec![writer]).await.map(drop)
    }

    /// Sets the details of one stored record. One that is only its collection's stays so.
    pub async fn describe(&self, home: Home, details: &Details) -> Result<()> {
        let shared = self.editable(home.collection).await?.details;
        let described = self.edit_record(home, |record| {
            for detail in Detail::ALL {
                let typed = details.get(detail);
                if record.details().get(detail).is_some() || typed != shared.get(detail) {
                    record.details_mut().set(detail, typed.unwrap_or_default().trim());
                }
            }
        });
        described.await
    }

    /// Replaces one stored record by what a person made of it on checking its picture. Its details
    /// and its cut-out stay.
    pub async fn correct(&self, home: Home, corrected: Record) -> Result<()> {
        self.edit_record(home, |record| *record = corrected.with_details(record.details().clone()))
            .await
    }

    /// Deletes a collection or a case, which needs no room in the storage. [`Self::recover`] brings
    /// it back, until it is deleted for good or its room is needed.
    pub async fn delete(&self, id: Id) -> Result<()> {
        let deleted = self.change(|catalog| {
            if catalog.collection(id).is_some_and(Collection::is_unconverted) {
                return Ok(vec![forget(catalog, id)]);
            }
            catalog.delete(id);
            Ok(Vec::new())
        });
        deleted.await.map(drop)
    }

    /// Undoes [`Self::delete`].
    pub async fn recover(&self, id: Id) -> Result<()> {
        let recovered = self.change(|catalog| {
            catalog.recover(id);
            let is_back = catalog.collection(id).is_some() || catalog.case(id).is_some();
            if is_back { Ok(Vec::new()) } else { Err(Error::Changed) }
        });
        recovered.await.map(drop)
    }

    /// Frees the room of those of these collections and cases that are deleted.
    pub async fn delete_for_good(&self, ids: &[Id]) -> Result<()> {
        let gone = self.change(|catalog| {
            let deleted: Vec<Id> = catalog.deleted().map(|(id, _)| id).collect();
            let wanted = deleted.into_iter().filter(|id| ids.contains(id));
            Ok(wanted.map(|id| forget(catalog, id)).collect())
        });
        gone.await.map(drop)
    }

    /// Saves a case with its content, in the place of any earlier state of it, and sets its
    /// `saved_at`.
    pub async fn save_case(&self, case: SavedCase, content: &[u8]) -> Result<()> {
        let saved =
            self.change_making_room(|catalog| Ok(vec![self.list_case(catalog, &case, content)]));
        saved.await.map(drop)
    }

    /// Puts a case in the catalog, and gives the write of its content.
    pub(crate) fn list_case<'a>(
        &self,
        catalog: &mut Catalog,
        case: &SavedCase,
        content: impl Into<Cow<'a, [u8]>>,
    ) -> Write<'a> {
        let after_last = catalog.case(case.id).map_or(0, |earlier| earlier.saved_at + 1);
        catalog.put_case(SavedCase { saved_at: self.now().max(after_last), ..case.clone() });
        Write::Put(keys::case(case.id), content.into())
    }

    /// The content of a saved case.
    pub async fn case_content(&self, id: Id) -> Result<Vec<u8>> {
        self.storage.get(&keys::case(id)).await?.ok_or(Error::Changed)
    }

    /// Notes that a backup of `backed_up` has just been made.
    pub(crate) async fn note_backup(&self, backed_up: &Catalog) -> Result<()> {
        let backup = LastBackup { made_at: self.now(), fingerprint: backed_up.fingerprint() };
        let noted = self.change(|catalog| {
            catalog.last_backup = Some(backup);
            Ok(Vec::new())
        });
        noted.await.map(drop)
    }
}

/// Puts closed writers in the catalog, and gives the writes of their contents.
pub(crate) fn list_written<'a>(
    catalog: &mut Catalog,
    writers: &'a [CollectionWriter],
) -> Result<Vec<Write<'a>>> {
    for CollectionWriter { collection, continues, is_draft, .. } in writers {
        let Some(seals) = continues else {
            catalog.add(collection.clone())?;
            catalog.drafts.extend(catalog.collections.pop_if(|_| *is_draft));
            continue;
        };
        let listed = catalog.collection_mut(collection.id)?;
        if listed.bookkeeping.seals != *seals {
            return Err(Error::Changed);
        }
        let before = std::mem::replace(listed, collection.clone());
        // The later name and details count, and may have been set while the writer was made.
        if before.bookkeeping.labelled_at >= collection.bookkeeping.labelled_at {
            (listed.name, listed.details) = (before.name, before.details);
            listed.ownership = before.ownership;
            listed.bookkeeping.labelled_at = before.bookkeeping.labelled_at;
        } else {
            catalog.rename(collection.id, &collection.name)?;
        }
    }
    Ok(writers.iter().flat_map(CollectionWriter::writes).collect())
}

pub(crate) fn forget<'a>(catalog: &mut Catalog, id: Id) -> Write<'a> {
    catalog.forget(id);
    Write::DeleteAll(keys::content(id))
}

//! Adding, editing and deleting. Each change is saved whole or not at all.

use std::borrow::Cow;
use std::collections::BTreeMap;

use samedoku_puzzle::{Detail, Ownership, Record};
use serde::{Deserialize, Serialize};

use crate::books::Book;
use crate::catalog::{Catalog, LastBackup, SavedCase};
use crate::chunk::{Chunk, EditTrace};
use crate::collection::{CHUNK_PUZZLES, Collection, Home, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::stamps::{Field, changed_details};
use crate::storage::{Storage, Write};
use crate::stored::keys;
use crate::writer::{CollectionWriter, traced};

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
        let catalog = self.change(|catalog| list_written(catalog, &writers)).await?;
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

    /// Renames a collection.
    pub async fn rename(&self, id: Id, name: &str) -> Result<()> {
        self.relabel(id, |catalog| catalog.rename(id, name)).await
    }

    /// Sets some details for those of a collection's puzzles that have none of their own.
    pub async fn describe_all(&self, id: Id, typed: &[(Detail, String)]) -> Result<()> {
        self.relabel(id, |catalog| {
            let details = &mut catalog.collection_mut(id)?.details;
            typed.iter().for_each(|(detail, text)| details.set(*detail, text.trim()));
            Ok(())
        })
        .await
    }

    /// Sets the details of one of a collection's books, and so confirms them.
    pub async fn describe_book(&self, id: Id, book: &Book) -> Result<()> {
        self.relabel(id, |catalog| {
            let books = &mut catalog.collection_mut(id)?.books;
            books.describe(book, books.next_time(book, self.now()));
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
            let before = catalog.collection_mut(id)?.clone();
            edit(catalog)?;
            let after = catalog.collection_mut(id)?;
            let changes = [
                (Field::Name, before.name != after.name),
                (Field::Ownership, before.ownership != after.ownership),
                (Field::Gaps, before.gaps != after.gaps),
            ];
            let changes =
                changes.into_iter().chain(changed_details(&before.details, &after.details));
            after.bookkeeping.stamps.note_changed(changes, self.now());
            if before.name != after.name {
                after.bookkeeping.first_name.get_or_insert(before.name);
            }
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
        let (before, edit) = traced(&chunk, index);
        let mut record = before.clone();
        change(&mut record);
        if record == before {
            return Ok(());
        }
        let mut edit = edit.unwrap_or_else(|| EditTrace::of_unedited(&before));
        let is_reread = record.clone().with_details(before.details().clone()) != before;
        let changes = changed_details(before.details(), record.details());
        edit.stamps
            .note_changed(changes.into_iter().chain([(Field::Puzzle, is_reread)]), self.now());
        let mut writer = CollectionWriter::continuing(collection.clone(), Chunk::default());
        writer.rewrite(span.chunk, &chunk, BTreeMap::from([(index, (record, Some(edit)))]));
        self.save(vec![writer]).await.map(drop)
    }

    /// Sets some details of one stored record.
    pub async fn describe(&self, home: Home, typed: &[(Detail, String)]) -> Result<()> {
        let described = self.edit_record(home, |record| {
            typed.iter().for_each(|(detail, text)| record.details_mut().set(*detail, text.trim()));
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
    /// it back, until it is deleted for good.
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
        let saved = self.change(|catalog| Ok(vec![self.list_case(catalog, &case, content)]));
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
        // Labels may have been set while the writer was made.
        let before = std::mem::replace(listed, collection.clone());
        listed.take_later_labels(&before);
        let name = listed.name.clone();
        catalog.rename(collection.id, &name)?;
    }
    Ok(writers.iter().flat_map(CollectionWriter::writes).collect())
}

pub(crate) fn forget<'a>(catalog: &mut Catalog, id: Id) -> Write<'a> {
    catalog.forget(id);
    Write::DeleteAll(keys::content(id))
}

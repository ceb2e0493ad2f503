//! Accepting a case's new puzzles into an archive, and taking them back.

use samedoku_puzzle::{Origin, Record};

use crate::case::{Case, Entry};
use crate::catalog::Catalog;
use crate::changes::{Destination, list_written};
use crate::chunk::EditTrace;
use crate::collection::{Collection, Id, Timestamp};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::stamps::Field;
use crate::storage::Storage;
use crate::writer::Traced;

impl Entry {
    /// When it was accepted. Format 2 did not note that, so those puzzles cannot be told apart.
    pub fn accepted_at(&self) -> Option<Timestamp> {
        self.archived_in.as_ref()?;
        Some(self.stamps.at(Field::Acceptance)).filter(|&time| time > 0)
    }
}

impl<S: Storage> Library<S> {
    /// Adds those of some suspects that are acceptable to a collection, and notes that in the case:
    /// both or neither. Says how many they were.
    pub async fn archive(
        &self,
        id: Id,
        suspects: &[usize],
        archive: &Destination,
    ) -> Result<usize> {
        loop {
            let before = self.catalog().await?;
            let mut case = self.case(id).await?;
            let mut accepted = case.acceptable();
            accepted.retain(|number| suspects.contains(number));
            if accepted.is_empty() {
                return Ok(0);
            }
            let records = self.cleared_records(&before, &case, &accepted).await?;
            let mut writer = self.writer(archive).await?;
            for (&number, record) in accepted.iter().zip(records) {
                let stamps = &mut case.entries[number].stamps;
                stamps.note(Field::Acceptance, self.now());
                writer.push_traced(as_accepted(
                    record,
                    &case.book.name,
                    stamps.at(Field::Acceptance),
                ));
            }
            writer.close();
            let saved = self.change(|catalog| {
                let revision = catalog.collection(writer.id()).map(Collection::revision);
                let mut writes = list_written(catalog, std::slice::from_ref(&writer))?;
                let (mut case, archive) = (case.clone(), catalog.collection_mut(writer.id())?);
                for &number in &accepted {
                    case.entries[number].archived_in = Some(archive.name.clone());
                }
                case.follow_archive(archive, revision);
                writes.extend(self.amend(catalog, &before, &case)?);
                Ok(writes)
            });
            match saved.await {
                Err(Error::Changed) => {}
                outcome => return outcome.map(|_| accepted.len()),
            }
        }
    }

    /// Some suspects, if what the case says of them still holds. The book has their latest details,
    /// and the cut-outs that the case left out.
    async fn cleared_records(
        &self,
        catalog: &Catalog,
        case: &Case,
        numbers: &[usize],
    ) -> Result<Vec<Record>> {
        let checked = || numbers.iter().map(|&number| &case.entries[number].suspect);
        let latest = match catalog.collection(case.book.id) {
            Some(book) if book.puzzles < case.entries.len() => return Err(Error::Outdated),
            Some(book) => self.locate(std::slice::from_ref(book), numbers).await?,
            None => checked().cloned().collect(),
        };
        let is_as_checked = latest
            .iter()
            .zip(checked())
            .all(|(now, then)| now.record.puzzle() == then.record.puzzle());
        if !is_as_checked || case.lacks_originals(catalog) {
            return Err(Error::Outdated);
        }
        Ok(latest.into_iter().map(|placed| placed.record).collect())
    }

    /// Undoes [`Self::archive`] for all of a case, and says how many puzzles left their archives.
    pub async fn take_back(&self, id: Id) -> Result<usize> {
        let case = self.case(id).await?;
        let accepted: Vec<_> = case.entries.iter().filter_map(Entry::accepted_at).collect();
        let is_of_case = |edit: &EditTrace| accepted.contains(&edit.stamps.at(Field::Acceptance));
        let mut taken = 0;
        for archive in self.catalog().await?.collections {
            if !self.has_edit(&archive, is_of_case).await? {
                continue;
            }
            let (archive_id, revision) = (archive.id, archive.revision());
            let parting =
                self.part(archive, |_, (_, edit)| edit.as_ref().is_some_and(is_of_case)).await?;
            let catalog = self.change(|catalog| parting.list_kept(catalog)).await?;
            taken += parting.taken.collection.puzzles;
            if let Some(archive) = catalog.collection(archive_id) {
                self.revise_case(id, |case| case.follow_archive(archive, Some(revision))).await?;
            }
        }
        let reopened = self.revise_case(id, |case| {
            for entry in case.entries.iter_mut().filter(|entry| entry.accepted_at().is_some()) {
                entry.archived_in = None;
                entry.stamps.0.remove(&Field::Acceptance);
            }
        });
        reopened.await.map(|_| taken)
    }

    async fn has_edit(
        &self,
        collection: &Collection,
        is_sought: impl Fn(&EditTrace) -> bool,
    ) -> Result<bool> {
        for span in collection.spans() {
            let chunk = self.chunk(&span).await?;
            if (0..chunk.len()).filter_map(|index| chunk.edit(index)).any(&is_sought) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// A pasted puzzle's line is one of its `book`, which therefore stands in the place of a file.
fn as_accepted(mut record: Record, book: &str, time: Timestamp) -> Traced {
    if let Origin::Text { file, .. } | Origin::Page { file, .. } = record.origin_mut() {
        file.get_or_insert_with(|| book.into());
    }
    let mut edit = EditTrace::of_unedited(&record);
    edit.stamps.note(Field::Acceptance, time);
    (record, Some(edit))
}

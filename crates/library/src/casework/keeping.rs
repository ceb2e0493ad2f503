//! Saved cases, and what the user does to them.

use crate::case::{Case, CaseSummary, Change};
use crate::catalog::{Catalog, SavedCase};
use crate::changes::{Destination, list_written};
use crate::collection::{Collection, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::placed::Placed;
use crate::storage::{Storage, Write};
use crate::stored::format2;

impl SavedCase {
    /// What a list shows of it, unless that is damaged.
    pub fn read_summary(&self) -> Option<CaseSummary> {
        format2::read_case_summary(&self.summary)
    }

    /// Whether it is a check of this collection.
    pub fn has_book(&self, id: Id) -> bool {
        self.read_summary().is_some_and(|summary| summary.book == id)
    }
}

impl Catalog {
    /// Whether a collection has been the book of a check, here or where a restored case was made.
    pub fn is_book(&self, id: Id) -> bool {
        let mut cases = self.cases.iter().chain(&self.deleted_cases);
        self.books.contains(&id) || cases.any(|case| case.has_book(id))
    }
}

impl<S: Storage> Library<S> {
    /// A saved case, as it was left.
    pub async fn case(&self, id: Id) -> Result<Case> {
        let name = self.catalog().await?.case(id).ok_or(Error::Changed)?.name.clone();
        format2::read_case(id, &name, &self.case_content(id).await?).ok_or(Error::DamagedCase(name))
    }

    /// Makes some changes to a saved case, on top of any that another tab has made.
    pub async fn change_case(&self, id: Id, changes: &[Change]) -> Result<Case> {
        self.revise_case(id, |case| changes.iter().for_each(|change| case.apply(change))).await
    }

    /// Saves what `revise` makes of a saved case. It starts again where another save comes between.
    pub(super) async fn revise_case(
        &self,
        id: Id,
        mut revise: impl FnMut(&mut Case),
    ) -> Result<Case> {
        loop {
            let before = self.catalog().await?;
            let mut case = self.case(id).await?;
            revise(&mut case);
            let saved = self.change_making_room(|catalog| self.amend(catalog, &before, &case));
            match saved.await {
                Err(Error::Changed) => {}
                outcome => return outcome.map(|_| case),
            }
        }
    }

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
            let case = self.case(id).await?;
            let mut accepted = case.acceptable();
            accepted.retain(|number| suspects.contains(number));
            if accepted.is_empty() {
                return Ok(0);
            }
            let mut writer = self.writer(archive).await?;
            for placed in self.latest_suspects(&before, &case, &accepted).await? {
                writer.push(placed.record);
            }
            writer.close();
            let saved = self.change_making_room(|catalog| {
                let revision = catalog.collection(writer.id()).map(Collection::revision);
                let mut writes = list_written(catalog, std::slice::from_ref(&writer))?;
                let mut case = case.clone();
                case.note_archiving(&accepted, catalog.collection_mut(writer.id())?, revision);
                writes.extend(self.amend(catalog, &before, &case)?);
                Ok(writes)
            });
            match saved.await {
                Err(Error::Changed) => {}
                outcome => return outcome.map(|_| accepted.len()),
            }
        }
    }

    /// The book has the latest details, and the cut-outs that the case left out.
    async fn latest_suspects(
        &self,
        catalog: &Catalog,
        case: &Case,
        numbers: &[usize],
    ) -> Result<Vec<Placed>> {
        match catalog.collection(case.book.id) {
            Some(book) => self.locate(std::slice::from_ref(book), numbers).await,
            None => Ok(numbers.iter().map(|&it| case.entries[it].suspect.clone()).collect()),
        }
    }

    pub(super) async fn keep_new_case(&self, case: &Case) -> Result<()> {
        self.change_making_room(|catalog| Ok(self.put(catalog, case))).await.map(drop)
    }

    /// Fails as [`Error::Changed`] if another tab has saved the case since the catalog was `before`.
    fn amend<'a>(
        &self,
        catalog: &mut Catalog,
        before: &Catalog,
        case: &Case,
    ) -> Result<Vec<Write<'a>>> {
        let saved_at = |catalog: &Catalog| catalog.case(case.id).map(|listed| listed.saved_at);
        if saved_at(catalog) != saved_at(before) {
            return Err(Error::Changed);
        }
        Ok(self.put(catalog, case))
    }

    fn put<'a>(&self, catalog: &mut Catalog, case: &Case) -> Vec<Write<'a>> {
        catalog.note_book(case.book.id);
        vec![self.list_case(catalog, &listing(case), format2::write_case(case))]
    }
}

fn listing(case: &Case) -> SavedCase {
    let summary = format2::write_case_summary(&case.summary());
    SavedCase { id: case.id, name: case.name.clone(), summary, ..SavedCase::default() }
}

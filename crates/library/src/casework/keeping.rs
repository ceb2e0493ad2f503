//! Saved cases, and what the user does to them.

use samedoku_puzzle::Origin;

use crate::case::{Case, CaseSummary, Change};
use crate::catalog::{Catalog, SavedCase};
use crate::collection::Id;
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

    /// The case with this `content`, unless that is damaged.
    pub(crate) fn read(&self, content: &[u8]) -> Option<Case> {
        let mut case = format2::read_case(self.id, &self.name, content)?;
        case.stamp_format2(self.saved_at);
        Some(case)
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
    /// A saved case, as it was left, but for its books' latest details, and any of its pictures that
    /// have been checked since.
    pub async fn case(&self, id: Id) -> Result<Case> {
        let catalog = self.catalog().await?;
        let listed = catalog.case(id).ok_or(Error::Changed)?;
        let case = listed.read(&self.case_content(id).await?);
        let mut case = case.ok_or_else(|| Error::DamagedCase(listed.name.clone()))?;
        self.follow_pictures(&mut case, &catalog).await;
        catalog.collections.iter().for_each(|it| case.take_later_books(it.id, &it.books));
        Ok(case)
    }

    /// A picture's check counts only for the puzzle as the case has it.
    async fn follow_pictures(&self, case: &mut Case, catalog: &Catalog) {
        for checked in [vec![case.book.clone()], case.originals.clone()].concat() {
            let now = catalog.collection(checked.id);
            let Some(now) = now.filter(|now| now.revision() != checked.revision) else { continue };
            let index = |placed: &Placed| {
                placed.record.origin().picture().filter(|picture| !picture.checked)?;
                let home =
                    placed.home.filter(|it| it.collection == now.id && it.index < now.puzzles);
                Some(home?.index)
            };
            let (indices, pictured): (Vec<_>, Vec<_>) =
                case.puzzles_mut().filter_map(|it| Some((index(it)?, &mut it.record))).unzip();
            // A case opens even where its collections do not.
            let latest = self.locate(std::slice::from_ref(now), &indices).await.unwrap_or_default();
            for (record, Placed { record: latest, .. }) in pictured.into_iter().zip(latest) {
                if latest.puzzle() == record.puzzle()
                    && let Origin::Page { picture: Some(picture), .. } = record.origin_mut()
                    && let Some(latest) = latest.origin().picture()
                {
                    (picture.checked, picture.doubts) = (latest.checked, latest.doubts.clone());
                }
            }
        }
    }

    /// Makes some changes to a saved case, on top of any that another tab has made.
    pub async fn change_case(&self, id: Id, changes: &[Change]) -> Result<Case> {
        let changed = self.revise_case(id, |case| {
            let before = case.clone();
            changes.iter().for_each(|change| case.apply(change));
            case.note_changes(&before, self.now());
        });
        changed.await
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
            let saved = self.change(|catalog| self.amend(catalog, &before, &case));
            match saved.await {
                Err(Error::Changed) => {}
                outcome => return outcome.map(|_| case),
            }
        }
    }

    pub(super) async fn keep_new_case(&self, case: &Case) -> Result<()> {
        self.change(|catalog| Ok(self.put(catalog, case))).await.map(drop)
    }

    /// Fails as [`Error::Changed`] if another tab has saved the case since the catalog was `before`.
    pub(super) fn amend<'a>(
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
        // The originals that a dossier cites are not the user's.
        case.received.iter().for_each(|received| catalog.note_book(received.cited));
        for checked in case.collections() {
            if let Ok(collection) = catalog.collection_mut(checked.id) {
                collection.books.take_later(&checked.books);
            }
        }
        vec![self.list_case(catalog, &case.listing(), format2::write_case(case))]
    }
}

impl Case {
    /// As the catalog lists it, but for when it was saved.
    pub(crate) fn listing(&self) -> SavedCase {
        let summary = format2::write_case_summary(&self.summary());
        SavedCase { id: self.id, name: self.name.clone(), summary, ..SavedCase::default() }
    }
}

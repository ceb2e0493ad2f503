//! Saved cases, and what the user does to them.

use crate::case::{Case, CaseSummary, Change};
use crate::catalog::SavedCase;
use crate::changes::Destination;
use crate::collection::Id;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::Storage;
use crate::stored::format2;

impl SavedCase {
    /// What a list shows of it, unless that is damaged.
    pub fn read_summary(&self) -> Option<CaseSummary> {
        format2::read_case_summary(&self.summary)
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
        self.amend_case(id, |case| changes.iter().for_each(|change| case.apply(change))).await
    }

    /// Adds those of some suspects that are acceptable to a collection, and notes that in the case.
    /// Says how many they were.
    pub async fn archive(
        &self,
        id: Id,
        suspects: &[usize],
        archive: &Destination,
    ) -> Result<usize> {
        let case = self.case(id).await?;
        let mut accepted = case.acceptable();
        accepted.retain(|number| suspects.contains(number));
        let catalog = self.catalog().await?;
        // The book has the latest details, and the cut-outs that the case left out.
        let placed = match catalog.collection(case.book.id) {
            Some(book) => self.locate(std::slice::from_ref(book), &accepted).await?,
            None => accepted.iter().map(|&number| case.entries[number].suspect.clone()).collect(),
        };
        let records = placed.into_iter().map(|placed| placed.record);
        let Some(grown) = self.add_records(archive, records).await? else { return Ok(0) };

        let before = catalog.collection(grown.id).map(|before| (before.id, before.revision()));
        let note_archiving = |case: &mut Case| {
            for &number in &accepted {
                if let Some(entry) = case.entries.get_mut(number) {
                    entry.archived_in = Some(grown.name.clone());
                }
            }
            // What the case itself has added is no reason to run it again.
            for checked in
                case.originals.iter_mut().filter(|it| Some((it.id, it.revision)) == before)
            {
                checked.revision = grown.revision();
            }
        };
        self.amend_case(id, note_archiving).await?;
        Ok(accepted.len())
    }

    pub(super) async fn keep_case(&self, case: &Case) -> Result<()> {
        self.save_case(listing(case), &format2::write_case(case)).await
    }

    /// Starts again if another tab saves the case between our reading and our saving.
    async fn amend_case(&self, id: Id, amend: impl Fn(&mut Case)) -> Result<Case> {
        loop {
            let saved_at = self.catalog().await?.case(id).map(|listed| listed.saved_at);
            let mut case = self.case(id).await?;
            amend(&mut case);
            let is_as_read = |listed: Option<&SavedCase>| listed.map(|it| it.saved_at) == saved_at;
            match self.save_case_if(listing(&case), &format2::write_case(&case), is_as_read).await {
                Err(Error::Changed) => {}
                outcome => return outcome.map(|()| case),
            }
        }
    }
}

fn listing(case: &Case) -> SavedCase {
    let summary = format2::write_case_summary(&case.summary());
    SavedCase { id: case.id, name: case.name.clone(), summary, ..SavedCase::default() }
}

//! Bringing a backup's cases into a library, mark by mark.

use std::collections::BTreeMap;

use samedoku_solver::wording::counted;

use crate::case::Case;
use crate::catalog::{Catalog, SavedCase};
use crate::collection::{Id, Timestamp};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::{Storage, Write};
use crate::stored::{format2, keys};

/// What a restore is about to do to the cases.
#[derive(Default)]
pub(super) struct CasePlan {
    /// Each with when the library's state of it was saved.
    written: Vec<(SavedCase, Vec<u8>, Option<Timestamp>)>,
    /// Those that are deleted here, and come back as they are.
    recovered: Vec<Id>,
    unchanged: usize,
    remarks: Vec<String>,
}

impl<S: Storage> Library<S> {
    /// `ids` gives the library's id for each of the backup's collections that it has.
    pub(super) async fn plan_cases(
        &self,
        catalog: &Catalog,
        cases: Vec<(SavedCase, Vec<u8>)>,
        ids: &BTreeMap<Id, Id>,
    ) -> Result<CasePlan> {
        let mut plan = CasePlan::default();
        for (listed, content) in cases {
            let own_listing = catalog.any_case(listed.id);
            let stored = self.storage.get(&keys::case(listed.id)).await?;
            let own = own_listing.zip(stored).and_then(|(listing, stored)| listing.read(&stored));
            let own_time = own_listing.map(|own| own.saved_at);
            let saved_at = own_time.unwrap_or(0).max(listed.saved_at);
            let other = listed.read(&content).map(|case| case.with_collections(ids));
            let written =
                |case: &Case| (SavedCase { saved_at, ..case.listing() }, format2::write_case(case));
            // A sound state beats a damaged one, whichever is the later.
            let next = match (own, other) {
                (Some(own), Some(other)) => {
                    let merged = own.clone().merged(other);
                    plan.remarks.extend(own.notes_lost_in(&merged).into_iter().map(
                        |(title, note)| {
                            format!(
                                "In “{}”, a later note on {title} replaced this one: {note}",
                                merged.name
                            )
                        },
                    ));
                    (merged != own).then(|| written(&merged))
                }
                (Some(_), None) => {
                    plan.remarks.push(format!(
                        "The case “{}” is damaged in the backup, and stays as it is here.",
                        listed.name
                    ));
                    continue;
                }
                (None, Some(other)) => Some(written(&other)),
                (None, None) => {
                    (own_time < Some(listed.saved_at)).then(|| (listed.clone(), content))
                }
            };
            match next {
                Some((listing, content)) => plan.written.push((listing, content, own_time)),
                None if catalog.case(listed.id).is_none() => plan.recovered.push(listed.id),
                None => plan.unchanged += 1,
            }
        }
        Ok(plan)
    }
}

impl CasePlan {
    /// Puts the cases in the catalog, and gives the writes of their contents.
    pub fn list(&self, catalog: &mut Catalog) -> Result<Vec<Write<'_>>> {
        self.recovered.iter().for_each(|&id| catalog.recover(id));
        let mut writes = Vec::new();
        for (listing, content, own_time) in &self.written {
            if catalog.any_case(listing.id).map(|own| own.saved_at) != *own_time {
                return Err(Error::Changed);
            }
            catalog.put_case(listing.clone());
            writes.push(Write::Put(keys::case(listing.id), content.into()));
        }
        Ok(writes)
    }

    pub fn restored(&self) -> usize {
        self.written.len() + self.recovered.len()
    }

    pub fn remarks(self) -> impl Iterator<Item = String> {
        let unchanged = counted(self.unchanged, "case was", "cases were");
        let unchanged = (self.unchanged > 0)
            .then(|| format!("{unchanged} already here, in the same or a later state."));
        self.remarks.into_iter().chain(unchanged)
    }
}

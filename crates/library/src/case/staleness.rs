//! How a case stands to the library as it is now.

use std::collections::BTreeMap;

use samedoku_solver::wording::counted;

use super::model::{Case, CheckOrder, CheckedCollection};
use crate::catalog::Catalog;
use crate::collection::{Collection, Id};

impl Case {
    /// The order that runs it again, with any new collections. There is none unless its book is still
    /// there, some originals, and all that it has matches in. Those matches would go for good.
    pub fn order_again(&self, catalog: &Catalog) -> Option<CheckOrder> {
        let is_here = |id| catalog.collection(id).is_some();
        let mut matched = self.entries.iter().filter_map(|it| it.found.as_ref()?.original.home);
        let checked = self.originals.iter().map(|checked| checked.id).filter(|&id| is_here(id));
        let originals: Vec<Id> = checked.chain(self.newcomers(catalog).map(|it| it.id)).collect();
        let can_run = is_here(self.book.id)
            && !originals.is_empty()
            && matched.all(|home| is_here(home.collection));
        can_run.then_some(CheckOrder { case: Some(self.id), book: self.book.id, originals })
    }

    /// The collections that may hold originals, and came after its last run.
    fn newcomers<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Collection> {
        catalog.collections.iter().filter(|it| {
            self.originals.iter().all(|checked| checked.id != it.id)
                // Whatever the library holds may answer a dossier.
                && (self.received.is_some() || !self.left_out.contains(&it.id))
                && !catalog.is_book(it.id)
                && !it.is_sample()
        })
    }

    /// Whether the library may hold originals that it has not seen, so that it clears nobody.
    pub fn lacks_originals(&self, catalog: &Catalog) -> bool {
        let has_changed = |checked: &CheckedCollection| {
            catalog.collection(checked.id).is_some_and(|now| now.revision() != checked.revision)
        };
        self.originals.iter().any(has_changed) || self.newcomers(catalog).next().is_some()
    }

    /// Why it is worth running again: a sentence for each collection that has changed or come since.
    pub fn changes_since(&self, catalog: &Catalog) -> Vec<String> {
        let change = |checked: &CheckedCollection| {
            let Some(now) = catalog.collection(checked.id) else {
                return Some(format!("“{}” has been deleted.", checked.name));
            };
            (now.revision() != checked.revision).then(|| {
                match now.puzzles.saturating_sub(checked.puzzles) {
                    0 => format!("“{}” has been edited.", now.name),
                    added => format!(
                        "“{}” has gained {}.",
                        now.name,
                        counted(added, "puzzle", "puzzles")
                    ),
                }
            })
        };
        let changes = self.collections().filter_map(change);
        let new = self.newcomers(catalog).map(|it| format!("“{}” was not searched.", it.name));
        let outdated = "An earlier Samedoku made this case, and cleared puzzles that it had not \
                        read whole or searched at full depth.";
        let outdated = self.clears_the_unchecked().then(|| outdated.into());
        outdated.into_iter().chain(changes).chain(new).collect()
    }

    /// What the case itself does to an archive, which had the revision `before` if it was there, is no
    /// reason to run it again.
    pub(crate) fn follow_archive(&mut self, archive: &Collection, before: Option<u32>) {
        for checked in &mut self.originals {
            if checked.id == archive.id && Some(checked.revision) == before {
                checked.revision = archive.revision();
            }
        }
        self.left_out.extend(before.is_none().then_some(archive.id));
    }

    /// The same case, where `ids` gives other ids for some of its collections.
    pub(crate) fn with_collections(mut self, ids: &BTreeMap<Id, Id>) -> Self {
        let follow = |id: &mut Id| *id = ids.get(id).copied().unwrap_or(*id);
        self.collections_mut().for_each(|it| follow(&mut it.id));
        self.received.iter_mut().for_each(|it| follow(&mut it.cited));
        self.left_out.iter_mut().for_each(follow);
        let homes = self.puzzles_mut().filter_map(|placed| placed.home.as_mut());
        homes.for_each(|home| follow(&mut home.collection));
        self
    }
}

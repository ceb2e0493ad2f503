//! Taking puzzles out of a collection, which is written anew without them.

use samedoku_solver::wording::counted;

use crate::catalog::Catalog;
use crate::changes::{forget, list_written};
use crate::collection::{Collection, Home, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::{Storage, Write};
use crate::stored::keys;
use crate::summary::Summary;
use crate::writer::{CollectionWriter, Traced, traced};

/// A stored collection, parted in two.
pub(crate) struct Parting {
    whole: Collection,
    kept: CollectionWriter,
    pub taken: CollectionWriter,
}

impl<S: Storage> Library<S> {
    /// Takes a puzzle out of its collection, and puts it among the deleted collections.
    pub async fn remove(&self, home: Home) -> Result<()> {
        let whole = self.editable(home.collection).await?;
        if home.index >= whole.puzzles {
            return Err(Error::Changed);
        }
        let parting = self.part(whole, |index, _| index == home.index).await?;
        let removed = self.change(|catalog| {
            let mut writes = parting.list_kept(catalog)?;
            writes.extend(list_written(catalog, std::slice::from_ref(&parting.taken))?);
            catalog.delete(parting.taken.id());
            Ok(writes)
        });
        removed.await.map(drop)
    }

    /// Cuts a draft to its first `kept` puzzles.
    pub async fn shorten(&self, id: Id, kept: usize) -> Result<Summary> {
        let mut whole = self.editable(id).await?;
        if !(1..whole.puzzles).contains(&kept) {
            return Err(Error::Changed);
        }
        whole.gaps.retain(|gap| gap.after <= kept);
        let taken = counted(whole.puzzles - kept, "puzzle", "puzzles");
        let headline = format!("Took {taken} out of “{}”", whole.name);
        let parting = self.part(whole, |index, _| index >= kept).await?;
        self.change(|catalog| parting.list_kept(catalog)).await?;
        Ok(Summary { headline, collections: vec![id], ..Summary::default() })
    }

    /// `is_taken` is asked about each record, after its index.
    pub(crate) async fn part(
        &self,
        whole: Collection,
        is_taken: impl Fn(usize, &Traced) -> bool,
    ) -> Result<Parting> {
        let mut kept = CollectionWriter::like(&whole);
        let mut taken =
            CollectionWriter::new(self.fresh_id(), &format!("Removed from {}", whole.name));
        taken.collection.details.clone_from(&whole.details);
        taken.collection.ownership = whole.ownership;
        let mut unused_files = whole.books.files.clone();
        for span in whole.spans() {
            let chunk = self.chunk(&span).await?;
            for index in 0..chunk.len() {
                let mut record = traced(&chunk, index);
                self.load_cut_out(&span, index, &mut record.0).await?;
                if is_taken(span.first + index, &record) {
                    let Collection { gaps, puzzles, .. } = &mut kept.collection;
                    gaps.iter_mut()
                        .filter(|gap| gap.after > *puzzles)
                        .for_each(|gap| gap.after -= 1);
                    taken.push_traced(record);
                } else {
                    unused_files.retain(|file| !file.holds(&record.0));
                    kept.push_traced(record);
                }
            }
        }
        kept.collection.books.files.retain(|file| !unused_files.contains(file));
        kept.close();
        taken.close();
        Ok(Parting { whole, kept, taken })
    }
}

impl Parting {
    /// Puts what is kept in the place of the whole, and gives the writes for that.
    pub fn list_kept(&self, catalog: &mut Catalog) -> Result<Vec<Write<'_>>> {
        let id = self.whole.id;
        let listed = catalog.collection_mut(id)?;
        if listed.bookkeeping.seals != self.whole.bookkeeping.seals {
            return Err(Error::Changed);
        }
        if self.kept.collection.puzzles == 0 {
            return Ok(vec![forget(catalog, id)]);
        }
        let before = std::mem::replace(listed, self.kept.collection.clone());
        listed.take_later_labels(&before);
        Ok([vec![Write::DeleteAll(keys::content(id))], self.kept.writes()].concat())
    }
}

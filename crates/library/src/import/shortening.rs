//! Taking back what was last added to a draft.

use samedoku_solver::wording::counted;

use crate::changes::{Destination, forget, list_written};
use crate::collection::Id;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::Storage;
use crate::summary::Summary;
use crate::writer::traced;

impl<S: Storage> Library<S> {
    /// Replaces a draft by a new one with its first `kept` puzzles.
    pub async fn shorten(&self, id: Id, kept: usize) -> Result<Summary> {
        let whole = self.editable(id).await?;
        if !(1..whole.puzzles).contains(&kept) {
            return Err(Error::Changed);
        }
        let mut writer = self.writer(&Destination::Draft(whole.name.clone())).await?;
        writer.collection.details.clone_from(&whole.details);
        writer.collection.ownership = whole.ownership;
        writer.collection.gaps =
            whole.gaps.iter().filter(|gap| gap.after <= kept).cloned().collect();
        for span in whole.spans().iter().take_while(|span| span.first < kept) {
            let chunk = self.chunk(span).await?;
            for index in 0..chunk.len().min(kept - span.first) {
                let (mut record, edit) = traced(&chunk, index);
                self.load_cut_out(span, index, &mut record).await?;
                writer.push_traced((record, edit));
            }
        }
        writer.close();
        let replaced = self.change_making_room(|catalog| {
            if !catalog.drafts.contains(&whole) {
                return Err(Error::Changed);
            }
            let mut writes = vec![forget(catalog, id)];
            writes.extend(list_written(catalog, std::slice::from_ref(&writer))?);
            Ok(writes)
        });
        replaced.await?;
        let taken = counted(whole.puzzles - kept, "puzzle", "puzzles");
        Ok(Summary {
            headline: format!("Took {taken} out of “{}”", whole.name),
            collections: vec![writer.id()],
            ..Summary::default()
        })
    }
}

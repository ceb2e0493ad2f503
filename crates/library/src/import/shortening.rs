//! Taking back what was last added to a collection.

use samedoku_solver::wording::counted;

use crate::changes::list_drafts;
use crate::collection::{Collection, Id};
use crate::draft::{Draft, traced};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::Storage;
use crate::summary::Summary;

impl<S: Storage> Library<S> {
    /// Replaces a collection by its first `kept` puzzles. Cases and backups rely on puzzles never
    /// leaving a collection, so a new one takes its name, and it is deleted.
    pub async fn shorten(&self, id: Id, kept: usize) -> Result<Summary> {
        let whole = self.editable(id).await?;
        if !(1..whole.puzzles).contains(&kept) {
            return Err(Error::Changed);
        }
        let mut draft = Draft::new(self.fresh_id(), &whole.name);
        draft.collection.details.clone_from(&whole.details);
        draft.collection.ownership = whole.ownership;
        draft.collection.gaps =
            whole.gaps.iter().filter(|gap| gap.after <= kept).cloned().collect();
        for span in whole.spans().iter().take_while(|span| span.first < kept) {
            let chunk = self.chunk(span).await?;
            for index in 0..chunk.len().min(kept - span.first) {
                let (mut record, edit) = traced(&chunk, index);
                self.load_cut_out(span, index, &mut record).await?;
                draft.push_traced((record, edit));
            }
        }
        draft.close();
        let replaced = self.change_making_room(|catalog| {
            if catalog.collection(id).map(Collection::revision) != Some(whole.revision()) {
                return Err(Error::Changed);
            }
            catalog.delete(id);
            let writes = list_drafts(catalog, std::slice::from_ref(&draft))?;
            if catalog.is_book(id) {
                catalog.note_book(draft.id());
            }
            Ok(writes)
        });
        replaced.await?;
        let taken = counted(whole.puzzles - kept, "puzzle", "puzzles");
        Ok(Summary {
            headline: format!("Took {taken} out of “{}”", whole.name),
            remarks: vec!["The Library keeps it as it was under Deleted.".into()],
            collections: vec![draft.id()],
            ..Summary::default()
        })
    }
}

//! From format 1 to format 2, a collection at a time.
//!
//! Each is converted in one transaction, and until then is read as format 1. So the library is
//! whole wherever the work stops, and the next opening takes it up again.

use crate::collection::Collection;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::storage::{Storage, Write};
use crate::stored::{format2, keys};

impl<S: Storage> Library<S> {
    /// Converts all that is in an older format, as far as it can be.
    pub async fn migrate(&self) -> Result<()> {
        for collection in &self.catalog().await?.collections {
            match self.converted(collection).await {
                Ok(_) | Err(Error::Full | Error::Changed | Error::DamagedCollection(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The collection in format 2. Grids and keys are alike in both formats, and stay in place.
    pub(crate) async fn converted(&self, collection: &Collection) -> Result<Collection> {
        let (id, mut converted) = (collection.id, collection.clone());
        if !collection.is_unconverted() {
            return Ok(converted);
        }
        let mut writes = Vec::new();
        for span in collection.spans() {
            let packed = format2::write_chunk(&self.chunk(&span).await?);
            converted.bookkeeping.seals.push(packed.seal());
            writes.push(Write::Delete(keys::format1_notes(id, span.chunk)));
            writes.push(Write::Put(keys::notes(id, span.chunk), packed.notes.into()));
        }
        let saved = self.change(|catalog| {
            let listed = catalog.collection_mut(id)?;
            if listed != collection {
                return Err(Error::Changed);
            }
            listed.clone_from(&converted);
            Ok(writes.clone())
        });
        saved.await?;
        Ok(converted)
    }
}

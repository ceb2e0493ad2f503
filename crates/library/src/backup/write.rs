//! Making a backup.

use super::frame::{frame, heading};
use crate::collection::spans;
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::storage::Storage;
use crate::stored::{format2, keys};

impl<S: Storage> Library<S> {
    /// Hands `write` a backup of all collections and cases, a piece at a time.
    pub async fn back_up(
        &self,
        write: &mut dyn FnMut(&[u8]) -> Result<()>,
        monitor: &impl Monitor,
    ) -> Result<()> {
        let catalog = self.catalog().await?;
        write(&[heading(), frame(&format2::write_backup_catalog(&catalog))].concat())?;
        let spans = spans(&catalog.collections);
        for (done, span) in spans.iter().enumerate() {
            let packed = format2::write_chunk(&self.chunk(span).await?);
            let folder = keys::cut_outs(span.collection.id, span.chunk);
            let stored = self.storage.get_all(&folder).await?;
            let cut_outs: Vec<(usize, &[u8])> = stored
                .iter()
                .filter_map(|(key, jpeg)| Some((key[folder.len()..].parse().ok()?, &jpeg[..])))
                .collect();
            let contents = [packed.grids, packed.notes, format2::write_cut_outs(&cut_outs)];
            write(&contents.map(|content| frame(&content)).concat())?;
            monitor.advance(Stage::Writing, done as f64 / spans.len() as f64).await?;
        }
        for case in &catalog.cases {
            write(&frame(&self.case_content(case.id).await?))?;
        }
        // A backup is most needed when the storage is full, and so cannot note it.
        let _ = self.note_backup(&catalog).await;
        Ok(())
    }
}

//! A collection as a file.

use serde::{Deserialize, Serialize};

use crate::collection::Collection;
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::overlap::REPEATS;
use crate::storage::Storage;
use crate::table::{CsvTable, RECORD_COLUMNS, one_word, record_cells};

/// The forms in which a collection is exported. Puzzles are always as published.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    /// A puzzle to a line.
    List,
    /// CSV, with all details.
    Table,
    /// The same, without each puzzle that is an earlier one in any disguise.
    TableWithoutRepeats,
}

impl<S: Storage> Library<S> {
    /// Hands `write` the file a piece at a time, and says how many repeats were left out.
    pub async fn export(
        &self,
        collection: &Collection,
        form: Export,
        write: &mut dyn FnMut(&[u8]) -> Result<()>,
        monitor: &impl Monitor,
    ) -> Result<usize> {
        let mut families = None;
        if form == Export::TableWithoutRepeats {
            let collections = std::slice::from_ref(collection);
            families = Some(self.families(collections, REPEATS, monitor).await?);
        }
        let is_kept = |index| families.as_ref().is_none_or(|families| !families.is_repeat(index));
        let mut table = CsvTable::new(RECORD_COLUMNS);
        for span in collection.spans() {
            let chunk = self.chunk(&span).await?;
            let kept = (0..chunk.len()).filter(|index| is_kept(span.first + index));
            if form == Export::List {
                let lines =
                    kept.map(|index| one_word(&chunk.puzzle(index), &self.app_address) + "\n");
                write(lines.collect::<String>().as_bytes())?;
            } else {
                kept.for_each(|index| {
                    table.row(record_cells(&chunk.record(index), &self.app_address))
                });
                write(&table.take())?;
            }
            monitor.advance(Stage::Writing, span.first as f64 / collection.puzzles as f64).await?;
        }
        Ok(families.map_or(0, |families| families.repeats()))
    }
}

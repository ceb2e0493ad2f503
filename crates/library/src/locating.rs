//! Looking stored records up by their numbers.

use samedoku_puzzle::Record;

use crate::case::Case;
use crate::collection::{CHUNK_PUZZLES, Collection, Home, Span, spans};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::placed::Placed;
use crate::storage::Storage;
use crate::stored::keys;

impl<S: Storage> Library<S> {
    /// The records with these numbers among some collections, in this order. Those that were read
    /// from pictures have their cut-outs. Each chunk is loaded at most once.
    pub async fn locate(
        &self,
        collections: &[Collection],
        numbers: &[usize],
    ) -> Result<Vec<Placed>> {
        let spans = spans(collections);
        let end = spans.last().map_or(0, |last| last.first + last.puzzles());
        let mut wanted = vec![Vec::new(); spans.len()];
        for (position, &number) in numbers.iter().enumerate() {
            if number >= end {
                return Err(Error::Changed);
            }
            wanted[spans.partition_point(|span| span.first <= number) - 1].push(position);
        }
        let mut found = vec![Placed::default(); numbers.len()];
        for (span, positions) in spans.iter().zip(wanted).filter(|(_, wanted)| !wanted.is_empty()) {
            let chunk = self.chunk(span).await?;
            for position in positions {
                let index = numbers[position] - span.first;
                let mut record = chunk.record(index);
                if record.origin().picture().is_some() {
                    self.load_cut_out(span, index, &mut record).await?;
                }
                found[position] = Placed::at(span, index, record);
            }
        }
        Ok(found)
    }

    /// Gives the record at `index` of a span its cut-out, if one is stored.
    pub(crate) async fn load_cut_out(
        &self,
        span: &Span<'_>,
        index: usize,
        record: &mut Record,
    ) -> Result<()> {
        if let Some(cut_out) = record.cut_out_mut() {
            let key = keys::cut_out(span.collection.id, span.chunk, index);
            *cut_out = self.storage.get(&key).await?.map(Into::into);
        }
        Ok(())
    }

    /// Gives both puzzles of these entries their cut-outs, where their collections still have them.
    /// A case keeps none of a PDF's text, since it would be many times as large.
    pub async fn add_cut_outs(&self, case: &mut Case, entries: &[usize]) -> Result<()> {
        let catalog = self.catalog().await?;
        for &number in entries {
            for placed in case.entries[number].pair_mut().filter(|it| it.record.cut_out().is_none())
            {
                let Some(Home { collection, index }) = placed.home else { continue };
                let Some(collection) = catalog.collection(collection) else { continue };
                let now = self.locate(std::slice::from_ref(collection), &[index]).await;
                let is_same = |now: &Placed| {
                    now.record.puzzle() == placed.record.puzzle()
                        && now.record.origin().place() == placed.record.origin().place()
                };
                if now.is_ok_and(|now| now.iter().all(is_same)) {
                    let span = collection.spans()[index / CHUNK_PUZZLES];
                    self.load_cut_out(&span, index % CHUNK_PUZZLES, &mut placed.record).await?;
                }
            }
        }
        Ok(())
    }

    /// The record that is stored at `home`, as [`Self::locate`] gives it.
    pub async fn record_at(&self, home: Home) -> Result<Placed> {
        let collection = self.catalog().await?.collection(home.collection).cloned();
        let mut found = self.locate(collection.as_slice(), &[home.index]).await?;
        found.pop().ok_or(Error::Changed)
    }
}

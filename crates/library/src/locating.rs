//! Looking stored records up by their numbers.

use samedoku_puzzle::Record;

use crate::collection::{Collection, Home, Span, spans};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::placed::Placed;
use crate::storage::Storage;
use crate::stored::keys;
use crate::writer::cut_out_mut;

impl<S: Storage> Library<S> {
    /// The records with these numbers among some collections, in this order, with their cut-outs.
    /// Each chunk is loaded at most once.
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
                self.load_cut_out(span, index, &mut record).await?;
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
        if let Some(cut_out) = cut_out_mut(record) {
            let key = keys::cut_out(span.collection.id, span.chunk, index);
            *cut_out = self.storage.get(&key).await?.map(Into::into);
        }
        Ok(())
    }

    /// The record that is stored at `home`, with its cut-out.
    pub async fn record_at(&self, home: Home) -> Result<Placed> {
        let collection = self.catalog().await?.collection(home.collection).cloned();
        let mut found = self.locate(collection.as_slice(), &[home.index]).await?;
        found.pop().ok_or(Error::Changed)
    }
}

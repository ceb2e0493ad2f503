//! What makes the next search quick: grids kept in memory, and keys kept in the storage.

use std::cell::RefCell;
use std::rc::Rc;

use samedoku_solver::collection::KeyKind;

use crate::collection::{CHUNK_PUZZLES, Collection, Id, Span, spans};
use crate::error::Result;
use crate::library::{Library, SharedBlock, is_current};
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::{Storage, Write};
use crate::stored::keys;
use crate::variants::Index;

/// About a millisecond of work.
const KEYS_AT_A_TIME: usize = 64;
const VARIANTS_AT_A_TIME: usize = 8;

fn cache_key(span: &Span) -> (Id, usize, u32) {
    (span.collection.id, span.chunk, span.seal().unwrap_or_default().grids)
}

fn index_key(span: &Span) -> (Id, usize, [u32; 2]) {
    let seal = span.seal().unwrap_or_default();
    (span.collection.id, span.chunk, [seal.grids, seal.notes])
}

impl<S: Storage> Library<S> {
    /// From now on, keeps in memory only the grids that this shard owns.
    pub fn work_as(&self, shard: Shard) {
        self.shard.set(shard);
    }

    /// The grids of a chunk, with any keys that they already have.
    pub async fn block(&self, span: &Span<'_>) -> Result<SharedBlock> {
        if let Some(block) = self.blocks.borrow().get(&cache_key(span)) {
            return Ok(block.clone());
        }
        let block = Rc::new(RefCell::new(self.stored_block(span).await?));
        if self.shard.get().owns(span) {
            self.blocks.borrow_mut().insert(cache_key(span), block.clone());
        }
        Ok(block)
    }

    /// The grids of a chunk with all keys of these kinds: the stored ones, or new ones, which are
    /// then stored.
    pub async fn keyed_block(
        &self,
        span: &Span<'_>,
        kinds: &[KeyKind],
        monitor: &impl Monitor,
    ) -> Result<SharedBlock> {
        let block = self.block(span).await?;
        for &kind in kinds {
            if block.borrow_mut().fill_keys(kind, 0) {
                continue;
            }
            let key = keys::look_up_keys(span.collection.id, span.chunk, kind);
            let stored = self.storage.get(&key).await?;
            if stored.is_none_or(|stored| block.borrow_mut().load_keys(kind, &stored).is_err()) {
                while !block.borrow_mut().fill_keys(kind, KEYS_AT_A_TIME) {
                    monitor.pause().await?;
                }
                let bytes = block.borrow().key_bytes(kind);
                self.keep(span, key, &bytes).await;
            }
        }
        Ok(block)
    }

    /// The index of a chunk's variants: from memory, from the storage, or new and then stored.
    pub async fn variant_index(
        &self,
        span: &Span<'_>,
        monitor: &impl Monitor,
    ) -> Result<Rc<Index>> {
        if span.collection.variants == 0 {
            return Ok(Rc::default());
        }
        if let Some(index) = self.indexes.borrow().get(&index_key(span)) {
            return Ok(index.clone());
        }
        let stored = self.derived(span, &Index::stored_name()).await?;
        let index = match stored.and_then(|bytes| Index::from_bytes(&bytes)) {
            Some(index) => Rc::new(index),
            None => Rc::new(self.index_variants(span, monitor).await?),
        };
        self.indexes.borrow_mut().insert(index_key(span), index.clone());
        Ok(index)
    }

    async fn index_variants(&self, span: &Span<'_>, monitor: &impl Monitor) -> Result<Index> {
        let mut index = Index::default();
        for (place, puzzle) in self.chunk(span).await?.variants() {
            index.push(place, puzzle);
            if index.entries().len().is_multiple_of(VARIANTS_AT_A_TIME) {
                let share =
                    (span.chunk * CHUNK_PUZZLES + place) as f64 / span.collection.puzzles as f64;
                monitor.advance(Stage::Indexing, share).await?;
            }
        }
        self.keep_derived(span, &Index::stored_name(), &index.to_bytes()).await;
        Ok(index)
    }

    /// Fills in the keys of the chunks that this shard owns. The others find them in the storage.
    pub async fn fill_own_keys(
        &self,
        spans: &[Span<'_>],
        kind: KeyKind,
        monitor: &impl Monitor,
    ) -> Result<()> {
        let stage = if kind == KeyKind::Form { Stage::Indexing } else { Stage::Solving };
        for (done, span) in spans.iter().enumerate() {
            if self.shard.get().owns(span)
                && !self.block(span).await?.borrow_mut().fill_keys(kind, 0)
            {
                monitor.report(stage, done as f64 / spans.len() as f64);
                self.keyed_block(span, &[kind], monitor).await?;
            }
        }
        Ok(())
    }

    /// Does ahead of time what the first searches of these collections would have to do, and lets
    /// go of all other grids.
    pub async fn prepare(
        &self,
        collections: &[Collection],
        shard: Shard,
        monitor: &impl Monitor,
    ) -> Result<()> {
        self.work_as(shard);
        let mut own = spans(collections);
        own.retain(|span| shard.owns(span));
        self.blocks.borrow_mut().retain(|key, _| own.iter().any(|span| cache_key(span) == *key));
        self.indexes.borrow_mut().retain(|key, _| own.iter().any(|span| index_key(span) == *key));
        for (done, span) in own.iter().enumerate() {
            self.block(span).await?.borrow().prepare();
            self.variant_index(span, monitor).await?;
            monitor.advance(Stage::Loading, done as f64 / own.len() as f64).await?;
        }
        self.fill_own_keys(&own, KeyKind::Solution, monitor).await
    }

    /// What [`Self::keep_derived`] kept under this name, unless the chunk has changed since.
    pub async fn derived(&self, span: &Span<'_>, name: &str) -> Result<Option<Vec<u8>>> {
        self.storage.get(&(keys::derived(span.collection.id, span.chunk) + name)).await
    }

    /// Keeps something that was worked out from a chunk. A new meaning needs a new name.
    pub async fn keep_derived(&self, span: &Span<'_>, name: &str, bytes: &[u8]) {
        self.keep(span, keys::derived(span.collection.id, span.chunk) + name, bytes).await;
    }

    /// It can be worked out again, so a failure to keep it is no error.
    async fn keep(&self, span: &Span<'_>, key: String, bytes: &[u8]) {
        let write = Write::Put(key, bytes.into());
        let kept = self.change(|catalog| {
            Ok(is_current(catalog, span).then(|| write.clone()).into_iter().collect())
        });
        let _ = kept.await;
    }
}

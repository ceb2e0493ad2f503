//! What makes the next search quick: grids kept in memory, and keys kept in the storage.

use std::rc::Rc;

use samedoku_search::check::Phase;
use samedoku_search::{List, Variant, only_solution};
use samedoku_solver::collection::{Block, KeyKind};

use crate::collection::{CHUNK_PUZZLES, Collection, Span, spans};
use crate::error::Result;
use crate::library::{Library, ListKey, is_current};
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::{Storage, Write};
use crate::stored::{checksum, keys};

/// About a millisecond of work.
const KEYS_AT_A_TIME: usize = 64;
const VARIANTS_AT_A_TIME: usize = 8;

/// A variant's clues are among the notes.
fn cache_key(span: &Span) -> ListKey {
    let seal = span.seal().unwrap_or_default();
    let notes = if span.collection.variants > 0 { seal.notes } else { 0 };
    (span.collection.id, span.chunk, [seal.grids, notes])
}

fn has_keys(list: &List, kind: KeyKind) -> bool {
    list.grids.keys(kind).len() == list.len()
}

impl<S: Storage> Library<S> {
    /// From now on, keeps in memory only the lists that this shard owns.
    pub fn work_as(&self, shard: Shard) {
        self.shard.set(shard);
    }

    /// A chunk as a search needs it, with all keys of these kinds: the stored ones, or new ones,
    /// which are then stored.
    pub(crate) async fn list(
        &self,
        span: &Span<'_>,
        kinds: &[KeyKind],
        monitor: &impl Monitor,
    ) -> Result<Rc<List>> {
        let cached = self.lists.borrow().get(&cache_key(span)).cloned();
        let mut list = match cached {
            Some(list) => list,
            None => {
                let (mut grids, variants) =
                    (self.stored_block(span).await?, self.variants(span, monitor).await?);
                Variant::set_aside_in(&mut grids, &variants);
                Rc::new(List { grids, variants })
            }
        };
        for &kind in kinds {
            if has_keys(&list, kind) {
                continue;
            }
            let grids = &mut Rc::make_mut(&mut list).grids;
            let key = keys::look_up_keys(span.collection.id, span.chunk, kind);
            let stored = self.storage.get(&key).await?;
            if stored.is_none_or(|stored| grids.load_keys(kind, &stored).is_err()) {
                while !grids.fill_keys(kind, KEYS_AT_A_TIME) {
                    monitor.pause().await?;
                }
                self.keep(span, key, &grids.key_bytes(kind)).await;
            }
        }
        if self.shard.get().owns(span) {
            self.lists.borrow_mut().insert(cache_key(span), list.clone());
        }
        Ok(list)
    }

    /// The solutions of a chunk's `list` if a phase wants them: from the storage, or new and then
    /// stored. They are as large as the grids, and so do not stay in memory.
    pub(crate) async fn solutions_for(
        &self,
        phase: &Phase,
        span: &Span<'_>,
        list: &List,
        monitor: &impl Monitor,
    ) -> Result<Option<Block>> {
        if !phase.wants_solutions {
            return Ok(None);
        }
        let key = format!("{}solved", keys::derived(span.collection.id, span.chunk));
        let read = |bytes: Vec<u8>| Block::from_bytes(checksum::verified(&bytes)?).ok();
        let stored = self.storage.get(&key).await?.and_then(read);
        if let Some(stored) = stored.filter(|stored| stored.len() == list.len()) {
            return Ok(Some(stored));
        }
        let mut solutions = Block::default();
        for grid in list.grids.grids() {
            solutions.push(&only_solution(&grid));
            if solutions.len().is_multiple_of(KEYS_AT_A_TIME) {
                monitor.pause().await?;
            }
        }
        self.keep(span, key, &checksum::appended(solutions.as_bytes().into())).await;
        Ok(Some(solutions))
    }

    /// All puzzles of some collections as one list.
    pub(crate) async fn whole_list(
        &self,
        collections: &[Collection],
        kinds: &[KeyKind],
        monitor: &impl Monitor,
    ) -> Result<List> {
        let (mut whole, spans) = (List::default(), spans(collections));
        for (done, span) in spans.iter().enumerate() {
            whole.append(&self.list(span, kinds, monitor).await?.part(0));
            monitor.advance(Stage::Indexing, done as f64 / spans.len() as f64).await?;
        }
        Ok(whole)
    }

    /// A chunk's variants: from the storage, or new and then stored.
    async fn variants(&self, span: &Span<'_>, monitor: &impl Monitor) -> Result<Vec<Variant>> {
        let mut variants = Vec::new();
        if span.collection.variants == 0 {
            return Ok(variants);
        }
        let key = format!(
            "{}variants-{}",
            keys::derived(span.collection.id, span.chunk),
            Variant::version()
        );
        let read = |bytes: Vec<u8>| postcard::from_bytes(checksum::verified(&bytes)?).ok();
        if let Some(stored) = self.storage.get(&key).await?.and_then(read) {
            return Ok(stored);
        }
        for (place, puzzle) in self.chunk(span).await?.variants() {
            variants.push(Variant::new(place, puzzle));
            if variants.len().is_multiple_of(VARIANTS_AT_A_TIME) {
                let share =
                    (span.chunk * CHUNK_PUZZLES + place) as f64 / span.collection.puzzles as f64;
                monitor.advance(Stage::Indexing, share).await?;
            }
        }
        let bytes = postcard::to_allocvec(&variants).expect("plain data serializes");
        self.keep(span, key, &checksum::appended(bytes)).await;
        Ok(variants)
    }

    /// Fills in the keys of the chunks that this shard owns. The others find them in the storage.
    pub(crate) async fn fill_own_keys(
        &self,
        spans: &[Span<'_>],
        kind: KeyKind,
        monitor: &impl Monitor,
    ) -> Result<()> {
        let stage = if kind == KeyKind::Form { Stage::Indexing } else { Stage::Solving };
        for (done, span) in spans.iter().enumerate() {
            if self.shard.get().owns(span)
                && !has_keys(&*self.list(span, &[], monitor).await?, kind)
            {
                monitor.report(stage, done as f64 / spans.len() as f64);
                self.list(span, &[kind], monitor).await?;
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
        self.lists.borrow_mut().retain(|key, _| own.iter().any(|span| cache_key(span) == *key));
        for (done, span) in own.iter().enumerate() {
            self.list(span, &[], monitor).await?.grids.prepare();
            monitor.advance(Stage::Loading, done as f64 / own.len() as f64).await?;
        }
        self.fill_own_keys(&own, KeyKind::Solution, monitor).await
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

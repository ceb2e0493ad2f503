//! The library itself: reading its catalog and its chunks, and the one way to change them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use samedoku_search::List;
use samedoku_solver::Random;
use samedoku_solver::collection::Block;

use crate::catalog::{Catalog, check_limits};
use crate::chunk::{Chunk, Inheritance};
use crate::collection::{Id, Span, Timestamp};
use crate::error::{Error, Result};
use crate::shard::Shard;
use crate::storage::{Storage, Values, Write};
use crate::stored::{format1, format2, keys};

/// A collection, a chunk, and the checksums of what a search needs of it.
pub(crate) type ListKey = (Id, usize, [u32; 2]);

/// Collections and cases in a [`Storage`]. Any number of libraries may share one storage.
pub struct Library<S> {
    pub(crate) storage: S,
    clock: fn() -> Timestamp,
    /// In seconds.
    pub(crate) utc_offset: fn() -> i32,
    /// Where the links of its exports lead.
    pub(crate) app_address: String,
    random: RefCell<Random>,
    /// Decides which lists stay in memory.
    pub(crate) shard: Cell<Shard>,
    pub(crate) lists: RefCell<BTreeMap<ListKey, Rc<List>>>,
}

impl<S: Storage> Library<S> {
    /// Ids are drawn from `seed`, which must differ between any two libraries.
    pub fn new(storage: S, clock: fn() -> Timestamp, seed: u64) -> Self {
        let (random, shard) = (RefCell::new(Random::new(seed)), Cell::new(Shard::WHOLE));
        let (app_address, lists) = Default::default();
        Self { storage, clock, utc_offset: || 0, app_address, random, shard, lists }
    }

    /// Dates its cases by the user's clocks, which are so many seconds ahead of UTC.
    pub fn with_utc_offset(self, utc_offset: fn() -> i32) -> Self {
        Self { utc_offset, ..self }
    }

    /// Has the links of its exports lead to the app at this address.
    pub fn with_app_address(self, app_address: String) -> Self {
        Self { app_address, ..self }
    }

    /// Where it is kept.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// An id for a new collection or case.
    pub fn fresh_id(&self) -> Id {
        self.random.borrow_mut().below(Id::MAX as usize) as Id
    }

    /// The time by its clock.
    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// What it holds now.
    pub async fn catalog(&self) -> Result<Catalog> {
        self.read_catalog(&self.storage.get_all(keys::CATALOG).await?).await
    }

    /// A collection of format 1 is listed until its notes are gone: converted, or deleted.
    async fn read_catalog(&self, values: &Values) -> Result<Catalog> {
        let mut catalog = format2::read_catalog(values).ok_or(Error::DamagedCatalog)?;
        if let Some(bytes) = values.get(keys::CATALOG) {
            for collection in format1::read_catalog(bytes).ok_or(Error::DamagedCatalog)? {
                if self.storage.get(&keys::format1_notes(collection.id, 0)).await?.is_some() {
                    catalog.collections.push(collection);
                }
            }
            // Another tab may have converted one in the meantime.
            let latest = self.storage.get_all(keys::CATALOG).await?;
            if latest != *values {
                return Box::pin(self.read_catalog(&latest)).await;
            }
        }
        for listed in [&mut catalog.collections, &mut catalog.drafts] {
            listed.sort_by_key(|collection| collection.bookkeeping.position);
        }
        Ok(catalog)
    }

    /// Saves the catalog as `edit` leaves it, along with the writes that `edit` gives: all or
    /// nothing. Where another tab came between, it starts again from that tab's catalog.
    pub(crate) async fn change<'a>(
        &self,
        edit: impl Fn(&mut Catalog) -> Result<Vec<Write<'a>>>,
    ) -> Result<Catalog> {
        loop {
            let before = self.storage.get_all(keys::CATALOG).await?;
            let mut catalog = self.read_catalog(&before).await?;
            let mut writes = edit(&mut catalog)?;
            check_limits(catalog.collections.len(), catalog.puzzles())?;

            let after = format2::write_catalog(&catalog);
            let needs_format1 = catalog.collections.iter().any(|listed| listed.is_unconverted());
            let is_kept =
                |key: &str| after.contains_key(key) || key == keys::CATALOG && needs_format1;
            writes.extend(before.keys().filter(|key| !is_kept(key)).cloned().map(Write::Delete));
            let changed = after.into_iter().filter(|(key, value)| before.get(key) != Some(value));
            writes.extend(changed.map(|(key, value)| Write::Put(key, value.into())));
            if writes.is_empty() || self.storage.commit(keys::CATALOG, &before, &writes).await? {
                return Ok(catalog);
            }
        }
    }

    /// The records of a chunk, without their cut-outs.
    pub async fn chunk(&self, span: &Span<'_>) -> Result<Chunk> {
        let (id, seal) = (span.collection.id, span.seal());
        let grids = self.grid_bytes(span).await?;
        let chunk = if let Some(seal) = seal {
            let notes = self.storage.get(&keys::notes(id, span.chunk)).await?;
            let notes = notes.filter(|notes| crc32fast::hash(notes) == seal.notes);
            notes.and_then(|notes| format2::read_chunk(&grids, &notes))
        } else {
            let notes = self.storage.get(&keys::format1_notes(id, span.chunk)).await?;
            notes.and_then(|notes| format1::read_chunk(&grids, &notes))
        };
        match chunk {
            Some(chunk) => Ok(Chunk { shared: Inheritance::of(span.collection), ..chunk }),
            None => Err(self.fault(span).await),
        }
    }

    pub(crate) async fn stored_block(&self, span: &Span<'_>) -> Result<Block> {
        match Block::from_bytes(&self.grid_bytes(span).await?) {
            Ok(block) => Ok(block),
            Err(_) => Err(self.fault(span).await),
        }
    }

    async fn grid_bytes(&self, span: &Span<'_>) -> Result<Vec<u8>> {
        let is_sound = |grids: &Vec<u8>| {
            grids.len() == span.puzzles() * Block::GRID_BYTES
                && span.seal().is_none_or(|seal| crc32fast::hash(grids) == seal.grids)
        };
        let grids = self.storage.get(&keys::grids(span.collection.id, span.chunk)).await?;
        match grids.filter(is_sound) {
            Some(grids) => Ok(grids),
            None => Err(self.fault(span).await),
        }
    }

    /// Why a chunk is not as its span says.
    async fn fault(&self, span: &Span<'_>) -> Error {
        match self.catalog().await {
            Ok(catalog) if is_current(&catalog, span) => {
                Error::DamagedCollection(span.collection.name.clone())
            }
            Ok(_) => Error::Changed,
            Err(error) => error,
        }
    }
}

/// Whether the catalog still has the chunk as its span says.
pub(crate) fn is_current(catalog: &Catalog, span: &Span) -> bool {
    let listed = catalog.all_collections().find(|listed| listed.id == span.collection.id);
    listed.is_some_and(|collection| Span { collection, ..*span }.seal() == span.seal())
}

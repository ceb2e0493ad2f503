//! Changes to a collection's puzzles that are not yet saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use samedoku_puzzle::Record;
use samedoku_solver::collection::KeyKind;

use crate::chunk::{Aside, Chunk, EditTrace};
use crate::collection::{Bookkeeping, CHUNK_PUZZLES, Collection, Id, Seal};
use crate::storage::Write;
use crate::stored::format2::{self, Packed};
use crate::stored::keys;

/// The most bytes of cut-outs that one collection keeps: those of about 4,000 puzzles.
pub const CUT_OUT_BUDGET: usize = 64_000_000;

/// A new collection, or a new state of a stored one.
#[derive(Debug, Default)]
pub struct CollectionWriter {
    /// As it will be listed.
    pub(crate) collection: Collection,
    /// The chunks of the stored state that it continues, if any.
    pub(crate) continues: Option<Vec<Seal>>,
    /// Whether a new collection is listed as a draft.
    pub(crate) is_draft: bool,
    /// The chunks that are new or changed.
    pub(crate) chunks: BTreeMap<usize, Packed>,
    /// The new cut-outs, by their puzzles' indices in the collection.
    pub(crate) cut_outs: BTreeMap<usize, Arc<[u8]>>,
    /// How many cut-outs were beyond the budget.
    pub(crate) dropped_cut_outs: usize,
    /// The last chunk, while it has room.
    open: Chunk,
}

/// A record with the trace of its edits, as it is carried from one chunk to another.
pub(crate) type Traced = (Record, Option<EditTrace>);

impl CollectionWriter {
    pub(crate) fn new(id: Id, name: &str) -> Self {
        let collection = Collection { id, name: name.into(), ..Collection::default() };
        Self { collection, ..Self::default() }
    }

    /// For a collection that is labelled as `listed` is, and has no puzzles yet.
    pub(crate) fn like(listed: &Collection) -> Self {
        let Collection { id, name, details, books, ownership, gaps, bookkeeping, .. } =
            listed.clone();
        let bookkeeping = Bookkeeping { seals: Vec::new(), cut_out_bytes: 0, ..bookkeeping };
        let (books, none) = (books.emptied(), Collection::default());
        let collection =
            Collection { id, name, details, books, ownership, gaps, bookkeeping, ..none };
        Self { collection, ..Self::default() }
    }

    /// `open` is the collection's last chunk if that has room, or else empty.
    pub(crate) fn continuing(collection: Collection, open: Chunk) -> Self {
        let continues = Some(collection.bookkeeping.seals.clone());
        Self { collection, continues, open, ..Self::default() }
    }

    /// The collection's id.
    pub fn id(&self) -> Id {
        self.collection.id
    }

    /// Adds a record at the end.
    pub fn push(&mut self, record: Record) {
        self.push_traced((record, None));
    }

    pub(crate) fn push_traced(&mut self, (mut record, edit): Traced) {
        if let Some(cut_out) = record.cut_out_mut().and_then(Option::take) {
            self.keep_cut_out(self.collection.puzzles, cut_out);
        }
        self.collection.books.count(self.collection.puzzles, &record);
        let mut open = std::mem::take(&mut self.open);
        self.put(&mut open, (record, edit));
        self.collection.puzzles += 1;
        if open.len() == CHUNK_PUZZLES {
            self.pack(self.collection.puzzles / CHUNK_PUZZLES - 1, &open);
        } else {
            self.open = open;
        }
    }

    /// Replaces some records of the stored chunk `number`, by their indices there. Their cut-outs
    /// stay. Call it before anything is pushed.
    pub(crate) fn rewrite(
        &mut self,
        number: usize,
        stored: &Chunk,
        mut changes: BTreeMap<usize, Traced>,
    ) {
        let mut chunk = Chunk::default();
        for index in 0..stored.len() {
            let before = traced(stored, index);
            self.counts_with(&before.0).for_each(|count| *count = count.saturating_sub(1));
            self.put(&mut chunk, changes.remove(&index).unwrap_or(before));
        }
        self.pack(number, &chunk);
        if chunk.len() < CHUNK_PUZZLES {
            self.open = chunk;
        }
    }

    /// Packs the last records. No more may be pushed.
    pub(crate) fn close(&mut self) {
        self.collection.books.drop_empty();
        let open = std::mem::take(&mut self.open);
        if !open.is_empty() {
            self.pack(self.collection.puzzles / CHUNK_PUZZLES, &open);
        }
    }

    /// What saves it, apart from the catalog.
    pub(crate) fn writes(&self) -> Vec<Write<'_>> {
        let (id, mut writes) = (self.id(), Vec::new());
        for (&chunk, Packed { grids, notes }) in &self.chunks {
            if self.continues.as_ref().is_some_and(|stored| chunk < stored.len()) {
                for kind in [KeyKind::Form, KeyKind::Solution] {
                    writes.push(Write::Delete(keys::look_up_keys(id, chunk, kind)));
                }
                writes.push(Write::DeleteAll(keys::derived(id, chunk)));
            }
            writes.push(Write::Put(keys::grids(id, chunk), grids.into()));
            writes.push(Write::Put(keys::notes(id, chunk), notes.into()));
        }
        for (index, cut_out) in &self.cut_outs {
            let key = keys::cut_out(id, index / CHUNK_PUZZLES, index % CHUNK_PUZZLES);
            writes.push(Write::Put(key, cut_out[..].into()));
        }
        writes
    }

    fn put(&mut self, chunk: &mut Chunk, (record, edit): Traced) {
        chunk.push(&record, edit);
        self.counts_with(&record).for_each(|count| *count += 1);
        if Aside::of(record.puzzle()).is_some() {
            chunk.block.set_aside(chunk.len() - 1);
        }
    }

    /// Those of the collection's counts that have this record in them.
    fn counts_with(&mut self, record: &Record) -> impl Iterator<Item = &mut usize> {
        let Collection { variants, sparse, doubtful, .. } = &mut self.collection;
        let aside = Aside::of(record.puzzle()).map(|aside| match aside {
            Aside::Variant => variants,
            Aside::Sparse => sparse,
        });
        aside.into_iter().chain(record.needs_a_look().then_some(doubtful))
    }

    fn keep_cut_out(&mut self, index: usize, cut_out: Arc<[u8]>) {
        let kept = &mut self.collection.bookkeeping.cut_out_bytes;
        if *kept + cut_out.len() <= CUT_OUT_BUDGET {
            *kept += cut_out.len();
            self.cut_outs.insert(index, cut_out);
        } else {
            self.dropped_cut_outs += 1;
        }
    }

    fn pack(&mut self, number: usize, chunk: &Chunk) {
        let packed = format2::write_chunk(chunk);
        let seals = &mut self.collection.bookkeeping.seals;
        seals.resize(seals.len().max(number + 1), Seal::default());
        seals[number] = packed.seal();
        self.chunks.insert(number, packed);
    }
}

pub(crate) fn traced(chunk: &Chunk, index: usize) -> Traced {
    (chunk.own_record(index), chunk.edit(index).cloned())
}

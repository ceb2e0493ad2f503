//! Reading a backup of any format into memory.

use std::collections::BTreeMap;

use samedoku_puzzle::Record;

use super::frame::Frames;
use crate::catalog::{Catalog, SavedCase, check_limits};
use crate::chunk::{Chunk, Inheritance};
use crate::collection::{CHUNK_PUZZLES, Collection};
use crate::error::Result;
use crate::stored::{format1, format2};
use crate::writer::{CollectionWriter, Traced, traced};

/// All that a backup holds, checked.
#[derive(Debug, Default)]
pub struct Backup {
    pub(super) version: u32,
    /// Closed, each with every chunk of its collection.
    pub(super) writers: Vec<CollectionWriter>,
    pub(super) cases: Vec<(SavedCase, Vec<u8>)>,
}

impl Backup {
    /// Each collection with its records.
    pub fn into_collections(
        self,
    ) -> impl Iterator<Item = (Collection, impl Iterator<Item = Record> + Send)> + Send {
        self.writers.into_iter().map(|writer| {
            let (collection, shared) =
                (writer.collection.clone(), Inheritance::of(&writer.collection));
            let records = (0..writer.chunks.len()).flat_map(move |it| traced_chunk(&writer, it));
            let completed = move |(mut record, edit): Traced| {
                shared.complete(&mut record, edit.as_ref());
                record
            };
            (collection, records.map(completed))
        })
    }
}

/// A chunk of one of a backup's writers.
pub(super) fn unpacked(writer: &CollectionWriter, number: usize) -> Chunk {
    let packed = &writer.chunks[&number];
    format2::read_chunk(&packed.grids, &packed.notes).expect("a writer's chunks are sound")
}

/// The records of such a chunk, with their cut-outs.
pub(super) fn traced_chunk(writer: &CollectionWriter, number: usize) -> Vec<Traced> {
    let chunk = unpacked(writer, number);
    let with_cut_out = |index| {
        let (mut record, edit) = traced(&chunk, index);
        if let Some(cut_out) = record.cut_out_mut() {
            *cut_out = writer.cut_outs.get(&(number * CHUNK_PUZZLES + index)).cloned();
        }
        (record, edit)
    };
    (0..chunk.len()).map(with_cut_out).collect()
}

/// Reads a backup that comes in pieces, cut anywhere.
#[derive(Default)]
pub struct BackupParser {
    frames: Frames,
    listed: Option<Catalog>,
    /// The frames of a chunk, until all are there.
    waiting: Vec<Vec<u8>>,
    open: Option<CollectionWriter>,
    backup: Backup,
}

impl BackupParser {
    /// Takes the next piece of the file.
    pub fn feed(&mut self, piece: &[u8]) -> Result<()> {
        self.frames.feed(piece);
        while let Some((version, content)) = self.frames.next()? {
            self.backup.version = version;
            self.take(content)
                .ok_or_else(|| self.frames.damage("its parts do not fit together"))?;
        }
        Ok(())
    }

    /// Ends the file.
    pub fn finish(self) -> Result<Backup> {
        let Backup { writers, cases, .. } = &self.backup;
        self.frames.finish(self.listed.is_some_and(|listed| {
            (listed.collections.len(), listed.cases.len()) == (writers.len(), cases.len())
        }))?;
        Ok(self.backup)
    }

    fn take(&mut self, content: Vec<u8>) -> Option<()> {
        let Backup { version, writers, cases } = &mut self.backup;
        let Some(catalog) = &self.listed else {
            self.listed = Some(read_catalog(*version, &content)?);
            return Some(());
        };
        let Some(listed) = catalog.collections.get(writers.len()) else {
            cases.push((catalog.cases.get(cases.len())?.clone(), content));
            return Some(());
        };
        self.waiting.push(content);
        let (chunk, cut_outs) = match (*version, &self.waiting[..]) {
            (1, [grids, notes]) => (format1::read_chunk(grids, notes)?, Vec::new()),
            (_, [grids, notes, cut_outs]) => {
                (format2::read_chunk(grids, notes)?, format2::read_cut_outs(cut_outs)?)
            }
            _ => return Some(()),
        };

        // Each collection is rebuilt puzzle by puzzle, so that nothing is taken on trust.
        let mut writer = self.open.take().unwrap_or_else(|| CollectionWriter::like(listed));
        let cut_outs = BTreeMap::from_iter(cut_outs);
        for index in 0..chunk.len() {
            let (mut record, edit) = traced(&chunk, index);
            if let Some(cut_out) = record.cut_out_mut() {
                *cut_out = cut_outs.get(&index).map(|&jpeg| jpeg.into());
            }
            writer.push_traced((record, edit));
        }
        self.waiting.clear();
        if writer.collection.puzzles < listed.puzzles {
            self.open = Some(writer);
            return Some(());
        }
        writer.close();
        let counts = |it: &Collection| (it.puzzles, it.variants, it.sparse);
        (counts(&writer.collection) == counts(listed)).then(|| writers.push(writer))
    }
}

fn read_catalog(version: u32, bytes: &[u8]) -> Option<Catalog> {
    let catalog = match version {
        1 => Catalog { collections: format1::read_catalog(bytes)?, ..Catalog::default() },
        _ => format2::read_backup_catalog(version, bytes)?,
    };
    let puzzles = catalog.collections.iter().fold(0, |sum, it| it.puzzles.saturating_add(sum));
    check_limits(catalog.collections.len(), puzzles).ok()?;
    Some(catalog)
}

//! A backup as one more kind of file that the import driver reads.

use std::iter;
use std::sync::Arc;

use samedoku_formats::Cause;
use samedoku_formats::import::{Batch, Batches, FileKind, FileReader, Place, Skip};
use samedoku_puzzle::{Origin, Record};

use super::frame::is_backup;
use super::reader::BackupParser;
use crate::collection::{CHUNK_PUZZLES, Collection};

const PIECE_BYTES: usize = 1 << 20;

/// Gives the puzzles of all collections of a backup. As with an archive, each puzzle's file is a
/// path inside the backup: `library.samedoku/Collection/book.txt`.
pub struct BackupReader;

impl FileReader for BackupReader {
    fn takes(&self, _: FileKind, start: &[u8]) -> bool {
        is_backup(start)
    }

    fn open(&self, file: Option<Arc<str>>, bytes: Vec<u8>) -> Result<Batches, String> {
        let mut parser = BackupParser::default();
        let fed = bytes.chunks(PIECE_BYTES).try_for_each(|piece| parser.feed(piece));
        let backup = fed.and_then(|()| parser.finish()).map_err(|error| {
            error.to_string().replacen("This", "this", 1).trim_end_matches('.').to_owned()
        })?;
        let collections = backup.into_collections();
        Ok(Box::new(
            collections.flat_map(move |(listed, records)| batches(file.clone(), listed, records)),
        ))
    }
}

/// The records of one collection, file by file, and then what was skipped when they were read.
fn batches(
    backup: Option<Arc<str>>,
    Collection { name, ownership, gaps, .. }: Collection,
    records: impl Iterator<Item = Record> + Send,
) -> impl Iterator<Item = Batch> + Send {
    let path_of = move |file: Option<&str>| {
        let names = [backup.as_deref(), Some(&name), file];
        Arc::<str>::from(names.into_iter().flatten().collect::<Vec<_>>().join("/"))
    };
    let skips = gaps.iter().map(|gap| {
        Skip::new(Some(path_of(gap.file.as_deref())), Place::File, Cause::Malformed(gap.faults()))
    });
    let skipped = Batch { skipped: skips.collect(), ..Batch::default() };
    let place_inside = move |mut record: Record| {
        let path = path_of(record.origin().file());
        if let Origin::Text { file, .. } | Origin::Page { file, .. } = record.origin_mut() {
            *file = Some(path.clone());
        }
        (path, record)
    };
    let mut placed = records.map(place_inside).peekable();
    let read = iter::from_fn(move || {
        let path = placed.peek()?.0.clone();
        let of_one_file = iter::from_fn(|| placed.next_if(|(other, _)| *other == path));
        let records = of_one_file.take(CHUNK_PUZZLES).map(|(_, record)| record).collect();
        Some(Batch { file: Some(path), records, ownership, ..Batch::default() })
    });
    read.chain([skipped])
}

//! Format 1, which is only read. Frozen.

use samedoku_puzzle::{Detail, Puzzle};
use samedoku_solver::collection::Block;
use serde::Deserialize;

use crate::chunk::{Chunk, Extras, RecordNote, Source};
use crate::collection::{Bookkeeping, Collection};

/// Format 1 did not keep the name of a puzzle's format.
const FORMAT: &str = "Stored puzzle";
const CLUES_NOT_KEPT: &str =
    "This variant was stored without its clues. Importing it again would bring them.";

#[derive(Deserialize)]
struct StoredCollection {
    id: u32,
    name: String,
    puzzles: usize,
    variants: usize,
    sparse: usize,
    _bytes: usize,
}

#[derive(Deserialize)]
struct StoredNotes {
    /// A paste has an empty name.
    files: Vec<String>,
    puzzles: Vec<StoredNote>,
}

#[derive(Deserialize)]
struct StoredNote {
    file: u32,
    line: u32,
    variant: bool,
    title: Option<String>,
    author: Option<String>,
    date: Option<String>,
    source: Option<String>,
}

/// `None` if it is damaged.
pub fn read_catalog(bytes: &[u8]) -> Option<Vec<Collection>> {
    let stored: Vec<StoredCollection> = postcard::from_bytes(bytes).ok()?;
    let collection = |(position, stored): (usize, StoredCollection)| {
        let StoredCollection { id, name, puzzles, variants, sparse, .. } = stored;
        let bookkeeping = Bookkeeping { position, ..Bookkeeping::default() };
        (puzzles > 0 && variants.checked_add(sparse)? <= puzzles).then_some(Collection {
            id,
            name,
            puzzles,
            variants,
            sparse,
            doubtful: 0,
            bookkeeping,
            ..Collection::default()
        })
    };
    stored.into_iter().enumerate().map(collection).collect()
}

/// `None` if it is damaged.
pub fn read_chunk(grids: &[u8], notes: &[u8]) -> Option<Chunk> {
    let block = Block::from_bytes(grids).ok()?;
    let StoredNotes { files, puzzles } = postcard::from_bytes(notes).ok()?;
    if puzzles.len() != block.len() || puzzles.iter().any(|it| it.file as usize >= files.len()) {
        return None;
    }
    let source = |file: String| Source::Text {
        file: (!file.is_empty()).then(|| file.into()),
        format: FORMAT.into(),
    };
    let notes = puzzles.into_iter().enumerate().map(|(index, stored)| {
        let mut extras = Extras::default();
        for (detail, text) in [
            (Detail::Title, stored.title),
            (Detail::Author, stored.author),
            (Detail::Date, stored.date),
            (Detail::Source, stored.source),
        ] {
            if let Some(text) = text {
                extras.details.set(detail, text);
            }
        }
        if stored.variant {
            extras.puzzle = Some(Box::new(Puzzle::with_unread_clues(block.grid(index))));
            extras.warnings.push(CLUES_NOT_KEPT.into());
        }
        let extras = (extras != Extras::default()).then(|| Box::new(extras));
        RecordNote { source: stored.file, position: stored.line, extras }
    });
    let (notes, sources) = (notes.collect(), files.into_iter().map(source).collect());
    Some(Chunk { block, sources, notes, ..Chunk::default() })
}

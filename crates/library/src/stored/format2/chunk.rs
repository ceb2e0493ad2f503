//! A chunk: its grids as a [`Block`] stores them, and its notes.

use std::sync::Arc;

use samedoku_puzzle::{PictureReading, Puzzle};
use samedoku_solver::collection::Block;
use serde::{Deserialize, Serialize};

use super::choice::optional;
use super::shared::{StoredDetails, decode, decode_with, encode, encode_with};
use crate::chunk::{Chunk, EditTrace, Extras, RecordNote, Source};
use crate::collection::Seal;
use crate::stamps::{Field, Stamps};
use crate::stored::format3::ChunkAddition;

/// A chunk as it is stored. A search of classic puzzles needs only the grids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub grids: Vec<u8>,
    pub notes: Vec<u8>,
}

impl Packed {
    pub fn seal(&self) -> Seal {
        let bytes = self.grids.len() + self.notes.len();
        Seal { grids: crc32fast::hash(&self.grids), notes: crc32fast::hash(&self.notes), bytes }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    sources: Vec<StoredSource>,
    puzzles: Vec<StoredNote>,
}

#[derive(Serialize, Deserialize)]
enum StoredSource {
    Text { file: Option<String>, format: String },
    Pages { file: Option<String> },
    Typed,
    // Since format 3.
    PrintedPage { file: Option<String>, printed: String },
}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    source: u32,
    position: u32,
    extras: Option<Box<StoredExtras>>,
}

#[derive(Serialize, Deserialize)]
struct StoredExtras {
    /// In the puzzle's own versioned encoding.
    puzzle: Option<Vec<u8>>,
    details: StoredDetails,
    warnings: Vec<String>,
    picture: Option<StoredPicture>,
    edit: Option<StoredEdit>,
}

#[derive(Serialize, Deserialize)]
struct StoredPicture {
    doubts: Vec<u8>,
    checked: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredEdit {
    made_at: u64,
    first_read: Vec<u8>,
}

/// Cut-outs are not in it.
pub fn write_chunk(chunk: &Chunk) -> Packed {
    let note = |RecordNote { source, position, extras }: &RecordNote| StoredNote {
        source: *source,
        position: *position,
        extras: extras.as_deref().map(|extras| Box::new(extras.into())),
    };
    let stored = StoredNotes {
        sources: chunk.sources.iter().map(Into::into).collect(),
        puzzles: chunk.notes.iter().map(note).collect(),
    };
    let notes = encode_with(&stored, ChunkAddition::of(chunk));
    Packed { grids: chunk.block.as_bytes().into(), notes }
}

/// `None` if it is damaged.
pub fn read_chunk(grids: &[u8], notes: &[u8]) -> Option<Chunk> {
    let block = Block::from_bytes(grids).ok()?;
    let (StoredNotes { sources, puzzles }, addition) = decode_with::<_, ChunkAddition>(notes)?;
    let note = |StoredNote { source, position, extras }| {
        let extras = match extras {
            Some(extras) => Some(Box::new(extras.checked()?)),
            None => None,
        };
        ((source as usize) < sources.len()).then_some(RecordNote { source, position, extras })
    };
    let notes: Vec<RecordNote> = puzzles.into_iter().map(note).collect::<Option<_>>()?;
    let sources = sources.into_iter().map(Into::into).collect();
    let mut chunk = Chunk { block, sources, notes, ..Chunk::default() };
    optional(addition, |addition| addition.add_to(&mut chunk))?;
    (chunk.len() == chunk.block.len()).then_some(chunk)
}

/// A backup's frame of the cut-outs of a chunk, each after its puzzle's index there.
pub fn write_cut_outs(cut_outs: &[(usize, &[u8])]) -> Vec<u8> {
    encode(&cut_outs)
}

/// `None` if it is damaged.
pub fn read_cut_outs(bytes: &[u8]) -> Option<Vec<(usize, &[u8])>> {
    decode(bytes)
}

impl From<&Source> for StoredSource {
    fn from(source: &Source) -> Self {
        let name = |file: &Option<Arc<str>>| file.as_deref().map(String::from);
        match source {
            Source::Text { file, format } => {
                Self::Text { file: name(file), format: format.to_string() }
            }
            Source::Pages { file, printed: None } => Self::Pages { file: name(file) },
            Source::Pages { file, printed: Some(printed) } => {
                Self::PrintedPage { file: name(file), printed: printed.to_string() }
            }
            Source::Typed => Self::Typed,
        }
    }
}

impl From<StoredSource> for Source {
    fn from(stored: StoredSource) -> Self {
        match stored {
            StoredSource::Text { file, format } => {
                Self::Text { file: file.map(Arc::from), format: format.into() }
            }
            StoredSource::Pages { file } => {
                Self::Pages { file: file.map(Arc::from), printed: None }
            }
            StoredSource::PrintedPage { file, printed } => {
                Self::Pages { file: file.map(Arc::from), printed: Some(printed.into()) }
            }
            StoredSource::Typed => Self::Typed,
        }
    }
}

impl From<&Extras> for StoredExtras {
    fn from(extras: &Extras) -> Self {
        Self {
            puzzle: extras.puzzle.as_deref().map(Puzzle::encode),
            details: (&extras.details).into(),
            warnings: extras.warnings.clone(),
            picture: extras.picture.as_deref().map(|picture| StoredPicture {
                doubts: picture.doubts.iter().filter_map(|&cell| cell.try_into().ok()).collect(),
                checked: picture.checked,
            }),
            edit: extras.edit.as_deref().map(|edit| StoredEdit {
                made_at: edit.stamps.latest(),
                first_read: edit.first_read.encode(),
            }),
        }
    }
}

impl StoredExtras {
    fn checked(self) -> Option<Extras> {
        let mut extras =
            Extras { details: self.details.into(), warnings: self.warnings, ..Extras::default() };
        if let Some(bytes) = self.puzzle {
            extras.puzzle = Some(Box::new(Puzzle::decode(&bytes).ok()?));
        }
        if let Some(StoredPicture { doubts, checked }) = self.picture {
            let doubts = doubts.into_iter().map(usize::from).collect();
            extras.picture = Some(Box::new(PictureReading { doubts, checked, cut_out: None }));
        }
        if let Some(StoredEdit { made_at, first_read }) = self.edit {
            let first_read = Puzzle::decode(&first_read).ok()?;
            let stamps = Stamps::of_format2(made_at, Field::Puzzle, &extras.details);
            extras.edit = Some(Box::new(EditTrace { stamps, first_read }));
        }
        Some(extras)
    }
}

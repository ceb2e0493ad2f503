//! Telling how two states of a collection differ, puzzle by puzzle.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::chunk::Chunk;
use crate::collection::Timestamp;

/// What a restore knows of one record.
#[derive(Clone, Copy, Debug)]
pub struct RestoreMark {
    /// A hash of the puzzle as it was first read, and of where. No edit changes it.
    pub identity: u64,
    /// 0 unless the user has edited it.
    edited_at: Timestamp,
}

pub fn marks(chunk: &Chunk) -> impl Iterator<Item = RestoreMark> {
    (0..chunk.len()).map(|index| {
        let (edit, origin) = (chunk.edit(index), chunk.origin(index));
        let puzzle = edit.map_or_else(|| chunk.puzzle(index), |edit| edit.first_read.clone());
        let mut hasher = DefaultHasher::new();
        (puzzle, origin.file(), origin.line(), origin.page()).hash(&mut hasher);
        RestoreMark { identity: hasher.finish(), edited_at: edit.map_or(0, |edit| edit.made_at) }
    })
}

/// Whether the longer list starts with the shorter.
pub fn is_one_line_of_states(one: &[RestoreMark], other: &[RestoreMark]) -> bool {
    one.iter().zip(other).all(|(one, other)| one.identity == other.identity)
}

/// What a backup's state of a collection has that the library's lacks, and the reverse.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Difference {
    /// The indices in the backup of the records that the library lacks, in order.
    pub missing: Vec<usize>,
    /// For each record that was edited later in the backup: its indices there and in the library.
    pub edited: Vec<(usize, usize)>,
    /// Whether the library has records or edits that the backup lacks.
    pub is_library_ahead: bool,
}

impl Difference {
    /// A record that stands several times is paired off in order.
    pub fn between(library: &[RestoreMark], backup: &[RestoreMark]) -> Self {
        let by_identity = |marks: &[RestoreMark]| {
            let mut indices: Vec<usize> = (0..marks.len()).collect();
            indices.sort_by_key(|&index| marks[index].identity);
            indices.into_iter()
        };
        let (mut difference, mut stored) = (Self::default(), by_identity(library).peekable());
        for index in by_identity(backup) {
            let mark = backup[index];
            while stored.next_if(|&own| library[own].identity < mark.identity).is_some() {
                difference.is_library_ahead = true;
            }
            match stored.next_if(|&own| library[own].identity == mark.identity) {
                None => difference.missing.push(index),
                Some(own) if library[own].edited_at < mark.edited_at => {
                    difference.edited.push((index, own));
                }
                Some(own) => difference.is_library_ahead |= library[own].edited_at > mark.edited_at,
            }
        }
        difference.is_library_ahead |= stored.next().is_some();
        difference.missing.sort_unstable();
        difference.edited.sort_unstable();
        difference
    }
}

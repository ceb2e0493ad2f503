//! Telling how two states of a collection differ, puzzle by puzzle.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::chunk::{Chunk, EditTrace};
use crate::collection::Collection;
use crate::stamps::{Field, Stamps};
use crate::writer::Traced;

/// What a restore knows of one record.
#[derive(Clone, Debug)]
pub struct RestoreMark {
    /// A hash of the puzzle as it was first read, and of where. No edit changes it.
    identity: u64,
    stamps: Stamps,
}

pub fn marks(chunk: &Chunk) -> impl Iterator<Item = RestoreMark> {
    (0..chunk.len()).map(|index| {
        let (edit, origin) = (chunk.edit(index), chunk.origin(index));
        let puzzle = edit.map_or_else(|| chunk.puzzle(index), |edit| edit.first_read.clone());
        let mut hasher = DefaultHasher::new();
        (puzzle, origin.file(), origin.line(), origin.page()).hash(&mut hasher);
        let stamps = edit.map(|edit| edit.stamps.clone()).unwrap_or_default();
        RestoreMark { identity: hasher.finish(), stamps }
    })
}

/// Whether two collections of different ids are one, if they began with the same records.
/// Two that were named apart are not: one may be a part of the other, under other details.
pub fn may_be_one(stored: &Collection, backed_up: &Collection, version: u32) -> bool {
    let first_name = |it: &Collection| it.bookkeeping.first_name.clone().unwrap_or(it.name.clone());
    // Before format 3, a rename left no trace of the first name.
    let has_lost_it = |it: &Collection| {
        it.bookkeeping.first_name.is_none() && it.bookkeeping.stamps.at(Field::Name) > 0
    };
    let may_be_renamed = version == 1 || has_lost_it(stored) || has_lost_it(backed_up);
    stored.name == backed_up.name
        || first_name(stored) == first_name(backed_up)
        || may_be_renamed && stored.puzzles == backed_up.puzzles
}

/// Gives a record each field that another state of it has set later.
pub fn with_later_edits((mut record, edit): Traced, (other, others_edit): Traced) -> Traced {
    let Some(others_edit) = others_edit else { return (record, edit) };
    let mut edit = edit.unwrap_or_else(|| EditTrace::of_unedited(&record));
    for field in edit.stamps.take_later(&others_edit.stamps) {
        match field {
            Field::Detail(it) => {
                record.details_mut().set(it, other.details().get(it).unwrap_or_default());
            }
            Field::Puzzle => record = other.clone().with_details(record.details().clone()),
            _ => {}
        }
    }
    (record, Some(edit))
}

/// The identities of a chunk's first records, as far as they come from one file or one paste.
pub fn first_import(chunk: &Chunk) -> Vec<u64> {
    let goes_on = |index: &usize| {
        let [before, next] = [index - 1, *index].map(|index| chunk.origin(index));
        before.file() == next.file() && before.position() <= next.position()
    };
    let length = 1 + (1..chunk.len()).take_while(goes_on).count();
    marks(chunk).take(length).map(|mark| mark.identity).collect()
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
            let mark = &backup[index];
            while stored.next_if(|&own| library[own].identity < mark.identity).is_some() {
                difference.is_library_ahead = true;
            }
            match stored.next_if(|&own| library[own].identity == mark.identity) {
                None => difference.missing.push(index),
                Some(own) => {
                    let stamps = &library[own].stamps;
                    difference
                        .edited
                        .extend(mark.stamps.has_later_than(stamps).then_some((index, own)));
                    difference.is_library_ahead |= stamps.has_later_than(&mark.stamps);
                }
            }
        }
        difference.is_library_ahead |= stored.next().is_some();
        difference.missing.sort_unstable();
        difference.edited.sort_unstable();
        difference
    }
}

//! The keys of the storage.

use samedoku_solver::collection::KeyKind;

use crate::collection::Id;

/// Format 1's whole catalog, and the start of each key of format 2's.
pub const CATALOG: &str = "catalog";
pub const COLLECTIONS: &str = "catalog/collection/";
pub const CASES: &str = "catalog/case/";
pub const BOOKS: &str = "catalog/book/";
pub const LAST_BACKUP: &str = "catalog/backup";

/// Is there unless the collection or case is deleted, so that deleting needs no room.
pub fn in_use(id: Id) -> String {
    format!("catalog/in-use/{id}")
}

/// Is there in the place of that for a book that has not been checked.
pub fn draft(id: Id) -> String {
    format!("catalog/draft/{id}")
}

/// The start of each key of a collection's or a case's content.
pub fn content(id: Id) -> String {
    format!("{id}/")
}

pub fn case(id: Id) -> String {
    format!("{id}/case")
}

pub fn grids(id: Id, chunk: usize) -> String {
    format!("{id}/{chunk}/grids")
}

pub fn format1_notes(id: Id, chunk: usize) -> String {
    format!("{id}/{chunk}/notes")
}

pub fn notes(id: Id, chunk: usize) -> String {
    format!("{id}/{chunk}/records")
}

/// The start of each [`cut_out`] key of a chunk.
pub fn cut_outs(id: Id, chunk: usize) -> String {
    format!("{id}/{chunk}/cut-out/")
}

/// `index` is the puzzle's in its chunk.
pub fn cut_out(id: Id, chunk: usize, index: usize) -> String {
    format!("{}{index}", cut_outs(id, chunk))
}

pub fn look_up_keys(id: Id, chunk: usize, kind: KeyKind) -> String {
    match kind {
        KeyKind::Form => format!("{id}/{chunk}/forms"),
        KeyKind::Solution => format!("{id}/{chunk}/solutions"),
    }
}

/// Followed by the name of something else that is worked out from the chunk.
pub fn derived(id: Id, chunk: usize) -> String {
    format!("{id}/{chunk}/derived/")
}

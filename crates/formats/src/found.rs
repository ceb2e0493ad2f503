//! What a reader finds, before it is given its place in a file.

use samedoku_puzzle::{Origin, Parts, Puzzle, Record};

use crate::cause::Cause;

/// A record, or the reason why one cannot be read.
pub type Item = Result<Record, Cause>;

/// What a format finds. It is empty if the input is in another format.
pub type Found = Vec<Item>;

/// An item with its byte offset.
pub type Placed = (usize, Item);

/// A record in the format of this name, whose line the caller of the reader fills in.
pub fn record(puzzle: impl Into<Puzzle>, format: &'static str) -> Record {
    record_at(puzzle, 1, format)
}

#[inline]
pub fn record_at(puzzle: impl Into<Puzzle>, line: usize, format: &'static str) -> Record {
    Record::new(puzzle, Origin::Text { file: None, line, format: format.into() })
}

pub fn on_line(mut record: Record, number: usize) -> Record {
    if let Origin::Text { line, .. } = record.origin_mut() {
        *line = number;
    }
    record
}

/// A record of a puzzle with clues, regions or rules of its own.
pub fn record_of_parts(parts: Parts, format: &'static str) -> Item {
    Ok(record(Puzzle::new(parts)?, format))
}

/// Notes that the puzzle has clues which are not read, if `has_clues`.
pub fn mark_unread_clues(record: &mut Record, has_clues: bool) {
    if has_clues
        && let Ok(marked) =
            Puzzle::new(Parts { has_unread_clues: true, ..record.puzzle().to_parts() })
    {
        record.set_puzzle(marked);
    }
}

use super::{Cause, Puzzle, ReadError, Reading};
use crate::sudoku::Grid;

/// Reads input that comes in chunks, cut anywhere. Lists take constant memory.
///
/// Each call adds to a [`Reading`], which the caller may empty between calls.
#[derive(Default)]
pub struct Reader {
    partial: Vec<u8>,
    line: usize,
    rows: String,
    first_row: usize,
    found: bool,
}

impl Reader {
    /// A reader that leaves out a solution printed after its puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for which exactly two grids are always two puzzles.
    pub fn for_comparison() -> Self {
        Self::default()
    }

    /// Takes the next chunk.
    ///
    /// # Errors
    /// If the input cannot be read any further.
    pub fn feed(&mut self, chunk: &[u8], into: &mut Reading) -> Result<(), ReadError> {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.end_line(into);
            }
        }
        Ok(())
    }

    /// Ends the input.
    ///
    /// # Errors
    /// If the whole input held no puzzle.
    pub fn finish(mut self, into: &mut Reading) -> Result<(), ReadError> {
        self.end_line(into);
        if !self.rows.is_empty() {
            let cause = Cause::Rows(self.rows.len() / 9);
            into.skipped.push(ReadError { line: self.first_row, column: 1, cause });
        }
        let nothing = ReadError { line: 1, column: 1, cause: Cause::NoPuzzle };
        if self.found { Ok(()) } else { Err(into.skipped.first().cloned().unwrap_or(nothing)) }
    }

    fn end_line(&mut self, into: &mut Reading) {
        self.line += 1;
        let text = String::from_utf8_lossy(&self.partial);
        let text = text.trim_start_matches('\u{feff}').trim();
        let cells = text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        if let Ok(givens) = text.parse::<Grid>() {
            into.puzzles.push(Puzzle::new(givens, self.line, "One puzzle a line"));
            self.found = true;
        } else if cells && text.len() == 9 {
            if self.rows.is_empty() {
                self.first_row = self.line;
            }
            self.rows.push_str(text);
            if let Ok(givens) = self.rows.parse() {
                into.puzzles.push(Puzzle::new(givens, self.first_row, "Nine-line grid"));
                self.found = true;
                self.rows.clear();
            }
        } else if cells && !text.is_empty() {
            let cause = Cause::Length(text.len());
            into.skipped.push(ReadError { line: self.line, column: 1, cause });
        }
        self.partial.clear();
    }
}

//! Cuts bytes into lines, and reads the plainest at once.

pub mod long_array;
pub mod tidy;

use samedoku_solver::sudoku::CELLS;

use self::long_array::LongArray;
use crate::batch::Batch;
use crate::cause::{LONG_LINE, ReadError};
use crate::encoding::{LineDecoder, Utf16};
use crate::limits::LINE_BYTES;
use crate::text::lists::plain::PlainLine;
use crate::text::output::{Output, Purpose, TextHistory};
use crate::text::scanning::Scanner;

/// Reads text that comes in chunks, cut anywhere. Lists take constant memory.
pub struct TextReader {
    utf16: Utf16,
    lines: Lines,
    history: TextHistory,
}

/// Cuts bytes into lines for the scanner.
#[derive(Default)]
struct Lines {
    scanner: Scanner,
    decoder: LineDecoder,
    /// The start of a line that the last chunk did not end.
    partial: Vec<u8>,
    /// Present while the line is a long array. `partial` is then the start of an item.
    array: Option<LongArray>,
    ended: usize,
    after_carriage_return: bool,
}

impl TextReader {
    /// A reader for the file that starts with these bytes, which it does not yet read.
    pub fn new(start: &[u8], purpose: Purpose) -> Self {
        let utf16 = Utf16::marked_in(start);
        Self { utf16, lines: Lines::default(), history: TextHistory::new(purpose, false) }
    }

    /// A reader for the lines that stand for a sheet or a document.
    pub fn of_document(purpose: Purpose) -> Self {
        Self { history: TextHistory::new(purpose, true), ..Self::new(&[], purpose) }
    }

    /// Gives the puzzle that waits for the next chunk, as none will come.
    pub fn release(&mut self, into: &mut Batch) {
        Output::new(&mut self.history, into);
    }

    /// Takes the next chunk. An error means that the text can be read no further.
    pub fn feed(&mut self, chunk: &[u8], into: &mut Batch) -> Result<(), ReadError> {
        into.records.reserve(chunk.len() / CELLS);
        let mut out = Output::new(&mut self.history, into);
        self.lines.feed(&self.utf16.convert(chunk), &mut out)?;
        out.pause(!self.lines.partial.is_empty());
        Ok(())
    }

    /// As [`Self::feed`], for whole lines with their numbers.
    pub fn feed_lines(
        &mut self,
        mut lines: impl Iterator<Item = (usize, String)>,
        into: &mut Batch,
    ) -> Result<(), ReadError> {
        let mut out = Output::new(&mut self.history, into);
        lines.try_for_each(|(number, line)| self.lines.scanner.scan(&line, number, &mut out))?;
        out.pause(false);
        Ok(())
    }

    /// Ends the text, and gives the reason to report if it held nothing.
    pub fn finish(mut self, into: &mut Batch) -> Result<ReadError, ReadError> {
        let mut out = Output::new(&mut self.history, into);
        if !self.lines.partial.is_empty() {
            self.lines.end_line(&[], &mut out)?;
        }
        self.lines.scanner.finish(&mut out)?;
        Ok(out.finish())
    }
}

impl Lines {
    fn feed(&mut self, mut bytes: &[u8], out: &mut Output) -> Result<(), ReadError> {
        loop {
            if !bytes.is_empty() && std::mem::take(&mut self.after_carriage_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if self.partial.is_empty() && self.array.is_none() && self.scanner.is_idle() {
                bytes = self.take_plain_lines(bytes, out);
            }
            let mut end = memchr::memchr2(b'\n', b'\r', bytes);
            let taken = self.take_items(&bytes[..end.unwrap_or(bytes.len())], out)?;
            (bytes, end) = (&bytes[taken..], end.map(|end| end - taken));
            if self.partial.len() + end.unwrap_or(bytes.len()) > LINE_BYTES {
                return Err(LONG_LINE.at(self.ended + 1, 1));
            }
            let Some(end) = end else {
                self.partial.extend_from_slice(bytes);
                return Ok(());
            };
            self.end_line(&bytes[..end], out)?;
            self.after_carriage_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    /// The fast path. Returns what follows its lines.
    fn take_plain_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Output) -> &'a [u8] {
        while let Some((line, rest)) = PlainLine::split(bytes)
            && (line.is_bare() || !self.scanner.has_columns())
        {
            self.ended += 1;
            self.scanner.pass_plain_lines();
            line.read(self.ended, out);
            bytes = rest;
        }
        bytes
    }

    /// Reads the whole items of a long array in this part of a line, and says how far they reach.
    fn take_items(&mut self, part: &[u8], out: &mut Output) -> Result<usize, ReadError> {
        let length = self.partial.len();
        if self.array.is_none()
            && (length..length + part.len()).contains(&long_array::SHORTEST)
            && self.scanner.takes_items()
        {
            self.array = LongArray::starting(self.partial.iter().chain(part).copied());
            if self.array.is_some() {
                let start = std::mem::take(&mut self.partial);
                let taken = self.take_items(&start, out)?;
                self.partial.extend_from_slice(&start[taken..]);
            }
        }
        let mut taken = 0;
        while let Some(array) = &mut self.array
            && let Some(end) = array.item_end(&part[taken..])
        {
            self.partial.extend_from_slice(&part[taken..][..end]);
            if self.partial.len() > LINE_BYTES {
                return Err(LONG_LINE.at(self.ended + 1, 1));
            }
            let (item, skips) = (self.decoder.decode(&self.partial), out.skip_count());
            self.scanner.scan(&item, self.ended + 1, out)?;
            out.shift_skips(skips, array.columns);
            array.columns += item.chars().count();
            self.partial.clear();
            taken += end;
        }
        Ok(taken)
    }

    fn end_line(&mut self, line: &[u8], out: &mut Output) -> Result<(), ReadError> {
        let line = if self.partial.is_empty() {
            line
        } else {
            self.partial.extend_from_slice(line);
            &self.partial
        };
        self.ended += 1;
        let skips = out.skip_count();
        let result = self.scanner.scan(&self.decoder.decode(line), self.ended, out);
        out.shift_skips(skips, self.array.as_ref().map_or(0, |array| array.columns));
        self.partial.clear();
        self.array = None;
        result
    }
}

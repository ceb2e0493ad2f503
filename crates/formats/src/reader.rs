use super::encoding::{self, SAMPLE_BYTES, Wide};
use super::limits::{LINE_BYTES, LONG_LINE};
use super::output::{History, Output};
use super::text::{Scanner, looks_rounded, plain_grid};
use super::{ReadError, Reading};
use samedoku_classic::CELLS;

/// Reads input that comes in chunks, cut anywhere. Lists take constant memory.
///
/// Each call adds to a [`Reading`], which the caller may empty between calls.
///
/// ```
/// use samedoku_formats::{Reader, Reading};
/// let list = format!("4{}\n", ".".repeat(80)).repeat(1000);
/// let (mut reader, mut reading, mut count) = (Reader::new(), Reading::default(), 0);
/// for chunk in list.as_bytes().chunks(4096) {
///     reader.feed(chunk, &mut reading)?;
///     count += reading.puzzles.drain(..).count();
/// }
/// reader.finish(&mut reading)?;
/// assert_eq!(count + reading.puzzles.len(), 1000);
/// # Ok::<(), samedoku_formats::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    decoding: Decoding,
    lines: Lines,
    history: History,
}

enum Decoding {
    /// The first bytes, until there are enough to tell.
    Undecided(Vec<u8>),
    Bytes,
    Wide(Wide),
}

impl Default for Decoding {
    fn default() -> Self {
        Self::Undecided(Vec::new())
    }
}

/// Cuts bytes into lines for the scanner.
#[derive(Default)]
struct Lines {
    scanner: Scanner,
    /// The start of a line that the last chunk did not end.
    partial: Vec<u8>,
    ended: usize,
    after_carriage_return: bool,
}

impl Reader {
    /// A reader that leaves out a solution printed after its puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for which exactly two grids are always two puzzles.
    pub fn for_comparison() -> Self {
        let mut reader = Self::default();
        reader.history.two_grids_are_a_pair = true;
        reader
    }

    /// Takes the next chunk.
    ///
    /// # Errors
    /// If the input is not text or passes a limit, so that it cannot be read any further.
    pub fn feed(&mut self, chunk: &[u8], into: &mut Reading) -> Result<(), ReadError> {
        let mut out = Output::new(&mut self.history, into);
        match &mut self.decoding {
            Decoding::Bytes => self.lines.feed(chunk, &mut out),
            Decoding::Wide(wide) => self.lines.feed(wide.decode(chunk).as_bytes(), &mut out),
            Decoding::Undecided(sample) => {
                let (start, rest) = chunk.split_at(chunk.len().min(SAMPLE_BYTES - sample.len()));
                sample.extend_from_slice(start);
                if sample.len() < SAMPLE_BYTES {
                    return Ok(());
                }
                self.decide_encoding(into)?;
                self.feed(rest, into)
            }
        }
    }

    /// Ends the input.
    ///
    /// # Errors
    /// If the whole input held no puzzle. The error is the first skipped item, if there was any.
    pub fn finish(mut self, into: &mut Reading) -> Result<(), ReadError> {
        self.decide_encoding(into)?;
        let mut out = Output::new(&mut self.history, into);
        if !self.lines.partial.is_empty() {
            self.lines.end_line(&[], &mut out)?;
        }
        self.lines.scanner.finish(&mut out);
        out.finish()
    }

    fn decide_encoding(&mut self, into: &mut Reading) -> Result<(), ReadError> {
        let Decoding::Undecided(sample) = &self.decoding else { return Ok(()) };
        let sample = sample.clone();
        let wide = encoding::detect(&sample).map_err(|cause| cause.at(1, 1))?;
        self.decoding = wide.map_or(Decoding::Bytes, Decoding::Wide);
        self.feed(&sample, into)
    }
}

impl Lines {
    fn feed(&mut self, mut bytes: &[u8], out: &mut Output) -> Result<(), ReadError> {
        loop {
            if !bytes.is_empty() && std::mem::take(&mut self.after_carriage_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if self.partial.is_empty() && self.scanner.is_idle() {
                bytes = self.take_plain_lines(bytes, out);
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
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

    /// The fast path: lines of 81 cells and nothing else. Returns what follows them.
    fn take_plain_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Output) -> &'a [u8] {
        while let Some((cells, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            bytes.split_first_chunk::<CELLS>()
            && let Some(givens) = plain_grid(cells)
            && !looks_rounded(cells)
        {
            self.ended += 1;
            out.bare_line(givens, self.ended);
            bytes = rest;
        }
        bytes
    }

    fn end_line(&mut self, line: &[u8], out: &mut Output) -> Result<(), ReadError> {
        let line = if self.partial.is_empty() {
            line
        } else {
            self.partial.extend_from_slice(line);
            &self.partial
        };
        self.ended += 1;
        let result = self.scanner.scan(&encoding::line_text(line), self.ended, out);
        self.partial.clear();
        result
    }
}

//! The stable face of the import driver.

use std::borrow::Cow;

use samedoku_classic::Grid;
use samedoku_formats::import::{Batch, Import, Options, Place, Purpose, Skip};
use samedoku_formats::{Cause, ReadError};
use samedoku_puzzle::{Detail, Origin, Record};

use super::details::Details;

/// One puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The givens, without anything that a solver entered.
    pub givens: Grid,
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The name of its format, for people: "Nine-line grid", "SudokuPad link".
    pub format: &'static str,
    /// What the input says about it.
    pub details: Details,
    /// Whether its data shows extra constraints, other regions or drawings on the grid.
    pub variant: bool,
    /// Sentences on what the format leaves uncertain.
    pub warnings: Vec<String>,
}

/// The puzzles of some input, and the places that looked like puzzles but could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The puzzles, in the order of the input.
    pub puzzles: Vec<Puzzle>,
    /// What was skipped, in the order of the input.
    pub skipped: Vec<ReadError>,
}

impl Puzzle {
    /// A classic puzzle of which nothing more is known.
    #[inline]
    pub fn new(givens: Grid, line: usize, format: &'static str) -> Self {
        let details = Details::default();
        Self { givens, line, format, details, variant: false, warnings: Vec::new() }
    }

    fn of(record: &Record) -> Result<Self, ReadError> {
        let (line, side) = (record.origin().line(), record.puzzle().size().side());
        let other_size =
            || ReadError { line, column: 1, cause: Cause::Size { rows: side, columns: side } };
        let [title, author, date, source] =
            Detail::ALL.map(|detail| record.details().get(detail).map(String::from));
        Ok(Self {
            givens: record.puzzle().givens_grid().ok_or_else(other_size)?,
            line,
            format: match record.origin() {
                Origin::Text { format: Cow::Borrowed(name), .. } => name,
                _ => "Other format",
            },
            details: Details { title, author, date, source },
            variant: record.puzzle().is_variant(),
            warnings: record.warnings().iter().map(ToString::to_string).collect(),
        })
    }
}

/// Reads input that comes in chunks, cut anywhere. Lists take constant memory.
///
/// Each call adds to a [`Reading`], which the caller may empty between calls.
///
/// ```
/// use samedoku_solver::formats::{Reader, Reading};
/// let list = format!("4{}\n", ".".repeat(80)).repeat(1000);
/// let (mut reader, mut reading, mut count) = (Reader::new(), Reading::default(), 0);
/// for chunk in list.as_bytes().chunks(4096) {
///     reader.feed(chunk, &mut reading)?;
///     count += reading.puzzles.drain(..).count();
/// }
/// reader.finish(&mut reading)?;
/// assert_eq!(count + reading.puzzles.len(), 1000);
/// # Ok::<(), samedoku_solver::formats::ReadError>(())
/// ```
pub struct Reader {
    import: Import,
    outcome: Outcome,
}

#[derive(Default)]
struct Outcome {
    has_puzzles: bool,
    first_skip: Option<ReadError>,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader that leaves out a solution printed after its puzzle.
    pub fn new() -> Self {
        Self::with_purpose(Purpose::Collection)
    }

    /// A reader for which exactly two grids are always two puzzles.
    pub fn for_comparison() -> Self {
        Self::with_purpose(Purpose::LonePair)
    }

    fn with_purpose(purpose: Purpose) -> Self {
        let import = Import::new(None, &Options { purpose, ..Options::default() });
        Self { import, outcome: Outcome::default() }
    }

    /// Takes the next chunk.
    ///
    /// # Errors
    /// If the input is not text or passes a limit, so that it cannot be read any further.
    pub fn feed(&mut self, chunk: &[u8], into: &mut Reading) -> Result<(), ReadError> {
        self.outcome.take(self.import.feed(chunk), into)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// If the whole input held no puzzle. The error is the first skipped item, if there was any.
    pub fn finish(self, into: &mut Reading) -> Result<(), ReadError> {
        let Self { import, mut outcome } = self;
        import.finish().try_for_each(|batch| outcome.take(batch, into))?;
        let no_puzzle = ReadError { line: 1, column: 1, cause: Cause::NoPuzzle };
        if outcome.has_puzzles { Ok(()) } else { Err(outcome.first_skip.unwrap_or(no_puzzle)) }
    }
}

impl Outcome {
    fn take(&mut self, batch: Batch, into: &mut Reading) -> Result<(), ReadError> {
        let (mut end, earlier) = (batch.broke_off, into.skipped.len());
        for skip in batch.skipped {
            // The files within an archive have names, and the reading goes on after them.
            if skip.is_whole_file && skip.file.is_none() {
                end = Some(skip);
            } else {
                into.skipped.push(read_error(skip));
            }
        }
        for record in &batch.records {
            match Puzzle::of(record) {
                Ok(puzzle) => {
                    self.has_puzzles = true;
                    into.puzzles.push(puzzle);
                }
                Err(error) => into.skipped.push(error),
            }
        }
        into.skipped[earlier..].sort_by_key(|error| error.line);
        self.first_skip = self.first_skip.take().or_else(|| into.skipped.get(earlier).cloned());
        end.map_or(Ok(()), |skip| Err(read_error(skip)))
    }
}

fn read_error(Skip { place, cause, .. }: Skip) -> ReadError {
    let cause = match cause {
        Cause::ShortSudokuPadLink(_) => {
            Cause::ShortLink("put “api/puzzle/” before its id, open that, and paste what it shows")
        }
        Cause::DoubtfulSize(side) => Cause::Size { rows: side, columns: side },
        cause => cause,
    };
    match place {
        Place::Text { line, column } => ReadError { line, column, cause },
        Place::File | Place::Page(_) => ReadError { line: 1, column: 1, cause },
    }
}

/// Reads every puzzle of a paste or a file. A solution printed after its puzzle is left out.
///
/// # Errors
/// If the input holds no puzzle at all, or passes a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_whole(Reader::new(), bytes)
}

/// Like [`read`], but exactly two grids are always two puzzles, even a puzzle and its solution.
///
/// # Errors
/// As for [`read`].
pub fn read_for_comparison(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_whole(Reader::for_comparison(), bytes)
}

fn read_whole(mut reader: Reader, bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    reader.feed(bytes, &mut reading)?;
    reader.finish(&mut reading)?;
    Ok(reading)
}

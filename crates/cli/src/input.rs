//! Files and standard input, as streams of puzzles.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use samedoku_solver::formats::{Puzzle, ReadError, Reader, Reading};
use samedoku_solver::wording::counted;

use crate::outcome::{Outcome, tell};

/// About 3,000 one-line puzzles: enough to share among threads, and few enough to stay in cache.
const CHUNK_BYTES: usize = 256 * 1024;

/// Consecutive puzzles of one file. Never empty.
pub struct Batch {
    /// The file's name as given, `-` for standard input.
    pub file: Arc<str>,
    /// The number of `puzzles[0]` among the file's puzzles, counted from 1.
    pub first_index: usize,
    pub puzzles: Vec<Puzzle>,
}

/// The puzzles of some files, as an iterator of batches that ends at its first error.
///
/// It is `Send`, so one thread can read the next batch while the others work.
pub struct Input {
    waiting: VecDeque<PathBuf>,
    open: Option<OpenFile>,
    chunk: Vec<u8>,
    strict: bool,
    two_grids_are_a_pair: bool,
    /// Reported once the puzzles before it have been handed out.
    failure: Option<anyhow::Error>,
    found_any: bool,
    skipped: usize,
    /// The first in the open file, which its reader gives again if the file has no puzzle.
    first_skip: Option<ReadError>,
}

struct OpenFile {
    name: Arc<str>,
    source: Box<dyn Read + Send>,
    reader: Reader,
    puzzles: usize,
}

impl Input {
    /// Reads `files`, or standard input if there are none. What cannot be read as a puzzle is
    /// reported on standard error and skipped; see [`Input::outcome`].
    pub fn open(files: &[PathBuf]) -> anyhow::Result<Self> {
        // A mistyped last name should not cost the work on all the files before it.
        for path in files.iter().filter(|path| !is_standard_input(path)) {
            if path.metadata().with_context(|| cannot_read(path.display()))?.is_dir() {
                bail!("{}: it is a folder; name the files in it", cannot_read(path.display()));
            }
        }
        if files.iter().filter(|path| is_standard_input(path)).count() > 1 {
            bail!("- is named twice, but standard input can be read only once");
        }
        Ok(Self {
            waiting: if files.is_empty() { ["-".into()].into() } else { files.to_vec().into() },
            open: None,
            chunk: vec![0; CHUNK_BYTES],
            strict: false,
            two_grids_are_a_pair: false,
            failure: None,
            found_any: false,
            skipped: 0,
            first_skip: None,
        })
    }

    /// As [`Input::open`], but damage is an error, and a lone file's two grids are two puzzles.
    pub fn for_comparison(files: &[PathBuf]) -> anyhow::Result<Self> {
        Ok(Self { strict: true, two_grids_are_a_pair: files.len() <= 1, ..Self::open(files)? })
    }

    /// Whether anything has been skipped so far.
    pub fn outcome(&self) -> Outcome {
        if self.skipped == 0 { Outcome::Answered } else { Outcome::Partial }
    }

    fn next_batch(&mut self) -> anyhow::Result<Option<Batch>> {
        loop {
            if let Some(failure) = self.failure.take() {
                return Err(failure);
            }
            let file = match self.open.take() {
                Some(file) => file,
                None => match self.waiting.pop_front() {
                    Some(path) => self.open_file(&path)?,
                    None => return Ok(None),
                },
            };
            let batch = self.read_chunk(file)?;
            if !batch.puzzles.is_empty() {
                return Ok(Some(batch));
            }
        }
    }

    fn open_file(&self, path: &Path) -> anyhow::Result<OpenFile> {
        let source: Box<dyn Read + Send> = if is_standard_input(path) {
            if io::stdin().is_terminal() {
                tell("reading puzzles from the terminal; end with Ctrl-D");
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| cannot_read(path.display()))?)
        };
        let reader =
            if self.two_grids_are_a_pair { Reader::for_comparison() } else { Reader::new() };
        Ok(OpenFile { name: path.to_string_lossy().into(), source, reader, puzzles: 0 })
    }

    /// Reads on in `file`, and keeps it open unless it has ended.
    fn read_chunk(&mut self, mut file: OpenFile) -> anyhow::Result<Batch> {
        let (name, first_index) = (file.name.clone(), file.puzzles + 1);
        let length = read_some(&mut file.source, &mut self.chunk)
            .with_context(|| cannot_read(shown(&name)))?;
        let mut reading = Reading::default();
        reading.puzzles.reserve(length / 82 + 1);
        let result = if length == 0 {
            file.reader.finish(&mut reading)
        } else {
            let result = file.reader.feed(&self.chunk[..length], &mut reading);
            file.puzzles += reading.puzzles.len();
            self.open = result.is_ok().then_some(file);
            result
        };
        self.found_any |= !reading.puzzles.is_empty();
        let has_puzzles = first_index > 1 || !reading.puzzles.is_empty();
        if self.strict {
            if let Some(damage) = reading.skipped.first().or(result.as_ref().err()) {
                reading.puzzles.retain(|puzzle| puzzle.line < damage.line);
                self.failure = Some(anyhow!("{}: {damage}", shown(&name)));
            }
        } else {
            self.report(&name, &reading.skipped, result.err(), has_puzzles);
        }
        Ok(Batch { file: name, first_index, puzzles: reading.puzzles })
    }

    fn report(&mut self, file: &str, skipped: &[ReadError], end: Option<ReadError>, some: bool) {
        let file = shown(file);
        for skip in skipped {
            tell(format_args!("{file}: skipped {skip}"));
        }
        self.skipped += skipped.len();
        self.first_skip = self.first_skip.take().or_else(|| skipped.first().cloned());
        if let Some(error) = end {
            let is_told = self.first_skip.as_ref() == Some(&error);
            let cause = if is_told { "no puzzle could be read".into() } else { error.to_string() };
            // After a puzzle, more may lie beyond this point, so any answer would be incomplete.
            if some || (self.waiting.is_empty() && !self.found_any) {
                self.failure = Some(anyhow!("{file}: {cause}"));
                return;
            }
            tell(format_args!("{file}: skipped the file: {cause}"));
            self.skipped += usize::from(!is_told);
        }
        if self.open.is_none() {
            self.first_skip = None;
            if self.waiting.is_empty() && self.skipped > 1 {
                tell(format_args!("{} skipped in all", counted(self.skipped, "item", "items")));
            }
        }
    }
}

impl Iterator for Input {
    type Item = anyhow::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.next_batch();
        if batch.is_err() {
            self.waiting.clear();
            self.open = None;
        }
        batch.transpose()
    }
}

/// Says on standard error what the puzzle's format leaves uncertain.
pub fn tell_warnings(puzzle: &Puzzle, file: &str) {
    puzzle.warnings.iter().for_each(|warning| warn(puzzle, file, warning));
}

/// As [`tell_warnings`], for output that cannot show a variant either.
pub fn tell_what_cells_cannot(puzzle: &Puzzle, file: &str) {
    if puzzle.variant {
        warn(puzzle, file, "This is a variant, and only its givens are used.");
    }
    tell_warnings(puzzle, file);
}

fn warn(puzzle: &Puzzle, file: &str, warning: &str) {
    tell(format_args!("{}: line {}: warning: {warning}", shown(file), puzzle.line));
}

/// A file's name for a message.
pub fn shown(file: &str) -> &str {
    if file == "-" { "standard input" } else { file }
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn cannot_read(file: impl std::fmt::Display) -> String {
    format!("cannot read {file}")
}

fn read_some(source: &mut dyn Read, chunk: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

//! What an import gives: records, the places that it skipped, and notes on what it left out.

use std::fmt;
use std::sync::Arc;

use samedoku_puzzle::{Ownership, Record, is_pdf_name};

use crate::cause::{Cause, ReadError};
use crate::crop::Crop;
use crate::file_kind::FileKind;
use crate::imprint::Imprint;
use crate::volume::Volume;

/// What one step of an import found, in the order of the input. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    /// Whether a reader has kept its file for another use, so that giving no puzzle is no fault.
    pub is_taken: bool,
    /// The file that the step read, which may lie in an archive. A paste has none.
    pub file: Option<Arc<str>>,
    /// The puzzles.
    pub records: Vec<Record>,
    /// Whose they are, where the file says so, as a library's backup does.
    pub ownership: Ownership,
    /// What the file says of itself as a book.
    pub imprint: Option<Box<Imprint>>,
    /// What looked like a puzzle or might hold some, but could not be read.
    pub skipped: Vec<Skip>,
    /// What was left out on purpose, such as solutions. Nothing is wrong with the input.
    pub notes: Vec<Note>,
    /// Why the file can be read no further, although it has given puzzles. More may lie beyond
    /// this place, so a search of those that were read would seem to clear ones it never saw.
    pub broke_off: Option<Skip>,
    /// A file of a kind that the caller has asked to read by itself.
    pub handed_over: Option<WholeFile>,
    /// How far the reading of an archive, a PDF or the like has come.
    pub progress: Option<Progress>,
}

/// The batches of a file. Each takes a short time to make, so a caller can cancel between them.
pub type Batches = Box<dyn Iterator<Item = Batch> + Send>;

/// A file for the caller to read, which may come from an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WholeFile {
    /// Its name, for the origins of its records. A paste has none.
    pub name: Option<Arc<str>>,
    /// What it is.
    pub kind: FileKind,
    /// All of it.
    pub bytes: Vec<u8>,
    /// How much of it is shown, if it is a picture in a document.
    pub crop: Crop,
    /// As [`Options::wants_cut_outs`](crate::import::Options::wants_cut_outs).
    pub wants_cut_outs: bool,
    pub(crate) standing: FileStanding,
    /// The book that it is a part of.
    pub(crate) volume: Option<Volume>,
}

/// How a file came to be read, which decides what is said if it shows no sign of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileStanding {
    /// By itself. It is skipped.
    Chosen,
    /// With its folder or archive. It gets a note.
    AmongOthers,
    /// As a sheet, page or picture of a document. Nothing is said.
    Embedded,
}

/// A count of pages, or of the files in an archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Those that have been read.
    pub done: usize,
    /// All of them.
    pub total: usize,
}

/// Some input that gave no puzzle. It is shown as "a.txt, line 3, column 9: the row has…".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skip {
    /// The file, which may lie in an archive. A paste has none.
    pub file: Option<Arc<str>>,
    /// Where in it.
    pub place: Place,
    /// Why.
    pub cause: Cause,
    /// Whether the whole file is skipped, and not just one item of it.
    pub is_whole_file: bool,
    /// The file's kind, if it is skipped because no reader takes it.
    pub unread: Option<FileKind>,
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// No place in particular.
    File,
    /// A character of text.
    Text {
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// A page of a PDF.
    Page(usize),
}

/// A remark on what was left out. It is shown as "a.txt: left out 2 solutions…".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The file, which may lie in an archive. A paste has none.
    pub file: Option<Arc<str>>,
    /// The remark, as a clause without a full stop.
    pub text: String,
}

impl Batch {
    /// Adds what a later step found.
    pub fn append(&mut self, mut later: Self) {
        if self.records.is_empty() {
            self.records = later.records;
        } else {
            self.records.append(&mut later.records);
        }
        self.skipped.append(&mut later.skipped);
        self.notes.append(&mut later.notes);
        self.broke_off = self.broke_off.take().or(later.broke_off);
        self.handed_over = self.handed_over.take().or(later.handed_over);
        self.imprint = self.imprint.take().or(later.imprint);
        self.progress = later.progress;
    }
}

impl Progress {
    /// The share that is done, from 0 to 1.
    pub fn share(self) -> f64 {
        self.done as f64 / self.total.max(1) as f64
    }
}

impl Skip {
    /// Something on a page that gave no puzzle, for this reason.
    pub fn on_page(file: Option<Arc<str>>, page: usize, reason: impl Into<String>) -> Self {
        Self::new(file, Place::Page(page), Cause::Malformed(reason.into()))
    }

    /// A puzzle of another size than 9×9, for a caller that takes no other.
    pub fn other_size(record: &Record) -> Self {
        let (origin, side) = (record.origin(), record.puzzle().size().side());
        let place =
            origin.page().map_or(Place::Text { line: origin.line(), column: 1 }, Place::Page);
        Self::new(origin.file().map(Arc::from), place, Cause::Size { rows: side, columns: side })
    }

    /// Something that gave no puzzle.
    pub fn new(file: Option<Arc<str>>, place: Place, cause: Cause) -> Self {
        Self { file, place, cause, is_whole_file: false, unread: None }
    }

    pub(crate) fn in_text(file: Option<Arc<str>>, error: ReadError) -> Self {
        Self::new(file, Place::Text { line: error.line, column: error.column }, error.cause)
    }

    /// For a short link, the address at which a person can get its puzzle.
    pub fn short_address(&self) -> Option<&str> {
        self.cause.short_address()
    }

    /// Whether it lies after `record`, which is of the same file.
    pub fn follows(&self, record: &Record) -> bool {
        match self.place {
            Place::File => false,
            Place::Text { line, .. } => record.origin().line() < line,
            Place::Page(page) => record.origin().page() < Some(page),
        }
    }

    /// Its place, as people are told it. A picture has no pages.
    fn cited_place(&self) -> Place {
        let is_picture = self.file.as_deref().is_some_and(|file| !is_pdf_name(file));
        if is_picture && self.place == Place::Page(1) { Place::File } else { self.place }
    }

    /// Its place and cause, without its file.
    pub fn fault(&self) -> String {
        match self.cited_place() {
            Place::File => self.cause.to_string(),
            Place::Text { line, column } => format!("line {line}, column {column}: {}", self.cause),
            Place::Page(page) => format!("page {page}: {}", self.cause),
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.cited_place()) {
            (None, _) => out.write_str(&self.fault()),
            (Some(file), Place::File) => write!(out, "{file}: {}", self.fault()),
            (Some(file), _) => write!(out, "{file}, {}", self.fault()),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(out, "{file}: {}", self.text),
            None => out.write_str(&self.text),
        }
    }
}

use std::sync::Arc;

use crate::batch::{Batches, WholeFile};
use crate::file_kind::FileKind;
use crate::text::Purpose;

/// How files are read.
#[derive(Clone, Default)]
pub struct Options {
    /// What the puzzles are wanted for.
    pub purpose: Purpose,
    /// The readers of further kinds of file. They are asked first, in order.
    pub readers: Vec<Arc<dyn FileReader>>,
    /// The kinds of file that the caller reads by itself, such as in another thread. They come back
    /// whole, in [`Batch::handed_over`](crate::batch::Batch::handed_over).
    pub handed_over: &'static [FileKind],
    /// Whether a grid that is read from a PDF's text gets a cut-out too, which takes time.
    pub wants_cut_outs: bool,
}

/// A reader that a crate above this one adds: of PDFs, pictures or backups.
pub trait FileReader: Send + Sync {
    /// Whether it reads the file of this kind that has `start` as its first 64 bytes or more.
    fn takes(&self, kind: FileKind, start: &[u8]) -> bool;

    /// Reads a whole file, giving a batch for each page or the like. The reader names `file` in
    /// the origins of its records, and in its skips.
    ///
    /// # Errors
    /// Why the file cannot be read at all, as a clause without a full stop.
    fn open(&self, file: Option<Arc<str>>, bytes: Vec<u8>) -> Result<Batches, String>;

    /// As [`FileReader::open`], for a reader that heeds how a document crops the file, and what else
    /// that document holds.
    ///
    /// # Errors
    /// The same.
    fn open_whole(&self, file: WholeFile) -> Result<Batches, String> {
        self.open(file.name, file.bytes)
    }
}

//! A run of records in little memory, with their grids ready for a search.

use std::borrow::Cow;
use std::sync::Arc;

use samedoku_puzzle::{Details, Origin, PictureReading, Puzzle, Record};
use samedoku_solver::collection::Block;
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use crate::books::Books;
use crate::collection::Collection;
use crate::stamps::{Field, Stamps};

/// Why a stored puzzle is counted apart from the classics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// It is a variant, or of another size, and is searched as one.
    Variant,
    /// It is a classic with fewer than 17 givens, so a check cannot use it.
    Sparse,
}

impl Aside {
    /// Why this puzzle is set aside, if it is.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        match puzzle.as_classic() {
            None => Some(Self::Variant),
            Some(grid) => (grid.givens() < FEWEST_GIVENS).then_some(Self::Sparse),
        }
    }
}

/// Some records, numbered from 0. A bare line of a list takes 57 bytes.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// The givens of each 9×9 puzzle, and an empty grid for any other.
    pub(crate) block: Block,
    pub(crate) sources: Vec<Source>,
    pub(crate) notes: Vec<RecordNote>,
    pub(crate) shared: Inheritance,
}

/// The details of a collection and of its books, for the records that have none of their own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inheritance {
    books: Books,
    details: Details,
}

/// What the origins of a run of records have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Text { file: Option<Arc<str>>, format: Cow<'static, str> },
    Pages { file: Option<Arc<str>>, printed: Option<Arc<String>> },
    Typed,
}

/// All of a record but its grid.
#[derive(Clone, Debug)]
pub(crate) struct RecordNote {
    /// A place in [`Chunk::sources`].
    pub source: u32,
    /// Its line, or its page.
    pub position: u32,
    pub extras: Option<Box<Extras>>,
}

/// What few records of a long list have.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    /// The puzzle, unless it is classic.
    pub puzzle: Option<Box<Puzzle>>,
    pub details: Details,
    pub warnings: Vec<String>,
    pub picture: Option<Box<PictureReading>>,
    pub edit: Option<Box<EditTrace>>,
}

/// The trace of the user's changes to a stored record, by which a restore knows it again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditTrace {
    pub stamps: Stamps,
    pub first_read: Puzzle,
}

impl EditTrace {
    /// That of a record before its first edit.
    pub fn of_unedited(record: &Record) -> Self {
        Self { stamps: Stamps::default(), first_read: record.puzzle().clone() }
    }
}

impl Inheritance {
    pub fn of(Collection { books, details, .. }: &Collection) -> Self {
        let has_any = books.list.iter().any(|book| book.is_confirmed());
        let list = if has_any { books.list.clone() } else { Vec::new() };
        Self { books: Books { list, files: Vec::new() }, details: details.clone() }
    }

    /// A record that was accepted from a book is not by the archive's author, nor of its date.
    pub fn complete(&self, record: &mut Record, edit: Option<&EditTrace>) {
        if edit.is_none_or(|edit| edit.stamps.at(Field::Acceptance) == 0) {
            if let Some(book) = self.books.of(record) {
                record.details_mut().complete_from(&book.handed_down());
            }
            record.details_mut().complete_from(&self.details);
        }
    }
}

impl Chunk {
    /// How many records it holds.
    pub fn len(&self) -> usize {
        self.notes.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty()
    }

    /// Its 9×9 givens. A puzzle of another size has an empty grid here.
    pub fn block(&self) -> &Block {
        &self.block
    }

    /// One puzzle.
    ///
    /// # Panics
    /// If there is no such record.
    pub fn puzzle(&self, index: usize) -> Puzzle {
        let whole = self.extras(index).and_then(|extras| extras.puzzle.as_deref());
        whole.cloned().unwrap_or_else(|| self.block.grid(index).into())
    }

    /// The puzzles that are not classic, each after its index.
    pub fn variants(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (0..self.len()).filter_map(|index| Some((index, self.extras(index)?.puzzle.as_deref()?)))
    }

    /// The file of each record, in order. A paste has none.
    pub(crate) fn files(&self) -> impl Iterator<Item = Option<&Arc<str>>> {
        self.notes.iter().map(|note| match &self.sources[note.source as usize] {
            Source::Text { file, .. } | Source::Pages { file, .. } => file.as_ref(),
            Source::Typed => None,
        })
    }

    /// One record, with the details of its book and its collection where it has none of its own.
    ///
    /// # Panics
    /// If there is no such record.
    pub fn record(&self, index: usize) -> Record {
        let mut record = self.own_record(index);
        self.shared.complete(&mut record, self.edit(index));
        record
    }

    /// All records, in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        (0..self.len()).map(|index| self.record(index))
    }

    /// One record as it is stored.
    pub(crate) fn own_record(&self, index: usize) -> Record {
        let mut record = Record::new(self.puzzle(index), self.origin(index));
        if let Some(extras) = self.extras(index) {
            record.details_mut().clone_from(&extras.details);
            extras.warnings.iter().for_each(|warning| record.restore_warning(warning));
        }
        record
    }

    pub(crate) fn origin(&self, index: usize) -> Origin {
        let note = &self.notes[index];
        let position = note.position as usize;
        match self.sources[note.source as usize].clone() {
            Source::Text { file, format } => Origin::Text { file, line: position, format },
            Source::Pages { file, printed } => {
                let picture = self.extras(index).and_then(|extras| extras.picture.clone());
                Origin::Page { file, page: position, printed, picture }
            }
            Source::Typed => Origin::Typed,
        }
    }

    pub(crate) fn edit(&self, index: usize) -> Option<&EditTrace> {
        self.extras(index)?.edit.as_deref()
    }

    pub(crate) fn extras(&self, index: usize) -> Option<&Extras> {
        self.notes[index].extras.as_deref()
    }

    /// Adds a record at the end, and sets nothing aside.
    pub(crate) fn push(&mut self, record: &Record, edit: Option<EditTrace>) {
        let puzzle = record.puzzle();
        self.block.push(&puzzle.givens_grid().unwrap_or(Grid::EMPTY));
        let origin = record.origin();
        if !self.sources.last().is_some_and(|last| last.holds(origin)) {
            self.sources.push(Source::of(origin));
        }
        let extras = Extras {
            puzzle: puzzle.as_classic().is_none().then(|| Box::new(puzzle.clone())),
            details: record.details().clone(),
            warnings: record.reader_warnings().into(),
            picture: origin.picture().cloned().map(Box::new),
            edit: edit.map(Box::new),
        };
        self.notes.push(RecordNote {
            source: self.sources.len() as u32 - 1,
            position: origin.page().unwrap_or(origin.line()).try_into().unwrap_or(u32::MAX),
            extras: (extras != Extras::default()).then(|| Box::new(extras)),
        });
    }
}

impl Source {
    fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Text { file, format, .. } => {
                Self::Text { file: file.clone(), format: format.clone() }
            }
            Origin::Page { file, printed, .. } => {
                Self::Pages { file: file.clone(), printed: printed.clone() }
            }
            _ => Self::Typed,
        }
    }

    fn holds(&self, origin: &Origin) -> bool {
        match (self, origin) {
            (Self::Text { file, format }, Origin::Text { file: other, format: named, .. }) => {
                file == other && format == named
            }
            _ => *self == Self::of(origin),
        }
    }
}

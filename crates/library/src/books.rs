//! The books that a collection is made of, each with its own details.

use samedoku_formats::imprint::{BookDetail, Imprint};
use samedoku_puzzle::{Detail, Details, Record};
use serde::{Deserialize, Serialize};

use crate::collection::Timestamp;
use crate::file_hash::FileHash;
use crate::placed::file_stem;

/// The catalog holds them all, and goes to the page with every change. Further files are no books.
const MOST_BOOKS: usize = 200;
const MOST_HASHES: usize = 1000;
/// A list of fewer puzzles is a submission, or a stray page.
const FEWEST_PUZZLES: usize = 3;
/// Files whose chapters or sheets are read as files inside them.
const DOCUMENTS: [&str; 6] = [".epub", ".docx", ".xlsx", ".xlsm", ".html", ".htm"];
/// What a book's details give to those of its puzzles that have none of their own.
pub(crate) const HANDED_DOWN: [(BookDetail, Detail); 3] = [
    (BookDetail::Author, Detail::Author),
    (BookDetail::Date, Detail::Date),
    (BookDetail::Title, Detail::Source),
];

/// The puzzles of one file of a collection, or all its other puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// `None` for the others: photos, pastes and lone puzzles.
    pub file: Option<String>,
    /// Its details.
    pub imprint: Imprint,
    /// When the user last set or confirmed those. It is 0 while they are only the file's word.
    pub confirmed_at: Timestamp,
    /// The index of its first puzzle in the collection.
    pub first: usize,
    /// How many puzzles it has.
    pub puzzles: usize,
}

/// The books of a collection, and the files that it was read from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    /// The book without a file is here only once it has been given details.
    pub(crate) list: Vec<Book>,
    /// The files as the user gave them. An archive is one file, and may hold several books.
    pub files: Vec<FileHash>,
}

impl Book {
    /// Whether the user stands behind its details.
    pub fn is_confirmed(&self) -> bool {
        self.confirmed_at > 0
    }

    /// Its title, or else the name of its file or of its `collection`.
    pub fn title<'a>(&'a self, collection: &'a str) -> &'a str {
        let of_file = || self.file.as_deref().map(file_stem);
        self.imprint.get(BookDetail::Title).or_else(of_file).unwrap_or(collection)
    }

    /// Its author, publisher, number and date, as far as they are known.
    pub fn credits(&self) -> Vec<&str> {
        use BookDetail::{Author, Date, Number, Publisher};
        [Author, Publisher, Number, Date].iter().filter_map(|&it| self.imprint.get(it)).collect()
    }

    /// Whether a puzzle was read from its file.
    pub fn holds(&self, record: &Record) -> bool {
        let files = record.origin().file().zip(self.file.as_deref());
        files.is_some_and(|(file, own)| is_within(file, own))
    }

    /// What its puzzles take from it. A file's own word is no evidence until it is confirmed.
    pub(crate) fn handed_down(&self) -> Details {
        let known = HANDED_DOWN.into_iter().filter(|_| self.is_confirmed());
        known.fold(Details::default(), |details, (own, detail)| {
            details.with(detail, self.imprint.get(own).unwrap_or_default())
        })
    }
}

impl Books {
    /// Every book of a collection with this name, these details and so many puzzles. One that is not
    /// confirmed has all that can be suggested for it.
    pub fn all(&self, name: &str, details: &Details, puzzles: usize) -> Vec<Book> {
        let mut all = Vec::from_iter(self.list.iter().filter(|it| it.file.is_some()).cloned());
        let in_files = all.iter().fold(0, |sum: usize, book| sum.saturating_add(book.puzzles));
        if puzzles > in_files {
            let others = self.get(None).cloned().unwrap_or_default();
            all.push(Book { puzzles: puzzles - in_files, ..others });
        }
        for book in all.iter_mut().filter(|book| !book.is_confirmed()) {
            let title = book.title(name).to_owned();
            book.imprint.set(BookDetail::Title, &title);
            for (own, detail) in HANDED_DOWN.into_iter().filter(|it| it.0 != BookDetail::Title) {
                details.get(detail).inspect(|text| book.imprint.set(own, text));
            }
        }
        all
    }

    /// The title of the book that has all of so many puzzles, if one has, and has a title.
    pub fn title_of_all(&self, puzzles: usize) -> Option<&str> {
        self.list.iter().find(|book| book.puzzles == puzzles)?.imprint.get(BookDetail::Title)
    }

    /// Whether no file is a book, and nothing has been said of the other puzzles as one.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The book that a puzzle is in, if that is listed.
    pub fn of(&self, record: &Record) -> Option<&Book> {
        self.list.iter().rfind(|book| book.holds(record)).or_else(|| self.get(None))
    }

    pub(crate) fn get(&self, file: Option<&str>) -> Option<&Book> {
        self.list.iter().find(|book| book.file.as_deref() == file)
    }

    /// Begins a book with a puzzle that has just been read, if that is the first of its file.
    pub fn begin_with(&mut self, record: &Record) {
        let origin = record.origin();
        let is_photo = |file: &&str| origin.picture().is_some() && !is_pdf(file);
        if let Some(file) = origin.file().filter(|file| !is_photo(file)) {
            self.begin(file);
        }
    }

    /// Takes what a file says of itself.
    pub fn suggest(&mut self, file: &str, imprint: &Imprint) {
        if let Some(book) = self.begin(file).filter(|book| !book.is_confirmed()) {
            book.imprint.complete_from(imprint);
        }
    }

    fn begin(&mut self, file: &str) -> Option<&mut Book> {
        let is_its = |book: &Book| book.file.as_deref().is_some_and(|own| is_within(file, own));
        if let Some(place) = self.list.iter().rposition(is_its) {
            return self.list.get_mut(place);
        }
        self.end_file();
        if self.list.len() >= MOST_BOOKS {
            return None;
        }
        let mut book = Book { file: Some(document_of(file).into()), ..Book::default() };
        let name = file_stem(document_of(file)).to_lowercase();
        book.imprint.is_preview = name.contains("preview") || name.contains("excerpt");
        self.list.push(book);
        self.list.last_mut()
    }

    /// Drops the last book if it has proved to be none.
    pub fn end_file(&mut self) {
        self.list.pop_if(|book| {
            let is_titled = book.imprint.get(BookDetail::Title).is_some();
            let fewest = match &book.file {
                None => 0,
                Some(file) if is_titled || is_pdf(file) => 1,
                Some(_) => FEWEST_PUZZLES,
            };
            book.puzzles < fewest
        });
    }

    /// Counts the puzzle at this index of the collection.
    pub fn count(&mut self, index: usize, record: &Record) {
        if let Some(book) = self.list.iter_mut().rfind(|book| book.holds(record)) {
            book.first = if book.puzzles == 0 { index } else { book.first };
            book.puzzles += 1;
        }
    }

    /// Gives the file of each book another name.
    pub fn rename_files(&mut self, name: impl Fn(&str) -> String) {
        self.list.iter_mut().for_each(|book| book.file = book.file.as_deref().map(&name));
    }

    /// The same books, before any puzzle is counted.
    pub(crate) fn emptied(mut self) -> Self {
        self.list.iter_mut().for_each(|book| book.puzzles = 0);
        self
    }

    pub(crate) fn drop_empty(&mut self) {
        self.list.retain(|book| book.file.is_none() || book.puzzles > 0);
    }

    /// Lists a file that has given puzzles.
    pub fn note_file(&mut self, file: FileHash) {
        if self.files.len() < MOST_HASHES && !self.files.contains(&file) {
            self.files.push(file);
        }
    }

    /// Makes room for the books and files that only another state of the collection has.
    pub(crate) fn adopt(&mut self, other: &Self) {
        let Self { mut list, files } = other.clone().emptied();
        list.retain(|book| self.get(book.file.as_deref()).is_none());
        self.list.append(&mut list);
        files.into_iter().for_each(|file| self.note_file(file));
    }

    /// Takes a book's details as the user's, at this time. A file that is not here gets none.
    pub(crate) fn describe(&mut self, described: &Book, time: Timestamp) {
        if described.file.is_none() && self.get(None).is_none() {
            self.list.insert(0, Book::default());
        }
        if let Some(book) = self.list.iter_mut().find(|book| book.file == described.file) {
            (book.imprint, book.confirmed_at) = (described.imprint.clone(), time);
        }
    }

    /// The books whose details were set later in `other`.
    pub(crate) fn later_in<'a>(&self, other: &'a Self) -> Vec<&'a Book> {
        let is_later = |book: &&Book| match self.get(book.file.as_deref()) {
            Some(own) => book.confirmed_at > own.confirmed_at,
            None => book.file.is_none(),
        };
        other.list.iter().filter(is_later).collect()
    }

    pub(crate) fn take_later(&mut self, other: &Self) {
        self.later_in(other).into_iter().for_each(|book| self.describe(book, book.confirmed_at));
    }

    /// A time for new details of a book. It rises even where the clock has been put back.
    pub(crate) fn next_time(&self, book: &Book, now: Timestamp) -> Timestamp {
        let last = self.get(book.file.as_deref()).map_or(0, |own| own.confirmed_at);
        now.max(last.saturating_add(1))
    }
}

/// Whether `file` is `outer`, or lies inside it.
pub(crate) fn is_within(file: &str, outer: &str) -> bool {
    file.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether a file's name ends so, but for the number that a namesake has after it.
fn has_extension(file: &str, extension: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or_default().to_lowercase();
    name.rsplit_once(extension).is_some_and(|(_, rest)| rest.is_empty() || rest.starts_with(" ("))
}

fn is_pdf(file: &str) -> bool {
    has_extension(file, ".pdf")
}

/// The document that a chapter or a sheet is a part of, or else the file itself.
fn document_of(file: &str) -> &str {
    let is_document = |path: &&str| DOCUMENTS.iter().any(|it| has_extension(path, it));
    file.match_indices('/').map(|(end, _)| &file[..end]).find(is_document).unwrap_or(file)
}

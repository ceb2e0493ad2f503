//! The books and files of a collection, which format 3 adds to it and to a case.

use samedoku_formats::imprint::{BookDetail, Imprint};
use serde::{Deserialize, Serialize};

use crate::books::{Book, Books};
use crate::file_hash::FileHash;

const DETAILS: [BookDetail; 7] = [
    BookDetail::Title,
    BookDetail::Author,
    BookDetail::Publisher,
    BookDetail::Number,
    BookDetail::Date,
    BookDetail::Address,
    BookDetail::Archived,
];

#[derive(Serialize, Deserialize)]
pub struct StoredBooks {
    books: Vec<StoredBook>,
    /// Each file's name and its SHA-256.
    files: Vec<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
struct StoredBook {
    file: Option<String>,
    /// In the order of [`DETAILS`].
    details: [String; 7],
    is_preview: bool,
    confirmed_at: u64,
    first: usize,
    puzzles: usize,
}

impl From<&Books> for StoredBooks {
    fn from(books: &Books) -> Self {
        let Books { list, files } = books.clone();
        let stored = |Book { file, imprint, confirmed_at, first, puzzles }| {
            let details = DETAILS.map(|detail| imprint.typed(detail).into());
            StoredBook {
                file,
                details,
                is_preview: imprint.is_preview,
                confirmed_at,
                first,
                puzzles,
            }
        };
        let files = files.into_iter().map(|FileHash { name, sha256 }| [name, sha256]).collect();
        Self { books: list.into_iter().map(stored).collect(), files }
    }
}

impl From<StoredBooks> for Books {
    fn from(StoredBooks { books, files }: StoredBooks) -> Self {
        let book = |StoredBook { file, details, is_preview, confirmed_at, first, puzzles }| {
            let mut imprint = Imprint::default();
            DETAILS.into_iter().zip(details).for_each(|(detail, text)| imprint.set(detail, &text));
            imprint.is_preview = is_preview;
            Book { file, imprint, confirmed_at, first, puzzles }
        };
        let files = files.into_iter().map(|[name, sha256]| FileHash { name, sha256 }).collect();
        Self { list: books.into_iter().map(book).collect(), files }
    }
}

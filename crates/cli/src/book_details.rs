//! The details of books, as `check` takes them: `[FILE:]KEY=TEXT`.

use anyhow::ensure;
use samedoku_compare::dates::Period;
use samedoku_formats::imprint::BookDetail;
use samedoku_library::Book;
use samedoku_library::case::{Change, CheckedCollection};

const KEYS: [(&str, Key); 8] = [
    ("title", Key::Detail(BookDetail::Title)),
    ("author", Key::Detail(BookDetail::Author)),
    ("publisher", Key::Detail(BookDetail::Publisher)),
    ("number", Key::Detail(BookDetail::Number)),
    ("date", Key::Detail(BookDetail::Date)),
    ("address", Key::Detail(BookDetail::Address)),
    ("archived", Key::Detail(BookDetail::Archived)),
    ("preview", Key::Preview),
];

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Detail(BookDetail),
    Preview,
}

/// One detail of the book in one file, or of every book of a side.
#[derive(Clone)]
pub struct GivenDetail {
    file: Option<String>,
    key: Key,
    text: String,
}

impl GivenDetail {
    pub fn read(option: &str) -> Result<Self, String> {
        let keys = || KEYS.map(|(name, _)| name).join(", ");
        let (start, text) =
            option.split_once('=').ok_or("it must be KEY=TEXT, or FILE:KEY=TEXT")?;
        let (file, name) =
            start.rsplit_once(':').map_or((None, start), |(it, key)| (Some(it), key));
        let known = KEYS.into_iter().find(|&(known, _)| known == name);
        let (_, key) = known.ok_or_else(|| format!("its key must be one of {}", keys()))?;
        if key == Key::Preview && !["yes", "no"].contains(&text) {
            return Err("preview must be yes or no".into());
        }
        if key == Key::Detail(BookDetail::Date) && !text.is_empty() && Period::read(text).is_err() {
            return Err("the date must be clear, such as 2021-03-04, March 2021 or 2021".into());
        }
        Ok(Self { file: file.map(String::from), key, text: text.into() })
    }

    pub fn title(text: &str) -> Self {
        Self { file: None, key: Key::Detail(BookDetail::Title), text: text.into() }
    }

    /// A file may be named with any of its folders.
    fn is_of(&self, book: &Book) -> bool {
        let ends_with = |path: &str, end: &str| format!("/{path}").ends_with(&format!("/{end}"));
        self.file.as_deref().is_none_or(|named| {
            book.file.as_deref().is_some_and(|own| ends_with(own, named) || ends_with(named, own))
        })
    }
}

/// What some options change in the books of one side.
pub fn changes(given: &[GivenDetail], side: &CheckedCollection) -> anyhow::Result<Vec<Change>> {
    let books = side.all_books();
    for detail in given {
        let file = detail.file.as_deref().unwrap_or_default();
        ensure!(
            detail.file.is_none() || books.iter().any(|book| detail.is_of(book)),
            "details are given for {file}, but that side has no such book"
        );
    }
    let described = |mut book: Book| {
        let own = Vec::from_iter(given.iter().filter(|detail| detail.is_of(&book)));
        // The day on which a file was made must not pass for a date that the user has given.
        book.imprint.set(BookDetail::Date, "");
        for GivenDetail { key, text, .. } in &own {
            match key {
                Key::Detail(detail) => book.imprint.set(*detail, text),
                Key::Preview => book.imprint.is_preview = text == "yes",
            }
        }
        (!own.is_empty()).then(|| Change::Book(side.id, book.into()))
    };
    Ok(books.into_iter().filter_map(described).collect())
}

//! Samedoku's own link to a comparison, on whatever host serves the app.

use samedoku_puzzle::{Detail, Record};

use super::{Format, Found};
use crate::link::{first_word, unescaped};
pub use crate::own_link::NAME;
use crate::own_link::{Query, read_pair};
use crate::{Cause, Details, Puzzle};

pub(super) const FORMAT: Format = Format {
    link: Some(|link| link.rest.find('#').map(|hash| read(&link.rest[hash..])).unwrap_or_default()),
    line: Some(read),
    ..Format::NONE
};

fn read(fragment: &str) -> Found {
    let Some(query) = fragment.strip_prefix("#/compare?") else { return Found::new() };
    let query = first_word(query);
    // Some chat programs escape the whole query.
    let query = if query.contains('=') { query.into() } else { unescaped(query) };
    match read_pair(&Query::parse(&query)) {
        Ok(pair) => pair.iter().flatten().map(|record| Ok(puzzle(record))).collect(),
        Err(error) => vec![Err(Cause::Malformed(error.to_string()))],
    }
}

fn puzzle(record: &Record) -> Puzzle {
    let [title, author, date, source] =
        Detail::ALL.map(|detail| record.details().get(detail).map(Into::into));
    Puzzle {
        variant: record.puzzle().is_variant(),
        details: Details { title, author, date, source },
        warnings: record.warnings().iter().map(ToString::to_string).collect(),
        ..Puzzle::new(record.puzzle().givens_grid().unwrap_or_default(), 0, NAME)
    }
}

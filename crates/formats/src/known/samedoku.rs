//! Samedoku's own link to a comparison, on whatever host serves the app.

use super::{Format, Found};
use crate::link::{first_word, unescaped};
use crate::own_link::{Side, parse_sides};
use crate::{Cause, Puzzle};

pub const NAME: &str = "Samedoku link";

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
    let puzzle = |Side { givens, variant, details }| {
        Ok(Puzzle { variant, details, ..Puzzle::new(givens, 0, NAME) })
    };
    match parse_sides(&query) {
        Ok(sides) => sides.into_iter().flatten().map(puzzle).collect(),
        Err(error) => vec![Err(Cause::Malformed(error.to_string()))],
    }
}

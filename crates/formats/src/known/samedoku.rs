//! Samedoku's own link to a comparison, on whatever host serves the app.

use samedoku_puzzle::{Detail, Origin, Record};

use super::format::Format;
use crate::cause::Cause;
use crate::found::Found;
use crate::link::{first_word, unescaped};
pub use crate::own_link::NAME;
use crate::own_link::{Query, read_pair};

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
        Ok(pair) => pair.iter().flatten().cloned().map(found_here).map(Ok).collect(),
        Err(error) => vec![Err(Cause::Malformed(error.to_string()))],
    }
}

/// The link is now the puzzle's origin, so the place that it names becomes part of the source.
fn found_here(mut record: Record) -> Record {
    if let Some(place) = record.origin().place() {
        let source = record.details().get(Detail::Source);
        let source = source.map_or(place.clone(), |source| format!("{source} ({place})"));
        record.details_mut().set(Detail::Source, source);
    }
    *record.origin_mut() = Origin::Text { file: None, line: 1, format: NAME.into() };
    record
}

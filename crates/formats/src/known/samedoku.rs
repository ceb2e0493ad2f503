//! Samedoku's own link to a comparison or a search, on whatever host serves the app.

use samedoku_puzzle::{Detail, Origin, Record};

use super::format::Format;
use crate::cause::Cause;
use crate::found::Found;
use crate::link::first_word;
use crate::own_link::{NAME, read_records};

pub(super) const FORMAT: Format = Format {
    link: Some(|link| link.rest.find('#').map(|hash| read(&link.rest[hash..])).unwrap_or_default()),
    line: Some(|line| if line.starts_with("#/") { read(line) } else { Found::new() }),
    ..Format::NONE
};

/// Whether a record that was read from a link was read from one of ours. No other tells of a picture.
pub fn is_from_own_link(record: &Record) -> bool {
    record.origin().format() == Some(NAME) || record.origin().picture().is_some()
}

fn read(fragment: &str) -> Found {
    match read_records(first_word(fragment)) {
        Ok(records) => records.into_iter().map(found_here).map(Ok).collect(),
        Err(error) => vec![Err(Cause::Malformed(error.to_string()))],
    }
}

/// The link is now the puzzle's origin, so the place that it names becomes part of the source. But a
/// puzzle from a picture stays one, since it may still be misread.
fn found_here(mut record: Record) -> Record {
    if record.origin().picture().is_some() {
        return record;
    }
    if let Some(place) = record.origin().place() {
        let source = record.details().get(Detail::Source);
        let source = source.map_or(place.clone(), |source| format!("{source} ({place})"));
        record.details_mut().set(Detail::Source, source);
    }
    *record.origin_mut() = Origin::Text { file: None, line: 1, format: NAME.into() };
    record
}

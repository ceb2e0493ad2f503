//! Titles, authors, dates and sources, as they are taken from input.

use samedoku_puzzle::{Detail, Details};

use crate::limits::DETAIL_CHARACTERS;

/// The detail that a key, a column or a tag of this name holds.
pub fn named(name: &str) -> Option<Detail> {
    let letters = name.chars().filter(|it| !matches!(it, ' ' | '_' | '-' | '\t'));
    let name: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    let bare = ["puzzle", "sudoku"].iter().find_map(|owner| name.strip_prefix(owner));
    Some(match bare.unwrap_or(&name) {
        "title" | "name" | "label" | "subject" => Detail::Title,
        "author" | "authors" | "authorname" | "setter" | "setters" | "settername"
        | "constructor" | "creator" | "poster" | "by" | "setby" | "createdby" | "madeby"
        | "constructedby" | "writtenby" | "submittedby" => Detail::Author,
        "date" | "created" | "published" | "sent" | "datepublished" | "datecreated" | "dateset"
        | "publishedon" | "publisheddate" | "publicationdate" | "dateofpublication"
        | "firstpublished" | "releasedate" => Detail::Date,
        "source" | "sourceurl" | "publisher" | "url" | "from" | "publishedin" | "publishedby"
        | "publication" => Detail::Source,
        _ => return None,
    })
}

/// Keeps `value` if `name` is that of a detail not yet known, and says if it names any.
pub fn note(details: &mut Details, name: &str, value: &str) -> bool {
    named(name).map(|detail| offer(details, detail, value)).is_some()
}

/// Keeps `value`, unless this detail is known already.
pub fn offer(details: &mut Details, detail: Detail, value: &str) {
    if details.get(detail).is_none() {
        replace(details, detail, value);
    }
}

/// Keeps `value`, unless it is empty.
pub fn replace(details: &mut Details, detail: Detail, value: &str) {
    if let Some(value) = one_line(value) {
        details.set(detail, value);
    }
}

/// Text as one trimmed line of bounded length, unless nothing is left.
pub fn one_line(text: &str) -> Option<String> {
    let text = text.trim_matches(|found: char| found.is_whitespace() || found.is_control());
    if text.len() <= DETAIL_CHARACTERS && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return (!text.is_empty()).then(|| text.into());
    }
    let mut characters = text.chars().map(|found| if found.is_control() { ' ' } else { found });
    let mut kept: String = characters.by_ref().take(DETAIL_CHARACTERS).collect();
    kept.extend(characters.next().map(|_| '…'));
    Some(kept)
}

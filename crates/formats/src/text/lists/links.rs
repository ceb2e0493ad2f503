//! Finds the links in a line, and hands each to the format that knows it.

use percent_encoding::percent_decode_str;

use crate::found::{Found, Placed};
use crate::known;
use crate::link::Link;
use crate::text::lines::tidy::Line;
use crate::text::lists;

/// Where the host of each link in `text` starts.
pub fn starts(text: &str) -> Vec<usize> {
    let bytes = text.as_bytes();
    let mut starts = Vec::new();
    for slash in memchr::memchr_iter(b'/', bytes) {
        let before = &bytes[..slash];
        let start = if before.ends_with(b":/") {
            slash + 1
        } else if before.last().is_some_and(u8::is_ascii_lowercase) {
            let in_host = |byte: &&u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
            let host = &before[slash - before.iter().rev().take_while(in_host).count()..];
            let mut labels = host.rsplit(|&byte| byte == b'.');
            let is_name = |label: &[u8]| label.iter().any(|byte| matches!(byte, b'a'..=b'w'));
            let ending = labels.next().is_some_and(|end| end.len() > 1 && is_name(end));
            if !ending || !labels.next().is_some_and(is_name) {
                continue;
            }
            slash - host.len()
        } else {
            continue;
        };
        if starts.last().is_none_or(|&last| last < start) {
            starts.push(start);
        }
    }
    starts
}

/// What the links of `text` hold, each item with the offset of its link.
pub fn read_all(text: &str, starts: &[usize]) -> Vec<Placed> {
    let mut items = Vec::new();
    let mut previous = Found::new();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(text.len(), |&next| scheme_start(text, next));
        let found = read_one(text.get(start..end).unwrap_or_default());
        // Markdown and HTML give a link twice: as the address and as its text.
        let between = index.checked_sub(1).and_then(|before| text.get(starts[before]..start));
        let repeated = found == previous
            && between.and_then(|text| text.rsplit(' ').next()).is_some_and(is_markup);
        if !repeated {
            items.extend(found.iter().map(|item| (scheme_start(text, start), item.clone())));
        }
        previous = found;
    }
    items
}

/// The text before the link whose host starts at `first`, and after the one at `last`.
pub fn around(text: &str, first: usize, last: usize) -> [&str; 2] {
    let is_in_link = |found: char| !found.is_whitespace() && !matches!(found, ',' | ';' | '|');
    [&text[..scheme_start(text, first)], text[last..].trim_start_matches(is_in_link)]
}

/// Whether a link behind some words is worth reading: it is a puzzle's, or has 81 cells in it.
pub fn may_hold_puzzle(address: &str) -> bool {
    address.starts_with("http")
        && (!read_all(address, &starts(address)).is_empty()
            || lists::has_grid(&Line::new(address, 1)))
}

/// Whether a link has a part that is too long for a name or a key.
pub fn holds_data(link: &str) -> bool {
    link.split(['/', '?', '&', '=', '-', '_']).any(|part| part.len() > 50)
}

fn is_markup(text: &str) -> bool {
    text.contains([']', '>', '<'])
}

/// The offset of the `https://` before a host, if it has one.
fn scheme_start(text: &str, host: usize) -> usize {
    let scheme = ["https://", "http://"].into_iter().find(|scheme| text[..host].ends_with(scheme));
    host - scheme.map_or(0, str::len)
}

fn read_one(text: &str) -> Found {
    let link = Link::new(text);
    let found = known::read_link(&link);
    if !found.is_empty() {
        return found;
    }
    // Mail filters and search engines wrap a link in one of their own.
    let inner = link.rest.split(['?', '#', '&']).find_map(|parameter| {
        let address = percent_decode_str(parameter.split_once("=http")?.1).decode_utf8_lossy();
        Some(address.split_once("://")?.1.to_owned())
    });
    inner.map(|inner| known::read_link(&Link::new(&inner))).unwrap_or_default()
}

//! Tells a PDF that has lost its end or some pages, which the parser forgives in silence.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::dict::keys::{CONTENTS, COUNT, PAGES};
use hayro::hayro_syntax::object::{Dict, Object};
use hayro::hayro_syntax::page::Page;

const END_MARK: &[u8] = b"startxref";

/// Stands in for a lost catalogue. It names no pages, so the parser looks for them one by one.
pub const SPARE_END: &[u8] = b"\nendstream\nendobj\n\
    8000000 0 obj\n<</Type/Catalog/Pages 8000001 0 R>>\nendobj\n\
    trailer\n<</Root 8000000 0 R>>\n";

/// Whether the file breaks off before the pointer to its index.
///
/// An updated file has earlier pointers, which objects follow. One that is laid out for the web has
/// a first pointer of 0. Other bytes after the last pointer do no harm.
pub fn is_cut_short(bytes: &[u8]) -> bool {
    let Some(mark) = bytes.windows(END_MARK.len()).rposition(|word| word == END_MARK) else {
        return true;
    };
    let tail = &bytes[mark + END_MARK.len()..];
    let mut words = tail.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let mut previous = words.next().unwrap_or(b"0");
    previous == b"0"
        || words.any(|word| {
            std::mem::replace(&mut previous, word).iter().all(u8::is_ascii_digit)
                && word.starts_with(b"obj")
                && !word.get(3).is_some_and(u8::is_ascii_alphabetic)
        })
}

/// How many of the pages that the file says it has cannot be found.
pub fn missing_pages(pdf: &Pdf) -> usize {
    let catalogue = pdf.xref().get::<Dict<'_>>(pdf.xref().root_id());
    let count = catalogue.and_then(|root| root.get::<Dict<'_>>(PAGES)?.get::<usize>(COUNT));
    count.unwrap_or(0).saturating_sub(pdf.pages().len())
}

/// Whether the page names something to draw that is missing or cannot be unpacked.
pub fn has_lost_its_content(page: &Page<'_>) -> bool {
    let is_named = !matches!(page.raw().get::<Object<'_>>(CONTENTS), Some(Object::Null(_)))
        && page.raw().contains_key(CONTENTS);
    is_named && page.page_stream().is_none()
}

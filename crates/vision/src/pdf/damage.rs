//! Tells a PDF that has lost its end or some pages, which the parser forgives in silence.

use hayro::hayro_syntax::object::dict::keys::{CONTENTS, COUNT, PAGES, SUBTYPE};
use hayro::hayro_syntax::object::{Dict, Object, ObjectIdentifier, Stream};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf};

const END_MARK: &[u8] = b"startxref";

/// The number of the first object that a mended file gains.
const SPARE: usize = 8_000_000;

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

/// Opens a file that has lost its catalogue, with the pages that are left. Where their descriptions
/// are lost too, each stream that draws text is taken for a page.
pub fn salvage(mut bytes: Vec<u8>) -> Result<Pdf, LoadPdfError> {
    // This catalogue leads nowhere, so the parser looks for pages one by one, and finds ours last.
    bytes.extend(
        format!(
            "\nendstream\nendobj\n{SPARE} 0 obj\n<</Type/Catalog/Pages {} 0 R>>\nendobj\n\
         {} 0 obj\n<</Type/Page/Contents[]>>\nendobj\ntrailer\n<</Root {SPARE} 0 R>>\n",
            SPARE + 1,
            SPARE + 2
        )
        .bytes(),
    );
    let pdf = Pdf::new(bytes)?;
    if pdf.pages().iter().any(|page| !is_blank(page)) {
        return Ok(pdf);
    }
    let draws_text = |stream: &Stream<'_>| {
        let has_text = |data: &[u8]| data.split(u8::is_ascii_whitespace).any(|word| word == b"BT");
        !stream.dict().contains_key(SUBTYPE) && stream.decoded_data().is_ok_and(|it| has_text(&it))
    };
    let streams = pdf.objects().into_iter().filter_map(Object::into_stream).filter(draws_text);
    let page = |id: ObjectIdentifier| {
        format!("<</MediaBox[0 0 842 842]/Contents {} {} R>>", id.obj_number, id.gen_number)
    };
    let pages: String = streams.filter_map(|stream| stream.dict().obj_id()).map(page).collect();
    let tree = format!("{} 0 obj\n<</Type/Pages/Kids[{pages}]>>\nendobj\n", SPARE + 1);
    Pdf::new([pdf.data().as_ref(), tree.as_bytes()].concat())
}

pub fn is_blank(page: &Page<'_>) -> bool {
    page.page_stream().is_none_or(<[u8]>::is_empty)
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

use std::sync::Arc;

use hayro::RenderCache;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use samedoku_formats::pages::{MOST_PAGES, PageEvent};

use super::upright::UprightPage;
use super::{damage, page};

/// The cache of fonts and images never forgets, so a long book gets a new one now and then.
const PAGES_A_CACHE: usize = 50;

/// Tells how many pages there are, and then what each holds, from the page `first` on.
pub fn read(bytes: Vec<u8>, first: usize, tell: &mut dyn FnMut(PageEvent)) -> Result<(), String> {
    let is_cut_short = damage::is_cut_short(&bytes);
    let pdf = open(bytes, is_cut_short).map_err(refusal)?;
    let mut pages = &pdf.pages()[..];
    while let [earlier @ .., last] = pages
        && is_cut_short
        && last.page_stream().is_none_or(<[u8]>::is_empty)
    {
        pages = earlier;
    }
    match pages.len() {
        0 => return Err(refusal(LoadPdfError::Invalid).into()),
        count @ 1..=MOST_PAGES => tell(PageEvent::Opened { pages: count }),
        count => return Err(format!("the PDF has {count} pages, and the limit is {MOST_PAGES}")),
    }
    let mut loss = match damage::missing_pages(&pdf) {
        _ if is_cut_short => Some("the PDF is cut short, and the rest of it is missing".into()),
        0 => None,
        missing => Some(format!("the PDF is damaged, and {missing} of its pages cannot be found")),
    };
    let numbers: Vec<usize> = (first.max(1)..=pages.len()).collect();
    for numbers in numbers.chunks(PAGES_A_CACHE) {
        let (shapes_cache, pixels_cache) = (Default::default(), RenderCache::new());
        for &number in numbers {
            let page = &pages[number - 1];
            let mut reading = page::read(UprightPage::new(page, &shapes_cache, &pixels_cache));
            if damage::has_lost_its_content(page) {
                reading.faults.push("its content is missing or damaged".into());
            }
            reading.faults.extend(loss.take_if(|_| number == pages.len()));
            tell(PageEvent::Page(reading));
        }
    }
    Ok(())
}

fn open(bytes: Vec<u8>, is_cut_short: bool) -> Result<Pdf, LoadPdfError> {
    let bytes = Arc::new(bytes);
    let whole = Pdf::new(bytes.clone())
        .and_then(|pdf| if pdf.pages().is_empty() { Err(LoadPdfError::Invalid) } else { Ok(pdf) });
    if !is_cut_short || !matches!(whole, Err(LoadPdfError::Invalid)) {
        return whole;
    }
    let mut mended = Arc::unwrap_or_clone(bytes);
    mended.extend(damage::SPARE_END);
    Pdf::new(mended)
}

fn refusal(error: LoadPdfError) -> &'static str {
    match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => {
            "the PDF needs a password; open it in a PDF viewer, and save a copy without one"
        }
        LoadPdfError::Decryption(_) => "the PDF is encrypted in a way that cannot be read",
        LoadPdfError::Invalid => "the PDF is damaged or cut short, and no page of it can be found",
    }
}

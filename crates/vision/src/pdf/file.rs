use hayro::RenderCache;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use samedoku_formats::pages::{MOST_PAGES, PageEvent};

use super::page;
use super::upright::UprightPage;

/// The cache of fonts and images never forgets, so a long book gets a new one now and then.
const PAGES_A_CACHE: usize = 50;

/// Tells how many pages there are, and then what each holds, from the page `first` on.
pub fn read(bytes: Vec<u8>, first: usize, tell: &mut dyn FnMut(PageEvent)) -> Result<(), String> {
    let pdf = Pdf::new(bytes).map_err(refusal)?;
    let pages = pdf.pages();
    match pages.len() {
        0 => return Err(refusal(LoadPdfError::Invalid).into()),
        count @ 1..=MOST_PAGES => tell(PageEvent::Opened { pages: count }),
        count => return Err(format!("the PDF has {count} pages, and the limit is {MOST_PAGES}")),
    }
    for pages in pages.get(first.saturating_sub(1)..).unwrap_or_default().chunks(PAGES_A_CACHE) {
        let (shapes_cache, pixels_cache) = (Default::default(), RenderCache::new());
        for page in pages {
            let upright = UprightPage::new(page, &shapes_cache, &pixels_cache);
            tell(PageEvent::Page(page::read(upright)));
        }
    }
    Ok(())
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

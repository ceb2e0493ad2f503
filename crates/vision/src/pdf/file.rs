use std::sync::Arc;

use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use samedoku_formats::imprint::Imprint;
use samedoku_formats::pages::{MOST_PAGES, PageEvent, PdfOptions};
use samedoku_formats::readers::FRONT_PAGES;

use super::numbering::Labels;
use super::upright::{Caches, UprightPage};
use super::{damage, front_matter, page};

/// The cache of fonts and images never forgets, so a long book gets a new one now and then.
const PAGES_A_CACHE: usize = 50;

/// Tells how many pages there are, and then what each holds, from the page `first` on. An error
/// is the event that says why there are none.
pub fn read(
    bytes: Vec<u8>,
    PdfOptions { passwords, wants_cut_outs, turn }: &PdfOptions,
    first: usize,
    tell: &mut dyn FnMut(PageEvent),
) -> Result<(), PageEvent> {
    let is_cut_short = damage::is_cut_short(&bytes);
    let pdf = open(bytes, passwords, is_cut_short).map_err(|error| refusal(error, passwords))?;
    let mut pages = &pdf.pages()[..];
    while let [earlier @ .., last] = pages
        && is_cut_short
        && damage::is_blank(last)
    {
        pages = earlier;
    }
    match pages.len() {
        0 => return Err(refusal(LoadPdfError::Invalid, passwords)),
        count @ 1..=MOST_PAGES => tell(PageEvent::Opened { pages: count }),
        count => {
            let cause = format!("the PDF has {count} pages, and the limit is {MOST_PAGES}");
            return Err(PageEvent::Refused(cause));
        }
    }
    let mut loss = match damage::missing_pages(&pdf) {
        _ if is_cut_short => Some("the PDF is cut short, and the rest of it is missing".into()),
        0 => None,
        missing => Some(format!("the PDF is damaged, and {missing} of its pages cannot be found")),
    };
    let (labels, mut printed_imprint) = (Labels::of(&pdf), Imprint::default());
    let numbers: Vec<usize> = turn.pages(first, pages.len()).collect();
    for numbers in numbers.chunks(PAGES_A_CACHE) {
        let caches = Caches::default();
        for &number in numbers {
            let page = &pages[number - 1];
            let mut reading = page::read(&UprightPage::new(page, &caches), number, *wants_cut_outs);
            printed_imprint.complete_from(&reading.imprint.take().unwrap_or_default());
            if number == FRONT_PAGES.min(pages.len()) {
                reading.imprint = Some(front_matter::of_file(&pdf, &printed_imprint).into());
            }
            // Many programs label the pages from 1, whatever is printed on them.
            reading.printed = match labels.get(number) {
                Some(label) if label != number.to_string() => Some(label),
                label => reading.printed.or(label),
            };
            if damage::has_lost_its_content(page) {
                reading.faults.push("its content is missing or damaged".into());
            }
            reading.faults.extend(loss.take_if(|_| number == pages.len()));
            tell(PageEvent::Page(reading));
        }
    }
    Ok(())
}

fn open(bytes: Vec<u8>, passwords: &[String], is_cut_short: bool) -> Result<Pdf, LoadPdfError> {
    let bytes = Arc::new(bytes);
    let mut opened = Pdf::new(bytes.clone());
    for password in passwords {
        if matches!(opened, Err(LoadPdfError::Decryption(_))) {
            opened = Pdf::new_with_password(bytes.clone(), password);
        }
    }
    match opened {
        Ok(pdf) if !is_cut_short || !pdf.pages().iter().all(damage::is_blank) => Ok(pdf),
        Ok(_) | Err(LoadPdfError::Invalid) if is_cut_short => {
            damage::salvage(Arc::unwrap_or_clone(bytes))
        }
        failed => failed,
    }
}

fn refusal(error: LoadPdfError, passwords: &[String]) -> PageEvent {
    let cause = match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => {
            return PageEvent::Locked { was_tried: !passwords.is_empty() };
        }
        LoadPdfError::Decryption(_) => "the PDF is encrypted in a way that cannot be read",
        LoadPdfError::Invalid => "the PDF is damaged or cut short, and no page of it can be found",
    };
    PageEvent::Refused(cause.into())
}

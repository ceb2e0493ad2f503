//! Reads a whole file, PDF or picture, page by page.

use samedoku_formats::import::{Crop, FileKind};
use samedoku_formats::pages::{PageEvent, PageGrid, PageReading, PdfOptions, is_svg};
use samedoku_formats::readers::Turn;
use samedoku_puzzle::Record;

use crate::picture::{self, Corners, PictureError, RgbImage};
use crate::tiff::{Tiff, is_tiff};
use crate::{grids, pdf, svg};

/// Whether the file is in a format that [`read`] knows.
pub fn takes(bytes: &[u8]) -> bool {
    FileKind::of(bytes) == FileKind::Pdf
        || is_tiff(bytes)
        || is_svg(bytes)
        || picture::is_picture(bytes)
}

/// Tells how many pages the file has, and then what each holds, from the page `first` on.
///
/// A decoder may crash or hang on a damaged file, so run this apart from what must survive, and
/// give the events to a [`Book`](samedoku_formats::pages::Book).
pub fn read(bytes: Vec<u8>, first: usize, tell: &mut dyn FnMut(PageEvent)) {
    read_with(bytes, &PdfOptions::default(), first, tell);
}

/// As [`read`], with these options if the file has pages.
pub fn read_with(
    bytes: Vec<u8>,
    options: &PdfOptions,
    first: usize,
    tell: &mut dyn FnMut(PageEvent),
) {
    let result = if FileKind::of(&bytes) == FileKind::Pdf {
        pdf::read(bytes, options, first, tell)
    } else if is_tiff(&bytes) {
        read_tiff(&bytes, first, options.turn, tell)
            .map_err(|error| PageEvent::Refused(error.to_string()))
    } else {
        let pixels = pixels(&bytes).map_err(|error| PageEvent::Refused(error.to_string()));
        pixels.map(|pixels| read_pixels(&pixels, tell))
    };
    if let Err(refusal) = result {
        tell(refusal);
    }
}

/// The pixels of a picture in any format that [`read`] knows, or of its first page.
pub fn pixels(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    if is_svg(bytes) {
        svg::draw(bytes)
    } else if is_tiff(bytes) {
        Tiff::open(bytes)?.decode(1)
    } else {
        picture::decode(bytes)
    }
}

fn read_tiff(
    bytes: &[u8],
    first: usize,
    turn: Turn,
    tell: &mut dyn FnMut(PageEvent),
) -> Result<(), PictureError> {
    let mut tiff = Tiff::open(bytes)?;
    tell(PageEvent::Opened { pages: tiff.pages() });
    for page in turn.pages(first, tiff.pages()) {
        tell(PageEvent::Page(match tiff.decode(page) {
            Ok(pixels) => page_of(&pixels),
            Err(error) => PageReading { faults: vec![error.to_string()], ..PageReading::default() },
        }));
    }
    Ok(())
}

/// As [`read`], for a picture that is already decoded.
pub fn read_pixels(pixels: &RgbImage, tell: &mut dyn FnMut(PageEvent)) {
    tell(PageEvent::Opened { pages: 1 });
    tell(PageEvent::Page(page_of(pixels)));
}

/// As [`read`], for the part of a picture that a document shows.
pub fn read_cropped(
    pixels: Result<RgbImage, PictureError>,
    crop: Crop,
    tell: &mut dyn FnMut(PageEvent),
) {
    match pixels {
        Ok(pixels) if crop == Crop::default() => read_pixels(&pixels, tell),
        Ok(pixels) => {
            let [left, top, width, height] = crop.window(pixels.width(), pixels.height());
            read_pixels(
                &image::imageops::crop_imm(&pixels, left, top, width, height).to_image(),
                tell,
            );
        }
        Err(error) => tell(PageEvent::Refused(error.to_string())),
    }
}

fn page_of(pixels: &RgbImage) -> PageReading {
    let reading = picture::read(pixels);
    let faults = vec![grids::UNREAD.into(); reading.unread.len()];
    let grids = grids::of_picture(reading).into_iter().map(|(_, grid)| grid).collect();
    PageReading { grids, faults, ..PageReading::default() }
}

/// The puzzle between four corners that a person has placed, unless they enclose nothing.
pub fn read_within(pixels: &RgbImage, corners: Corners) -> Option<Record> {
    let variant = picture::read_variant_within(pixels, corners).map(PageGrid::from);
    Some(variant.or_else(|| picture::read_within(pixels, corners).map(PageGrid::from))?.record)
}

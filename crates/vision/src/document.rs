//! Reads a whole file, PDF or picture, page by page.

use samedoku_formats::import::FileKind;
use samedoku_formats::pages::{PageEvent, PageGrid, PageReading};
use samedoku_puzzle::Record;

use crate::picture::{self, Corners, RgbImage};
use crate::{grids, pdf};

/// Tells how many pages the file has, and then what each holds, from the page `first` on.
///
/// A decoder may crash or hang on a damaged file, so run this apart from what must survive, and
/// give the events to a [`Book`](samedoku_formats::pages::Book).
pub fn read(bytes: Vec<u8>, first: usize, tell: &mut dyn FnMut(PageEvent)) {
    let result = if FileKind::of(&bytes) == FileKind::Pdf {
        pdf::read(bytes, first, tell)
    } else {
        picture::decode(&bytes)
            .map(|pixels| read_pixels(&pixels, tell))
            .map_err(|error| error.to_string())
    };
    if let Err(cause) = result {
        tell(PageEvent::Refused(cause));
    }
}

/// As [`read`], for a picture that is already decoded.
pub fn read_pixels(pixels: &RgbImage, tell: &mut dyn FnMut(PageEvent)) {
    tell(PageEvent::Opened { pages: 1 });
    let reading = picture::read(pixels);
    let faults = reading.other_sizes.iter().map(|other| grids::other_size(other.size)).collect();
    let grids = reading.grids.into_iter().map(PageGrid::from).collect();
    tell(PageEvent::Page(PageReading { grids, faults }));
}

/// The puzzle between four corners that a person has placed, unless they enclose nothing.
pub fn read_within(pixels: &RgbImage, corners: Corners) -> Option<Record> {
    picture::read_within(pixels, corners).map(|grid| PageGrid::from(grid).record)
}

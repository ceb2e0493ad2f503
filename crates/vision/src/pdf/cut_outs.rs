//! Pictures of the grids that were read from a page's text, for a reader who has the page in hand.

use std::sync::Arc;

use hayro::kurbo::Rect;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, imageops};

use super::upright::UprightPage;

/// The long side of the largest cut-out of a page: about 160 dpi where a dossier prints it.
const PIXELS: f64 = 460.0;
const QUALITY: u8 = 55;
/// The paper round a grid and its title, as a share of their width.
const MARGIN: f64 = 0.03;

/// A JPEG file for each of some places. The page is rendered once, and only round those.
pub fn of(page: &UprightPage<'_, '_>, places: &[Rect]) -> Option<Vec<Arc<[u8]>>> {
    let with_margin = |place: &Rect| place.inflate(place.width() * MARGIN, place.width() * MARGIN);
    let places: Vec<Rect> = places.iter().map(with_margin).collect();
    let all = places.iter().copied().reduce(|all, place| all.union(place))?;
    let longest = places.iter().map(|place| place.size().max_side()).fold(1.0, f64::max);
    let scale = (PIXELS / longest).min(2.0 * page.scale());
    let pixels = page.pixels_within(all, scale)?;
    let jpeg = |place: &Rect| {
        let window = (*place - all.origin().to_vec2()).scale_from_origin(scale).round();
        let [left, top, width, height] =
            [window.x0, window.y0, window.width(), window.height()].map(|it| it as u32);
        let cut = imageops::crop_imm(&pixels, left, top, width, height).to_image();
        // Most books are black on white, which takes a third of the time to encode.
        let is_grey = cut.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, QUALITY);
        let encoded = if is_grey {
            encoder.encode_image(&DynamicImage::from(cut).into_luma8())
        } else {
            encoder.encode_image(&cut)
        };
        encoded.ok().map(|()| file.into())
    };
    places.iter().map(jpeg).collect()
}

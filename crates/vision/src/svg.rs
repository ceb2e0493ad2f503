//! Draws an SVG file, so that it is read as it looks.

use image::{RgbImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{
    Font, FontData, FontKey, FontResolver, ImageHrefResolver, Options, Resolvers, Tree,
};

use crate::picture::{self, PictureError};

/// The long side of the drawing, whatever size it claims to have.
const RENDERED_PIXELS: f32 = 1800.0;

/// All text is set in one typeface, since a browser lends none, and every device must read alike.
struct OneFont;

impl FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(include_bytes!("../font/roboto-latin.ttf"), 0))
    }
}

pub fn draw(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    // A drawing may name other files, which are not ours to open.
    let image_href =
        ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..Default::default() };
    let options = Options { font_size: 16.0, ..Options::default() };
    let text = String::from_utf8_lossy(bytes);
    let tree =
        Tree::from_str(text.trim_start(), &options, &Resolvers { image_href, font: &OneFont })
            .map_err(|error| PictureError::Damaged(error.to_string()))?;
    let size = tree.size();
    let scale = RENDERED_PIXELS / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap =
        Pixmap::new(width, height).ok_or(PictureError::Damaged("it has no size".into()))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    Ok(picture::opaque(pixels.unwrap_or_default().into()))
}

//! From a picture file to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

/// The most pixels that a picture may have. Phones save 12 to 108 million.
pub const MOST_PIXELS: u64 = 120_000_000;

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp];

/// Why a file gave no pixels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It is in none of the formats that are read.
    #[error("this is not a JPEG, PNG, WebP or BMP picture")]
    UnknownFormat,
    /// It has more than [`MOST_PIXELS`].
    #[error(
        "the picture has {width} × {height} pixels, and the limit is {} million",
        MOST_PIXELS / 1_000_000
    )]
    TooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// The decoder gave up, with these words.
    #[error("the picture is damaged or cannot be decoded ({0})")]
    Damaged(String),
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error.to_string().trim().into())
    }
}

/// Whether a file that starts with these bytes, 32 or more, is one for [`decode`].
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some()
}

fn format_of(start: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(start).ok().filter(|format| FORMATS.contains(format))?;
    // Text too may start with "BM" or "RIFF", but it holds no zero byte.
    start.iter().take(32).any(|&byte| byte == 0 || byte == 0xff).then_some(format)
}

/// The pixels of a JPEG, PNG, WebP or BMP file, turned as a browser shows them, and on white.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let format = format_of(bytes).ok_or(PictureError::UnknownFormat)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureError::TooLarge { width, height });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from(on_white(DynamicImage::from_decoder(decoder)?));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|level| (255 - (255 - level) * alpha / 255) as u8))
    })
}

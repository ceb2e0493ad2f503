//! From a picture file to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

/// The most pixels that a picture may have. Phones save 12 to 108 million.
pub const MOST_PIXELS: u64 = 120_000_000;

/// Ink above this grey level was meant for a dark page.
const LIGHT_INK: i64 = 200;

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp];

/// Why a file gave no pixels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It is in none of the formats that are read.
    #[error("this is not a JPEG, PNG, WebP, BMP, TIFF or SVG picture")]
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

/// The pixels of a JPEG, PNG, WebP or BMP file, turned as a browser shows them, and [`opaque`].
pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let format = format_of(bytes).ok_or(PictureError::UnknownFormat)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureError::TooLarge { width, height });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from(opaque(DynamicImage::from_decoder(decoder)?));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// The picture on white, or on black if it is light ink that borders on what is transparent.
pub fn opaque(picture: DynamicImage) -> RgbImage {
    if let DynamicImage::ImageLuma8(greys) = &picture {
        // The general conversion takes longer than the decoding.
        let colours: Vec<[u8; 3]> = greys.as_raw().iter().map(|&grey| [grey; 3]).collect();
        return RgbImage::from_raw(greys.width(), greys.height(), colours.into_flattened())
            .unwrap_or_default();
    }
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    let mut lightness = 0i64;
    for pair in picture.as_raw().as_chunks::<4>().0.windows(2) {
        let [red, green, blue, _] = if pair[0][3] > pair[1][3] { pair[0] } else { pair[1] };
        let light = i64::from(red) + i64::from(green) + i64::from(blue) - 3 * LIGHT_INK;
        lightness += light.signum() * i64::from(pair[0][3].abs_diff(pair[1][3]));
    }
    let paper = if lightness > 0 { 0 } else { 255 };
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|level| ((level * alpha + paper * (255 - alpha)) / 255) as u8))
    })
}

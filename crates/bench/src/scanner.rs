//! Makes a bad scan of a page: skewed, curved at the spine, soiled, soft, noisy and compressed.

use hayro::hayro_syntax::page::Page;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, Luma, imageops};
use samedoku_solver::Random;

const DOTS_AN_INCH: f32 = 200.0;
const MOST_SKEW_DEGREES: f32 = 4.0;
const SPECKS: usize = 300;
const QUALITY: u8 = 60;

/// A JPEG file of the page.
pub fn scan<'a>(
    page: &'a Page<'a>,
    cache: &RenderCache<'a>,
    random: &mut Random,
) -> anyhow::Result<Vec<u8>> {
    let scale = DOTS_AN_INCH / 72.0;
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let pixmap = hayro::render(page, cache, &Default::default(), &Default::default(), &size);
    let (width, height) = (u32::from(pixmap.width()), u32::from(pixmap.height()));
    let mut print =
        GrayImage::from_fn(width, height, |x, y| Luma([pixmap.data()[(y * width + x) as usize].g]));
    for _ in 0..SPECKS {
        let speck = GrayImage::from_pixel(
            1 + random.below(5) as u32,
            1 + random.below(5) as u32,
            Luma([60]),
        );
        imageops::replace(
            &mut print,
            &speck,
            random.below(width as usize) as i64,
            random.below(height as usize) as i64,
        );
    }

    let degrees = MOST_SKEW_DEGREES * (random.below(201) as f32 / 100.0 - 1.0);
    let (sin, cos) = degrees.to_radians().sin_cos();
    // The glass is larger than the page, so that skew cuts nothing off.
    let (glass_width, glass_height) = (width + width / 10, height + height / 10);
    let scan = GrayImage::from_fn(glass_width, glass_height, |x, y| {
        let (x, y) = (x as f32 - glass_width as f32 / 2.0, y as f32 - glass_height as f32 / 2.0);
        let across = 0.5 + (x * cos + y * sin) / width as f32;
        let near_spine = (1.0 - 3.0 * across).clamp(0.0, 1.0).powi(2);
        let down = 0.5 + (y * cos - x * sin) / height as f32 * (1.0 + 0.03 * near_spine);
        let grey = |across: f32| {
            imageops::sample_bilinear(&print, across, down)
                .map_or(255.0, |Luma([grey])| f32::from(grey))
        };
        // The back of the leaf shows through.
        let paper = (0.9 + 0.1 * grey(1.03 - across) / 255.0) * (1.0 - 0.35 * near_spine);
        Luma([(25.0 + 0.8 * grey(across) * paper) as u8 + random.below(20) as u8])
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, QUALITY).encode_image(&imageops::blur(&scan, 0.8))?;
    Ok(file)
}

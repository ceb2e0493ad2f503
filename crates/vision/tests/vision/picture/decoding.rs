use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use samedoku_solver::Random;
use samedoku_vision::picture::{
    GridsOfPicture, PictureError, decode, is_picture, read, read_within,
};

use super::drawing::Page;
use super::{assert_reads, puzzle};

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp];

fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn each_format_is_read() {
    let picture = Page::with(&puzzle(1)).render();
    for format in FORMATS {
        let bytes = file(picture.clone(), format);
        assert!(is_picture(&bytes[..32]), "{format:?}");
        assert_reads(&decode(&bytes).unwrap(), &puzzle(1));
    }
}

#[test]
fn what_is_transparent_is_white() {
    let picture = RgbaImage::from_fn(2, 1, |x, _| Rgba([0, 0, 0, 255 * x as u8]));
    assert_eq!(
        decode(&file(picture, ImageFormat::Png)).unwrap().into_raw(),
        [255, 255, 255, 0, 0, 0]
    );
}

#[test]
fn text_is_no_picture() {
    for text in ["", "BMW sudoku 53..7....6..195....98....6.8...6", "RIFF raff WEBP"] {
        assert_eq!(decode(text.as_bytes()), Err(PictureError::UnknownFormat));
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut bytes = file(RgbImage::new(1, 1), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[20_000u32.to_le_bytes(); 2].concat());
    let message = decode(&bytes).unwrap_err().to_string();
    assert_eq!(message, "the picture has 20000 × 20000 pixels, and the limit is 120 million");
}

#[test]
fn a_file_that_breaks_off_is_called_damaged() {
    for format in FORMATS {
        let bytes = file(RgbImage::new(64, 64), format);
        assert!(matches!(decode(&bytes[..24]), Err(PictureError::Damaged(_))), "{format:?}");
    }
}

#[test]
fn noise_and_patterns_of_any_size_hold_nothing() {
    let mut random = Random::new(1);
    for (width, height) in [(0, 0), (1, 1), (3000, 1), (16, 16), (17, 900), (301, 299)] {
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb([random.below(256) as u8; 3]));
        let squares =
            RgbImage::from_fn(
                width,
                height,
                |x, y| Rgb([255 * u8::from(x % 11 * (y % 11) > 0); 3]),
            );
        for picture in [noise, squares] {
            assert_eq!(read(&picture), GridsOfPicture::default());
            let far = read_within(&picture, [[-500.0, -9.0], [4e3, 0.0], [5e3, 4e3], [0.0, 3e3]]);
            assert!(far.is_none_or(|grid| !grid.doubts.is_empty()));
        }
    }
}

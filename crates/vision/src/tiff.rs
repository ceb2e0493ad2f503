//! Reads a TIFF file, which may hold many pages, as scanners and fax programs write it.

use std::io::Cursor;

use hayro_ccitt::{DecodeSettings, DecoderContext, EncodingMode};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, Rgb, RgbImage, Rgba, RgbaImage};
use samedoku_formats::pages::MOST_PAGES;
use tiff::decoder::{DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use crate::picture::{self, MOST_PIXELS, PictureError};

type Decoder<'a> = tiff::decoder::Decoder<Cursor<&'a [u8]>>;

/// The bit of a subfile's type that marks a thumbnail.
const REDUCED: u32 = 1;
/// The interpretation of samples as places in a table of colours.
const PALETTE: u32 = 3;

pub struct Tiff<'a> {
    bytes: &'a [u8],
    decoder: Decoder<'a>,
    /// The place of each page among the file's images. One that cannot be found ends them.
    pages: Vec<usize>,
}

impl From<TiffError> for PictureError {
    fn from(error: TiffError) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub fn is_tiff(start: &[u8]) -> bool {
    matches!(start, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

impl<'a> Tiff<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, PictureError> {
        let mut limits = Limits::default();
        limits.decoding_buffer_size = 4 * MOST_PIXELS as usize;
        limits.intermediate_buffer_size = limits.decoding_buffer_size;
        let mut decoder = Decoder::new(Cursor::new(bytes))?.with_limits(limits);
        let mut pages = vec![0];
        for index in 1..MOST_PAGES {
            if !decoder.more_images() {
                break;
            }
            let kind = decoder.next_image().map(|()| tag(&mut decoder, Tag::NewSubfileType, 0));
            pages.extend((!kind.is_ok_and(|kind| kind & REDUCED != 0)).then_some(index));
        }
        Ok(Self { bytes, decoder, pages })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The pixels of a page, which is counted from 1.
    pub fn decode(&mut self, page: usize) -> Result<RgbImage, PictureError> {
        self.decoder.seek_to_image(self.pages[page - 1])?;
        let (width, height) = self.decoder.dimensions()?;
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(PictureError::TooLarge { width, height });
        }
        let orientation = tag(&mut self.decoder, Tag::Orientation, 1).try_into().ok();
        let mut picture = DynamicImage::from(picture::opaque(match self.fax_settings(width) {
            Some(settings) => self.fax(settings, height)?,
            None if tag(&mut self.decoder, Tag::PhotometricInterpretation, 0) == PALETTE => {
                self.through_palette(width, height)?
            }
            None => samples(&mut self.decoder, width, height)?,
        }));
        orientation.and_then(Orientation::from_exif).inspect(|&it| picture.apply_orientation(it));
        Ok(picture.into_rgb8())
    }

    /// The `tiff` crate refuses a palette, so it gets a copy that starts at this page and calls it grey.
    fn through_palette(&mut self, width: u32, height: u32) -> Result<DynamicImage, PictureError> {
        let palette = self.decoder.get_tag_u16_vec(Tag::ColorMap)?;
        let directory = self.decoder.ifd_pointer().map_or(0, |pointer| pointer.0) as u32;
        let (entry, start, grey) = match self.bytes {
            [b'I', ..] => ([6, 1, 3, 0, 1, 0, 0, 0, 3, 0], directory.to_le_bytes(), [1, 0]),
            _ => ([1, 6, 0, 3, 0, 0, 0, 1, 0, 3], directory.to_be_bytes(), [0, 1]),
        };
        let mut copy = self.bytes.to_vec();
        copy[4..8].copy_from_slice(&start);
        let entries =
            copy.get_mut(directory as usize + 2..).unwrap_or_default().as_chunks_mut::<12>().0;
        if let Some(found) = entries.iter_mut().find(|other| other.starts_with(&entry)) {
            found[8..10].copy_from_slice(&grey);
        }
        let mut pixels =
            samples(&mut Decoder::new(Cursor::new(&copy[..]))?, width, height)?.into_rgb8();
        let colours = palette.len() / 3;
        for Rgb(pixel) in pixels.pixels_mut() {
            let place = usize::from(pixel[0]) * colours.saturating_sub(1) / 255;
            let level =
                |channel| palette.get(channel * colours + place).map_or(0, |it| (it >> 8) as u8);
            *pixel = [0, 1, 2].map(level);
        }
        Ok(pixels.into())
    }

    /// The `tiff` crate knows only one of the fax codes, and only one order of its bits.
    fn fax_settings(&mut self, columns: u32) -> Option<DecodeSettings> {
        let compression = tag(&mut self.decoder, Tag::Compression, 1);
        let is_two_dimensional = tag(&mut self.decoder, Tag::from_u16_exhaustive(292), 0) & 1 != 0;
        let encoding = match compression {
            3 if is_two_dimensional => EncodingMode::Group3_2D,
            2 | 3 => EncodingMode::Group3_1D,
            4 => EncodingMode::Group4,
            _ => return None,
        };
        self.decoder.strip_count().ok()?;
        Some(DecodeSettings {
            columns,
            rows: tag(&mut self.decoder, Tag::RowsPerStrip, u32::MAX),
            end_of_block: true,
            end_of_line: compression == 3,
            rows_are_byte_aligned: compression == 2,
            encoding,
            strict: false,
        })
    }

    fn fax(&mut self, settings: DecodeSettings, height: u32) -> Result<DynamicImage, PictureError> {
        let damaged = || PictureError::Damaged("a part of the page is missing".into());
        let is_reversed = tag(&mut self.decoder, Tag::FillOrder, 1) == 2;
        let paper =
            if tag(&mut self.decoder, Tag::PhotometricInterpretation, 0) == 0 { 255 } else { 0 };
        let mut rows = FaxRows { width: settings.columns, paper, levels: Vec::new(), count: 0 };
        let starts = self.decoder.get_tag_u32_vec(Tag::StripOffsets)?;
        for (start, length) in
            starts.into_iter().zip(self.decoder.get_tag_u32_vec(Tag::StripByteCounts)?)
        {
            let strip = self.bytes.get(start as usize..).and_then(|it| it.get(..length as usize));
            let in_order = |byte: &u8| if is_reversed { byte.reverse_bits() } else { *byte };
            let strip: Vec<u8> = strip.ok_or_else(damaged)?.iter().map(in_order).collect();
            let wanted = settings.rows.min(height.saturating_sub(rows.count));
            if wanted > 0 {
                let mut context = DecoderContext::new(DecodeSettings { rows: wanted, ..settings });
                hayro_ccitt::decode(&strip, &mut rows, &mut context).map_err(|_| damaged())?;
            }
        }
        Ok(GrayImage::from_raw(rows.width, height, rows.levels).ok_or_else(damaged)?.into())
    }
}

struct FaxRows {
    width: u32,
    paper: u8,
    levels: Vec<u8>,
    count: u32,
}

impl hayro_ccitt::Decoder for FaxRows {
    fn push_row(&mut self, changes: &[u32]) {
        let (start, mut level) = (self.levels.len(), self.paper);
        for &end in changes.iter().chain([&self.width]) {
            self.levels.resize(start + end as usize, level);
            level = !level;
        }
        self.count += 1;
    }
}

fn tag(decoder: &mut Decoder<'_>, tag: Tag, default: u32) -> u32 {
    decoder.get_tag_u32(tag).unwrap_or(default)
}

fn samples(
    decoder: &mut Decoder<'_>,
    width: u32,
    height: u32,
) -> Result<DynamicImage, PictureError> {
    let unknown =
        || PictureError::Damaged("its colours are stored in a way that is not read".into());
    let (kind, mut samples) = (decoder.colortype()?, DecodingResult::U8(Vec::new()));
    let planes = decoder.read_image_to_buffer(&mut samples)?.planes;
    let (bytes, bits) = match samples {
        DecodingResult::U8(bytes) => (bytes, usize::from(kind.bit_depth())),
        DecodingResult::U16(words) => (words.iter().map(|word| (word >> 8) as u8).collect(), 8),
        _ => return Err(unknown()),
    };
    let channels = usize::from(kind.num_samples());
    let (planes, most) = (planes.max(1), ((1u32 << bits.min(8)) - 1).max(1));
    let row_bytes = (width as usize * channels / planes * bits).div_ceil(8);
    if ![1, 2, 4, 8].contains(&bits) || bytes.len() < row_bytes * height as usize * planes {
        return Err(unknown());
    }
    let colour: fn([u8; 4]) -> [u8; 4] = match kind {
        ColorType::Gray(_) => |[grey, ..]| [grey, grey, grey, 255],
        ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. } => {
            |[grey, alpha, ..]| [grey, grey, grey, alpha]
        }
        ColorType::RGB(_) => |[red, green, blue, _]| [red, green, blue, 255],
        ColorType::RGBA(_) => |colour| colour,
        ColorType::CMYK(_) => from_inks,
        ColorType::YCbCr(_) => from_luma,
        _ => return Err(unknown()),
    };
    let pixels = RgbaImage::from_fn(width, height, |x, y| {
        Rgba(colour(std::array::from_fn(|channel| {
            let channel = channel.min(channels - 1);
            let (plane, bit) = match planes {
                1 => (0, (x as usize * channels + channel) * bits),
                _ => (channel, x as usize * bits),
            };
            let byte = bytes[(plane * height as usize + y as usize) * row_bytes + bit / 8];
            ((u32::from(byte) >> (8 - bits - bit % 8) & most) * 255 / most) as u8
        })))
    });
    Ok(pixels.into())
}

fn from_inks([cyan, magenta, yellow, black]: [u8; 4]) -> [u8; 4] {
    let level = |ink: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
    [level(cyan), level(magenta), level(yellow), 255]
}

fn from_luma([luma, blue, red, _]: [u8; 4]) -> [u8; 4] {
    let (luma, blue, red) = (f32::from(luma), f32::from(blue) - 128.0, f32::from(red) - 128.0);
    [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue, 255.0]
        .map(|it| it as u8)
}

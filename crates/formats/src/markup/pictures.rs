//! The pictures that a document places, and how much of each it shows.

use super::tags::Tag;
use crate::crop::Crop;

/// OpenDocument takes a picture that names no resolution to have this one.
const USUAL_DOTS_PER_INCH: f32 = 96.0;

pub struct Picture {
    pub source: PictureSource,
    pub cut: Cut,
    pub is_shown: bool,
    /// Whether nothing like a puzzle comes before it.
    pub is_leading: bool,
}

pub enum PictureSource {
    /// An address, or the id of a relationship.
    Reference(String),
    Svg(String),
}

/// What is cut from the left, the top, the right and the bottom.
#[derive(Clone, Copy, Default)]
pub enum Cut {
    #[default]
    Nothing,
    Shares([f32; 4]),
    Inches([f32; 4]),
}

impl Cut {
    /// Of `<a:srcRect>`, in thousandths of a per cent, or of the older `<v:imagedata>`.
    pub fn of_word(tag: &Tag) -> Self {
        let share = |[new, old]: [&str; 2]| match (tag.get(new), tag.get(old)) {
            (Some(text), _) if let Some(per_cent) = text.strip_suffix('%') => {
                number(per_cent) / 1e2
            }
            (Some(text), _) => number(text) / 1e5,
            (_, Some(text)) if let Some(fixed) = text.strip_suffix('f') => number(fixed) / 65536.0,
            (_, text) => number(text.unwrap_or_default()),
        };
        let sides = [["l", "cropleft"], ["t", "croptop"], ["r", "cropright"], ["b", "cropbottom"]];
        Self::Shares(sides.map(share))
    }

    /// Of OpenDocument's `rect(top, right, bottom, left)`.
    pub fn of_clip(clip: &str) -> Self {
        let inches = |length: &str| {
            let units = [("cm", 2.54), ("mm", 25.4), ("pt", 72.0), ("in", 1.0)];
            let of_unit = |(unit, in_inch)| Some(number(length.strip_suffix(unit)?) / in_inch);
            units.into_iter().find_map(of_unit).unwrap_or(0.0)
        };
        let lengths = clip.split(['(', ',', ' ', ')']).skip(1).filter(|length| !length.is_empty());
        match lengths.take(5).map(inches).collect::<Vec<_>>()[..] {
            [top, right, bottom, left] => Self::Inches([left, top, right, bottom]),
            _ => Self::Nothing,
        }
    }

    /// `start` gives the first bytes of the picture's file.
    pub fn crop(self, start: impl FnOnce() -> Vec<u8>) -> Crop {
        match self {
            Self::Shares(shares) => Crop::new(shares),
            Self::Inches(cut) if let Some(size) = inches_of(&start()) => {
                Crop::new([0, 1, 2, 3].map(|side| cut[side] / size[side % 2]))
            }
            _ => Crop::default(),
        }
    }
}

fn number(text: &str) -> f32 {
    text.parse().unwrap_or(0.0)
}

/// The width and the height of a PNG or JPEG picture.
fn inches_of(file: &[u8]) -> Option<[f32; 2]> {
    let size = imagesize::blob_size(file).ok()?;
    let after = |mark: &[u8]| Some(&file[memchr::memmem::find(file, mark)? + mark.len()..]);
    let dots = match (after(b"\0\0\0\x09pHYs"), after(b"JFIF\0")) {
        (Some(&[a, b, c, d, _, _, _, _, 1, ..]), _) => {
            u32::from_be_bytes([a, b, c, d]) as f32 * 0.0254
        }
        (_, Some(&[_, _, unit @ (1 | 2), a, b, ..])) => {
            f32::from(u16::from_be_bytes([a, b])) * if unit == 1 { 1.0 } else { 2.54 }
        }
        _ => USUAL_DOTS_PER_INCH,
    };
    Some([size.width, size.height].map(|pixels| pixels as f32 / dots))
}

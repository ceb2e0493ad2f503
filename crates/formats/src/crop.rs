//! The part of a picture that a document shows.

use serde::{Deserialize, Serialize};

const WHOLE: u64 = 10_000;

/// What is cut from a picture's left, top, right and bottom, in ten-thousandths. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Crop([u16; 4]);

impl Crop {
    /// Cuts these shares of the picture. A negative one adds a margin, and so cuts nothing.
    pub fn new(shares: [f32; 4]) -> Self {
        Self(shares.map(|share| (share * WHOLE as f32).round() as u16))
    }

    /// The left, top, width and height of what is left of so many pixels: at least one of them.
    pub fn window(self, width: u32, height: u32) -> [u32; 4] {
        let [[left, width], [top, height]] = [(0, width), (1, height)].map(|(axis, length)| {
            let cut = |side: usize| {
                (u64::from(length) * u64::from(self.0[side]).min(WHOLE) / WHOLE) as u32
            };
            let start = cut(axis).min(length.saturating_sub(1));
            [start, (length - start).saturating_sub(cut(axis + 2)).max(1)]
        });
        [left, top, width, height]
    }
}

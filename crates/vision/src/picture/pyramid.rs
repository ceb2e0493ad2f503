//! A picture in grey, at each of several halvings.

use fearless_simd::dispatch;
use image::RgbImage;

use super::point::Point;
use super::sampling::Points;

/// No level has a longer side below this, unless it is the only one.
const SMALLEST_SIDE: usize = 150;

pub struct Level {
    pub width: usize,
    pub height: usize,
    /// The picture's pixels along the side of one of these.
    pub scale: f32,
    pub pixels: Vec<u8>,
}

pub struct Pyramid(Vec<Level>);

impl Pyramid {
    /// There is none for a picture too narrow to hold anything.
    pub fn of(picture: &RgbImage) -> Option<Self> {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        if width.min(height) < 16 {
            return None;
        }
        let colours = &picture.as_raw().as_chunks().0[..width * height];
        let mut pixels = vec![0; colours.len()];
        dispatch!(fearless_simd::Level::new(), _simd => {
            for (grey, &[red, green, blue]) in pixels.iter_mut().zip(colours) {
                *grey = ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8;
            }
        });
        let full = Level { width, height, scale: 1.0, pixels };
        Some(Self(std::iter::successors(Some(full), Level::halved).collect()))
    }

    /// From fine to coarse.
    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// The finest level at which a cell of this side has at most 60 pixels.
    pub fn for_cells(&self, side: f32) -> &Level {
        let coarsest = &self.0[self.0.len() - 1];
        self.0.iter().find(|level| side / level.scale <= 60.0).unwrap_or(coarsest)
    }

    pub fn holds(&self, Point { x, y, .. }: Point) -> bool {
        (0.0..self.0[0].width as f32).contains(&x) && (0.0..self.0[0].height as f32).contains(&y)
    }
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        if width.max(height) < SMALLEST_SIDE || width.min(height) < 16 {
            return None;
        }
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let sum = |pair: &[u8; 2]| {
                (u16::from_le_bytes(*pair) & 0xff) + (u16::from_le_bytes(*pair) >> 8)
            };
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(blocks.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        Some(Self { width, height, scale: 2.0 * self.scale, pixels })
    }

    /// The greys along some ways through the picture, each a start and a step with `length` points.
    #[inline]
    pub fn sample(
        &self,
        ways: impl Iterator<Item = (Point, Point)>,
        length: usize,
        greys: &mut [f32],
    ) {
        let (mut points, shrink) = (Points::with_capacity(greys.len()), self.scale.recip());
        ways.for_each(|(start, step)| points.walk(start * shrink, step * shrink, length));
        points.greys(&self.pixels, [self.width, self.height], greys);
    }
}

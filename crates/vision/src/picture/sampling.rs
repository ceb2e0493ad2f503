//! Reads a picture between its pixels, along straight ways.
//!
//! The points go through each stage in batches of whole numbers, so that all but the fetching of the
//! pixels is done in vectors.

use fearless_simd::{Level, dispatch};
use image::RgbImage;

use super::point::Point;

/// A place, and a pixel's weight, are kept in this part of a pixel.
const WHOLE: i32 = 256;
const BATCH: usize = 64;

/// Points in a picture of at least 2×2, whose edge goes on for ever.
#[derive(Default)]
pub struct Points {
    xs: Vec<i32>,
    ys: Vec<i32>,
}

/// For some points: the first of the four pixels around each, and the weights of the next across and down.
struct Batch {
    count: usize,
    pixels: [u32; BATCH],
    right: [u16; BATCH],
    down: [u16; BATCH],
}

impl Points {
    pub fn with_capacity(count: usize) -> Self {
        Self { xs: Vec::with_capacity(count), ys: Vec::with_capacity(count) }
    }

    pub fn clear(&mut self) {
        self.xs.clear();
        self.ys.clear();
    }

    /// Adds so many evenly spaced points.
    #[inline]
    pub fn walk(&mut self, start: Point, step: Point, count: usize) {
        for (places, start, step) in
            [(&mut self.xs, start.x, step.x), (&mut self.ys, start.y, step.y)]
        {
            // The step is finer, as its error adds up. What overflows was far outside the picture.
            let start = ((start - 0.5) * WHOLE as f32) as i32;
            let step = (step * (WHOLE * WHOLE) as f32) as i32;
            places
                .extend((0..count as i32).map(|it| start.wrapping_add(step.wrapping_mul(it) >> 8)));
        }
    }

    /// The grey at each point, of a picture with a byte for each pixel.
    pub fn greys(&self, pixels: &[u8], [width, height]: [usize; 2], greys: &mut [f32]) {
        dispatch!(Level::new(), _simd => {
            for (number, greys) in greys.chunks_mut(BATCH).enumerate() {
                let batch = self.batch(number, width, height);
                let (mut upper, mut lower) = ([0u16; BATCH], [0u16; BATCH]);
                for point in 0..batch.count {
                    let around = &pixels[batch.pixels[point] as usize..][..width + 2];
                    upper[point] = u16::from_le_bytes([around[0], around[1]]);
                    lower[point] = u16::from_le_bytes([around[width], around[width + 1]]);
                }
                for (point, grey) in greys.iter_mut().enumerate() {
                    let (right, down) = (batch.right[point], i32::from(batch.down[point]));
                    let across = |pair: u16| i32::from(mixed(pair & 0xff, pair >> 8, right));
                    let sum = across(upper[point]) * (WHOLE - down) + across(lower[point]) * down;
                    *grey = sum as f32 / (WHOLE * WHOLE) as f32;
                }
            }
        });
    }

    /// The colour at each point.
    pub fn colours(&self, picture: &RgbImage, colours: &mut [[u8; 3]]) {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let (pixels, row) = (picture.as_raw().as_slice(), 3 * width);
        dispatch!(Level::new(), _simd => {
            for (number, colours) in colours.chunks_mut(BATCH).enumerate() {
                let batch = self.batch(number, width, height);
                // A pixel on the right comes with the byte before it, and one on the left with the byte after.
                let mut corners = [[0u32; BATCH]; 4];
                for point in 0..batch.count {
                    let around = &pixels[3 * batch.pixels[point] as usize..][..row + 6];
                    for (corner, start) in corners.iter_mut().zip([0, 2, row, row + 2]) {
                        let bytes = &around[start..start + 4];
                        corner[point] = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
                    }
                }
                let mut channels = [[0u8; BATCH]; 3];
                for (channel, levels) in channels.iter_mut().enumerate() {
                    for (point, level) in levels.iter_mut().enumerate() {
                        let at = |corner: usize| (corners[corner][point] >> (8 * (channel + corner % 2))) as u16 & 0xff;
                        let across = |left| rounded(mixed(at(left), at(left + 1), batch.right[point]));
                        *level = rounded(mixed(across(0), across(2), batch.down[point])) as u8;
                    }
                }
                for (point, colour) in colours.iter_mut().enumerate() {
                    *colour = [channels[0][point], channels[1][point], channels[2][point]];
                }
            }
        });
    }

    #[inline(always)]
    fn batch(&self, number: usize, width: usize, height: usize) -> Batch {
        let count = BATCH.min(self.xs.len() - number * BATCH);
        let (xs, ys) = (&self.xs[number * BATCH..][..count], &self.ys[number * BATCH..][..count]);
        let [last_x, last_y] =
            [width, height].map(|length| (length as i32 - 1).saturating_mul(WHOLE) - 1);
        let mut batch = Batch { count, pixels: [0; BATCH], right: [0; BATCH], down: [0; BATCH] };
        for point in 0..count {
            let (x, y) = (xs[point].min(last_x).max(0) as u32, ys[point].min(last_y).max(0) as u32);
            batch.pixels[point] = (y >> 8).wrapping_mul(width as u32).wrapping_add(x >> 8);
            (batch.right[point], batch.down[point]) = (x as u16 & 0xff, y as u16 & 0xff);
        }
        batch
    }
}

/// 256 times the mix of two levels in which the other has this weight. A negative difference wraps
/// there and back.
#[inline(always)]
pub fn mixed(one: u16, other: u16, weight: u16) -> u16 {
    (one << 8).wrapping_add(other.wrapping_sub(one).wrapping_mul(weight))
}

/// The level that [`mixed`] stands for.
#[inline(always)]
pub fn rounded(mixed: u16) -> u16 {
    mixed.wrapping_add(128) >> 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_mix_their_neighbours_and_go_on_beyond_the_edge() {
        let picture = RgbImage::from_fn(2, 2, |x, y| [200 * x as u8, 100 * y as u8, 255].into());
        let (mut points, mut colours, mut greys) = (Points::default(), [[0; 3]; 3], [0.0; 2]);
        points.walk(Point::new(-1.0, 1.0), Point::new(2.0, 0.0), 3);
        points.colours(&picture, &mut colours);
        assert_eq!(colours, [[0, 50, 255], [100, 50, 255], [199, 50, 255]]);
        points.clear();
        points.walk(Point::new(1.0, 1.0), Point::new(f32::MIN, f32::NAN), 2);
        points.greys(&[0, 40, 80, 120], [2, 2], &mut greys);
        assert_eq!(greys, [60.0, 40.0]);
    }
}

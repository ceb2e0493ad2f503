//! Reads a picture between its pixels, along a straight way. Whole numbers make that quick.

use image::RgbImage;

use super::point::Point;

/// A place is kept in this part of a pixel,
const FINE: i64 = 1 << 16;
/// and a pixel's weight in this one.
const WHOLE: u32 = 256;

/// Evenly spaced points in a picture of at least 2×2, whose edge goes on for ever.
pub struct Walk {
    at: [i64; 2],
    step: [i64; 2],
    size: [usize; 2],
}

/// The first of the four pixels around a point, and the weights of the next across and down.
struct Between {
    pixel: usize,
    right: u32,
    down: u32,
}

impl Walk {
    #[inline]
    pub fn new(start: Point, step: Point, size: [usize; 2]) -> Self {
        // No sum of these can overflow.
        let fixed = |pixels: f32| (pixels.clamp(-1e9, 1e9) * FINE as f32) as i64;
        let at = [fixed(start.x - 0.5), fixed(start.y - 0.5)];
        Self { at, step: [fixed(step.x), fixed(step.y)], size }
    }

    #[inline(always)]
    fn advance(&mut self) -> Between {
        let split = |at: i64, length: usize| {
            let at = at.min((length as i64 - 1) * FINE - 1).max(0) as u64;
            ((at / FINE as u64) as usize, (at % FINE as u64) as u32 * WHOLE / FINE as u32)
        };
        let (x, right) = split(self.at[0], self.size[0]);
        let (y, down) = split(self.at[1], self.size[1]);
        self.at = [self.at[0] + self.step[0], self.at[1] + self.step[1]];
        Between { pixel: y * self.size[0] + x, right, down }
    }

    /// The grey at its next point.
    #[inline(always)]
    pub fn grey(&mut self, pixels: &[u8]) -> f32 {
        let Between { pixel, right, down } = self.advance();
        let mixed = |first: usize| {
            let pair = &pixels[first..first + 2];
            u32::from(pair[0]) * (WHOLE - right) + u32::from(pair[1]) * right
        };
        let sum = mixed(pixel) * (WHOLE - down) + mixed(pixel + self.size[0]) * down;
        sum as i32 as f32 / (WHOLE * WHOLE) as f32
    }

    /// The colour at its next point.
    #[inline(always)]
    pub fn colour(&mut self, picture: &RgbImage) -> [u8; 3] {
        let Between { pixel, right, down } = self.advance();
        let pair = |first: usize| {
            let mut bytes = [0; 8];
            bytes[..6].copy_from_slice(&picture.as_raw()[3 * first..3 * first + 6]);
            u64::from_le_bytes(bytes)
        };
        let (upper, lower) = (pair(pixel), pair(pixel + self.size[0]));
        let colour = |bytes: u64| [bytes as u8, (bytes >> 8) as u8, (bytes >> 16) as u8];
        // Most of a screenshot or a rendered page is flat.
        if upper == lower && upper >> 24 == upper & 0xff_ffff {
            return colour(upper);
        }
        let mixed = |pair: u64| Channels::of(pair).towards(Channels::of(pair >> 24), right);
        mixed(upper).towards(mixed(lower), down).into()
    }
}

/// Red, blue and green in 16 bits each, so that one multiplication serves all three.
#[derive(Clone, Copy, Default)]
pub struct Channels(u64);

impl Channels {
    const ONES: u64 = 1 | 1 << 16 | 1 << 32;

    /// From the three lowest bytes.
    #[inline(always)]
    fn of(bytes: u64) -> Self {
        Self(bytes & 0xff_00ff | (bytes & 0xff00) << 24)
    }

    /// The mix in which the other has this weight, of 256.
    #[inline(always)]
    pub fn towards(self, other: Self, weight: u32) -> Self {
        let sum = self.0 * u64::from(WHOLE - weight) + other.0 * u64::from(weight);
        Self(((sum + 128 * Self::ONES) >> 8) & (255 * Self::ONES))
    }
}

impl From<[u8; 3]> for Channels {
    #[inline(always)]
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self(u64::from(red) | u64::from(blue) << 16 | u64::from(green) << 32)
    }
}

impl From<Channels> for [u8; 3] {
    #[inline(always)]
    fn from(Channels(all): Channels) -> Self {
        [all as u8, (all >> 32) as u8, (all >> 16) as u8]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_mixes_neighbours_and_goes_on_beyond_the_edge() {
        let picture = RgbImage::from_fn(2, 2, |x, y| [200 * x as u8, 100 * y as u8, 255].into());
        let mut walk = Walk::new(Point::new(-1.0, 1.0), Point::new(2.0, 0.0), [2, 2]);
        let colours = [(); 3].map(|()| walk.colour(&picture));
        assert_eq!(colours, [[0, 50, 255], [100, 50, 255], [199, 50, 255]]);
        let mut walk = Walk::new(Point::new(1.0, 1.0), Point::new(f32::MIN, f32::NAN), [2, 2]);
        assert_eq!([(); 2].map(|()| walk.grey(&[0, 40, 80, 120])), [60.0, 40.0]);
    }
}

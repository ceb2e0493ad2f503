//! Parts a picture into its thin strokes and the regions between them.

use crate::picture::pyramid::Level;

/// A stroke is darker, or lighter, than the mean of the pixels within this reach.
const REACH: usize = 4;
/// By more than so many grey levels.
const LEAST_DEPTH: i32 = 2;

/// Pixels side by side in a row.
#[derive(Clone, Copy)]
pub struct Run {
    region: u32,
    pub y: u32,
    pub start: u32,
    pub end: u32,
}

/// For each pixel -1 on a dark stroke, 1 on a light one, and otherwise 0.
pub struct Relief {
    signs: Vec<i8>,
    width: usize,
}

impl Relief {
    pub fn of(level: &Level) -> Self {
        let (near, wide) = (box_sums::<1>(level), box_sums::<REACH>(level));
        let (near_area, wide_area) = (9, (2 * REACH as i32 + 1).pow(2));
        let least = LEAST_DEPTH * near_area * wide_area;
        let sign = |(&near, &wide): (&u16, &u16)| {
            let height = i32::from(near) * wide_area - i32::from(wide) * near_area;
            i8::from(height > least) - i8::from(height < -least)
        };
        Self { signs: near.iter().zip(&wide).map(sign).collect(), width: level.width }
    }

    /// The connected regions of the pixels with this sign, and those of all the other pixels.
    pub fn regions(&self, sign: i8) -> [InkRegions; 2] {
        let mut both = [InkRegions::default(), InkRegions::default()];
        for (y, row) in (0..).zip(self.signs.chunks(self.width)) {
            both.iter_mut().for_each(InkRegions::start_row);
            let mut start = 0;
            for pixels in row.chunk_by(|&one, &other| (one == sign) == (other == sign)) {
                let end = start + pixels.len() as u32;
                both[usize::from(pixels[0] != sign)].add(y, start, end);
                start = end;
            }
        }
        both.map(InkRegions::sorted)
    }
}

/// While runs are added, each one's `region` leads to an earlier run of its region (union-find).
#[derive(Default)]
pub struct InkRegions {
    runs: Vec<Run>,
    /// The runs of the row above that the next run may still touch.
    above: std::ops::Range<usize>,
}

impl InkRegions {
    /// Each region's runs, from the top.
    pub fn iter(&self) -> impl Iterator<Item = &[Run]> {
        self.runs.chunk_by(|one, other| one.region == other.region)
    }

    fn start_row(&mut self) {
        self.above = self.above.end..self.runs.len();
    }

    fn add(&mut self, y: u32, start: u32, end: u32) {
        let index = self.runs.len();
        self.runs.push(Run { region: index as u32, y, start, end });
        while !self.above.is_empty() && self.runs[self.above.start].end <= start {
            self.above.start += 1;
        }
        for upper in self.above.clone() {
            if self.runs[upper].start >= end {
                break;
            }
            let (one, other) = (self.root(upper), self.root(index));
            self.runs[one.max(other)].region = one.min(other) as u32;
        }
    }

    fn root(&mut self, mut index: usize) -> usize {
        while self.runs[index].region as usize != index {
            self.runs[index].region = self.runs[self.runs[index].region as usize].region;
            index = self.runs[index].region as usize;
        }
        index
    }

    fn sorted(mut self) -> Self {
        for index in 0..self.runs.len() {
            self.runs[index].region = self.root(index) as u32;
        }
        self.runs.sort_by_key(|run| run.region);
        self
    }
}

fn box_sums<const RADIUS: usize>(level: &Level) -> Vec<u16> {
    let width = level.width;
    let mut sums = vec![0; level.pixels.len()];
    let mut columns = vec![0u16; width + 2 * RADIUS];
    for (y, sums) in sums.chunks_mut(width).enumerate() {
        columns.fill(0);
        for row in (y..=y + 2 * RADIUS).map(|y| y.saturating_sub(RADIUS).min(level.height - 1)) {
            for (sum, &pixel) in
                columns[RADIUS..].iter_mut().zip(&level.pixels[row * width..][..width])
            {
                *sum = sum.wrapping_add(pixel.into());
            }
        }
        let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        for shift in 0..=2 * RADIUS {
            for (sum, &column) in sums.iter_mut().zip(&columns[shift..]) {
                *sum = u16::wrapping_add(*sum, column);
            }
        }
    }
    sums
}

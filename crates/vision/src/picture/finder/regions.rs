//! Parts a picture into its thin strokes and the regions between them.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x32};
use samedoku_solver::bits::bits;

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
        let (near_area, wide_area) = (9, (2 * REACH as i32 + 1).pow(2));
        let least = LEAST_DEPTH * near_area * wide_area;
        let (mut near, mut wide) = (BoxSums::<1>::new(level), BoxSums::<REACH>::new(level));
        let mut signs = vec![0; level.pixels.len()];
        dispatch!(fearless_simd::Level::new(), _simd => {
            for (y, signs) in signs.chunks_mut(level.width).enumerate() {
                for ((sign, &near), &wide) in signs.iter_mut().zip(near.of_row(y)).zip(wide.of_row(y)) {
                    let height = i32::from(near) * wide_area - i32::from(wide) * near_area;
                    *sign = i8::from(height > least) - i8::from(height < -least);
                }
            }
        });
        Self { signs, width: level.width }
    }

    /// The connected regions of the pixels with this sign, and those of all the other pixels.
    pub fn regions(&self, sign: i8) -> [InkRegions; 2] {
        let mut both = [InkRegions::default(), InkRegions::default()];
        let mut ends = Vec::new();
        for (y, row) in (0..).zip(self.signs.chunks(self.width)) {
            both.iter_mut().for_each(InkRegions::start_row);
            let (mut start, mut side) = (0, usize::from(row[0] != sign));
            dispatch!(fearless_simd::Level::new(), simd => changes(simd, row, sign, &mut ends));
            for &end in ends.iter().chain([&(row.len() as u32)]) {
                both[side].add(y, start, end);
                (start, side) = (end, 1 - side);
            }
        }
        both.map(InkRegions::sorted)
    }
}

/// The places in a row at which pixels begin or cease to have this sign.
#[inline(always)]
fn changes<S: Simd>(simd: S, row: &[i8], sign: i8, places: &mut Vec<u32>) {
    let (whole, rest) = row.as_chunks::<32>();
    let last = std::array::from_fn(|it| *rest.get(it).unwrap_or(&row[row.len() - 1]));
    let mut before = u32::from(row[0] == sign);
    places.clear();
    for (start, signs) in (0..).step_by(32).zip(whole.iter().chain([&last])) {
        let have = i8x32::load_array_ref(simd, signs).simd_eq(sign).to_bitmask() as u32;
        for place in bits(have ^ (have << 1 | before)) {
            places.push(start + place as u32);
        }
        before = have >> 31;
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
        let mut starts = vec![0u32; self.runs.len() + 1];
        for index in 0..self.runs.len() {
            // Earlier runs lead straight to their roots by now.
            let root = self.runs[self.runs[index].region as usize].region;
            self.runs[index].region = root;
            starts[root as usize + 1] += 1;
        }
        (1..starts.len()).for_each(|region| starts[region] += starts[region - 1]);
        for run in self.runs.clone() {
            self.runs[starts[run.region as usize] as usize] = run;
            starts[run.region as usize] += 1;
        }
        self
    }
}

/// The sums of the pixels within a reach of each, row after row. The picture's edge goes on.
struct BoxSums<'a, const RADIUS: usize> {
    level: &'a Level,
    /// The sums down each column, around the last row that was asked for.
    columns: Vec<u16>,
    sums: Vec<u16>,
}

impl<'a, const RADIUS: usize> BoxSums<'a, RADIUS> {
    fn new(level: &'a Level) -> Self {
        let mut columns = vec![0; level.width + 2 * RADIUS];
        for y in -1 - RADIUS as isize..RADIUS as isize {
            columns[RADIUS..]
                .iter_mut()
                .zip(row(level, y))
                .for_each(|(sum, &it)| *sum += u16::from(it));
        }
        Self { level, columns, sums: vec![0; level.width] }
    }

    #[inline(always)]
    fn of_row(&mut self, y: usize) -> &[u16] {
        let Self { level, columns, sums } = self;
        let (y, reach) = (y as isize, RADIUS as isize);
        let rows = row(level, y + reach).iter().zip(row(level, y - reach - 1));
        for (sum, (&entering, &leaving)) in columns[RADIUS..].iter_mut().zip(rows) {
            *sum = sum.wrapping_add(entering.into()).wrapping_sub(leaving.into());
        }
        let (first, last) = (columns[RADIUS], columns[RADIUS + level.width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + level.width..].fill(last);
        for (sum, around) in sums.iter_mut().zip(columns.windows(2 * RADIUS + 1)) {
            *sum = around.iter().fold(0, |sum, &column| sum.wrapping_add(column));
        }
        sums
    }
}

fn row(level: &Level, y: isize) -> &[u8] {
    &level.pixels[(y.max(0) as usize).min(level.height - 1) * level.width..][..level.width]
}

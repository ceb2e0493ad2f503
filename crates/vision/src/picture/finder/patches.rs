//! The patches of a picture that lines enclose, and that are shaped like cells.

use std::ops::Range;

use crate::picture::point::Point;
use crate::picture::pyramid::Level;

/// A line is darker, or lighter, than the mean of the pixels within this reach.
const REACH: usize = 4;
/// By at least so many grey levels.
const LEAST_DEPTH: i32 = 2;
/// The sides that a patch may have. A larger cell is found at a coarser level.
const SIDES: Range<usize> = 7..130;

/// A parallelogram, in the picture's pixels. `down` points clockwise of `across`.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
}

/// The patches between dark lines, and those between light lines.
pub fn patches(level: &Level) -> [Vec<Patch>; 2] {
    let relief = relief(level);
    [1, -1].map(|sign| {
        let runs = connected_runs(&relief, level.width, |height| sign * height >= 0);
        let regions = runs.chunk_by(|one, other| one.0 == other.0);
        regions.filter_map(|region| patch(region, level.scale)).collect()
    })
}

/// For each pixel -1 on a dark line, 1 on a light line, and otherwise 0.
fn relief(level: &Level) -> Vec<i8> {
    let (near, wide) = (box_sums::<1>(level), box_sums::<REACH>(level));
    let (near_area, wide_area) = (9, (2 * REACH as i32 + 1).pow(2));
    let least = LEAST_DEPTH * near_area * wide_area;
    let sign = |(&near, &wide): (&u16, &u16)| {
        let height = i32::from(near) * wide_area - i32::from(wide) * near_area;
        i8::from(height > least) - i8::from(height < -least)
    };
    near.iter().zip(&wide).map(sign).collect()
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

/// The runs of open pixels, each with the number of its region, by region and then from the top.
fn connected_runs(relief: &[i8], width: usize, is_open: impl Fn(i8) -> bool) -> Vec<(u32, Run)> {
    fn root(runs: &mut [(u32, Run)], mut index: usize) -> usize {
        while runs[index].0 as usize != index {
            runs[index].0 = runs[runs[index].0 as usize].0;
            index = runs[index].0 as usize;
        }
        index
    }
    let mut runs: Vec<(u32, Run)> = Vec::new();
    let mut above = 0..0;
    for (y, row) in (0..).zip(relief.chunks(width)) {
        let (first, mut end) = (runs.len(), 0);
        for pixels in row.chunk_by(|&one, &other| is_open(one) == is_open(other)) {
            let start = end;
            end += pixels.len() as u32;
            if !is_open(pixels[0]) {
                continue;
            }
            let index = runs.len();
            runs.push((index as u32, Run { y, start, end }));
            while !above.is_empty() && runs[above.start].1.end <= start {
                above.start += 1;
            }
            for upper in above.clone() {
                if runs[upper].1.start >= end {
                    break;
                }
                let (one, other) = (root(&mut runs, upper), root(&mut runs, index));
                runs[one.max(other)].0 = one.min(other) as u32;
            }
        }
        above = first..runs.len();
    }
    for index in 0..runs.len() {
        runs[index].0 = root(&mut runs, index) as u32;
    }
    runs.sort_by_key(|&(region, _)| region);
    runs
}

/// The parallelogram that a region fills, if there is one. Holes, such as digits, do not count.
fn patch(region: &[(u32, Run)], scale: f32) -> Option<Patch> {
    let height = region[region.len() - 1].1.y - region[0].1.y + 1;
    if !SIDES.contains(&(height as usize)) {
        return None;
    }
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in region.chunk_by(|one, other| one.1.y == other.1.y) {
        let (y, left, right) = (row[0].1.y as f32, row[0].1.start, row[row.len() - 1].1.end);
        outline.extend([left, right].map(|x| Point::new(x as f32, y + 0.5)));
        area += (right - left) as f32;
    }
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
    };
    let middle = Point::mean(outline.iter().copied());
    let a = farthest(&|point| (point - middle).dot(point - middle))?;
    let c = farthest(&|point| (point - a).dot(point - a))?;
    let b = farthest(&|point| point.cross(c - a))?;
    let d = farthest(&|point| -point.cross(c - a))?;

    let (across, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let (short, long) = (across.length().min(down.length()), across.length().max(down.length()));
    let is_cell = short >= SIDES.start as f32 - 1.0
        && long < 2.0 * short
        && (a + c - b - d).length() < 0.3 * short
        && across.cross(down) > 0.75 * short * long
        && (0.75..1.35).contains(&(area / across.cross(down)));
    let centre = Point::mean([a, b, c, d]) * scale;
    is_cell.then_some(Patch { centre, across: across * scale, down: down * scale })
}

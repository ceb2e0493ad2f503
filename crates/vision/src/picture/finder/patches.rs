//! The regions between lines that are shaped like cells.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cluster::Cluster;
use super::regions::Run;
use crate::picture::point::{self, Point};

/// The sides that a patch may have. A larger cell is found at a coarser level.
const SIDES: Range<usize> = 7..130;
/// The distance between the middles of neighbours, in their own sides. Lines make it more than 1.
const PITCH: Range<f32> = 0.85..1.7;
const FEWEST_PATCHES: usize = 3;

/// A parallelogram, in the picture's pixels. `down` points clockwise of `across`.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

/// The parallelogram that a region fills, if there is one. Holes, such as digits, do not count.
pub fn patch(region: &[Run], scale: f32) -> Option<Patch> {
    let height = region[region.len() - 1].y - region[0].y + 1;
    if !SIDES.contains(&(height as usize)) {
        return None;
    }
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in region.chunk_by(|one, other| one.y == other.y) {
        let (y, left, right) = (row[0].y as f32, row[0].start, row[row.len() - 1].end);
        outline.extend([left, right].map(|x| Point::new(x as f32, y + 0.5)));
        area += (right - left) as f32;
    }
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
    };
    let middle = point::mean(outline.iter().copied());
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
    let centre = point::mean([a, b, c, d]) * scale;
    is_cell.then_some(Patch { centre, across: across * scale, down: down * scale })
}

/// Joins the patches that lie side by side.
pub fn clusters(mut patches: Vec<Patch>) -> Vec<Cluster> {
    patches.sort_by(|one, other| one.centre.y.total_cmp(&other.centre.y));
    let mut taken = vec![false; patches.len()];
    let mut clusters = Vec::new();
    for seed in 0..patches.len() {
        if std::mem::replace(&mut taken[seed], true) {
            continue;
        }
        let mut members = vec![([0, 0], patches[seed])];
        let mut places = BTreeSet::from([[0, 0]]);
        let mut next = 0;
        while let Some(&([column, row], patch)) = members.get(next) {
            let reach = PITCH.end * patch.across.length().max(patch.down.length());
            let first_below = |y: f32| patches.partition_point(|other| other.centre.y < y);
            for index in first_below(patch.centre.y - reach)..first_below(patch.centre.y + reach) {
                if !taken[index]
                    && let Some(([right, down], other)) = neighbour(patch, patches[index])
                    && places.insert([column + right, row + down])
                {
                    taken[index] = true;
                    members.push(([column + right, row + down], other));
                }
            }
            next += 1;
        }
        if members.len() >= FEWEST_PATCHES {
            clusters.push(Cluster(members.iter().map(|&(at, patch)| (at, patch.centre)).collect()));
        }
    }
    clusters
}

/// The step to a like patch beside this one, and that patch with its sides named like this one's.
fn neighbour(patch: Patch, other: Patch) -> Option<([i32; 2], Patch)> {
    let area = patch.across.cross(patch.down);
    let in_sides = |step: Point| [step.cross(patch.down) / area, patch.across.cross(step) / area];
    let [x, y] = in_sides(other.centre - patch.centre);
    let step = if PITCH.contains(&x.abs()) && y.abs() < 0.25 {
        [x.signum() as i32, 0]
    } else if PITCH.contains(&y.abs()) && x.abs() < 0.25 {
        [0, y.signum() as i32]
    } else {
        return None;
    };
    let turn =
        |other: &Patch| Some(Patch { across: other.down, down: other.across * -1.0, ..*other });
    let is_alike = |other: &Patch| {
        let ([a, b], [c, d]) = (in_sides(other.across), in_sides(other.down));
        [a - 1.0, b, c, d - 1.0].iter().all(|error| error.abs() < 0.3)
    };
    Some((step, std::iter::successors(Some(other), turn).take(4).find(is_alike)?))
}

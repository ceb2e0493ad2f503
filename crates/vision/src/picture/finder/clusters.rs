//! Joins patches that lie side by side into a first guess at a lattice.

use std::collections::BTreeSet;

use super::LONGEST;
use super::patches::Patch;
use crate::picture::lattice::Lattice;
use crate::picture::point::Point;

/// The distance between the middles of neighbours, in their own sides. Lines make it more than 1.
const PITCH: std::ops::Range<f32> = 0.85..1.7;
const FEWEST_PATCHES: usize = 3;

/// The middles of neighbouring patches, each with its column and row.
pub struct Cluster(Vec<([i32; 2], Point)>);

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
        let spreads = |axis: usize| places.iter().any(|place| place[axis] != 0);
        if members.len() >= FEWEST_PATCHES && spreads(0) && spreads(1) {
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

impl Cluster {
    pub fn patches(&self) -> usize {
        self.0.len()
    }

    pub fn centre(&self) -> Point {
        Point::mean(self.0.iter().map(|&(_, centre)| centre))
    }

    /// The smallest lattice that covers the patches, unless it is too long to be of use.
    pub fn lattice(&self) -> Option<Lattice> {
        let span = |axis: usize| {
            let places = || self.0.iter().map(|(place, _)| place[axis]);
            Some((places().min()?, (places().max()? - places().min()?) as usize + 1))
        };
        let ((left, columns), (top, rows)) = (span(0)?, span(1)?);
        let node = |x, y| self.fit(left as f32 + x as f32 - 0.5, top as f32 + y as f32 - 0.5);
        (columns.max(rows) <= LONGEST).then(|| Lattice::new(columns, rows, node))
    }

    /// The point at a column and row, by the affine map that best fits the patches near it.
    fn fit(&self, column: f32, row: f32) -> Point {
        let weighted = self.0.iter().map(|&([x, y], centre)| {
            let offset = Point::new(x as f32 - column, y as f32 - row);
            ((3.0 + offset.dot(offset)).powi(-2), offset, centre)
        });
        let (mut total, mut mean_offset, mut mean_centre) =
            (0.0, Point::default(), Point::default());
        for (weight, offset, centre) in weighted.clone() {
            total += weight;
            mean_offset = mean_offset.towards(offset, weight / total);
            mean_centre = mean_centre.towards(centre, weight / total);
        }
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut with_x, mut with_y) = (Point::default(), Point::default());
        for (weight, offset, centre) in weighted {
            let (Point { x, y }, centre) = (offset - mean_offset, (centre - mean_centre) * weight);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (with_x, with_y) = (with_x + centre * x, with_y + centre * y);
        }
        let (across, down) = (with_x * yy - with_y * xy, with_y * xx - with_x * xy);
        mean_centre - (across * mean_offset.x + down * mean_offset.y) * (1.0 / (xx * yy - xy * xy))
    }
}

//! Finds upright grids by their digits alone, for the apps that draw no closed cells.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cluster::Cluster;
use super::regions::Run;
use crate::picture::point::Point;

/// The heights that a glyph may have. A taller one is found at a coarser level.
const HEIGHTS: Range<u32> = 10..40;
/// The side of a cell, in heights of its digit.
const PITCH: Range<f32> = 1.1..3.2;
/// A digit is joined to those within so many cells.
const REACH: f32 = 3.3;
const FEWEST_GLYPHS: usize = 15;
/// With more than this, the picture is a texture.
const MOST_GLYPHS: usize = 4000;

#[derive(Clone, Copy)]
pub struct Glyph {
    centre: Point,
    height: f32,
}

/// A stroke with the proportions of a digit.
pub fn glyph(region: &[Run], scale: f32) -> Option<Glyph> {
    let (top, bottom) = (region[0].y, region[region.len() - 1].y + 1);
    if !HEIGHTS.contains(&(bottom - top)) {
        return None;
    }
    let left = region.iter().map(|run| run.start).min()? as f32;
    let right = region.iter().map(|run| run.end).max()? as f32;
    let (centre, height) =
        (Point::new(left + right, (top + bottom) as f32) * 0.5, (bottom - top) as f32);
    let is_slim = (0.15..0.95).contains(&((right - left) / height));
    is_slim.then_some(Glyph { centre: centre * scale, height: height * scale })
}

/// Joins the glyphs of one height that stand whole cells apart.
pub fn clusters(mut glyphs: Vec<Glyph>) -> Vec<Cluster> {
    if glyphs.len() > MOST_GLYPHS {
        return Vec::new();
    }
    let gaps: Vec<Option<f32>> = glyphs.iter().map(|glyph| glyph.gap(&glyphs)).collect();
    let is_spaced = |(glyph, gap): &(Glyph, f32)| PITCH.contains(&(gap / glyph.height));
    let spaced: Vec<(Glyph, f32)> = glyphs
        .iter()
        .zip(&gaps)
        .filter_map(|(&glyph, &gap)| Some((glyph, gap?)))
        .filter(is_spaced)
        .collect();
    // Letters in words stand closer than digits in cells.
    let mut gaps = gaps.into_iter();
    glyphs
        .retain(|glyph| gaps.next().flatten().is_none_or(|gap| gap >= PITCH.start * glyph.height));

    let mut clusters = Vec::new();
    for &(seed, gap) in &spaced {
        let agrees = |&&(other, other_gap): &&(Glyph, f32)| {
            seed.is_like(&other) && (other_gap / gap - 1.0).abs() < 0.08
        };
        let gaps: Vec<f32> = spaced.iter().filter(agrees).map(|&(_, gap)| gap).collect();
        if gaps.len() >= FEWEST_GLYPHS / 2
            && let Some(index) = glyphs.iter().position(|glyph| glyph.centre == seed.centre)
        {
            let pitch = gaps.iter().sum::<f32>() / gaps.len() as f32;
            clusters.push(gather(glyphs.swap_remove(index), pitch, &mut glyphs));
        }
    }
    clusters.retain(|cluster| cluster.cells() >= FEWEST_GLYPHS);
    clusters
}

/// Takes the glyphs that can be reached from a seed by steps of whole cells.
fn gather(seed: Glyph, pitch: f32, glyphs: &mut Vec<Glyph>) -> Cluster {
    let mut members = vec![([0, 0], seed.centre)];
    let mut places = BTreeSet::from([[0, 0]]);
    let mut next = 0;
    while let Some(&([column, row], centre)) = members.get(next) {
        glyphs.retain(|glyph| {
            let Point { x, y, .. } = (glyph.centre - centre) * (1.0 / pitch);
            let place = [column + x.round() as i32, row + y.round() as i32];
            let is_whole = |cells: f32| cells.abs() < REACH && (cells - cells.round()).abs() < 0.13;
            let joins = is_whole(x) && is_whole(y) && seed.is_like(glyph) && places.insert(place);
            members.extend(joins.then_some((place, glyph.centre)));
            !joins
        });
        next += 1;
    }
    Cluster(members)
}

impl Glyph {
    fn is_like(&self, other: &Self) -> bool {
        (0.85..1.18).contains(&(other.height / self.height))
    }

    /// The distance to the nearest like glyph in its row or column.
    fn gap(&self, glyphs: &[Self]) -> Option<f32> {
        let gap = |other: &Self| {
            let Point { x, y, .. } = other.centre - self.centre;
            let (along, aside) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
            (along > 0.0 && aside < 0.2 * self.height && self.is_like(other)).then_some(along)
        };
        glyphs.iter().filter_map(gap).min_by(f32::total_cmp)
    }
}

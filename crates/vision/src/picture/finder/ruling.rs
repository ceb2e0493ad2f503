//! Which lines of a lattice are drawn, and which are heavy.

use super::fitting::{faintest_line, segments};
use super::segment::Segment;
use crate::picture::cell::quantile;
use crate::picture::lattice::Lattice;
use crate::picture::pyramid::Pyramid;

/// The lines around boxes have at least this many times the ink of the others.
const HEAVIER: f32 = 1.3;
/// The weight that noise may give a line.
const NOISE: f32 = 4.0;

/// The segments of the lines that run across, and of those that run down.
pub struct Ruling([Vec<Vec<Segment>>; 2]);

impl Ruling {
    pub fn of(pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let level = pyramid.for_cells(lattice.cell_side());
        Self([segments(level, lattice), segments(level, &lattice.transposed())])
    }

    /// The share of the cells' sides that are drawn, in the square of 9×9 at a column and row.
    pub fn drawn_share(&self, left: usize, top: usize) -> f32 {
        let within =
            [(0, top, left), (1, left, top)].into_iter().flat_map(|(way, first, start)| {
                self.0[way][first..=first + 9].iter().flat_map(move |line| &line[start..start + 9])
            });
        let faintest = faintest_line(within.clone());
        within.filter(|segment| segment.strength() > faintest).count() as f32 / 180.0
    }

    /// Whether nearly all inner lines are drawn, and about as clearly as one another.
    pub fn is_whole(&self) -> bool {
        let lines = self.0.iter().flat_map(|lines| &lines[1..lines.len() - 1]);
        let strength = |line: &Vec<Segment>| {
            quantile(&mut line.iter().map(Segment::strength).collect::<Vec<_>>(), 0.3)
        };
        let mut strengths: Vec<f32> = lines.map(strength).collect();
        quantile(&mut strengths, 0.1) > NOISE + 0.1 * quantile(&mut strengths, 0.6)
    }

    /// Whether the box of 3×3 at a column and row has its inner lines.
    pub fn has_cells_in_box(&self, left: usize, top: usize, faintest: f32) -> bool {
        let inner = [(0, top, left), (1, left, top)].into_iter().flat_map(|(way, first, start)| {
            self.0[way][first + 1..first + 3].iter().flat_map(move |line| &line[start..start + 3])
        });
        inner.filter(|segment| segment.strength() > faintest).count() >= 9
    }

    /// The strength from which a segment counts as drawn, where up to half of them are not.
    pub fn faintest_among_gaps(&self) -> f32 {
        let mut strengths: Vec<f32> =
            self.0.iter().flatten().flatten().map(Segment::strength).collect();
        0.25 * quantile(&mut strengths, 0.6) + 1.0
    }

    /// Whether heavy lines cut the square at a column and row into boxes of this width and height.
    pub fn has_boxes(&self, left: usize, top: usize, width: usize, height: usize) -> bool {
        let size = width * height;
        [(0, top, left, height), (1, left, top, width)].iter().all(
            |&(way, first, start, period)| {
                let weight =
                    |line: usize| median_weight(&self.0[way][first + line][start..start + size]);
                let weights = |heavy: bool| -> Vec<f32> {
                    (1..size)
                        .filter(|line| line.is_multiple_of(period) == heavy)
                        .map(weight)
                        .collect()
                };
                quantile(&mut weights(true), 0.2)
                    > HEAVIER * quantile(&mut weights(false), 0.6) + NOISE
            },
        )
    }

    /// Whether the whole lattice, which is square, has boxes of any shape.
    pub fn has_any_boxes(&self) -> bool {
        let size = self.0[0].len() - 1;
        (2..size)
            .any(|width| size.is_multiple_of(width) && self.has_boxes(0, 0, width, size / width))
    }

    /// Whether the heavy lines of a 9×9 lattice wind, as those of a jigsaw Sudoku do.
    pub fn is_jigsaw(&self) -> bool {
        let (mut on_boxes, mut elsewhere) = (Vec::new(), Vec::new());
        for (line, segments) in self.0.iter().flat_map(|lines| (1..9).zip(&lines[1..])) {
            let weights = if line % 3 == 0 { &mut on_boxes } else { &mut elsewhere };
            weights.extend(segments.iter().map(Segment::weight));
        }
        let mut all = [&on_boxes[..], &elsewhere].concat();
        let (light, heavy) = (quantile(&mut all, 0.3), quantile(&mut all, 0.85));
        let is_heavy = |weight: f32| 2.0 * weight > light + heavy;
        let heavy_ones =
            |weights: &[f32]| weights.iter().filter(|&&weight| is_heavy(weight)).count();
        let winding = |lines: &[Vec<Segment>]| {
            let pairs = lines[1..9].iter().flat_map(|line| line.windows(2));
            pairs.filter(|pair| is_heavy(pair[0].weight()) != is_heavy(pair[1].weight())).count()
        };
        heavy > 2.0 * light + NOISE
            && heavy_ones(&on_boxes) <= 30
            && heavy_ones(&elsewhere) >= 14
            && self.0.iter().all(|lines| winding(lines) >= 10)
    }
}

fn median_weight(segments: &[Segment]) -> f32 {
    quantile(&mut segments.iter().map(Segment::weight).collect::<Vec<_>>(), 0.5)
}

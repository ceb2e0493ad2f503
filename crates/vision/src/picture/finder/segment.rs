//! The evidence for a line along one side of a cell.

use crate::picture::cell::quantile;
use crate::picture::lattice::Lattice;
use crate::picture::pyramid::Level;

/// The distance between the offsets that are tried, in cells.
pub const STEP: f32 = 1.0 / 32.0;
/// So many offsets are tried on each side.
pub const REACH: usize = 11;
pub const OFFSETS: usize = 2 * REACH + 1;

/// Joins the two edges of a line into one peak.
const SMOOTHING: [f32; 7] = [0.4, 0.7, 0.9, 1.0, 0.9, 0.7, 0.4];
const SAMPLES: usize = OFFSETS + SMOOTHING.len() + 1;
/// Three stretches of the side. A line shows in all of them, and a digit's stroke does not.
const STRETCHES: [[f32; 3]; 3] = [[0.13, 0.2, 0.27], [0.43, 0.5, 0.57], [0.73, 0.8, 0.87]];

pub struct Segment {
    /// How much of a line or a step in shade there is, at each offset from above to below.
    pub edges: [f32; OFFSETS],
    /// The grey at each offset, and at a few more on both sides.
    greys: [f32; SAMPLES],
}

impl Segment {
    /// The top side of the cell in this column and row.
    pub fn measure(level: &Level, lattice: &Lattice, column: usize, row: usize) -> Self {
        let across = |&along: &f32| {
            let at = |down: f32| lattice.at(column as f32 + along, row as f32 + down);
            let step = (at(0.5) - at(-0.5)) * STEP;
            (at(0.0) - step * (SAMPLES / 2) as f32, step)
        };
        let mut ways = [[[0.0; SAMPLES]; 3]; 3];
        let greys = ways.as_flattened_mut().as_flattened_mut();
        level.sample(STRETCHES.as_flattened().iter().map(across), SAMPLES, greys);
        let stretches: [[f32; SAMPLES]; 3] = ways.each_ref().map(|[first, second, third]| {
            std::array::from_fn(|index| (first[index] + second[index] + third[index]) / 3.0)
        });
        let slopes = stretches.map(|greys| -> [f32; SAMPLES - 2] {
            std::array::from_fn(|index| greys[index + 2] - greys[index])
        });
        // The outer stretches go on by their last slope, so that any slant can be read off them.
        let padded = |slopes: &[f32; SAMPLES - 2]| -> [f32; SAMPLES] {
            std::array::from_fn(|index| slopes[index.saturating_sub(1).min(SAMPLES - 3)])
        };
        let (before, after) = (padded(&slopes[0]), padded(&slopes[2]));
        let mut shared = [0.0f32; SAMPLES - 2];
        // On curved paper, a line may lie one offset further in one stretch than in the next.
        for slant in 0..3 {
            for (index, shared) in shared.iter_mut().enumerate() {
                let [a, b, c] = [before[index + 2 - slant], slopes[1][index], after[index + slant]];
                *shared = shared.max(a.min(b).min(c).max(-a.max(b).max(c)));
            }
        }
        let smoothed =
            |offset: usize| SMOOTHING.iter().zip(&shared[offset..]).map(|(a, b)| a * b).sum();
        let mean = |index: usize| stretches.iter().map(|greys| greys[index]).sum::<f32>() / 3.0;
        Self { edges: std::array::from_fn(smoothed), greys: std::array::from_fn(mean) }
    }

    /// How far the edges where the line should be rise above those around.
    pub fn strength(&self) -> f32 {
        let peak = self.edges[REACH - 2..=REACH + 2].iter().copied().fold(0.0, f32::max);
        (peak - 2.0 * quantile(&mut { self.edges }, 0.2)).max(0.0)
    }

    /// The line's ink: its width times its depth against both cells. A mere step has none.
    pub fn weight(&self) -> f32 {
        let near = &self.greys[SAMPLES / 2 - 6..=SAMPLES / 2 + 6];
        let (above, below) = (near[0], near[near.len() - 1]);
        let darker: f32 = near.iter().map(|grey| (above.min(below) - grey).max(0.0)).sum();
        let lighter: f32 = near.iter().map(|grey| (grey - above.max(below)).max(0.0)).sum();
        darker.max(lighter)
    }
}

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

/// On curved paper, a line may lie so many offsets further in one stretch than in the next.
const MOST_SLANT: isize = 1;

pub struct Segment {
    /// How much of a line or a step in shade there is, at each offset from above to below.
    pub edges: [f32; OFFSETS],
    /// The grey at each offset, and at a few more on both sides.
    greys: [f32; SAMPLES],
}

impl Segment {
    /// The top side of the cell in this column and row.
    pub fn measure(level: &Level, lattice: &Lattice, column: usize, row: usize) -> Self {
        let stretches = STRETCHES.map(|stretch| {
            let mut greys = [0.0; SAMPLES];
            for along in stretch {
                let at = |down: f32| lattice.at(column as f32 + along, row as f32 + down);
                let (middle, step) = (at(0.0), (at(0.5) - at(-0.5)) * STEP);
                let mut across = [0.0; SAMPLES];
                level.sample(middle - step * (SAMPLES / 2) as f32, step, &mut across);
                greys.iter_mut().zip(across).for_each(|(mean, grey)| *mean += grey / 3.0);
            }
            greys
        });
        let slopes = stretches.map(|greys| -> [f32; SAMPLES - 2] {
            std::array::from_fn(|index| greys[index + 2] - greys[index])
        });
        let shared: [f32; SAMPLES - 2] = std::array::from_fn(|index| {
            let at_slant = |slant: isize| {
                let shifted = |shift| index.saturating_add_signed(shift).min(SAMPLES - 3);
                let [a, b, c] =
                    [slopes[0][shifted(-slant)], slopes[1][index], slopes[2][shifted(slant)]];
                a.min(b).min(c).max(-a.max(b).max(c))
            };
            (-MOST_SLANT..=MOST_SLANT).map(at_slant).fold(0.0, f32::max)
        });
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

//! A window, and what a network should say of it.

use std::ops::Range;

use samedoku_vision::picture::cell::Pixels;
use samedoku_vision::picture::network::shares;

pub struct Lesson {
    pub ink: Pixels,
    /// An output with no target may say anything.
    pub targets: Vec<Target>,
}

pub enum Target {
    Class { outputs: Range<usize>, truth: usize },
    Flag { output: usize, truth: bool, weight: f32 },
    Measure { output: usize, truth: f32 },
}

/// A measure pulls no harder once it is off by this much.
const FAR_OFF: f32 = 0.4;
/// How much a measure counts beside a class or a flag.
const MEASURE_WEIGHT: f32 = 0.35;

impl Lesson {
    /// Gives the loss of the outputs, and leaves its slopes in their place.
    pub fn replace_by_slopes(&self, outputs: &mut [f32]) -> f32 {
        let (mut loss, mut slopes) = (0.0, vec![0.0; outputs.len()]);
        for target in &self.targets {
            match *target {
                Target::Class { outputs: ref range, truth } => {
                    let classes = shares(&outputs[range.clone()]);
                    loss -= classes[truth].max(1e-9).ln();
                    for (slope, share) in slopes[range.clone()].iter_mut().zip(classes) {
                        *slope = if share < 1e-9 { 0.0 } else { share };
                    }
                    slopes[range.start + truth] -= 1.0;
                }
                Target::Flag { output, truth, weight } => {
                    let share = 1.0 / (1.0 + (-outputs[output].clamp(-15.0, 15.0)).exp());
                    loss -= weight * if truth { share } else { 1.0 - share }.ln();
                    slopes[output] = weight * (share - f32::from(truth));
                }
                Target::Measure { output, truth } => {
                    let error = outputs[output] - truth;
                    let pull = error.clamp(-FAR_OFF, FAR_OFF);
                    slopes[output] = MEASURE_WEIGHT * pull;
                    loss += slopes[output] * (error - pull / 2.0);
                }
            }
        }
        outputs.copy_from_slice(&slopes);
        loss
    }
}

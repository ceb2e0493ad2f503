//! Evens out the light of a photo, so that a line weighs the same in a shadow.

use super::flat::{Flat, MARGIN, PITCH};
use crate::picture::cell::quantile;

/// Light makes neighbouring cells differ by so many grey levels. A screen's differ by none, or more.
const GRADUAL: std::ops::Range<f32> = 1.5..40.0;
/// No part is brightened more than this.
const MOST_GAIN: f32 = 3.0;

/// Takes the greys of a [`Flat`] with so many cells along its side.
pub fn even_out(side: usize, greys: &mut [f32]) {
    let width = Flat::width(side);
    let paper = |cell: usize| {
        let along = |line: usize| (MARGIN + line * PITCH..).take(PITCH).step_by(5);
        let pixels =
            along(cell / side).flat_map(|y| along(cell % side).map(move |x| y * width + x));
        quantile(&mut pixels.map(|pixel| greys[pixel]).collect::<Vec<_>>(), 0.65)
    };
    let papers: Vec<f32> = (0..side * side).map(paper).collect();
    let pairs = papers.chunks(side).flat_map(|row| row.array_windows());
    let steps =
        pairs.map(|[a, b]| a - b).chain(papers.iter().zip(&papers[side..]).map(|(a, b)| a - b));
    let mut gradual: Vec<i32> =
        steps.filter(|it| GRADUAL.contains(&it.abs())).map(|it| it.abs() as i32).collect();
    let count = gradual.len();
    gradual.sort_unstable();
    gradual.dedup();
    // Shading has few tones, and so few kinds of step.
    if 2 * count < side * side || gradual.len() < 6 {
        return;
    }
    // This fills in shaded cells, and keeps a slope.
    let light = spread(side, &spread(side, &papers, f32::max), f32::min);
    let brightest = light.iter().copied().fold(1.0, f32::max);
    let between = |pixel: usize| {
        let at = (Flat::in_cells(pixel) - 0.5).clamp(0.0, side as f32 - 1.001);
        (at as usize, at.fract())
    };
    let places = Vec::from_iter((0..width).map(between));
    for (row, &(top, down)) in greys.chunks_mut(width).zip(&places) {
        let mixed =
            |x: usize| light[top * side + x] * (1.0 - down) + light[(top + 1) * side + x] * down;
        let gains: Vec<f32> = (0..side).map(|x| (brightest / mixed(x)).min(MOST_GAIN)).collect();
        for (grey, &(left, right)) in row.iter_mut().zip(&places) {
            *grey *= gains[left] * (1.0 - right) + gains[left + 1] * right;
        }
    }
}

/// For each cell, the most or the least of it and its eight neighbours.
fn spread(side: usize, values: &[f32], pick: fn(f32, f32) -> f32) -> Vec<f32> {
    let around = |at: usize| at.saturating_sub(1)..side.min(at + 2);
    let picked = |cell: usize| {
        let near = around(cell / side).flat_map(|y| around(cell % side).map(move |x| y * side + x));
        near.map(|it| values[it]).fold(values[cell], pick)
    };
    (0..values.len()).map(picked).collect()
}

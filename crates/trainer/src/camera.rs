//! What a lens, a sensor and bad light do to a drawing.

use samedoku_vision::picture::cell::{Pixels, SIDE, quantile};

use crate::canvas::{Canvas, EXTENT};
use crate::dice::Dice;

/// The drawing as a screenshot has it.
pub fn screenshot(canvas: &Canvas, dice: &mut Dice) -> Pixels {
    let noise = if dice.chance(0.3) { dice.between(0.0, 10.0) } else { 0.0 };
    let mut levels = canvas.levels();
    levels.iter_mut().for_each(|level| *level += dice.spread(noise));
    cut_cell(&levels, canvas.side())
}

/// A photo or scan of the drawing. Blur is in cells, and `contrast` is its ink's, in grey levels.
pub fn photo(canvas: &Canvas, blur: f32, contrast: f32, dice: &mut Dice) -> Pixels {
    let side = canvas.side();
    let radius = blur * side as f32 / EXTENT;
    let shaken = [dice.between(0.65, 1.2), dice.between(0.65, 1.2)].map(|share| share * radius);
    let mut levels = blurred(&canvas.levels(), side, shaken);

    let (grain, noise) = (dice.between(0.4, 1.5), dice.between(0.1, 1.0).powi(2) * 0.3 * contrast);
    let specks: Vec<f32> = levels.iter().map(|_| dice.spread(noise)).collect();
    let specks = blurred(&specks, side, [grain; 2]);
    levels.iter_mut().zip(specks).for_each(|(level, speck)| *level += speck);
    if dice.chance(0.3) {
        let (soft, sharpening) = (blurred(&levels, side, [1.5; 2]), dice.between(0.3, 1.5));
        levels
            .iter_mut()
            .zip(soft)
            .for_each(|(level, soft)| *level += sharpening * (*level - soft));
    }

    if blur < 0.025 && dice.chance(0.12) {
        // Some scanners know only black and white.
        let paper = quantile(&mut levels.clone(), 0.7);
        let threshold = paper - contrast * dice.between(0.3, 0.45);
        levels
            .iter_mut()
            .for_each(|level| *level = paper - contrast * f32::from(*level < threshold));
    }

    let mut pixels = cut_cell(&levels, side);
    let shadow = contrast / 255.0 * if dice.chance(0.15) { 0.55 } else { 0.12 };
    let (depth, edge) = (dice.between(0.0, shadow), dice.spread(0.5));
    let (sin, cos) = dice.between(0.0, std::f32::consts::TAU).sin_cos();
    let hardness = dice.between(1.0, 8.0);
    for (index, level) in pixels.iter_mut().enumerate() {
        let [x, y] = [index % SIDE, index / SIDE].map(|place| place as f32 / SIDE as f32 - 0.5);
        *level *= 1.0 - depth * (0.5 + hardness * (x * cos + y * sin - edge)).clamp(0.0, 1.0);
    }
    pixels
}

/// A Gaussian blur, with a radius down and a radius across.
pub fn blurred(levels: &[f32], side: usize, radii: [f32; 2]) -> Vec<f32> {
    radii.iter().fold(levels.to_vec(), |levels, &radius| {
        let reach = (2.5 * radius).ceil() as isize;
        let weight = |offset: isize| (-0.5 * (offset as f32 / radius.max(0.1)).powi(2)).exp();
        let total: f32 = (-reach..=reach).map(weight).sum();
        let mut sums = vec![0.0; levels.len()];
        for offset in -reach..=reach {
            let weight = weight(offset) / total;
            for (y, sums) in sums.chunks_mut(side).enumerate() {
                let row = y.saturating_add_signed(offset).min(side - 1) * side;
                for (sum, level) in sums.iter_mut().zip(&levels[row..row + side]) {
                    *sum += weight * level;
                }
            }
        }
        // Transposed, for the other direction.
        let sums = &sums;
        (0..side).flat_map(|x| (0..side).map(move |y| sums[y * side + x])).collect()
    })
}

fn cut_cell(levels: &[f32], side: usize) -> Pixels {
    let places: [(usize, f32); SIDE] = std::array::from_fn(|index| {
        let place = (((index as f32 + 0.5) / SIDE as f32 - 0.5) / EXTENT + 0.5) * side as f32 - 0.5;
        (place as usize, place.fract())
    });
    std::array::from_fn(|index| {
        let ((x, right), (y, down)) = (places[index % SIDE], places[index / SIDE]);
        let row =
            |y: usize| levels[y * side + x] * (1.0 - right) + levels[y * side + x + 1] * right;
        row(y) * (1.0 - down) + row(y + 1) * down
    })
}

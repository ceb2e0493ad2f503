//! A drawn grid as the reader gets it: captured, and straightened by a lattice that is a little off.

use samedoku_vision::picture::variant::flat::{Flat, Spot};

use super::page::MARGIN;
use super::truth::SIDE;
use crate::camera::blurred;
use crate::canvas::Canvas;
use crate::dice::Dice;

pub struct Scan {
    pub flat: Flat,
    /// Beyond this many cells from the frame, the picture has ended.
    pub border: f32,
}

pub fn scan(canvas: &Canvas, pitch: f32, smallest_print: f32, dice: &mut Dice) -> Scan {
    let side = canvas.side();
    let levels = captured(canvas, pitch, pitch * smallest_print, dice);
    let border = if dice.chance(0.15) { dice.between(-0.03, 0.15) } else { MARGIN - 0.1 };
    let taps: Vec<(usize, f32)> = (0..Flat::width(SIDE as usize))
        .map(|pixel| {
            let at = Flat::in_cells(pixel).clamp(-border, SIDE as f32 + border);
            let at = ((at + MARGIN) * pitch - 0.5).clamp(0.0, side as f32 - 1.01);
            (at as usize, at.fract())
        })
        .collect();
    let light: Spot = [(); 2].map(|()| dice.spread(0.25) / side as f32);
    let mut greys = Vec::with_capacity(taps.len().pow(2));
    for &(y, down) in &taps {
        let [upper, lower] = [y, y + 1].map(|y| &levels[y * side..][..side]);
        let row: Vec<f32> = upper.iter().zip(lower).map(|(a, b)| a + (b - a) * down).collect();
        greys.extend(taps.iter().map(|&(x, right)| {
            (row[x] + (row[x + 1] - row[x]) * right)
                * (0.8 + light[0] * x as f32 + light[1] * y as f32)
        }));
    }
    Scan { flat: Flat::new(SIDE as usize, greys), border }
}

/// As a screenshot, a scan or a photo, in which print of so many pixels stays legible.
fn captured(canvas: &Canvas, pitch: f32, print: f32, dice: &mut Dice) -> Vec<f32> {
    let (mut levels, side) = (canvas.levels(), canvas.side());
    if dice.chance(0.45) {
        // Screens differ in how they smooth an edge.
        let bend = dice.spread(0.8) / 255.0;
        return levels.into_iter().map(|level| level + bend * level * (255.0 - level)).collect();
    }
    for _ in 0..dice.below(36).saturating_sub(12) {
        let (at, [width, height]) =
            (dice.below(side * (side - 5)), [(); 2].map(|()| 1 + dice.below(5)));
        // A larger speck would be a dot.
        if (width.max(height) as f32) < 0.11 * pitch {
            (0..width * height)
                .for_each(|part| levels[at + part / width * side + part % width] = 60.0);
        }
    }
    if dice.chance(0.5) {
        show_through(&mut levels, side, pitch, dice);
    }
    // Grain that is blurred with the print looks much like what JPEG leaves.
    let grain = dice.between(-20.0, 30.0);
    if grain > 0.0 {
        levels.iter_mut().for_each(|level| *level += dice.spread(grain));
    }
    let radius = dice.between(0.3, (0.15 * print).clamp(0.6, 1.8));
    levels = blurred(&levels, side, [radius; 2]);
    let (noise, sharpening) = (dice.between(0.0, 1.0).powi(3) * 30.0, dice.between(-1.5, 1.2));
    levels.iter_mut().for_each(|level| *level += dice.spread(noise));
    if sharpening > 0.0 {
        let soft = blurred(&levels, side, [1.1; 2]);
        levels
            .iter_mut()
            .zip(soft)
            .for_each(|(level, soft)| *level += sharpening * (*level - soft));
    }
    levels
}

/// The back of the leaf has a like grid, mirrored. Its lines often run close to the front's, or
/// through the middles of the cells.
fn show_through(levels: &mut [f32], side: usize, pitch: f32, dice: &mut Dice) {
    let (front, depth) = (levels.to_vec(), dice.between(0.04, 0.125));
    let [right, down] = [(); 2].map(|()| {
        let cells =
            if dice.chance(0.5) { 0.5 * dice.below(3) as f32 } else { dice.between(0.0, 1.0) };
        (cells * pitch) as usize
    });
    for (y, row) in levels.chunks_mut(side).enumerate() {
        let back = front[(y + down).min(side - 1) * side..][..side].iter().rev().skip(right);
        row.iter_mut()
            .zip(back)
            .for_each(|(level, back)| *level *= 1.0 - depth * (1.0 - back / 255.0));
    }
}

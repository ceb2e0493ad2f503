//! Trains the networks that read variants, on small grids with clues of every kind and style.

mod cages;
mod figures;
mod lessons;
mod marks;
mod outside;
mod page;
mod ruling;
mod scan;
mod truth;
mod writing;

use std::path::Path;

use samedoku_vision::picture::RgbImage;
use samedoku_vision::picture::variant::sites::Site;

use crate::dice::Dice;
use crate::fonts::Fonts;
use crate::learner::Learner;
use crate::lesson::Lesson;
use crate::{BATCH, REPORTS, rate};
use page::Page;

/// A batch is drawn from so many lessons, so that it mixes many styles.
const POOL: usize = 4000;

struct Pupil {
    site: Site,
    learner: Learner,
    pool: Vec<Lesson>,
    losses: Vec<f32>,
}

/// Trains the networks with these names, or all of them, and writes their weights to the folder.
pub fn train(
    fonts: &Fonts,
    mut dice: Dice,
    names: &[String],
    grids: usize,
    folder: &Path,
) -> anyhow::Result<()> {
    let is_named = |site: &Site| names.is_empty() || names.iter().any(|name| name == site.name());
    let pupil = |site: Site| {
        let learner = Learner::new(site.layers(), &mut dice);
        Pupil { site, learner, pool: Vec::new(), losses: Vec::new() }
    };
    let mut pupils: Vec<Pupil> = Site::ALL.into_iter().filter(is_named).map(pupil).collect();
    anyhow::ensure!(!pupils.is_empty(), "no network has such a name");
    for grid in 1..=grids {
        let Page { canvas, truth, pitch, .. } = Page::random(fonts, &mut dice);
        let scan = scan::scan(&canvas, pitch, truth.smallest_print(), &mut dice);
        for Pupil { site, learner, pool, losses } in &mut pupils {
            pool.extend(lessons::lessons(*site, &scan, &truth, &mut dice));
            while pool.len() >= POOL {
                let batch: Vec<Lesson> =
                    (0..BATCH).map(|_| pool.swap_remove(dice.below(pool.len()))).collect();
                losses.push(learner.learn(&batch, rate(grid as f32 / grids as f32)));
            }
            if grid.is_multiple_of(grids.div_ceil(REPORTS)) {
                let count = losses.len().max(1) as f32;
                let loss = losses.drain(..).sum::<f32>() / count;
                println!("{grid} grids: {} loss {loss:.4}", site.name());
            }
        }
    }
    for Pupil { site, learner, .. } in pupils {
        std::fs::write(
            folder.join(site.name()).with_extension("bin"),
            learner.network().to_bytes(),
        )?;
    }
    Ok(())
}

/// Draws some grids, before they are scanned.
pub fn preview(fonts: &Fonts, dice: &mut Dice, file: &Path) -> anyhow::Result<()> {
    const ACROSS: u32 = 5;
    const TILE: u32 = 320;
    let mut sheet = RgbImage::new(ACROSS * TILE, ACROSS * TILE);
    for tile in 0..ACROSS * ACROSS {
        let canvas = Page::random(fonts, dice).canvas;
        let (levels, side) = (canvas.levels(), canvas.side());
        for (x, y) in (0..TILE * TILE).map(|pixel| (pixel % TILE, pixel / TILE)) {
            let [column, row] = [x, y].map(|at| at as usize * side / TILE as usize);
            let grey = [levels[row * side + column] as u8; 3];
            sheet.put_pixel(tile % ACROSS * TILE + x, tile / ACROSS * TILE + y, grey.into());
        }
    }
    Ok(sheet.save(file)?)
}

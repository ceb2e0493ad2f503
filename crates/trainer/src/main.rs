//! Trains the digit reader on cells that it draws. `scripts/train` fetches the fonts and runs it.

mod camera;
mod canvas;
mod dice;
mod example;
mod fonts;
mod handwriting;
mod learner;
mod scene;

use std::path::{Path, PathBuf};

use clap::Parser;
use samedoku_vision::picture::RgbImage;
use samedoku_vision::picture::cell::SIDE;

use dice::Dice;
use example::{Artist, Example};
use fonts::Fonts;
use learner::Learner;

const BATCH: usize = 32;
const HIGHEST_RATE: f32 = 0.002;
const REPORTS: usize = 20;

/// Trains Samedoku's digit reader
#[derive(Parser)]
struct Options {
    /// The folder with the folders `print` and `script`, which hold a folder for each family
    fonts: PathBuf,
    /// The file for the weights
    weights: PathBuf,
    /// The seed of every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of cells to learn from
    #[arg(long, default_value_t = 2_240_000)]
    cells: usize,
    /// Train nothing, but draw some cells in this PNG file
    #[arg(long, value_name = "FILE")]
    preview: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let load = |name| Fonts::load(&options.fonts.join(name));
    let artist = Artist { print: load("print")?, script: load("script")? };
    println!("{} print fonts and {} script fonts", artist.print.count(), artist.script.count());
    let mut dice = Dice::new(options.seed);
    if let Some(file) = &options.preview {
        return preview(&artist, &mut dice, file);
    }
    let mut learner = Learner::new(&mut dice);
    let steps = (options.cells / BATCH / REPORTS).max(1);
    for report in 0..REPORTS {
        let mut loss = 0.0;
        for step in 0..steps {
            let done = (report * steps + step + 1) as f32 / (REPORTS * steps) as f32;
            let rate = HIGHEST_RATE * (done / 0.03).min(1.0 - done);
            let examples: Vec<Example> = (0..BATCH).map(|_| artist.example(&mut dice)).collect();
            loss += learner.learn(&examples, rate) / steps as f32;
        }
        println!("{} cells: loss {loss:.4}", (report + 1) * steps * BATCH);
    }
    Ok(std::fs::write(&options.weights, learner.network().to_bytes())?)
}

/// Draws cells as the network sees them, sorted by class.
fn preview(artist: &Artist, dice: &mut Dice, file: &Path) -> anyhow::Result<()> {
    const ACROSS: usize = 32;
    let mut examples: Vec<Example> = (0..ACROSS * ACROSS).map(|_| artist.example(dice)).collect();
    examples.sort_by_key(|example| (example.handwritten, example.class));
    let side = (ACROSS * SIDE) as u32;
    let sheet = RgbImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let ink = examples[y / SIDE * ACROSS + x / SIDE].ink[y % SIDE * SIDE + x % SIDE];
        [(210.0 - 180.0 * ink) as u8; 3].into()
    });
    Ok(sheet.save(file)?)
}

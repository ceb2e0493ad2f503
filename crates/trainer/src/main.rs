//! Trains the readers on cells and grids that it draws. `scripts/train` fetches the fonts and runs it.

mod camera;
mod canvas;
mod dice;
mod example;
mod fonts;
mod handwriting;
mod learner;
mod lesson;
mod scene;
mod variants;

use std::path::{Path, PathBuf};

use clap::Parser;
use samedoku_vision::picture::RgbImage;
use samedoku_vision::picture::cell::SIDE;
use samedoku_vision::picture::network::LAYERS;

use dice::Dice;
use example::{Artist, Example};
use fonts::Fonts;
use learner::Learner;
use lesson::Lesson;

const BATCH: usize = 32;
const HIGHEST_RATE: f32 = 0.002;
const REPORTS: usize = 20;

/// Trains Samedoku's readers of pictures
#[derive(Parser)]
struct Options {
    /// The folder with the folders `print` and `script`, which hold a folder for each family
    fonts: PathBuf,
    /// The folder of the picture reader's code, in which the weights are kept
    reader: PathBuf,
    /// Train the networks that read variants, or only those named: cell, edge, corner, text
    #[arg(long, num_args = 0.., value_name = "NETWORK")]
    variants: Option<Vec<String>>,
    /// The number of grids that those learn from
    #[arg(long, default_value_t = 28_000)]
    grids: usize,
    /// The seed of every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of cells to learn from
    #[arg(long, default_value_t = 2_240_000)]
    cells: usize,
    /// Train nothing, but draw some cells or grids in this PNG file
    #[arg(long, value_name = "FILE")]
    preview: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let load = |name| Fonts::load(&options.fonts.join(name));
    let artist = Artist { print: load("print")?, script: load("script")? };
    println!("{} print fonts and {} script fonts", artist.print.count(), artist.script.count());
    let mut dice = Dice::new(options.seed);
    match (&options.preview, &options.variants) {
        (Some(file), None) => preview(&artist, &mut dice, file),
        (Some(file), Some(_)) => variants::preview(&artist.print, &mut dice, file),
        (None, None) => train(&artist, dice, &options),
        (None, Some(names)) => {
            let folder = options.reader.join("variant/weights");
            variants::train(&artist.print, dice, names, options.grids, &folder)
        }
    }
}

/// The rate of learning once this share of it is done.
fn rate(done: f32) -> f32 {
    HIGHEST_RATE * (done / 0.03).min(1.0 - done)
}

fn train(artist: &Artist, mut dice: Dice, options: &Options) -> anyhow::Result<()> {
    let mut learner = Learner::new(LAYERS, &mut dice);
    let steps = (options.cells / BATCH / REPORTS).max(1);
    for report in 0..REPORTS {
        let mut loss = 0.0;
        for step in 0..steps {
            let done = (report * steps + step + 1) as f32 / (REPORTS * steps) as f32;
            let examples: Vec<Lesson> =
                (0..BATCH).map(|_| artist.example(&mut dice).into()).collect();
            loss += learner.learn(&examples, rate(done)) / steps as f32;
        }
        println!("{} cells: loss {loss:.4}", (report + 1) * steps * BATCH);
    }
    Ok(std::fs::write(options.reader.join("weights.bin"), learner.network().to_bytes())?)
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

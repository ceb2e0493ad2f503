//! How many puzzles are read from bad scans of real PDFs.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use hayro::RenderCache;
use hayro::hayro_syntax::Pdf;
use samedoku_formats::pages::PageEvent;
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::solve;
use samedoku_vision::picture;

use crate::bench::{Bench, head};
use crate::scanner::scan;

/// Of a longer book, about so many pages are scanned, evenly spread.
const MOST_PAGES: usize = 50;

#[derive(Default)]
struct Tally {
    pages: u32,
    puzzles: usize,
    right: usize,
    right_with_doubts: usize,
    wrong: usize,
    wrong_without_doubts: usize,
    time: Duration,
}

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let (mut tally, mut random, mut misread) = (Tally::default(), Random::new(1), Vec::new());
    for line in
        bench.text("../pictures/expected.tsv")?.lines().filter(|line| line.starts_with("pdfs"))
    {
        let fields: Vec<&str> = line.split('\t').collect();
        let [file, labels] = *fields.first_chunk().context("a label is short")?;
        let bytes = std::fs::read(bench.data.join("../pictures").join(file))?;
        let puzzles = puzzles_by_page(bytes.clone(), labels);
        let pdf = Pdf::new(bytes).map_err(|error| anyhow!("cannot open {file}: {error:?}"))?;
        let cache = RenderCache::default();
        let pages = (1..).zip(pdf.pages().iter().zip(&puzzles));
        for (number, (page, puzzles)) in pages.step_by(puzzles.len().div_ceil(MOST_PAGES).max(1)) {
            let bytes = scan(page, &cache, &mut random)?;
            if !tally.add(&bytes, puzzles)? {
                misread.push(format!("{file}, page {number}"));
            }
        }
    }
    head(&["Pages", "Right", "Right, with doubts", "Wrong", "Wrong, with no doubt", "A page"]);
    let Tally { pages, puzzles, right, right_with_doubts, wrong, wrong_without_doubts, time } =
        tally;
    println!(
        "| {pages} | {right} of {puzzles} | {right_with_doubts} | {wrong} | {wrong_without_doubts} | {:.0?} |",
        time / pages.max(1)
    );
    println!("\nMisread: {misread:?}");
    Ok(())
}

/// The labels do not say on which page a puzzle stands, so the PDF reader does.
fn puzzles_by_page(pdf: Vec<u8>, labels: &str) -> Vec<Vec<Grid>> {
    let mut unplaced: Vec<Grid> =
        labels.split(',').filter_map(|label| label.parse().ok()).collect();
    let mut pages = Vec::new();
    samedoku_vision::read(pdf, 1, &mut |event| {
        if let PageEvent::Page(page) = event {
            let grids: Vec<Grid> =
                page.grids.iter().filter_map(|grid| grid.record.puzzle().as_classic()).collect();
            pages.push(unplaced.extract_if(.., |puzzle| grids.contains(puzzle)).collect());
        }
    });
    pages
}

impl Tally {
    /// Reads a scan, and tells whether it gave its puzzles and nothing else but answers.
    fn add(&mut self, scan: &[u8], puzzles: &[Grid]) -> anyhow::Result<bool> {
        let start = Instant::now();
        let grids = picture::read(&picture::decode(scan)?).grids;
        self.time += start.elapsed();
        let (right, mut wrong): (Vec<_>, Vec<_>) =
            grids.iter().partition(|grid| puzzles.contains(&grid.givens));
        wrong.retain(|grid| !is_answer(&grid.with_entries));
        self.pages += 1;
        self.puzzles += puzzles.len();
        self.right += right.len();
        self.right_with_doubts += right.iter().filter(|grid| !grid.doubts.is_empty()).count();
        self.wrong += wrong.len();
        self.wrong_without_doubts += wrong.iter().filter(|grid| grid.doubts.is_empty()).count();
        Ok(right.len() == puzzles.len() && wrong.is_empty())
    }
}

fn is_answer(grid: &Grid) -> bool {
    solve(grid).unique() == Some(*grid)
}

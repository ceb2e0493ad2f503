//! How many photos, screenshots and handwritten grids are read as their labels say.

use std::time::{Duration, Instant};

use anyhow::Context;
use samedoku_solver::sudoku::Grid;
use samedoku_vision::picture::{self, GridReading};

use crate::bench::{Bench, head};

/// Every fourth file of each folder, in the order of `expected.tsv`, plays no part in tuning.
const ASIDE: usize = 4;

#[derive(Default)]
struct Tally {
    files: usize,
    right: usize,
    right_with_doubts: usize,
    wrong_without_doubts: usize,
    times: Vec<Duration>,
}

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let labels = bench.text("../pictures/expected.tsv")?;
    head(&[
        "Files",
        "Right",
        "Right, with doubts",
        "Wrong, with no doubt",
        "Median time",
        "Slowest",
    ]);
    let mut misread = Vec::new();
    for folder in ["photos", "screens", "handwriting"] {
        let (mut tuning, mut aside) = (Tally::default(), Tally::default());
        for (number, line) in (1usize..).zip(labels.lines().filter(|line| line.starts_with(folder)))
        {
            let fields: Vec<&str> = line.split('\t').collect();
            let [file, label, with_entries] = *fields.first_chunk().context("a label is short")?;
            let bytes = std::fs::read(bench.data.join("../pictures").join(file))?;
            let start = Instant::now();
            let grids = picture::read(&picture::decode(&bytes)?).grids;
            let tally = if number.is_multiple_of(ASIDE) { &mut aside } else { &mut tuning };
            tally.times.push(start.elapsed());

            let holds_entries = folder == "screens" && with_entries == "-";
            let right = match (label.parse::<Grid>(), &grids[..]) {
                (Ok(label), [grid]) => {
                    grid.givens == label || holds_entries && lacks_only_entries(grid, &label)
                }
                (label, grids) => label.is_err() && grids.is_empty(),
            };
            let is_sure = |grid: &GridReading| grid.doubts.is_empty();
            tally.files += 1;
            tally.right += usize::from(right);
            tally.right_with_doubts += usize::from(right && !grids.iter().all(is_sure));
            tally.wrong_without_doubts += usize::from(!right && grids.iter().any(is_sure));
            misread.extend((!right).then_some(file));
        }
        tuning.print(&format!("{folder}, used in tuning"));
        aside.print(&format!("{folder}, kept aside"));
    }
    println!("\nMisread: {misread:?}");
    Ok(())
}

/// Where a label has all the large digits, those that were seen to be a player's may be left out.
fn lacks_only_entries(grid: &GridReading, label: &Grid) -> bool {
    let agrees = |cell: usize| {
        let [given, seen, labelled] =
            [grid.givens, grid.with_entries, *label].map(|grid| grid.cells()[cell]);
        given == labelled || given == 0 && seen == labelled
    };
    (0..81).all(agrees) && grid.solutions.unique().is_some()
}

impl Tally {
    fn print(mut self, name: &str) {
        self.times.sort();
        let [median, slowest] = [self.times.get(self.files / 2), self.times.last()]
            .map(|time| time.map_or(0, Duration::as_millis));
        let Self { files, right, right_with_doubts, wrong_without_doubts, .. } = self;
        println!(
            "| {name} | {right} of {files} | {right_with_doubts} | {wrong_without_doubts} | {median} ms | {slowest} ms |"
        );
    }
}

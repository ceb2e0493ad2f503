//! `samedoku check` and `audit --families` from file to file, on all cores.

use std::path::Path;

use anyhow::ensure;
use rayon::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_solver::wording::grouped;
use tempfile::TempDir;

use crate::bench::{Bench, head};
use crate::command::{self, Measured};
use crate::long_list;

const ARCHIVE: usize = 2_000;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let folder = TempDir::new()?;
    let table = CaseBench { bench, folder: folder.path() };
    let many = bench.originals;
    let thieves = Thieves::read(bench)?;

    head(&["Reading included", "Among", "Found", "Time", "Processor time", "Peak memory"]);
    let mut others = bench.list("exchange.txt")?;
    others.retain(|other| !thieves.originals.contains(other));
    Random::new(1).shuffle(&mut others);
    ensure!(others.len() >= ARCHIVE + 100, "exchange.txt is too short");
    let (strangers, others) = others.split_at(100);
    table.write("originals", thieves.originals.iter().chain(others).copied().take(ARCHIVE))?;
    table.check_thieves(&thieves, strangers, ARCHIVE)?;

    let random = &mut Random::new(2);
    table.write(
        "originals",
        (0..many).map(|number| Transform::random(random).apply(&others[number % 5])),
    )?;
    table.families(
        "Families of disguises of 5 seeds, K = 4 and by solution",
        "--within 4 --solutions",
        many,
    )?;
    let solution = random_solution(random);
    let digs = (0..many as u64).into_par_iter().map(|seed| {
        let random = &mut Random::new(seed);
        Transform::random(random).apply(&long_list::half_dug(&solution, random))
    });
    table.write("originals", digs.collect::<Vec<_>>())?;
    table.families("Families of puzzles with one solution, by solution", "--solutions", many)
}

/// The processor time of one pair in a check, beside an earlier build's.
pub fn print_full_depth(bench: &Bench) -> anyhow::Result<()> {
    let folder = TempDir::new()?;
    let table = CaseBench { bench, folder: folder.path() };
    let thieves = Thieves::read(bench)?;
    let (bank, strangers) = (bench.list("exchange.txt")?, (0..200).map(long_list::generated));
    let strangers = Vec::from_iter(strangers);
    let with_stolen = Vec::from_iter(thieves.originals.iter().chain(&bank).copied());
    let mixed = Vec::from_iter(long_list::puzzles(bench)?.take(bench.originals));

    head(&[
        "Book",
        "Among",
        "Time",
        "Peak memory",
        "A pair",
        "Earlier",
        "Ratio",
        "Lines that differ",
    ]);
    for (name, book, originals, earlier) in [
        ("200 strangers", &strangers, &bank, bench.earlier.as_deref()),
        ("thieves.tsv", &thieves.suspects, &with_stolen, bench.earlier.as_deref()),
        ("200 strangers", &strangers, &mixed, None),
    ] {
        table.write("suspects", book.iter().copied())?;
        table.write("originals", originals.iter().copied())?;
        let check = |build| command::run_build(build, folder.path(), "check suspects originals");
        let pairs = (book.len() * originals.len()) as f64;
        let micros = |run: &Measured| run.processor_seconds.unwrap_or(f64::NAN) * 1e6 / pairs;
        let ours = check(&bench.samedoku)?;
        let beside = earlier.map(check).transpose()?.map_or("– | – | –".into(), |theirs| {
            let lines = ours.output.lines().zip(theirs.output.lines());
            let differing = lines.filter(|(ours, theirs)| ours != theirs).count();
            let ratio = micros(&theirs) / micros(&ours);
            format!("{:.2} µs | {ratio:.1}× | {differing}", micros(&theirs))
        });
        println!(
            "| {name} | {} | {:.1} s | {} | {:.2} µs | {beside} |",
            grouped(originals.len()),
            ours.seconds,
            ours.memory,
            micros(&ours)
        );
    }
    Ok(())
}

/// The rows of thieves.tsv.
struct Thieves {
    originals: Vec<Grid>,
    suspects: Vec<Grid>,
    /// False where only the layout was taken.
    are_copies: Vec<bool>,
}

impl Thieves {
    fn read(bench: &Bench) -> anyhow::Result<Self> {
        let mut thieves =
            Self { originals: Vec::new(), suspects: Vec::new(), are_copies: Vec::new() };
        for row in bench.text("thieves.tsv")?.lines().skip(1) {
            let [kind, original, suspect] = row.split('\t').collect::<Vec<_>>()[..] else {
                anyhow::bail!("thieves.tsv: a row has not three fields");
            };
            thieves.originals.push(original.parse()?);
            thieves.suspects.push(suspect.parse()?);
            thieves.are_copies.push(kind != "layout only");
        }
        Ok(thieves)
    }
}

struct CaseBench<'a> {
    bench: &'a Bench,
    folder: &'a Path,
}

impl CaseBench<'_> {
    fn write(&self, name: &str, grids: impl IntoIterator<Item = Grid>) -> anyhow::Result<()> {
        long_list::write(&self.folder.join(name), grids)
    }

    fn row(
        &self,
        work: &str,
        among: usize,
        arguments: &str,
        found: impl Fn(&str) -> String,
    ) -> anyhow::Result<()> {
        let run = command::run(self.bench, self.folder, arguments)?;
        let (among, found) = (grouped(among), found(&run.output));
        println!(
            "| {work} | {among} | {found} | {:.1} s | {} | {} |",
            run.seconds,
            run.processor_time(),
            run.memory
        );
        Ok(())
    }

    fn check_thieves(
        &self,
        thieves: &Thieves,
        strangers: &[Grid],
        among: usize,
    ) -> anyhow::Result<()> {
        self.write("suspects", thieves.suspects.iter().chain(strangers).copied())?;
        let work = format!("thieves.tsv and {} strangers", strangers.len());
        self.row(&work, among, "check suspects originals", |output| {
            let (mut stolen, mut traced, mut others) = (0, 0, 0);
            for (number, line) in output.lines().enumerate().filter(|(_, line)| is_copy(line)) {
                if thieves.are_copies.get(number) == Some(&true) {
                    stolen += 1;
                    traced += usize::from(line.contains(&format!("\toriginals:{}\t", number + 1)));
                } else {
                    others += 1;
                }
            }
            let copies = thieves.are_copies.iter().filter(|&&is_copy| is_copy).count();
            format!(
                "{stolen} of {copies} called copies, {traced} of them of their own line; {others} others"
            )
        })
    }

    fn families(&self, work: &str, options: &str, among: usize) -> anyhow::Result<()> {
        self.row(work, among, &format!("audit --families {options} originals"), |output| {
            let members = output.lines().map(|line| line.matches('\t').count()).sum();
            format!("{}, with {} members", output.lines().count(), grouped(members))
        })
    }
}

pub fn is_copy(line: &str) -> bool {
    line.split('\t').nth(1) == Some("copy")
}

//! Whole programs from file to file: ours, and swb01's where it is given.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use samedoku_solver::Random;
use samedoku_solver::sudoku::minlex::canonical;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::cases;
use tempfile::{NamedTempFile, TempDir};

use crate::bench::{Bench, head, least_time};
use crate::long_list;

const LISTS: [&str; 4] = ["clue17.txt", "exchange.txt", "hardest.txt", "solutions.txt"];
const TIMED_PUZZLES: usize = 100_000;
const COUNTED_PUZZLES: usize = 2_000;
const RUNS: usize = 5;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let ours = Program { path: &bench.samedoku, arguments: &["minlex", "--threads", "1"] };
    let peer = bench.swb01.as_deref().map(|path| Program { path, arguments: &[] });
    print_rates(bench, ours, peer)?;
    print_instructions(bench, ours, peer)?;
    print_cores(bench)?;
    print_slowest()
}

fn print_rates(bench: &Bench, ours: Program, peer: Option<Program>) -> anyhow::Result<()> {
    head(&[
        "Puzzles a second, one core",
        "Samedoku",
        "swb01",
        "Times as fast",
        "Forms that differ",
    ]);
    for list in LISTS {
        let input = scrambled_file(bench, list, TIMED_PUZZLES)?;
        let (time, forms) = ours.timed(input.path())?;
        let rate = |time: Duration| TIMED_PUZZLES as f64 / time.as_secs_f64();
        let Some(peer) = peer else {
            println!("| {list} | {:.0} | – | – | – |", rate(time));
            continue;
        };
        let (peer_time, peer_forms) = peer.timed(input.path())?;
        let differing = forms.iter().zip(&peer_forms).filter(|(a, b)| a != b).count();
        let (ours, peers) = (rate(time), rate(peer_time));
        println!("| {list} | {ours:.0} | {peers:.0} | {:.1} | {differing} |", ours / peers);
    }
    Ok(())
}

fn print_instructions(bench: &Bench, ours: Program, peer: Option<Program>) -> anyhow::Result<()> {
    println!();
    if Command::new("valgrind").arg("--version").output().is_err() {
        println!("Instructions are not counted, because valgrind is not installed.");
        return Ok(());
    }
    head(&["Instructions a puzzle", "Samedoku", "swb01", "Times as few"]);
    for list in LISTS {
        // The difference between two lengths leaves out the start of the program.
        let short = scrambled_file(bench, list, 1)?;
        let long = scrambled_file(bench, list, 1 + COUNTED_PUZZLES)?;
        let each = |program: Program| {
            let added = program.instructions(long.path())? - program.instructions(short.path())?;
            anyhow::Ok(added / COUNTED_PUZZLES as f64)
        };
        match (each(ours)?, peer.map(each).transpose()?) {
            (ours, None) => println!("| {list} | {ours:.0} | – | – |"),
            (ours, Some(peers)) => {
                println!("| {list} | {ours:.0} | {peers:.0} | {:.1} |", peers / ours);
            }
        }
    }
    Ok(())
}

fn print_cores(bench: &Bench) -> anyhow::Result<()> {
    const PUZZLES: usize = 1_000_000;
    let input = scrambled_file(bench, "exchange.txt", PUZZLES)?;
    // In turns, so that a noisy spell falls on both alike.
    let mut least = [Duration::MAX; 2];
    for _ in 0..4 * RUNS {
        for (threads, least) in ["1", "2"].into_iter().zip(&mut least) {
            let arguments = &["minlex", "--threads", threads];
            let ours = Program { path: &bench.samedoku, arguments };
            *least = ours.once(input.path(), NamedTempFile::new()?.path())?.min(*least);
        }
    }
    let [one, two] = least.map(|time| PUZZLES as f64 / time.as_secs_f64());
    println!();
    head(&["Puzzles a second", "One core", "Two cores", "Times as fast"]);
    println!("| exchange.txt | {one:.0} | {two:.0} | {:.2} |", two / one);
    Ok(())
}

fn print_slowest() -> anyhow::Result<()> {
    println!();
    head(&["Grid", "Symmetries", "Slowest of 20 disguises"]);
    let mut random = Random::new(1);
    for case in cases("minlex-slow.tsv") {
        let grid: Grid = case[0].parse()?;
        let disguises = (0..20).map(|_| Transform::random(&mut random).apply(&grid));
        let slowest = disguises.map(|grid| least_time(3, || canonical(&grid))).max();
        let (kind, symmetries) = (&case[1], canonical(&grid).symmetries);
        println!("| {kind} | {symmetries} | {:.1?} |", slowest.unwrap_or_default());
    }
    Ok(())
}

/// A file of `count` puzzles from a list, which is repeated in new disguises as often as needed.
fn scrambled_file(bench: &Bench, list: &str, count: usize) -> anyhow::Result<NamedTempFile> {
    let (mut random, file) = (Random::new(1), NamedTempFile::new()?);
    let disguise = |grid: &Grid| Transform::random(&mut random).apply(grid);
    long_list::write(file.path(), bench.list(list)?.iter().cycle().take(count).map(disguise))?;
    Ok(file)
}

/// A program that takes a file as its last argument, and prints a form for each of its lines.
#[derive(Clone, Copy)]
struct Program<'a> {
    path: &'a Path,
    arguments: &'a [&'a str],
}

impl Program<'_> {
    /// The least time of several runs, and the forms.
    fn timed(self, input: &Path) -> anyhow::Result<(Duration, Vec<Grid>)> {
        let (output, mut least) = (NamedTempFile::new()?, Duration::MAX);
        for _ in 0..RUNS {
            least = least.min(self.once(input, output.path())?);
        }
        let text = fs::read_to_string(&output)?;
        let forms: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
        let puzzles = fs::read_to_string(input)?.lines().count();
        ensure!(forms.len() == puzzles, "{} left out some forms", self.path.display());
        Ok((least, forms))
    }

    fn once(self, input: &Path, output: &Path) -> anyhow::Result<Duration> {
        let mut command = Command::new(self.path);
        command.args(self.arguments).arg(input).stdout(File::create(output)?);
        let start = Instant::now();
        self.run(&mut command).map(|()| start.elapsed())
    }

    fn instructions(self, input: &Path) -> anyhow::Result<f64> {
        let folder = TempDir::new()?;
        let profile = folder.path().join("profile");
        let mut command = Command::new("valgrind");
        command.arg("--tool=callgrind").arg(format!("--callgrind-out-file={}", profile.display()));
        self.run(command.arg(self.path).args(self.arguments).arg(input).stdout(Stdio::null()))?;
        let profile = fs::read_to_string(profile)?;
        let total = profile.lines().find_map(|line| line.strip_prefix("summary: "));
        Ok(total.context("callgrind wrote no summary")?.parse()?)
    }

    fn run(self, command: &mut Command) -> anyhow::Result<()> {
        let name = self.path.display();
        let status =
            command.stderr(Stdio::null()).status().with_context(|| format!("cannot run {name}"))?;
        ensure!(status.success(), "{name} ended with {status}");
        Ok(())
    }
}

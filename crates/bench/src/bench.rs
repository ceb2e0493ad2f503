//! The settings, inputs and timing that all tables share.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};

/// Prints Samedoku's benchmark tables
#[derive(clap::Parser)]
pub struct Bench {
    /// The tables to print [default: all]
    pub tables: Vec<String>,
    /// The folder of puzzle lists (see docs/benchmarks.md)
    #[arg(long, default_value = "../shared/data")]
    pub data: PathBuf,
    /// Our own command line
    #[arg(long, default_value = "target/release/samedoku")]
    pub samedoku: PathBuf,
    /// An earlier build of it, to run beside
    #[arg(long, value_name = "SAMEDOKU")]
    pub earlier: Option<PathBuf>,
    /// swb01's minlex program
    #[arg(long)]
    pub swb01: Option<PathBuf>,
    /// Glenn Fowler's sudoku program
    #[arg(long)]
    pub gsf: Option<PathBuf>,
    /// tdoku, as a program that counts up to two solutions for each line of its input
    #[arg(long)]
    pub tdoku: Option<PathBuf>,
    /// The Interactive Sudoku Solver, as a program that counts up to two solutions for each puzzle of a
    /// file, and prints the milliseconds that all took
    #[arg(long)]
    pub iss: Option<PathBuf>,
    /// Files of hard variants, one to a line
    #[arg(long, value_name = "FILE")]
    pub hard: Vec<PathBuf>,
    /// The unrelated pairs in each row of the findings table
    #[arg(long, default_value_t = 100_000)]
    pub strangers: usize,
    /// The copies of each kind in the findings table
    #[arg(long, default_value_t = 500)]
    pub copies: usize,
    /// The originals in the large rows of the cases and full-depth tables
    #[arg(long, default_value_t = 1_000_000)]
    pub originals: usize,
    /// The books of the clean-books table
    #[arg(long, default_value_t = 1_000)]
    pub books: usize,
    /// Print no table, but write the long list of the collection tables to FILE
    #[arg(long, value_name = "FILE")]
    pub write_list: Option<PathBuf>,
    /// Print no table, but write 100,000 variants to FILE, as links
    #[arg(long, value_name = "FILE")]
    pub write_variants: Option<PathBuf>,
    /// Print no table, but write a book of 200 killers to FILE, as a PDF
    #[arg(long, value_name = "FILE")]
    pub write_killers: Option<PathBuf>,
    /// The number of puzzles in the long list
    #[arg(long, default_value_t = 1_000_000, requires = "write_list")]
    pub puzzles: usize,
}

impl Bench {
    /// The text of a file in the data folder.
    pub fn text(&self, name: &str) -> anyhow::Result<String> {
        let path = self.data.join(name);
        std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {} (see --data)", path.display()))
    }

    /// A list of puzzles, as it stands.
    pub fn list(&self, name: &str) -> anyhow::Result<Vec<Grid>> {
        self.text(name)?.lines().map(|line| Ok(line.parse()?)).collect()
    }

    /// A list with each puzzle in a seeded random disguise.
    pub fn scrambled(&self, name: &str, seed: u64) -> anyhow::Result<Vec<Grid>> {
        let mut random = Random::new(seed);
        let disguise = |grid: &Grid| Transform::random(&mut random).apply(grid);
        Ok(self.list(name)?.iter().map(disguise).collect())
    }
}

/// The least time of several runs, which is the one least disturbed by other work.
pub fn least_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}

/// The most memory that a running process has held. Known only on Linux.
pub fn peak_bytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}

/// Prints the head of a Markdown table.
pub fn head(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

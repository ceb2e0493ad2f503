//! Runs our own command line, and measures it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::bench::{Bench, peak_bytes};

/// What one run printed, and what it took. Memory and processor time are known only on Linux.
pub struct Measured {
    pub output: String,
    pub seconds: f64,
    /// On all cores together.
    pub processor_seconds: Option<f64>,
    /// As a table's cell.
    pub memory: String,
}

impl Measured {
    /// As a table's cell.
    pub fn processor_time(&self) -> String {
        self.processor_seconds.map_or("–".into(), |spent| format!("{spent:.1} s"))
    }
}

/// Runs `samedoku` in `folder`, with these arguments split at their spaces.
pub fn run(bench: &Bench, folder: &Path, arguments: &str) -> anyhow::Result<Measured> {
    run_build(&bench.samedoku, folder, arguments)
}

/// As [`run`], with any build of it.
pub fn run_build(samedoku: &Path, folder: &Path, arguments: &str) -> anyhow::Result<Measured> {
    let output = folder.join("output");
    let mut command = Command::new(std::path::absolute(samedoku)?);
    command.args(arguments.split(' ')).current_dir(folder);
    command.stdout(File::create(&output)?).stderr(Stdio::null());

    let (start, spent_before, mut peak) = (Instant::now(), children_seconds(), None);
    let mut child = command.spawn().context("cannot run samedoku (see --samedoku)")?;
    while child.try_wait()?.is_none() {
        peak = peak.max(peak_bytes(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
    let seconds = start.elapsed().as_secs_f64();
    // Status 1 is a whole run in which something stays unknown.
    ensure!(matches!(child.wait()?.code(), Some(0 | 1)), "samedoku {arguments} failed");
    let spent = children_seconds().zip(spent_before).map(|(after, before)| after - before);
    Ok(Measured {
        output: fs::read_to_string(output)?,
        seconds,
        processor_seconds: spent,
        memory: peak.map_or("–".into(), |peak| format!("{} MB", peak / 1_000_000)),
    })
}

/// The user and system time of the children that have ended, which /proc counts in hundredths.
fn children_seconds() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = status.rsplit(')').next()?.split_whitespace().skip(13).take(2);
    Some(ticks.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()? / 100.0)
}

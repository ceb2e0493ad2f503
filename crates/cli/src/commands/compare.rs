use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use rayon::prelude::*;
use samedoku_solver::formats::{Details, own_link::Side};
use samedoku_solver::report::{comparison_section, evidence_report};
use samedoku_solver::sudoku::Transform;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES};
use samedoku_solver::sudoku::comparison::{Comparison, Pair};
use samedoku_solver::sudoku::distance::distance;
use samedoku_solver::sudoku::finding::Finding;
use samedoku_solver::sudoku::similarity::similarity;
use serde::Serialize;

use crate::Options;
use crate::input::tell_what_cells_cannot;
use crate::outcome::Outcome;
use crate::pairs::{Entry, Pairs};

const EXAMPLES: &str = "\
Examples:
  samedoku compare mine.txt theirs.txt
  samedoku compare --distance --json pairs.txt
  samedoku compare --chance --report evidence.html mine.txt theirs.txt";

/// Few enough that slow answers appear as they come, and enough to keep the threads busy.
const PAIRS_PER_THREAD: usize = 64;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Puzzles in any format, taken two at a time: an original, then a suspect
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add the fewest cells in which the suspect differs from any disguise of the original
    #[arg(long)]
    distance: bool,
    /// Add the distance, weigh it against chance, and name the finding
    #[arg(long)]
    chance: bool,
    /// Write the evidence as HTML, with a section for each pair
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Where the report's links lead
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/", value_parser = web_address)]
    app_url: String,
}

#[derive(Serialize)]
struct Answer {
    similar: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    transform: Option<Transform>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    nearness: Option<Nearness>,
    #[serde(flatten)]
    weighing: Option<Weighing>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant: bool,
    #[serde(skip)]
    section: String,
}

#[derive(Serialize)]
struct Nearness {
    distance: usize,
    closest: Transform,
    same_solution: Option<bool>,
}

#[derive(Serialize)]
struct Weighing {
    finding: Finding,
    chance: Vec<usize>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    if let Some(report) = &arguments.report {
        check_report_path(report, &arguments.files)?;
    }
    let mut sections = String::new();
    for batch in Pairs::open(&arguments.files)? {
        for pairs in batch?.chunks(PAIRS_PER_THREAD * rayon::current_num_threads()) {
            let answers: Vec<Answer> =
                pairs.par_iter().map(|pair| answer(pair, arguments)).collect();
            pairs.iter().flatten().for_each(|it| tell_what_cells_cannot(&it.record, &it.file));
            let mut text = Vec::new();
            for answer in &answers {
                answer.write(options.json, &mut text)?;
                sections.push_str(&answer.section);
            }
            match io::stdout().write_all(&text) {
                // The report is wanted even if nobody reads on.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !sections.is_empty() => {
                }
                written => written?,
            }
        }
    }
    if let Some(report) = &arguments.report {
        std::fs::write(report, evidence_report(&sections)).with_context(|| cannot_write(report))?;
    }
    Ok(Outcome::Answered)
}

fn answer(entries: &[Entry; 2], arguments: &Arguments) -> Answer {
    let grids =
        entries.each_ref().map(|entry| entry.record.puzzle().givens_grid().unwrap_or_default());
    let pair = Pair {
        grids,
        variants: entries.each_ref().map(|entry| entry.record.puzzle().is_variant()),
    };
    let [original, suspect] = &grids;
    let needs_samples = arguments.chance || arguments.report.is_some();
    let comparison = (arguments.distance || needs_samples).then(|| {
        let mut comparison = Comparison::new(&pair, distance(original, suspect));
        if needs_samples {
            let baseline = Baseline::new(original, suspect);
            let samples = (0..SAMPLES).into_par_iter().map(|index| baseline.sample(index));
            comparison.evidence.samples = samples.collect();
        }
        comparison
    });
    let comparison_if = |wanted: bool| comparison.as_ref().filter(|_| wanted);
    let proof = comparison.as_ref().map_or_else(|| similarity(original, suspect), |it| it.proof);
    let section = comparison_if(arguments.report.is_some()).map(|it| {
        let warnings = entries
            .each_ref()
            .map(|entry| Vec::from_iter(entry.record.warnings().iter().map(ToString::to_string)));
        let warnings = warnings.each_ref().map(Vec::as_slice);
        comparison_section(&entries.each_ref().map(side), warnings, it, &arguments.app_url)
    });
    Answer {
        similar: proof.is_ok(),
        transform: proof.ok(),
        reason: proof.err().map(|reason| reason.to_string()),
        nearness: comparison_if(arguments.distance || arguments.chance).map(|it| Nearness {
            distance: it.evidence.distance,
            closest: it.closest,
            same_solution: it.evidence.same_solution,
        }),
        weighing: comparison_if(arguments.chance).map(|it| Weighing {
            finding: it.statements()[0].finding,
            chance: it.evidence.samples.clone(),
        }),
        variant: pair.has_variant(),
        section: section.unwrap_or_default(),
    }
}

impl Answer {
    fn write(&self, as_json: bool, text: &mut Vec<u8>) -> anyhow::Result<()> {
        if as_json {
            serde_json::to_writer(&mut *text, self)?;
        } else {
            write!(text, "{}", if self.similar { "Yes" } else { "No" })?;
            if let Some(nearness) = &self.nearness {
                write!(text, "\t{}", nearness.distance)?;
            }
            if let Some(weighing) = &self.weighing {
                write!(text, "\t{}", weighing.finding.name())?;
            }
        }
        Ok(writeln!(text)?)
    }
}

fn side(Entry { file, record }: &Entry) -> Side {
    let [title, author, date, source] =
        samedoku_puzzle::Detail::ALL.map(|it| record.details().get(it).map(String::from));
    let (puzzle, details) = (record.puzzle(), Details { title, author, date, source });
    let side = Side {
        givens: puzzle.givens_grid().unwrap_or_default(),
        variant: puzzle.is_variant(),
        details,
    };
    if &**file == "-" { side } else { side.found_at(file, record.origin().line()) }
}

/// Before the work, so that a slip costs neither time nor a file of puzzles.
fn check_report_path(report: &Path, inputs: &[PathBuf]) -> anyhow::Result<()> {
    let folder = report.parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new(".")).read_dir().with_context(|| cannot_write(report))?;
    let Ok(existing) = report.canonicalize() else { return Ok(()) };
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
        bail!("{}: it is also an input", cannot_write(report));
    }
    // `--report mine.txt theirs.txt` would take a puzzle's file for the report's name.
    let is_report = |bytes: Vec<u8>| bytes.is_empty() || bytes.starts_with(b"<!doctype html>");
    let is_html = report.extension().is_some_and(|ending| ending == "html" || ending == "htm");
    if existing.is_file() && !is_html && !std::fs::read(&existing).is_ok_and(is_report) {
        bail!("{}: it exists, and is not a report; choose another name", cannot_write(report));
    }
    Ok(())
}

fn cannot_write(report: &Path) -> String {
    format!("cannot write the report to {}", report.display())
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("http://") || text.starts_with("https://");
    let base = text.split('#').next().filter(|_| is_web);
    base.map(String::from).ok_or("it must begin with http:// or https://")
}

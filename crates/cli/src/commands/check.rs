//! `samedoku check`: every test, for each suspect among all the originals.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::bail;
use samedoku_classic::wording::grouped;
use samedoku_compare::FindingKind;
use samedoku_library::case::{Case, Claim, Entry, Overview};
use samedoku_library::check::{Check, Extent, Flaw, Part};
use samedoku_puzzle::{Both, Disguise};
use samedoku_render::dossier::dossier;
use serde::Serialize;

use crate::checking;
use crate::input::{Input, is_standard_input};
use crate::matching::{InputPlace, Loaded, MOST_PUZZLES};
use crate::options::Options;
use crate::outcome::{Outcome, is_closed_pipe, tell};
use crate::report_file::{DEFAULT_APP_URL, ReportFile, web_address};

const AFTER_HELP: &str = "\
Each suspect gets a line of tab-separated fields, in order: FILE:LINE, “copy” or “no”, and the
finding. A match adds the original's FILE:LINE, how many such matches chance would give this
suspect, and the original's title, author and date where known. --json adds the transform.

Examples:
  samedoku check --report dossier.html their-book.pdf my-puzzles/
  samedoku check --fail-on-copy submissions/ archive/ library.samedoku

Exit status: 3 with --fail-on-copy, where any suspect is a copy.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The puzzles in question: a file, a folder, an archive or a library backup
    suspects: PathBuf,
    /// What to check them against
    #[arg(required = true)]
    originals: Vec<PathBuf>,
    /// End with status 3 where any suspect is a copy
    #[arg(long)]
    fail_on_copy: bool,
    /// Judge each match among N originals, of which ORIGINALS are a part
    #[arg(long, value_name = "N")]
    total_originals: Option<usize>,
    /// Never narrow the dearer tests, however large the search
    #[arg(long)]
    thorough: bool,
    /// Write the dossier: one HTML file with the proof of every copy
    #[arg(long, value_name = "FILE", help_heading = "The dossier")]
    report: Option<PathBuf>,
    /// Who makes the claim
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    claimant: Option<String>,
    /// The book in question, as its readers would know it
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    book: Option<String>,
    /// What is claimed, in your words
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    claim: Option<String>,
    /// Where the dossier's links lead
    #[arg(long, value_name = "URL", default_value = DEFAULT_APP_URL, value_parser = web_address, help_heading = "The dossier")]
    app_url: String,
}

#[derive(Serialize)]
struct SuspectJson<'a> {
    suspect: InputPlace<'a>,
    copy: bool,
    finding: FindingKind,
    #[serde(flatten)]
    matched: Option<Matched<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
}

#[derive(Serialize)]
struct Matched<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<FindingKind>,
    original: InputPlace<'a>,
    expected: f64,
    transform: Option<&'a Disguise>,
    /// "original" or "suspect", where the dates tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<String>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let paths = Both::new(arguments.originals.clone(), vec![arguments.suspects.clone()]);
    if paths.iter().all(|side| side.iter().any(|path| is_standard_input(path))) {
        bail!("- is named twice, but standard input can be read only once");
    }
    let all_paths: Vec<PathBuf> = paths.iter().flatten().cloned().collect();
    let report =
        arguments.report.as_ref().map(|name| ReportFile::new(name, &all_paths)).transpose()?;
    let suspects = Input::open(&paths.suspect)?;
    let originals = Input::open(&paths.original)?.without_files_of(&suspects)?;
    let suspects = Loaded::load(suspects, MOST_PUZZLES)?;
    let mut loaded = Both::new(Loaded::load(originals, MOST_PUZZLES)?, suspects);

    let extent = arguments.extent(loaded.original.corpus.len())?;
    Part::KEYS.into_iter().for_each(|kind| loaded.original.fill_keys(kind));
    let check = checking::run(extent, &loaded);
    let case = checking::case(&check, &loaded, &paths, arguments.claim());
    if let Some(report) = report {
        report.write(&dossier(&case, &arguments.app_url))?;
    }

    let overview = Overview::of(&case);
    let printed = print(&check, &case, &loaded, options.json);
    let fails = arguments.fail_on_copy && overview.copies() > 0;
    match printed {
        // A reader that stops early must not turn the alarm off.
        Err(error) if fails && is_closed_pipe(&error) => {}
        printed => printed?,
    }
    summary(&case, &overview).into_iter().for_each(tell);
    let is_partial = loaded.iter().any(|side| side.outcome == Outcome::Partial);
    Ok(match (fails, is_partial) {
        (true, _) => Outcome::CopyFound,
        (false, true) => Outcome::Partial,
        (false, false) => Outcome::Answered,
    })
}

impl Arguments {
    fn extent(&self, originals: usize) -> anyhow::Result<Extent> {
        let whole = self.total_originals.unwrap_or(originals);
        if whole < originals {
            bail!(
                "--total-originals is {}, but these files alone hold {}",
                grouped(whole),
                grouped(originals)
            );
        }
        Ok(Extent { originals, whole, thorough: self.thorough })
    }

    fn claim(&self) -> Claim {
        let [claimant, book, statement] =
            [&self.claimant, &self.book, &self.claim].map(|text| text.clone().unwrap_or_default());
        Claim { claimant, book, statement }
    }
}

fn print(check: &Check, case: &Case, loaded: &Both<Loaded>, json: bool) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, entry) in case.entries.iter().enumerate() {
        let original = check.trace(number).map(|trace| loaded.original.place(trace.original));
        let line = SuspectJson::new(entry, loaded.suspect.place(number), original);
        if json {
            serde_json::to_writer(&mut out, &line)?;
        } else {
            let verdict = if line.copy { "copy" } else { "no" };
            write!(out, "{}\t{verdict}\t{}", line.suspect, line.finding.name())?;
            if let Some(Matched { original, expected, .. }) = &line.matched {
                write!(out, "\t{original}\t{:.0e}", rounded_up(*expected))?;
                if let Some(credits) = original.credits() {
                    write!(out, "\t{credits}")?;
                }
            }
        }
        writeln!(out)?;
        if let Some(flaw) = entry.flaw.filter(|_| !json) {
            tell(format_args!("{}: note: {}", line.suspect, flaw.label().to_lowercase()));
        }
    }
    Ok(out.flush()?)
}

impl<'a> SuspectJson<'a> {
    fn new(entry: &'a Entry, suspect: InputPlace<'a>, original: Option<InputPlace<'a>>) -> Self {
        let flaw = entry.flaw;
        let Some((found, original)) = entry.found.as_deref().zip(original) else {
            let finding = if flaw == Some(Flaw::TooFewGivens) {
                FindingKind::TooFewGivens
            } else {
                FindingKind::None
            };
            return Self { suspect, copy: false, finding, matched: None, flaw };
        };
        let finding = &found.finding;
        let matched = Matched {
            lead: finding.lead(),
            original,
            expected: finding.expected,
            transform: finding.evidence.as_ref().map(|evidence| &evidence.disguise),
            earlier: found
                .dates
                .as_ref()
                .and_then(|dates| Some(dates.earlier?.name().to_lowercase())),
        };
        Self { suspect, copy: finding.copy, finding: finding.kind, matched: Some(matched), flaw }
    }
}

/// To one digit, against the accusation.
fn rounded_up(expected: f64) -> f64 {
    let unit = 10f64.powf(expected.max(f64::MIN_POSITIVE).log10().floor());
    (expected / unit).ceil() * unit
}

fn summary(case: &Case, overview: &Overview) -> Vec<String> {
    let kind =
        |(kind, &count): (&FindingKind, &usize)| format!("{} {}", grouped(count), kind.name());
    let kinds: Vec<String> = overview.kinds.iter().map(kind).collect();
    let colon = if kinds.is_empty() { "" } else { ": " };
    let mut lines = vec![format!("{}{colon}{}.", overview.headline(), kinds.join(", "))];
    lines.extend(overview.chance().into_iter().chain(overview.others()).chain(overview.flaws()));
    let coverage = &case.coverage;
    lines.push(format!("{} Searched for:", coverage.extent()));
    lines.extend(coverage.depth.searched().iter().map(|sentence| format!("- {sentence}")));
    lines.push(format!("Would be missed: {}", coverage.missed().join(" ")));
    if coverage.depth.is_narrowed() {
        lines.push("--thorough runs every test in full, and takes longer.".into());
    }
    lines
}

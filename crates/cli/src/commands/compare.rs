use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use samedoku_compare::dates::Precedence;
use samedoku_compare::variant::Differences;
use samedoku_compare::{Comparison, Examination, Finding, FindingKind, Mode, Stage, Verdict};
use samedoku_puzzle::{Both, Disguise, Record};
use samedoku_render::report;
use samedoku_solver::sudoku::chance::SAMPLES;
use serde::{Serialize, Serializer};

use crate::input::{place, tell_warnings, tell_what_cells_cannot};
use crate::options::Options;
use crate::outcome::{Outcome, tell};
use crate::pairs::{Operand, Pairs};
use crate::report_file::{DEFAULT_APP_URL, ReportFile, web_address};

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
    /// Add the distance, run every test, weigh them against chance, and name the finding
    #[arg(long)]
    chance: bool,
    /// Compare only the givens of 9×9 variants, and not their clues
    #[arg(long)]
    givens_only: bool,
    /// Write the evidence as HTML, with a section for each pair
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Where the report's links lead
    #[arg(long, value_name = "URL", default_value = DEFAULT_APP_URL, value_parser = web_address)]
    app_url: String,
}

#[derive(Serialize)]
struct Answer<'a> {
    /// Null where clues that could decide were not read.
    similar: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transform: Option<&'a Disguise>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason<'a>>,
    #[serde(flatten)]
    nearness: Option<Nearness<'a>>,
    #[serde(flatten)]
    weighing: Option<Weighing<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    left_out: &'a [String],
}

/// Why the answer is not Yes, and why the pair is not checked. It is put into words only when it is
/// written, since plain output leaves it out.
struct Reason<'a>(&'a Verdict, Option<&'a Finding>);

impl Serialize for Reason<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(verdict, unchecked) = self;
        let strict = match &verdict.proof {
            Ok(_) => verdict.statement().1,
            Err(obstacle) => obstacle.to_string(),
        };
        match unchecked {
            Some(finding) => {
                serializer.collect_str(&format_args!("{} {strict}", finding.words.explanation))
            }
            None => serializer.serialize_str(&strict),
        }
    }
}

#[derive(Serialize)]
struct Nearness<'a> {
    distance: Option<usize>,
    closest: Option<&'a Disguise>,
    same_solution: Option<bool>,
    /// For variants and other sizes: what the distance is made of, and whether it is a bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<&'a Differences>,
}

#[derive(Serialize)]
struct Weighing<'a> {
    finding: FindingKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<FindingKind>,
    copy: bool,
    expected: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<String>,
    kept: Option<[usize; 2]>,
    /// Takes Original to what the finding is about: Suspect, or Suspect's solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a Disguise>,
    headline: &'a str,
    rarity: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    chance: &'a [usize],
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let report_file = arguments.report.as_deref().map(|it| ReportFile::new(it, &arguments.files));
    let report_file = report_file.transpose()?;
    let (mut sections, mut outcome) = (Vec::new(), Outcome::Answered);
    for batch in Pairs::open(&arguments.files)? {
        for pairs in batch?.chunks(PAIRS_PER_THREAD * rayon::current_num_threads()) {
            let compared: Vec<Comparison> =
                pairs.par_iter().map(|pair| compare(records(pair), arguments, options)).collect();
            let mut text = Vec::new();
            for (pair, comparison) in pairs.iter().zip(&compared) {
                let givens_only = comparison.verdict.givens_only;
                let warn = if givens_only { tell_what_cells_cannot } else { tell_warnings };
                pair.iter().for_each(|operand| warn(&operand.record, &operand.file));
                if comparison.clues.as_ref().is_some_and(|clues| clues.is_bound) && !options.json {
                    let suspect = place(&pair[1].record, &pair[1].file);
                    tell(format_args!("{suspect}: the distance is an upper bound"));
                }
                let answer = Answer::new(records(pair), comparison, arguments);
                if answer.similar.is_none() || unchecked(comparison).is_some() {
                    outcome = Outcome::Partial;
                }
                answer.write(options.json, &mut text)?;
                if report_file.is_some() {
                    sections.push(report::comparison(
                        records(pair),
                        comparison,
                        &arguments.app_url,
                    ));
                }
            }
            match io::stdout().write_all(&text) {
                // The report is wanted even if nobody reads on.
                Err(error) if error.kind() == ErrorKind::BrokenPipe && report_file.is_some() => {}
                written => written?,
            }
        }
    }
    if let Some(file) = report_file {
        file.write(&report::evidence_report(sections))?;
    }
    Ok(outcome)
}

fn unchecked(comparison: &Comparison) -> Option<&Finding> {
    comparison.headline().filter(|finding| finding.kind == FindingKind::NotChecked)
}

fn records([original, suspect]: &[Operand; 2]) -> Both<&Record> {
    Both::new(&original.record, &suspect.record)
}

/// Does only as much as will be printed.
fn compare(records: Both<&Record>, arguments: &Arguments, options: &Options) -> Comparison {
    let puzzles = records.map(|record| record.puzzle().clone());
    let mode = if arguments.givens_only { Mode::GivensOnly } else { Mode::Whole };
    let examination = || Examination::new(&puzzles, mode);
    if arguments.report.is_some() || (arguments.chance && options.json) {
        examination().finish(|sample| (0..SAMPLES).into_par_iter().map(sample).collect())
    } else if arguments.chance {
        examination().run_to(Stage::Sampling)
    } else if arguments.distance {
        examination().run_to(Stage::Testing)
    } else {
        Comparison::new(Verdict::of(&puzzles, mode))
    }
}

impl<'a> Answer<'a> {
    fn new(records: Both<&Record>, comparison: &'a Comparison, arguments: &Arguments) -> Self {
        let Comparison { verdict, closest, .. } = comparison;
        let similar = verdict.answer();
        // Nothing differs in what was read, but that is no distance of the puzzles.
        let closest = closest.as_ref().filter(|_| similar.is_some());
        let weighing = comparison.headline().filter(|_| arguments.chance).map(|finding| Weighing {
            finding: finding.kind,
            lead: finding.lead(),
            copy: finding.copy,
            expected: finding.expected,
            stock: finding.stock_sentence(),
            kept: comparison.kept,
            proof: finding.evidence.as_ref().map(|evidence| &evidence.disguise),
            headline: &finding.words.headline,
            rarity: &finding.words.rarity,
            notes: notes(records, comparison),
            chance: &comparison.distance_samples,
        });
        Self {
            similar,
            transform: verdict.proof.as_ref().ok().filter(|_| similar.is_some()),
            reason: (similar != Some(true)).then(|| Reason(verdict, unchecked(comparison))),
            nearness: (arguments.distance || arguments.chance).then(|| Nearness {
                distance: closest.map(|closest| closest.distance),
                closest: closest.map(|closest| &closest.disguise),
                same_solution: comparison.same_solution,
                clues: comparison.clues.as_ref(),
            }),
            weighing,
            variant: records.iter().any(|record| record.puzzle().is_variant()),
            left_out: &verdict.left_out,
        }
    }

    fn write(&self, as_json: bool, text: &mut Vec<u8>) -> anyhow::Result<()> {
        if as_json {
            serde_json::to_writer(&mut *text, self)?;
        } else {
            let answer =
                self.similar.map_or("Unknown", |similar| if similar { "Yes" } else { "No" });
            write!(text, "{answer}")?;
            match self.nearness.as_ref().map(|nearness| nearness.distance) {
                Some(Some(distance)) => write!(text, "\t{distance}")?,
                Some(None) => write!(text, "\t-")?,
                None => {}
            }
            if let Some(weighing) = &self.weighing {
                write!(text, "\t{}", weighing.finding.name())?;
            }
        }
        Ok(writeln!(text)?)
    }
}

/// What the page and the report say beside the finding.
fn notes(records: Both<&Record>, comparison: &Comparison) -> Vec<String> {
    let dates = Precedence::of(records.map(Record::details)).map(|it| it.to_string());
    dates.into_iter().chain(comparison.notes.iter().map(|note| note.sentence())).collect()
}

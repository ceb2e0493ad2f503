//! `samedoku check`: every test, for each suspect among all the originals.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use samedoku_library::Books;
use samedoku_library::case::{Case, Claim, Overview};
use samedoku_puzzle::{Both, Ownership};
use samedoku_render::dossier::{Dossier, is_local};
use samedoku_search::check::{Check, Effort, KEYS, Originals};
use samedoku_solver::wording::grouped;

use crate::book_details::{self, GivenDetail};
use crate::checking::{self, Checked};
use crate::input::{Input, is_standard_input};
use crate::matching::{Loaded, MOST_PUZZLES};
use crate::options::Options;
use crate::outcome::{Outcome, is_closed_pipe, tell};
use crate::report_file::{DEFAULT_APP_URL, ReportFile, web_address};

const AFTER_HELP: &str = "\
Each suspect gets a line of tab-separated fields, in order: FILE:LINE; “copy”, “no” or “unchecked”;
and the finding. A match adds the original's FILE:LINE, how many such matches chance would give this
suspect, and the original's title, author and date where known. What is unchecked adds the reason.
In a PDF, the page takes the place of the line.
--json adds the transform and every source. Ctrl-C stops the search, and keeps what it has found.

A book's details come from its file, or from --yours and --theirs, whose keys are title, author,
publisher, number, date, address, archived and preview (yes or no). Only dates that you give are compared.

Examples:
  samedoku check --report dossier.html their-book.pdf my-puzzles/
  samedoku check --yours date=2021-03-04 --theirs 'vol2.pdf:number=B0EXAMPLE2' their-books/ mine.pdf
  samedoku check --fail-on-copy submissions/ archive/ library.samedoku
  samedoku check --merge found-part-*

Exit status: 1 where anything was not checked. With --fail-on-copy, 3 where any suspect is a copy,
and else 1 too where a weak lead asks for a look.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The puzzles in question: a file, a folder, an archive or a library backup
    suspects: PathBuf,
    /// What to check them against
    #[arg(required_unless_present = "merge")]
    originals: Vec<PathBuf>,
    /// End with status 3 where any suspect is a copy
    #[arg(long)]
    fail_on_copy: bool,
    /// Puzzles that anyone may use: a suspect that matches one is no copy. May be repeated
    #[arg(long, value_name = "FILE")]
    public: Vec<PathBuf>,
    /// The originals are disguises of seed puzzles that are yours, so disguises of them are copies
    #[arg(long)]
    own_seeds: bool,
    /// Only look up disguises and shared solutions, and leave the other suspects unchecked
    #[arg(long, conflicts_with = "thorough")]
    quick: bool,
    /// Allow for more lost givens, as a small search does. It takes many times as long
    #[arg(long)]
    thorough: bool,
    /// Judge each match among N originals, of which ORIGINALS are a part
    #[arg(long, value_name = "N", help_heading = "A check in parts")]
    total_originals: Option<usize>,
    /// The files are the --json output of such parts: judge the book as a whole
    #[arg(long, help_heading = "A check in parts")]
    #[arg(conflicts_with_all = ["public", "own_seeds", "quick", "thorough", "total_originals", "report", "yours", "theirs"])]
    merge: bool,
    /// A detail of your books, or of the one in FILE. May be repeated
    #[arg(long, value_name = "[FILE:]KEY=TEXT", value_parser = GivenDetail::read)]
    yours: Vec<GivenDetail>,
    /// The same for the books in question
    #[arg(long, value_name = "[FILE:]KEY=TEXT", value_parser = GivenDetail::read)]
    theirs: Vec<GivenDetail>,
    /// Write the dossier: one HTML file with the proof of every copy
    #[arg(long, value_name = "FILE", help_heading = "The dossier")]
    report: Option<PathBuf>,
    /// Who makes the claim
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    claimant: Option<String>,
    /// The title of the book in question, of which all SUSPECTS are then parts
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    book: Option<String>,
    /// What is claimed, in your words
    #[arg(long, value_name = "TEXT", requires = "report", help_heading = "The dossier")]
    claim: Option<String>,
    /// Where the dossier's links lead
    #[arg(long, value_name = "URL", default_value = DEFAULT_APP_URL, value_parser = web_address, help_heading = "The dossier")]
    app_url: String,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let checked = if arguments.merge {
        Some(checking::merge(&arguments.paths())?)
    } else {
        arguments.check()?
    };
    let Some(checked) = checked else {
        tell(format_args!(
            "{} holds no puzzle, so there is nothing to check",
            arguments.suspects.display()
        ));
        return Ok(Outcome::Answered);
    };
    let overview = Overview::of(&checked.case);
    let outcome = if arguments.fail_on_copy && overview.copies() > 0 {
        Outcome::CopyFound
    } else if !overview.is_complete() || arguments.fail_on_copy && overview.looks > 0 {
        Outcome::Partial
    } else {
        Outcome::Answered
    };
    match checking::print(&checked, options.json) {
        // A reader that stops early must not turn the alarm off.
        Err(error) if outcome != Outcome::Answered && is_closed_pipe(&error) => {}
        printed => printed?,
    }
    checking::summary(&checked.case, &overview).into_iter().for_each(tell);
    Ok(outcome)
}

impl Arguments {
    fn paths(&self) -> Vec<PathBuf> {
        [&self.suspects].into_iter().chain(&self.originals).chain(&self.public).cloned().collect()
    }

    /// Runs the check and writes its dossier, unless the suspects are a folder with no puzzle.
    fn check(&self) -> anyhow::Result<Option<Checked>> {
        let paths = self.paths();
        if paths.iter().filter(|path| is_standard_input(path)).count() > 1 {
            bail!("- is named twice, but standard input can be read only once");
        }
        let report = self.report.as_ref().map(|name| ReportFile::new(name, &paths)).transpose()?;
        let suspects = Input::of_suspects(&self.suspects)?.with_cut_outs(report.is_some());
        let own = Input::open(&self.originals)?.without_files_of(&suspects)?;
        let own = own.with_cut_outs(report.is_some());
        let sources = Both::new(&own, &suspects).map(|it| Vec::from_iter(it.paths().cloned()));
        let public = (!self.public.is_empty()).then(|| Input::open(&self.public)).transpose()?;
        let suspects = Loaded::load(suspects, MOST_PUZZLES)?;
        if suspects.corpus.is_empty() {
            return Ok(None);
        }
        let mut loaded = Both::new(Loaded::default(), suspects);
        let mut files = loaded.original.append(own, MOST_PUZZLES)?;
        for (ownership, _) in
            files.iter_mut().filter(|file| self.own_seeds && file.0 == Ownership::Own)
        {
            *ownership = Ownership::OwnSeeds;
        }
        if let Some(public) = public {
            let public = loaded.original.append(public, MOST_PUZZLES)?;
            files.extend(public.into_iter().map(|(_, puzzles)| (Ownership::Public, puzzles)));
        }
        let mut originals = Originals::default();
        for alike in files.chunk_by(|one, next| one.0 == next.0) {
            originals.add_collection(alike[0].0, alike.iter().map(|&(_, puzzles)| puzzles));
        }
        originals.add_skipped(loaded.original.skips.len());
        let whole = self.total_originals.unwrap_or(originals.own());
        ensure!(
            whole >= originals.own(),
            "--total-originals is {}, but these files alone hold {}",
            grouped(whole),
            grouped(originals.own())
        );
        for loaded in [&mut loaded.original, &mut loaded.suspect] {
            loaded.make_ready();
            KEYS.into_iter().for_each(|kind| loaded.fill_keys(kind));
        }
        let check = Check::new(originals.among(whole), self.effort());
        let mut checked = checking::run(check, &loaded, self.total_originals.is_some())?;
        let case = &mut checked.case;
        self.describe(case, &loaded)?;
        if let Some(report) = report {
            checking::add_hashes(&mut case.book, &sources.suspect, self.sides().suspect);
            checking::add_hashes(&mut case.originals[0], &sources.original, self.sides().original);
            checking::add_cut_outs(case, &loaded);
            report.write(&Dossier::new(case, &self.app_url).html())?;
            if is_local(&self.app_url) && Overview::of(case).copies() > 0 {
                tell(
                    "note: the dossier’s links open only on this computer; --app-url sets their address",
                );
            }
        }
        Ok(Some(checked))
    }

    fn effort(&self) -> Effort {
        match (self.quick, self.thorough) {
            (true, _) => Effort::Quick,
            (_, true) => Effort::Thorough,
            _ => Effort::Full,
        }
    }

    fn sides(&self) -> Both<&[PathBuf]> {
        Both::new(&self.originals, std::slice::from_ref(&self.suspects))
    }

    /// Gives the case its books, their details and the claim.
    fn describe(&self, case: &mut Case, loaded: &Both<Loaded>) -> anyhow::Result<()> {
        checking::name_sides(case, loaded, self.sides());
        if self.book.is_some() && case.book.all_books().len() > 1 {
            case.book.books = Books::default();
        }
        let theirs = self.book.as_deref().map(GivenDetail::title).into_iter();
        let theirs = Vec::from_iter(theirs.chain(self.theirs.iter().cloned()));
        let of_yours = book_details::changes(&self.yours, &case.originals[0])?;
        let of_theirs = book_details::changes(&theirs, &case.book)?;
        of_yours.iter().chain(&of_theirs).for_each(|change| case.apply(change));
        let [claimant, statement] =
            [&self.claimant, &self.claim].map(|text| text.clone().unwrap_or_default());
        case.claim = Claim { claimant, statement, ..Claim::default() };
        Ok(())
    }
}

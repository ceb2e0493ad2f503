//! The `samedoku` command: arguments in, answers out.

mod ahead;
mod book_details;
mod checking;
mod commands;
mod folders;
mod input;
mod matching;
mod options;
mod outcome;
mod pages;
mod pairs;
mod pipeline;
mod record_json;
mod report_file;
mod unwrapping;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::options::Options;
use crate::outcome::Outcome;

const AFTER_HELP: &str = "\
Examples:
  samedoku compare mine.txt theirs.txt            Is one a disguise of the other?
  samedoku compare --report out.html pair.txt     Write the evidence
  samedoku check their-book.pdf mine/             Which of these are copies?
  samedoku search new.txt archive/*.sdm           Have I seen these, even touched up?
  samedoku minlex puzzles.txt | sort -u           One name for each puzzle

A missing FILE, or -, is standard input.
Exit status: 0 answered (a No too); 1 answered, but something was skipped, not checked or is
unknown; 2 no answer; 3 a copy, with check --fail-on-copy, or an exhibit that fails verify.";

/// Finds disguised and touched-up copies of Sudoku puzzles, and shows the proof
#[derive(Parser)]
#[command(name = "samedoku", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether each two puzzles are disguises of one another
    Compare(commands::compare::Arguments),
    /// Run every test on each suspect against all originals, and write the dossier
    Check(commands::check::Arguments),
    /// Work out every exhibit of a dossier again
    Verify(commands::verify::Arguments),
    /// Say whether one strip of chessmen can be turned into another
    Chessman(commands::chessman::Arguments),
    /// Print the givens of each puzzle, from any format
    Read(commands::read::Arguments),
    /// Print the one solution of each puzzle, classic or variant
    Solve(commands::solve::Arguments),
    /// Print the minlex form of each puzzle
    Minlex(commands::minlex::Arguments),
    /// Look for copies of some puzzles in collections
    Search(commands::search::Arguments),
    /// List the repeats and near copies within collections
    Audit(commands::audit::Arguments),
    /// Print a collection without its repeats
    Dedupe(commands::dedupe::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(samedoku completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// The child process that reads a PDF or a picture
    #[command(name = pages::COMMAND, hide = true)]
    DecodePages { first: usize },
}

/// Threads beyond this only cost memory, and enough of them exhaust the system.
const MOST_THREADS: usize = 1024;

fn run(Cli { command, options }: Cli) -> anyhow::Result<Outcome> {
    let threads = options.threads.map_or(0, |threads| threads.get().min(MOST_THREADS));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    pages::use_passwords(&options.password);
    match command {
        Command::Compare(arguments) => commands::compare::run(&arguments, &options),
        Command::Check(arguments) => commands::check::run(&arguments, &options),
        Command::Verify(arguments) => commands::verify::run(&arguments, &options),
        Command::Chessman(arguments) => commands::chessman::run(&arguments, &options),
        Command::Read(arguments) => commands::read::run(&arguments, &options),
        Command::Solve(arguments) => commands::solve::run(&arguments, &options),
        Command::Minlex(arguments) => commands::minlex::run(&arguments, &options),
        Command::Search(arguments) => commands::search::run(&arguments, &options),
        Command::Audit(arguments) => commands::audit::run(&arguments, &options),
        Command::Dedupe(arguments) => commands::dedupe::run(&arguments, &options),
        Command::DecodePages { first } => Ok(pages::decode(first).map(|()| Outcome::Answered)?),
        Command::Completions { shell } => {
            // Buffered, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "samedoku", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Outcome::Answered)
        }
    }
}

fn main() -> ExitCode {
    outcome::exit_code(run(Cli::parse()))
}

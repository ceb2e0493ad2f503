//! Each command at a usual size and at ten times that, from file to file, on all cores.

use std::path::Path;

use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::grouped;
use samedoku_testing::cases;
use tempfile::TempDir;

use crate::bench::{Bench, head};
use crate::{command, long_list};

/// What a command is given as its file `input`.
#[derive(Clone, Copy, Debug)]
enum Input {
    Mixed,
    /// Each from a random solution of its own.
    Strangers,
    OneLayout,
    /// Pairs of a full grid of random digits and a solved one.
    Lawless,
    Strips,
    /// Links to real layouts of every kind and size, filled anew.
    Variants,
}

/// The arguments, the input, and its usual number of lines. The other files keep their sizes.
const WORK: [(&str, Input, usize); 22] = [
    ("read input", Input::Mixed, 100_000),
    ("minlex input", Input::Mixed, 100_000),
    ("compare input", Input::Mixed, 100_000),
    ("compare --distance input", Input::Mixed, 2_000),
    ("compare --chance input", Input::Mixed, 200),
    ("compare --report report.html input", Input::Mixed, 20),
    ("compare --chance --json input", Input::Lawless, 2),
    ("chessman input", Input::Strips, 200_000),
    ("search book input", Input::Mixed, 100_000),
    ("check book input", Input::Mixed, 2_000),
    ("check input archive", Input::Strangers, 200),
    ("audit input", Input::Mixed, 100_000),
    ("audit --within 4 input", Input::OneLayout, 40_000),
    ("audit --families --within 2 input", Input::Mixed, 100_000),
    ("dedupe --solutions input", Input::Mixed, 100_000),
    ("read input", Input::Variants, 2_000),
    ("solve input", Input::Variants, 200),
    ("compare --chance input", Input::Variants, 200),
    ("search variants input", Input::Variants, 2_000),
    ("check variants input", Input::Variants, 2_000),
    ("audit input", Input::Variants, 2_000),
    ("dedupe input", Input::Variants, 2_000),
];

const BOOK: usize = 200;
const ARCHIVE: usize = 2_000;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let folder = TempDir::new()?;
    let file = |name: &str| folder.path().join(name);
    Input::Strangers.write(bench, &file("book"), BOOK)?;
    Input::Mixed.write(bench, &file("archive"), ARCHIVE)?;
    Input::Variants.write(bench, &file("variants"), BOOK)?;

    head(&["Command", "Input", "Lines", "Time", "Peak memory", "Ten times as many", "Peak memory"]);
    for (arguments, input, usual) in WORK {
        print!("| `{arguments}` | {input:?} | {} |", grouped(usual));
        for lines in [usual, 10 * usual] {
            input.write(bench, &file("input"), lines)?;
            let run = command::run(bench, folder.path(), arguments)?;
            print!(" {:.2} s | {} |", run.seconds, run.memory);
        }
        println!();
    }
    Ok(())
}

impl Input {
    fn write(self, bench: &Bench, path: &Path, lines: usize) -> anyhow::Result<()> {
        let grids: Vec<Grid> = match self {
            Self::Mixed => long_list::puzzles(bench)?.take(lines).collect(),
            Self::Strangers => (0..lines as u64).map(long_list::random_puzzle).collect(),
            Self::OneLayout => long_list::on_one_layout(&bench.list("exchange.txt")?[0], lines),
            Self::Lawless => {
                let solved = bench.list("solutions.txt")?.into_iter().zip(0..);
                let pair = |(solved, seed)| [long_list::lawless(9, &mut Random::new(seed)), solved];
                solved.flat_map(pair).take(lines).collect()
            }
            Self::Strips => return Ok(std::fs::write(path, strips(lines / 2))?),
            Self::Variants => return super::variants::write_list(bench, path, lines),
        };
        long_list::write(path, grids)
    }
}

/// The pairs of `chessman.tsv`, over and over.
fn strips(pairs: usize) -> String {
    let rows = cases("chessman.tsv");
    rows.iter().cycle().take(pairs).map(|row| format!("{}\n{}\n", row[0], row[1])).collect()
}

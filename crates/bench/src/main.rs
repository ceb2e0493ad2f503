//! Prints the benchmark tables as Markdown. `scripts/bench` builds and runs it.

mod bench;
mod command;
mod long_list;
mod printed;
mod scanner;
mod tables;
mod thefts;
mod touch_up;
mod typesetter;

use clap::{CommandFactory, FromArgMatches};

use crate::bench::Bench;

fn main() -> anyhow::Result<()> {
    let names = Vec::from_iter(tables::ALL.iter().map(|&(name, _)| name));
    let command = Bench::command().mut_arg("tables", |tables| tables.value_parser(names));
    let bench = Bench::from_arg_matches(&command.get_matches())?;
    if let Some(path) = &bench.write_list {
        return long_list::write(path, long_list::puzzles(&bench)?.take(bench.puzzles));
    }
    if let Some(path) = &bench.write_variants {
        return tables::variants::write_list(&bench, path, tables::variants::SEARCHED);
    }
    if let Some(path) = &bench.write_killers {
        return Ok(std::fs::write(path, tables::printed_books::killers(&bench)?)?);
    }
    for (name, print) in tables::ALL {
        if bench.tables.is_empty() || bench.tables.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            print(&bench)?;
        }
    }
    Ok(())
}

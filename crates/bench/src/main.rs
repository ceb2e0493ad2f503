//! Prints the benchmark tables as Markdown. `scripts/bench` builds and runs it.

mod bench;
mod command;
mod long_list;
mod scanner;
mod tables;
mod thefts;
mod touch_up;

use clap::Parser;

fn main() -> anyhow::Result<()> {
    let bench = bench::Bench::parse();
    if let Some(path) = &bench.write_list {
        return long_list::write(path, long_list::puzzles(&bench)?.take(bench.puzzles));
    }
    if let Some(path) = &bench.write_variants {
        return tables::variants::write_list(&bench, path);
    }
    for (name, print) in tables::ALL {
        if bench.tables.is_empty() || bench.tables.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            print(&bench)?;
        }
    }
    Ok(())
}

//! Whether the solver of variants is right, and its time beside the Interactive Sudoku Solver.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use samedoku_constraints::{Answer, Budget, Solving};
use samedoku_puzzle::{Puzzle, cells_line};
use samedoku_testing::proper::obeys;
use samedoku_testing::table;
use tempfile::NamedTempFile;

use super::variant_links::read;
use super::variants::{Sample, samples};
use crate::bench::{Bench, head, least_time};

const LISTS: [(&str, usize); 4] = [("killers", 9), ("jigsaws", 9), ("diagonals", 9), ("sizes", 16)];

fn answer(puzzle: &Puzzle) -> Answer {
    Solving::new(puzzle, Budget::AMPLE).finish().answer()
}

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let all = samples(bench, |_| true)?;
    print_known(&all, &bench.text("../variants/solutions.tsv")?);
    print_stated(&all);
    head(&["Puzzles", "Number", "Mean", "ISS", "Ratio"]);
    for (file, side) in LISTS {
        let links = bench.text(&format!("../variants/{file}.txt"))?;
        let has_side = |link: &&str| read(link).is_ok_and(|it| it.puzzle().size().side() == side);
        print_time(
            bench,
            &format!("{file}, {side}×{side}"),
            links.lines().filter(has_side).collect(),
        )?;
    }
    for path in &bench.hard {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        print_time(bench, &name, std::fs::read_to_string(path)?.lines().collect())?;
    }
    Ok(())
}

fn print_known(all: &[Sample], solutions: &str) {
    let by_place: HashMap<_, _> = all
        .iter()
        .map(|it| ([format!("{}.txt", it.file), it.line.to_string()], &it.puzzle))
        .collect();
    let rows = table(solutions);
    let is_right = |row: &&Vec<String>| {
        by_place.get(&row[..2]).is_some_and(|puzzle| {
            matches!(answer(puzzle), Answer::One(it) if cells_line(&it) == row[2] && obeys(puzzle, &it))
        })
    };
    let right = rows.iter().filter(is_right).count();
    println!("The same as solutions.tsv, and obeying the rules: {right} of {}\n", rows.len());
}

fn print_stated(all: &[Sample]) {
    let carries =
        |it: &&Sample| !it.puzzle.to_parts().solution.is_empty() && it.puzzle.meaning().is_whole;
    let stated: Vec<&Sample> = all.iter().filter(carries).collect();
    let difference = |sample: &&Sample| match answer(&sample.puzzle) {
        Answer::One(digits) if digits == sample.puzzle.to_parts().solution => None,
        answer => {
            let fits =
                if sample.puzzle.stated_solution().is_some() { "fits" } else { "does not fit" };
            let ours = if let Answer::Unknown(doubt) = answer {
                doubt.reason()
            } else {
                answer.phrase()?
            };
            Some(format!("- {}: its own {fits}; {ours}", sample.name()))
        }
    };
    let others: Vec<String> = stated.iter().filter_map(difference).collect();
    println!(
        "Of {} links with a solution whose drawn clues are all understood, ours is the same in {}. \
         The others:\n\n{}\n",
        stated.len(),
        stated.len() - others.len(),
        others.join("\n"),
    );
}

fn print_time(bench: &Bench, name: &str, links: Vec<&str>) -> anyhow::Result<()> {
    let puzzles: Vec<Puzzle> =
        links.iter().flat_map(|it| read(it)).map(|it| it.puzzle().clone()).collect();
    let is_proper = |puzzle: &&Puzzle| matches!(answer(puzzle), Answer::One(_));
    let mut proper = 0;
    let runs = if puzzles.len() > 50 { 5 } else { 1 };
    let time = least_time(runs, || proper = puzzles.iter().filter(is_proper).count());
    ensure!(proper == links.len(), "only {proper} of {name} have one solution");
    let ours = time.as_secs_f64() * 1e3 / proper as f64;
    let theirs = bench.iss.as_deref().map(|iss| peer_ms(iss, &links)).transpose()?;
    let beside =
        theirs.map(|all| all / proper as f64).map(|it| format!("{it:.2} ms | {:.1}×", it / ours));
    println!("| {name} | {proper} | {ours:.3} ms | {} |", beside.as_deref().unwrap_or("– | –"));
    Ok(())
}

fn peer_ms(iss: &Path, links: &[&str]) -> anyhow::Result<f64> {
    let file = NamedTempFile::new()?;
    std::fs::write(file.path(), links.join("\n"))?;
    let output = Command::new(iss).arg(file.path()).output()?;
    String::from_utf8_lossy(&output.stdout).trim().parse().context("--iss printed no time")
}

//! How often unrelated variants are called copies. A check brings up the pairs, and each is then
//! judged as a lone pair, whose rule is the mildest.

use samedoku_compare::{Finding, Scope, findings};
use samedoku_puzzle::Puzzle;
use samedoku_testing::proper::{any_solution, completed, plain, refilled};
use samedoku_testing::variants::size;

use super::variant_checks::{checked, made};
use super::variants::{Sample, real_variants};
use crate::bench::{Bench, head};

/// The strangers on each side of one layout.
const ON_A_LAYOUT: usize = 100;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let all = real_variants(bench)?;
    print_authors(&all);
    head(&["Strangers", "Pairs", "Called copies"]);
    let layouts = (bench.strangers / ON_A_LAYOUT.pow(2)).max(1);
    for (file, side) in
        [("killers", 9), ("killers", 6), ("jigsaws", 9), ("jigsaws", 6), ("diagonals", 9)]
    {
        let own = all.iter().filter(|it| it.file == file && it.puzzle.size().side() == side);
        let own: Vec<&Puzzle> = own.step_by(3).take(layouts).map(|it| &it.puzzle).collect();
        let refills = own.iter().map(|it| made(0..2 * ON_A_LAYOUT, |random| refilled(it, random)));
        print_row(&format!("Refills of one layout: {file}, {side}×{side}"), refills);
        if file != "killers" {
            let bare = own
                .iter()
                .map(|it| (0..side * side).fold((*it).clone(), |it, cell| it.with_given(cell, 0)));
            let dug = bare.map(|it| made(0..2 * ON_A_LAYOUT, |random| completed(&it, random)));
            print_row("The same regions and rules, with givens elsewhere", dug);
        }
    }
    let each = (3 * bench.strangers).isqrt();
    for side in [6, 8] {
        let puzzles = made(0..2 * each, |random| plain(&any_solution(size(side), random), random));
        print_row(&format!("Plain, {side}×{side}"), [puzzles].into_iter());
    }
    Ok(())
}

/// The numbers of the original and the suspect of each copy.
fn copies(originals: &[Puzzle], suspects: &[Puzzle]) -> Vec<(usize, usize, Finding)> {
    let mut copies = Vec::new();
    for (suspect, searched) in checked(originals, suspects).into_iter().enumerate() {
        for trace in searched.traces {
            let finding = findings(trace.evidence, Scope::Pair).remove(0);
            copies.extend(finding.copy.then_some((trace.original, suspect, finding)));
        }
    }
    copies
}

/// Holds the first half of each group against its second.
fn print_row(name: &str, groups: impl Iterator<Item = Vec<Puzzle>>) {
    let (mut pairs, mut kinds) = (0, std::collections::BTreeMap::new());
    for group in groups {
        let (originals, suspects) = group.split_at(group.len() / 2);
        pairs += originals.len() * suspects.len();
        for (_, _, finding) in copies(originals, suspects) {
            *kinds.entry(finding.kind.name()).or_insert(0) += 1;
        }
    }
    let kinds = Vec::from_iter(kinds.iter().map(|(kind, count)| format!("{count} {kind}")));
    println!(
        "| {name} | {pairs} | {} |",
        if kinds.is_empty() { "0".into() } else { kinds.join(", ") }
    );
}

fn print_authors(all: &[Sample]) {
    let is_named = |sample: &Sample| sample.author.chars().any(char::is_alphabetic);
    let are_strangers = |one: &Sample, other: &Sample| {
        one.puzzle.size() == other.puzzle.size()
            && is_named(one)
            && is_named(other)
            && !one.author.eq_ignore_ascii_case(&other.author)
    };
    let pairs: usize = (0..all.len())
        .map(|at| all[..at].iter().filter(|it| are_strangers(it, &all[at])).count())
        .sum();
    let puzzles: Vec<Puzzle> = all.iter().map(|it| it.puzzle.clone()).collect();
    let mut copies = copies(&puzzles, &puzzles);
    copies.retain(|(original, suspect, _)| original < suspect);
    let (accused, own): (Vec<_>, Vec<_>) =
        copies.iter().partition(|it| are_strangers(&all[it.0], &all[it.1]));
    println!(
        "Of {pairs} pairs of one size by different authors, {} are called copies:\n",
        accused.len()
    );
    for (original, suspect, finding) in accused {
        println!(
            "- {} and {}: {}",
            all[*original].name(),
            all[*suspect].name(),
            finding.words.headline
        );
    }
    println!("\nCopies by one author, or with none named:\n");
    let mut by_file = std::collections::BTreeMap::new();
    for (original, suspect, finding) in own {
        let lines = format!("{} and {}", all[*original].line, all[*suspect].line);
        let key = (all[*original].file, all[*suspect].file, finding.kind.name());
        by_file.entry(key).or_insert_with(Vec::new).push(lines);
    }
    for ((one, other, kind), lines) in by_file {
        println!("- {one} and {other}, {} {kind}: {}", lines.len(), lines.join(", "));
    }
    println!();
}

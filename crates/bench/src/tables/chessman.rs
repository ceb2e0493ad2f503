//! Chessman verdicts in bulk, and the time and length of lists of moves.

use std::time::Duration;

use samedoku_solver::Random;
use samedoku_solver::chessman::{Case, Judge, Strip, construct, read_cases, solve};
use samedoku_testing::cases;

use crate::bench::{Bench, head, least_time};

const VERDICTS: usize = 100_000;
const PROOFS: usize = 300;

pub fn print(_: &Bench) -> anyhow::Result<()> {
    head(&["Verdicts for 100,000 cases, from text", "YES", "Time"]);
    print_verdicts("Random", random_cases(1).take(VERDICTS))?;
    print_verdicts("Random, all YES", random_yes_cases(2).take(VERDICTS))?;

    println!();
    head(&[
        "Moves",
        "Cases",
        "Mean moves",
        "Most moves",
        "Mean without search",
        "Proved shortest",
        "Median time",
        "95% within",
        "Slowest",
    ]);
    let mut from_file = Vec::new();
    for row in cases("chessman.tsv").iter().filter(|row| row[2] == "YES") {
        from_file.push(Case { start: row[0].parse()?, target: row[1].parse()? });
    }
    print_moves("The YES cases of chessman.tsv", &from_file);
    print_moves("Random YES cases", &random_yes_cases(3).take(PROOFS).collect::<Vec<_>>());
    let full = Case { start: Strip::from(u32::MAX), target: Strip::from(0b11 << 16) };
    print_moves("The sample's full strip", &[full]);
    Ok(())
}

/// Each strip has a density of its own, drawn evenly from 0% to 100%.
fn random_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    let mut strip = move || {
        let percent = random.below(101);
        let fill = |strip: Strip, cell| strip.with(cell, random.below(100) < percent);
        (1..=Strip::CELLS).fold(Strip::default(), fill)
    };
    std::iter::repeat_with(move || Case { start: strip(), target: strip() })
}

fn random_yes_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut judge = Judge::default();
    random_cases(seed).filter(move |case| is_yes(&mut judge, case))
}

fn is_yes(judge: &mut Judge, case: &Case) -> bool {
    judge.verdict(case.start.counts(), case.target.counts()).is_ok()
}

fn print_verdicts(name: &str, cases: impl Iterator<Item = Case>) -> anyhow::Result<()> {
    let text: String = cases.map(|case| format!("\n{}\n{}\n", case.start, case.target)).collect();
    let count_yes = || {
        let mut judge = Judge::default();
        read_cases(&text).map(|cases| cases.iter().filter(|case| is_yes(&mut judge, case)).count())
    };
    println!("| {name} | {} | {} |", count_yes()?, milliseconds(least_time(3, count_yes)));
    Ok(())
}

fn print_moves(name: &str, cases: &[Case]) {
    let (mut lengths, mut times, mut constructed, mut proved) = (Vec::new(), Vec::new(), 0, 0);
    for &Case { start, target } in cases {
        let mut found = None;
        times.push(least_time(2, || found = solve(start.into(), target)));
        let solution = found.expect("every YES has moves");
        lengths.push(solution.moves.len());
        proved += usize::from(solution.shortest);
        constructed += construct(start.into(), target).expect("every YES has moves").len();
    }
    times.sort();
    let mean = |sum: usize| sum as f64 / cases.len() as f64;
    let within = |percent: usize| milliseconds(times[(times.len() * percent).div_ceil(100) - 1]);
    println!(
        "| {name} | {} | {:.1} | {} | {:.1} | {proved} | {} | {} | {} |",
        cases.len(),
        mean(lengths.iter().sum()),
        lengths.iter().max().unwrap_or(&0),
        mean(constructed),
        within(50),
        within(95),
        within(100),
    );
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

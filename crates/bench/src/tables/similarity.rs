//! The time of the strict answer for one pair.

use std::time::Duration;

use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::similarity::similarity;
use samedoku_testing::cases;

use crate::bench::{Bench, head, least_time};

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    head(&["Pairs", "Number", "Median", "Slowest"]);
    for list in ["exchange.txt", "solutions.txt"] {
        let (plain, disguised) = (bench.list(list)?, bench.scrambled(list, 1)?);
        row(&format!("{list}, each with its disguise"), plain.iter().zip(&disguised));
        row(&format!("{list}, each with the next"), plain.iter().zip(&disguised[1..]));
    }
    let parse = |case: &Vec<String>| anyhow::Ok((case[0].parse()?, case[1].parse()?));
    let pairs: Vec<(Grid, Grid)> =
        cases("similarity.tsv").iter().map(parse).collect::<Result<_, _>>()?;
    row("similarity.tsv", pairs.iter().map(|(p, q)| (p, q)));
    Ok(())
}

fn row<'a>(name: &str, pairs: impl Iterator<Item = (&'a Grid, &'a Grid)>) {
    let mut times: Vec<Duration> =
        pairs.take(1000).map(|(p, q)| least_time(3, || similarity(p, q))).collect();
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!("| {name} | {} | {median:.1?} | {slowest:.1?} |", times.len());
}

use std::hint::black_box;
use std::time::Duration;

use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{Grid, Transform};

use crate::bench::{Bench, cases, head, least_time};

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    head(&["Grids", "Number", "A second", "Slowest"]);
    let solving = |name: &str, grids: &[Grid]| row(name, grids, solve);
    for list in ["exchange.txt", "clue17.txt", "top1465.txt", "hardest.txt"] {
        solving(list, &bench.scrambled(list, 1)?);
    }
    let mut random = Random::new(1);
    let sparse: Vec<Grid> = (0..100_000).map(|_| sparse_grid(&mut random)).collect();
    solving("Up to 25 random givens that break no rule", &sparse);
    let mut traps = Vec::new();
    for case in cases("solve.tsv")? {
        let grid = case[0].parse()?;
        traps.extend((0..100).map(|_| Transform::random(&mut random).apply(&grid)));
    }
    solving("Sparse traps for backtracking (solve.tsv), 100 disguises each", &traps);
    let seeds: Vec<u64> = (0..20_000).collect();
    row("Making a random full grid", &seeds, |&seed| random_solution(&mut Random::new(seed)));
    Ok(())
}

fn row<T, R>(name: &str, inputs: &[T], work: impl Fn(&T) -> R) {
    let total = least_time(2, || inputs.iter().for_each(|input| drop(black_box(work(input)))));
    let rate = inputs.len() as f64 / total.as_secs_f64();
    // Only a would-be record is timed again, to see that it was no disturbance.
    let slowest = inputs.iter().fold(Duration::ZERO, |slowest, input| {
        let time = |runs| least_time(runs, || work(input));
        if time(1) > slowest { slowest.max(time(3)) } else { slowest }
    });
    println!("| {name} | {} | {rate:.0} | {slowest:.1?} |", inputs.len());
}

fn sparse_grid(random: &mut Random) -> Grid {
    (0..10 + random.below(16)).fold(Grid::EMPTY, |grid, _| {
        let fuller = grid.with(random.below(81), random.below(9) as u8 + 1);
        if fuller.obeys_rules() { fuller } else { grid }
    })
}

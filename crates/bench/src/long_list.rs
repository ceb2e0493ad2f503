//! Long lists, made of disguised and edited puzzles of the data folder.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::filled_at_random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_testing::shuffled_cells;

use crate::bench::Bench;
use crate::thefts::thinned;

const SOURCES: [&str; 3] = ["exchange.txt", "hardest.txt", "clue17.txt"];

/// An endless seeded list. Each source puzzle comes once in a fresh disguise, and then again and
/// again with 3 to 10 more givens of its solution, so all have exactly one solution.
pub fn puzzles(bench: &Bench) -> anyhow::Result<impl Iterator<Item = Grid> + use<>> {
    let mut sources = Vec::new();
    for name in SOURCES {
        for puzzle in bench.list(name)? {
            let solution = solve(&puzzle).unique();
            sources
                .push((puzzle, solution.with_context(|| format!("{name}: {puzzle} is improper"))?));
        }
    }
    anyhow::ensure!(!sources.is_empty(), "the lists in the data folder are empty");
    let mut random = Random::new(1_000_000);
    random.shuffle(&mut sources);
    Ok((0..).map(move |number: usize| {
        let (mut puzzle, solution) = sources[number % sources.len()];
        let added = if number < sources.len() { 0 } else { 3 + random.below(8) };
        let wanted = CELLS.min(puzzle.givens() + added);
        while puzzle.givens() < wanted {
            let cell = random.below(CELLS);
            puzzle = puzzle.with(cell, solution.cells()[cell]);
        }
        Transform::random(&mut random).apply(&puzzle)
    }))
}

/// Random valid digits on the layout of one puzzle, each time in a new disguise.
pub fn on_one_layout(layout: &Grid, count: usize) -> Vec<Grid> {
    let mut random = Random::new(1);
    let filling = |_| {
        let grid = filled_at_random(layout, &mut random);
        Transform::random(&mut random).apply(&grid)
    };
    (0..count).map(filling).collect()
}

/// A puzzle from a random solution of its own.
pub fn random_puzzle(seed: u64) -> Grid {
    let random = &mut Random::new(seed);
    half_dug(&random_solution(random), random)
}

/// A full grid with about half of its cells emptied, and no other solution.
pub fn half_dug(full: &Grid, random: &mut Random) -> Grid {
    let dug = || (0..50).fold(*full, |grid, _| grid.with(random.below(CELLS), 0));
    std::iter::repeat_with(dug).find(|grid| solve(grid).unique().is_some()).unwrap_or(*full)
}

/// A full grid of random digits from 1 to `digits`, whatever the rules say.
pub fn lawless(digits: usize, random: &mut Random) -> Grid {
    (0..CELLS).fold(Grid::EMPTY, |grid, cell| grid.with(cell, 1 + random.below(digits) as u8))
}

/// Writes grids, one a line.
pub fn write(path: &Path, grids: impl IntoIterator<Item = Grid>) -> anyhow::Result<()> {
    let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut out = BufWriter::new(file);
    grids.into_iter().try_for_each(|grid| writeln!(out, "{grid}"))?;
    Ok(out.flush()?)
}

/// A proper puzzle of 24 to 36 givens, or as few as it can have, from a solution of its own.
pub fn generated(seed: u64) -> Grid {
    let random = &mut Random::new(seed);
    let givens = 24 + random.below(13);
    let cells = shuffled_cells(random);
    thinned(&random_solution(random), cells, givens)
}

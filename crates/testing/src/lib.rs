//! Generators and outside files that the tests of all crates share.

pub mod pdf;
pub mod proper;
pub mod variants;

use std::path::{Path, PathBuf};

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{Grid, Transform};

/// The rows of a table in the solver's `tests/cases`, without its header.
pub fn cases(name: &str) -> Vec<Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../solver/tests/cases").join(name);
    table(&std::fs::read_to_string(path).unwrap())
}

pub fn table(text: &str) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    text.lines().skip(1).map(fields).collect()
}

/// A file of other people's puzzles, which the repository cannot hold.
///
/// A test that calls this is marked `#[ignore = "needs outside data"]`, so that it is reported as
/// skipped. `scripts/test` runs it where the folder is at hand.
pub fn outside_file(name: &str) -> PathBuf {
    let beside_checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder = std::env::var_os("SAMEDOKU_SHARED").map_or(beside_checkout, PathBuf::from);
    let path = folder.join(name);
    assert!(path.exists(), "{name} is not at hand; set SAMEDOKU_SHARED to the folder that has it");
    path
}

/// An outside list with one puzzle a line.
pub fn outside_grids(name: &str) -> Vec<Grid> {
    std::fs::read_to_string(outside_file(name)).unwrap().lines().map(grid).collect()
}

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn transforms() -> impl Strategy<Value = Transform> {
    any::<u64>().prop_map(|seed| Transform::random(&mut Random::new(seed)))
}

/// The valid full grid whose rows are shifts of one another.
pub fn shifted_rows() -> Grid {
    let digit = |cell: usize| (cell / 9 * 3 + cell / 27 + cell % 9) % 9 + 1;
    Grid::new(std::array::from_fn(|cell| digit(cell) as u8)).unwrap()
}

/// Grids of every density: lawless ones with few or many digits, and parts of a valid grid.
pub fn grids() -> impl Strategy<Value = Grid> {
    (any::<u64>(), 0..=81usize, 1..=14usize).prop_map(|(seed, givens, digits)| {
        let mut random = Random::new(seed);
        let mut cells: Vec<usize> = (0..81).collect();
        random.shuffle(&mut cells);
        cells[..givens].iter().fold(Grid::EMPTY, |grid, &cell| match digits {
            1..=9 => grid.with(cell, random.below(digits) as u8 + 1),
            _ => grid.with(cell, shifted_rows().cells()[cell]),
        })
    })
}

/// The portable path, and each set of vector instructions that this processor has.
pub fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    [Level::fallback(), best].into_iter().chain(lesser.into_iter().flatten()).collect()
}

pub fn shuffled_cells(random: &mut Random) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..81).collect();
    random.shuffle(&mut cells);
    cells
}

/// So many cells of a grid, at random.
pub fn dug(full: &Grid, givens: usize, random: &mut Random) -> Grid {
    shuffled_cells(random)[givens..].iter().fold(*full, |grid, &cell| grid.with(cell, 0))
}

/// So many cells of a random solved grid.
pub fn valid_grid(givens: usize, random: &mut Random) -> Grid {
    dug(&random_solution(random), givens, random)
}

/// A puzzle with this one solution and about so many givens.
pub fn proper(solution: &Grid, givens: usize, random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().fold(*solution, |puzzle, cell| {
        let thinner = puzzle.with(cell, 0);
        if puzzle.givens() > givens && solve(&thinner).unique().is_some() {
            thinner
        } else {
            puzzle
        }
    })
}

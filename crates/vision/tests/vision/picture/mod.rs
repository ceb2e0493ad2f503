//! The picture reader, on pictures that the tests draw.

mod decoding;
mod drawing;
mod finding;
mod givens;
mod printing;
mod variants;

use image::RgbImage;
use samedoku_formats::pages::PageGrid;
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_vision::picture::{GridReading, read};

/// A puzzle with one solution, and that solution.
fn puzzle_and_solution(seed: u64) -> (Grid, Grid) {
    let mut random = Random::new(seed);
    let solution = random_solution(&mut random);
    let dig = |grid: Grid, cell| {
        let dug = grid.with(cell, 0);
        if dug.givens() >= 30 && solve(&dug).unique().is_some() { dug } else { grid }
    };
    (samedoku_testing::shuffled_cells(&mut random).into_iter().fold(solution, dig), solution)
}

fn puzzle(seed: u64) -> Grid {
    puzzle_and_solution(seed).0
}

fn empty_cells(grid: &Grid) -> Vec<usize> {
    (0..81).filter(|&cell| grid.cells()[cell] == 0).collect()
}

#[track_caller]
fn only_grid(picture: &RgbImage) -> GridReading {
    let mut reading = read(picture);
    assert_eq!((reading.grids.len(), reading.variants.len()), (1, 0));
    reading.grids.remove(0)
}

fn warnings(grid: GridReading) -> Vec<String> {
    PageGrid::from(grid).record.warnings().iter().map(|it| it.as_str().to_owned()).collect()
}

/// The picture holds this classic puzzle alone, and it is read without a doubt.
#[track_caller]
fn assert_reads(picture: &RgbImage, puzzle: &Grid) -> GridReading {
    let grid = only_grid(picture);
    assert_eq!(grid.givens.to_string(), puzzle.to_string());
    assert_eq!((&grid.doubts, warnings(grid.clone())), (&vec![], vec![]));
    grid
}

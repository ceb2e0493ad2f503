//! The solver's hot paths as wasm functions, for `e2e/bench/solver.js` to time. Each takes a list
//! as text, so reading is part of the time.

use samedoku_compare::{Examination, Mode, Stage};
use samedoku_constraints::{Budget, Solving};
use samedoku_formats::import::{self, Options};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform, distance::distance, minlex::minlex, solve::solve};
use wasm_bindgen::prelude::*;

/// Each puzzle in a seeded random disguise.
#[wasm_bindgen]
pub fn scrambled(list: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut random = Random::new(1);
    rewritten(list, |grid| Transform::random(&mut random).apply(grid))
}

#[wasm_bindgen]
pub fn minlex_forms(list: &[u8]) -> Result<Vec<u8>, JsError> {
    rewritten(list, minlex)
}

/// How many puzzles have exactly one solution.
#[wasm_bindgen]
pub fn count_unique(list: &[u8]) -> Result<usize, JsError> {
    Ok(grids(list)?.iter().filter_map(|grid| solve(grid).unique()).count())
}

/// The sum of the distances of the puzzles, taken two at a time.
#[wasm_bindgen]
pub fn total_distance(list: &[u8]) -> Result<usize, JsError> {
    Ok(grids(list)?.chunks_exact(2).map(|pair| distance(&pair[0], &pair[1]).distance).sum())
}

/// How many puzzles are called copies, taken two at a time and examined as on the Compare page.
#[wasm_bindgen]
pub fn count_copies(list: &[u8]) -> Result<usize, JsError> {
    let is_copy = |pair: &&[Grid]| {
        let puzzles = Both::new(pair[0], pair[1]).map(Puzzle::from);
        Examination::new(&puzzles, Mode::Whole).run_to(Stage::Finished).findings[0].copy
    };
    Ok(grids(list)?.chunks_exact(2).filter(is_copy).count())
}

/// Variants, read beforehand, since that takes longer than solving them.
#[wasm_bindgen]
pub struct Variants(Vec<Puzzle>);

#[wasm_bindgen]
impl Variants {
    #[wasm_bindgen(constructor)]
    pub fn new(list: &[u8]) -> Self {
        let records = import::read(None, list, &Options::default()).records;
        Self(records.iter().map(|record| record.puzzle().clone()).collect())
    }

    /// The side of each.
    pub fn sides(&self) -> Vec<usize> {
        self.0.iter().map(|puzzle| puzzle.size().side()).collect()
    }

    /// How many have exactly one solution.
    pub fn count_unique(&self) -> usize {
        let is_unique =
            |it: &&Puzzle| Solving::new(it, Budget::AMPLE).finish().only_fit().is_some();
        self.0.iter().filter(is_unique).count()
    }
}

fn rewritten(list: &[u8], mut change: impl FnMut(&Grid) -> Grid) -> Result<Vec<u8>, JsError> {
    let mut text = Vec::with_capacity(list.len());
    for grid in grids(list)? {
        text.extend(change(&grid).to_ascii());
        text.push(b'\n');
    }
    Ok(text)
}

fn grids(list: &[u8]) -> Result<Vec<Grid>, JsError> {
    let batch = import::read(None, list, &Options::default());
    match batch.skipped.first().or(batch.broke_off.as_ref()) {
        Some(skip) => Err(JsError::new(&skip.to_string())),
        None => {
            Ok(batch.records.iter().filter_map(|record| record.puzzle().as_classic()).collect())
        }
    }
}

//! Searching and auditing collections.

mod exactness;
mod results;
mod slicing;
mod storage;

use samedoku_solver::Random;
use samedoku_solver::collection::{Block, Criteria, Match, Scan, Search};
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::{dug, valid_grid};

fn near(within: usize) -> Criteria {
    Criteria { within, solutions: false }
}

fn block(grids: &[Grid]) -> Block {
    grids.iter().copied().collect()
}

fn sorted(mut matches: Vec<Match>) -> Vec<Match> {
    matches.sort_by_key(|found| (found.a, found.b));
    matches
}

fn search(criteria: Criteria, queries: &[Grid], targets: &[Grid]) -> Vec<Match> {
    let (search, block) = (Search::new(criteria, block(queries)), block(targets));
    sorted(Scan::new(&search, &block, 0).finish(&search, &block))
}

/// Audits as the browser does, in blocks of `size`.
fn audit(criteria: Criteria, grids: &[Grid], size: usize) -> Vec<Match> {
    let blocks: Vec<_> = (0..).step_by(size).zip(grids.chunks(size).map(block)).collect();
    let mut matches = Vec::new();
    for (first, part) in &blocks {
        let search = Search::audit(criteria, part.clone(), *first);
        for (first, block) in &blocks {
            matches.extend(Scan::new(&search, block, *first).finish(&search, block));
        }
    }
    sorted(matches)
}

fn triples(matches: &[Match]) -> Vec<[usize; 3]> {
    matches.iter().map(|found| [found.a, found.b, found.distance]).collect()
}

/// A disguised copy with up to `edits` cells added, removed or changed, lawfully or not.
fn touched_up(grid: &Grid, edits: usize, random: &mut Random) -> Grid {
    let edit = |grid: Grid, _| {
        // Half of the edits hit a given, where there is one: a changed digit is the hardest to see.
        let start = random.below(81);
        let given = (start..81).find(|&cell| grid.cells()[cell] != 0);
        let cell = given.filter(|_| random.below(2) == 0).unwrap_or(start);
        grid.with(cell, (grid.cells()[cell] + 1 + random.below(9) as u8) % 10)
    };
    let edited = (0..edits).fold(*grid, edit);
    Transform::random(random).apply(&edited)
}

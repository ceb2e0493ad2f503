//! A small collection for a first visit: generated puzzles, with copies planted among them.

use samedoku_solver::Random;
use samedoku_solver::formats::Details;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};

use super::stored::catalog::CollectionId;
use super::stored::chunk::Draft;

const SEED: u64 = 9;
const TITLES: &str = "First Light,Slow River,Paper Lantern,North Window,Salt Marsh,Low Tide,\
    Juniper,Night Ferry,Glasshouse,Old Orchard,Weathervane,Stepping Stones,Cold Frame,Hazel,\
    Millrace,Long Shadow,Harbour Wall,Thistledown,Second Thoughts,Winter Garden,Open Road,\
    Borrowed Time,Echo,Looking Glass,Undertow,Afterglow,Cage Match,Bare Bones";
const AUTHORS: [&str; 4] = ["Setter A", "Setter B", "Setter C", "Setter D"];

pub fn sample(id: CollectionId) -> Draft {
    let random = &mut Random::new(SEED);
    let solutions: Vec<Grid> = (0..21).map(|_| random_solution(random)).collect();
    let mut grids: Vec<Grid> = solutions.iter().map(|solution| carve(solution, random)).collect();
    let with_more = |original: usize, count: usize| {
        let (grid, solution) = (grids[original], solutions[original].cells());
        let blanks = (0..CELLS).filter(|&cell| grid.cells()[cell] == 0).step_by(13).take(count);
        blanks.fold(grid, |grid, cell| grid.with(cell, solution[cell]))
    };
    let disguised = [grids[2], with_more(2, 2), with_more(11, 3), carve(&solutions[16], random)];
    grids.push(grids[7]);
    grids.extend(disguised.map(|grid| Transform::random(random).apply(&grid)));
    let variant = grids.len();
    grids.push(Grid::EMPTY.with(10, 4).with(40, 9).with(70, 2));
    grids.push((0..9).fold(Grid::EMPTY, |grid, n| grid.with(n * 10, n as u8 + 1)));

    let mut draft = Draft::new(id, "Sample");
    for (n, (givens, title)) in grids.into_iter().zip(TITLES.split(',')).enumerate() {
        let details = Details {
            title: Some(title.into()),
            author: Some(AUTHORS[n % AUTHORS.len()].into()),
            date: Some(format!("{}-{:02}-15", 2021 + n / 12, n % 12 + 1)),
            source: None,
        };
        draft.push(Side { givens, variant: n == variant, details }, "", n + 1);
    }
    draft.close();
    draft
}

/// Empties opposite cells in pairs, for as long as one solution remains.
fn carve(solution: &Grid, random: &mut Random) -> Grid {
    let mut cells: Vec<usize> = (0..=CELLS / 2).collect();
    random.shuffle(&mut cells);
    cells.into_iter().fold(*solution, |grid, cell| {
        let emptier = grid.with(cell, 0).with(CELLS - 1 - cell, 0);
        if solve(&emptier).unique().is_some() { emptier } else { grid }
    })
}

#[cfg(test)]
mod tests {
    use samedoku_solver::collection::{Criteria, Scan, Search};

    use super::super::stored::chunk::Chunk;
    use super::*;

    #[test]
    fn an_audit_finds_the_planted_copies_and_no_others() {
        let draft = sample(1);
        let block = Chunk::unpack(&draft.chunks[0]).unwrap().block;
        let search = Search::audit(Criteria { within: 4, solutions: true }, block.clone(), 0);
        let matches = Scan::new(&search, &block, 0).finish(&search, &block);
        let mut found: Vec<_> = matches.iter().map(|m| (m.a, m.b, m.distance.min(5))).collect();
        found.sort_unstable();
        let planted = [(2, 22, 0), (2, 23, 2), (7, 21, 0), (11, 24, 3), (16, 25, 5), (22, 23, 2)];
        assert_eq!(found, planted);
        assert_eq!((draft.collection.variants, draft.collection.sparse), (1, 1));
    }
}

//! A small collection for a first visit: generated puzzles, with copies planted among them.

use samedoku_puzzle::{Detail, Details, Origin, Puzzle, Record};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};

use crate::changes::Destination;
use crate::collection::Collection;
use crate::error::Result;
use crate::library::Library;
use crate::storage::Storage;
use crate::summary::Summary;

const SEED: u64 = 9;
const TITLES: &str = "First Light,Slow River,Paper Lantern,North Window,Salt Marsh,Low Tide,\
    Juniper,Night Ferry,Glasshouse,Old Orchard,Weathervane,Stepping Stones,Cold Frame,Hazel,\
    Millrace,Long Shadow,Harbour Wall,Thistledown,Second Thoughts,Winter Garden,Open Road,\
    Borrowed Time,Echo,Looking Glass,Undertow,Afterglow,Cage Match,Bare Bones";
const AUTHORS: [&str; 4] = ["Setter A", "Setter B", "Setter C", "Setter D"];

/// The checksums of the grids of this sample, of the sample case's originals, and of its book,
/// which earlier releases stored in another order.
const SAMPLE_GRIDS: [u32; 4] = [4_223_278_252, 2_158_285_566, 1_801_121_956, 4_000_033_670];

impl Collection {
    /// Whether it is one of the samples, and has gained no puzzle.
    pub fn is_sample(&self) -> bool {
        matches!(&self.bookkeeping.seals[..], [only] if SAMPLE_GRIDS.contains(&only.grids))
    }
}

impl<S: Storage> Library<S> {
    /// Adds the sample collection.
    pub async fn add_sample(&self) -> Result<Summary> {
        let added = self.add_records(&Destination::New("Sample".into()), records()).await?;
        let remark = "Its puzzles are generated, and a few copies are planted among them. \
            An audit finds them. Delete the collection whenever you like.";
        Ok(Summary {
            headline: "Added the sample collection".into(),
            remarks: vec![remark.into()],
            collections: added.iter().map(|collection| collection.id).collect(),
            ..Summary::default()
        })
    }
}

fn records() -> impl Iterator<Item = Record> {
    puzzles().into_iter().zip(TITLES.split(',')).enumerate().map(|(n, (puzzle, title))| {
        let details = Details::default()
            .with(Detail::Title, title)
            .with(Detail::Author, AUTHORS[n % AUTHORS.len()])
            .with(Detail::Date, format!("{}-{:02}-15", 2021 + n / 12, n % 12 + 1));
        let origin = Origin::Text { file: None, line: n + 1, format: "Sample".into() };
        Record::new(puzzle, origin).with_details(details)
    })
}

fn puzzles() -> Vec<Puzzle> {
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

    let variant = Puzzle::with_unread_clues(Grid::EMPTY.with(10, 4).with(40, 9).with(70, 2));
    let sparse = (0..9).fold(Grid::EMPTY, |grid, n| grid.with(n * 10, n as u8 + 1));
    grids.into_iter().map(Puzzle::from).chain([variant, sparse.into()]).collect()
}

/// Empties opposite cells in pairs, for as long as one solution remains.
pub(crate) fn carve(solution: &Grid, random: &mut Random) -> Grid {
    let mut cells: Vec<usize> = (0..=CELLS / 2).collect();
    random.shuffle(&mut cells);
    cells.into_iter().fold(*solution, |grid, cell| {
        let emptier = grid.with(cell, 0).with(CELLS - 1 - cell, 0);
        if solve(&emptier).unique().is_some() { emptier } else { grid }
    })
}

//! A case for a first visit: a made-up book that copies some generated puzzles in every known way.

use samedoku_formats::imprint::BookDetail;
use samedoku_puzzle::{Origin, Record};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};

use crate::books::Book;
use crate::case::CheckOrder;
use crate::changes::Destination;
use crate::collection::Id;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::sample::carve;
use crate::storage::Storage;

const SEED: u64 = 15;
const ORIGINALS: usize = 60;
const BOOK: usize = 24;

/// Makes a copy from a puzzle and its solution, or gives up on this puzzle.
type Theft = fn(&Grid, &Grid, &mut Random) -> Option<Grid>;

const THEFTS: [Theft; 8] = [
    |puzzle, _, _| Some(*puzzle),
    |puzzle, solution, random| Some(filled(puzzle, solution, 2, random)),
    |_, solution, random| Some(carve(solution, random)),
    |puzzle, _, _| Some(*puzzle),
    changed_and_filled,
    |puzzle, solution, random| Some(filled(puzzle, solution, 3, random)),
    |_, solution, random| Some(carve(&nudged(solution)?, random)),
    |puzzle, _, _| Some(*puzzle),
];

impl<S: Storage> Library<S> {
    /// Adds a sample book and its originals, unless they are here, and says how to check it.
    pub async fn add_sample_book(&self) -> Result<CheckOrder> {
        let (book, originals) = puzzles();
        let originals = self
            .add_sample_list("Sample originals", ["Setter A", "2022-03-01"], &originals)
            .await?;
        let book =
            self.add_sample_list("Sample book", ["Publisher B", "2024-09-15"], &book).await?;
        let cases = self.catalog().await?.cases;
        let case = cases.iter().find(|case| case.has_book(book));
        Ok(CheckOrder { case: case.map(|case| case.id), book, originals: vec![originals] })
    }

    async fn add_sample_list(
        &self,
        name: &str,
        [author, date]: [&str; 2],
        grids: &[Grid],
    ) -> Result<Id> {
        let collections = self.catalog().await?.collections;
        if let Some(added) =
            collections.iter().find(|it| it.name == name && it.puzzles == grids.len())
        {
            return Ok(added.id);
        }
        let records = (1..).zip(grids).map(|(line, grid)| {
            let origin = Origin::Text { file: None, line, format: "Sample".into() };
            Record::new(*grid, origin)
        });
        let added = self.add_records(&Destination::New(name.into()), records).await?;
        let (id, mut book) = (added.ok_or(Error::Changed)?.id, Book::default());
        book.imprint.set(BookDetail::Title, name);
        book.imprint.set(BookDetail::Author, author);
        book.imprint.set(BookDetail::Date, date);
        self.describe_book(id, &book).await.map(|()| id)
    }
}

/// The book, and the originals.
fn puzzles() -> (Vec<Grid>, Vec<Grid>) {
    let random = &mut Random::new(SEED);
    let solutions: Vec<Grid> = (0..ORIGINALS + BOOK).map(|_| random_solution(random)).collect();
    let mut originals: Vec<Grid> =
        solutions.iter().map(|solution| carve(solution, random)).collect();
    let mut book = originals.split_off(ORIGINALS);

    let mut victims = originals.iter().zip(&solutions).step_by(3);
    for (place, theft) in book[1..].iter_mut().zip(THEFTS) {
        if let Some(copy) = victims.find_map(|(puzzle, solution)| theft(puzzle, solution, random)) {
            *place = Transform::random(random).apply(&copy);
        }
    }
    book[0] = originals[1];
    // The copies are spread through the book, and keep their order.
    (0..=THEFTS.len()).rev().for_each(|copy| book.swap(copy, copy * 5 / 2));
    (book, originals)
}

fn filled(puzzle: &Grid, solution: &Grid, more: usize, random: &mut Random) -> Grid {
    let mut blanks: Vec<usize> = (0..CELLS).filter(|&cell| puzzle.cells()[cell] == 0).collect();
    random.shuffle(&mut blanks);
    blanks
        .into_iter()
        .take(more)
        .fold(*puzzle, |grid, cell| grid.with(cell, solution.cells()[cell]))
}

/// Changes one given so that the puzzle has another solution, and adds many givens of that.
fn changed_and_filled(puzzle: &Grid, solution: &Grid, random: &mut Random) -> Option<Grid> {
    let givens = (0..CELLS).filter(|&cell| puzzle.cells()[cell] != 0);
    let mut changed = givens.flat_map(|cell| (1..=9).map(move |digit| puzzle.with(cell, digit)));
    changed.find_map(|changed| {
        let other = solve(&changed).unique().filter(|other| other.differences(solution) > 20)?;
        Some(filled(&changed, &other, 15, random))
    })
}

/// Swaps the digits of a rectangle that no rule fixes.
fn nudged(solution: &Grid) -> Option<Grid> {
    let at = |cell: usize| solution.cells()[cell];
    let mut corners = (0..CELLS).flat_map(|first| (first..CELLS).map(move |last| (first, last)));
    corners.find_map(|(a, d)| {
        let (b, c) = (a / 9 * 9 + d % 9, d / 9 * 9 + a % 9);
        let other = solution.with(a, at(b)).with(b, at(a)).with(c, at(d)).with(d, at(c));
        (other.differences(solution) == 4 && other.obeys_rules()).then_some(other)
    })
}

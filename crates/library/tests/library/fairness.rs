//! A book is judged as a whole, and a common source accuses nobody.

use samedoku_compare::variant::random_disguise;
use samedoku_compare::{Examination, FindingKind, Mode, Stage, Stock};
use samedoku_library::Placed;
use samedoku_library::case::{Case, Change, Decision, Overview, Standing};
use samedoku_puzzle::{Both, Detail, Ownership, Puzzle, Record};
use samedoku_search::check::{Check, Effort, Originals};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::proper;
use samedoku_testing::variants::{Sort, cyclic_dig, size, variant};

use crate::check::{check, checked, copies, filled, nudged, of_one_file, records};

fn puzzles(count: usize, random: &mut Random) -> Vec<Grid> {
    (0..count).map(|_| proper(&random_solution(random), 28, random)).collect()
}

fn disguised(grid: &Grid, random: &mut Random) -> Grid {
    Transform::random(random).apply(grid)
}

/// One run of a generator that only disguises its seeds.
fn shuffled(seeds: &[Grid], count: usize, random: &mut Random) -> Vec<Grid> {
    seeds.iter().cycle().take(count).map(|seed| disguised(seed, random)).collect()
}

fn copy_count(case: &Case) -> usize {
    Overview::of(case).copies()
}

fn stock(case: &Case, suspect: usize) -> Option<Stock> {
    case.entries[suspect].found.as_ref().unwrap().finding.stock
}

/// Against collections of these sizes, each one file.
fn check_among(suspects: &[Grid], collections: &[(Ownership, &[Grid])], whole: usize) -> Case {
    let (mut described, mut originals) = (Originals::default(), Vec::new());
    for &(ownership, grids) in collections {
        described.add_collection(ownership, [grids.len()]);
        originals.extend(grids);
    }
    checked(records(suspects, &originals), Check::new(described.among(whole), Effort::Full), 16)
}

#[test]
fn a_stolen_book_yields_its_weaker_copies_and_a_clean_one_does_not() {
    let random = &mut Random::new(1);
    let (originals, strangers) = (puzzles(12, random), puzzles(30, random));
    let weak = |grid: &Grid| Some(proper(&nudged(&solve(grid).unique()?)?, 28, random));
    let weak: Vec<Grid> = originals.iter().filter_map(weak).collect();
    let judged = |suspects: &[&[Grid]]| {
        check_among(&suspects.concat(), &[(Ownership::Own, &originals)], 47_000)
    };
    let stolen = judged(&[&weak, &strangers]);
    assert_eq!((copy_count(&stolen), weak.len() >= 10), (weak.len(), true));
    let chance = Overview::of(&stolen).chance().unwrap();
    assert!(chance.ends_with("1 in a trillion unrelated books of this size would have as many."));

    assert_eq!(judged(&[&weak[..1], &strangers]).entries[0].standing(), Standing::WeakLead);
    let one_five_times = shuffled(&weak[..1], 5, random);
    assert_eq!(copy_count(&judged(&[&one_five_times, &strangers])), 0);
}

#[test]
fn padding_a_book_does_not_clear_a_thief() {
    let random = &mut Random::new(2);
    let originals = puzzles(3, random);
    let mut book = puzzles(40, random);
    book.push(proper(&solve(&originals[1]).unique().unwrap(), 28, random));
    let judged = |book: &[Grid]| check_among(book, &[(Ownership::Own, &originals)], 1_000_000);
    assert_eq!(copy_count(&judged(&book[40..])), 1);

    let mut padded = judged(&book);
    assert_eq!(
        Overview::of(&padded).headline(),
        "No copies among 41 puzzles. 1 weak lead asks for a look."
    );
    assert_eq!((padded.weak_leads()[0], padded.acceptable().contains(&40)), (40, false));
    padded.apply(&Change::Decide(vec![40], Decision::Dismissed));
    assert!(padded.acceptable().contains(&40));
}

#[test]
fn users_of_one_shuffler_are_not_accused_but_its_verbatim_copy_is() {
    let random = &mut Random::new(3);
    let seeds = puzzles(9, random);
    let mut originals = shuffled(&seeds[..8], 32, random);
    originals.push(seeds[8]);
    let mut book = shuffled(&seeds, 9, random);
    let touched_up = filled(&originals[5], &solve(&originals[5]).unique().unwrap(), 2, random);
    book.extend([originals[20], touched_up]);

    let case = check(&book, &originals);
    let verbatim = [Some((20, FindingKind::Identical)), Some((5, FindingKind::NearCopy))];
    assert_eq!(copies(&case), [[None; 9].as_slice(), &verbatim].concat());
    assert!((0..9).all(|suspect| stock(&case, suspect) == Some(Stock::Shuffler)));
    assert_eq!((case.acceptable(), case.coverage.shufflers().is_some()), (vec![], true));
    assert_eq!(copy_count(&check_among(&book, &[(Ownership::OwnSeeds, &originals)], 0)), 11);
}

#[test]
fn reprints_and_files_that_are_given_twice_make_no_shuffler() {
    let random = &mut Random::new(4);
    let mine = puzzles(24, random);
    let book = shuffled(&mine[..3], 15, random);
    let with_reprints = [mine.clone(), mine.clone(), shuffled(&mine, 24, random)].concat();
    assert_eq!(copy_count(&check(&book, &with_reprints)), 15);

    let editions = [(); 3].map(|()| shuffled(&mine, 24, random));
    let files = editions.each_ref().map(|grids| (Ownership::Own, grids.as_slice()));
    assert_eq!(copy_count(&check_among(&book, &files, 0)), 15);
}

#[test]
fn a_shuffler_is_known_at_other_sizes_and_in_photos() {
    let random = &mut Random::new(5);
    let seeds: Vec<Puzzle> = (0..7).map(|_| variant(Sort::Plain, size(12), random)).collect();
    let mut run = |count| -> Vec<Puzzle> {
        let seeds = seeds.iter().cycle().take(count);
        seeds.map(|seed| random_disguise(seed, random).apply(seed).unwrap()).collect()
    };
    let mut one_a_file = Originals::default();
    one_a_file.add_collection(Ownership::Own, [1; 21]);
    let case = checked(records(&run(3), &run(21)), Check::new(one_a_file, Effort::Quick), 8);
    assert_eq!([0, 1, 2].map(|suspect| stock(&case, suspect)), [Some(Stock::Shuffler); 3]);
}

#[test]
fn books_from_one_cyclic_grid_are_not_accused_at_any_size() {
    let random = &mut Random::new(6);
    for (side, givens) in [(6, 24), (6, 36), (8, 44), (8, 64), (12, 144), (16, 256)] {
        let count = if side < 12 { 8 } else { 2 };
        let mut book =
            || Vec::from_iter((0..count).map(|_| cyclic_dig(size(side), givens, random)));
        assert_eq!(copy_count(&check(&book(), &book())), 0, "{side} {givens}");
    }
    let mine = cyclic_dig(size(8), 30, random);
    let stolen = random_disguise(&mine, random).apply(&mine).unwrap();
    assert_eq!(copies(&check(&[stolen], &[mine])), [Some((0, FindingKind::Similar))]);
}

#[test]
fn a_public_puzzle_lifts_the_charge_only_where_it_is_as_close() {
    let random = &mut Random::new(7);
    let mine = puzzles(3, random);
    let easier =
        |grid: &Grid, random: &mut Random| filled(grid, &solve(grid).unique().unwrap(), 3, random);
    let public = [disguised(&mine[0], random), easier(&mine[1], random), puzzles(1, random)[0]];
    let book = [mine[0], easier(&mine[0], random), mine[1], mine[2], public[2]];
    let case = check_among(&book, &[(Ownership::Own, &mine), (Ownership::Public, &public)], 0);
    let unchanged = |original| Some((original, FindingKind::Identical));
    assert_eq!(copies(&case), [None, None, unchanged(1), unchanged(2), None]);
    assert_eq!([0, 1, 4].map(|suspect| stock(&case, suspect)), [Some(Stock::Public); 3]);
    assert_eq!(
        case.coverage.extent(),
        "5 suspects were each held against 3 originals and 3 public puzzles."
    );
}

#[test]
fn every_source_is_named_the_oldest_first_in_any_order_of_the_originals() {
    let random = &mut Random::new(8);
    let puzzle = puzzles(1, random)[0];
    let easier = filled(&puzzle, &solve(&puzzle).unique().unwrap(), 2, random);
    let dated = |grid: Grid, date: &str| {
        let mut record = Record::from(Puzzle::from(grid));
        record.details_mut().set(Detail::Date, date);
        record
    };
    let mut originals = vec![
        dated(puzzle, ""),
        dated(disguised(&puzzle, random), "March 2021"),
        dated(easier, "2015-01-02"),
        dated(disguised(&puzzle, random), "2019"),
    ];
    for _ in 0..2 {
        originals.reverse();
        let judged = |date| {
            let both = Both::new(originals.clone(), vec![dated(puzzle, date)]);
            checked(both, of_one_file(4), 3)
        };
        let found = judged("2017").entries.remove(0).found.unwrap();
        let date = |source: &Placed| source.record.details().get(Detail::Date).map(String::from);
        let dates: Vec<_> = found.sources.iter().map(|it| date(it).unwrap_or_default()).collect();
        assert_eq!(dates, ["2015-01-02", "2019", "March 2021", ""]);
        assert_eq!(date(&found.original).unwrap(), "2019");
        assert_eq!(Overview::of(&judged("2017")).headline(), "The puzzle is a copy");
    }
    let both = Both::new(originals[1..].to_vec(), vec![dated(puzzle, "2001")]);
    let older = Overview::of(&checked(both, of_one_file(3), 3));
    assert_eq!(older.headline(), "The puzzle matches, but Suspect is the older");
}

#[test]
fn submissions_that_copy_one_another_are_shown_and_only_the_first_is_accepted() {
    let random = &mut Random::new(9);
    let new = puzzles(3, random);
    let redug = proper(&nudged(&solve(&new[1]).unique().unwrap()).unwrap(), 28, random);
    let book = [new[0], new[1], disguised(&new[0], random), new[2], redug, new[0]];
    let case = check(&book, &puzzles(2, random));
    let repeats: Vec<_> = case.entries.iter().map(|entry| entry.repeats).collect();
    assert_eq!(repeats, [None, None, Some(0), None, Some(1), Some(0)]);
    assert_eq!(case.acceptable(), [0, 1, 3]);
    let headline = Overview::of(&case).headline();
    assert_eq!(
        headline,
        "No copies among 6 puzzles. Among the puzzles in question, 3 repeat earlier ones."
    );
}

#[test]
fn a_large_grid_is_found_however_many_givens_are_added() {
    let random = &mut Random::new(10);
    let full = cyclic_dig(size(16), 256, random);
    let mut cells: Vec<usize> = (0..256).collect();
    random.shuffle(&mut cells);
    let dug = |givens: usize| {
        cells[givens..].iter().fold(full.clone(), |it, &cell| it.with_given(cell, 0))
    };
    let book = [9, 30].map(|added| {
        let easier = dug(100 + added);
        random_disguise(&easier, random).apply(&easier).unwrap()
    });
    assert_eq!(copies(&check(&book, &[dug(100)])), [Some((0, FindingKind::NearCopy)); 2]);
    let alone = Examination::new(&Both::new(dug(100), book[1].clone()), Mode::Whole);
    assert!(alone.run_to(Stage::Sampling).findings[0].copy);
}

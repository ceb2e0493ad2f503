//! The books of a collection and of a case, and the order that their copies keep.

use pollster::block_on;
use samedoku_formats::import::{self, Options};
use samedoku_formats::imprint::BookDetail;
use samedoku_library::case::{
    Bibliography, Case, Change, CheckOrder, Overview, RunningOrder, one_disguise,
};
use samedoku_library::import::Intake;
use samedoku_library::{Book, Collection, Destination, Home, Library, Memory, Unwatched};
use samedoku_puzzle::Detail;
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};

use crate::case::run;
use crate::support::{back_up, contents, empty_library, restore, stranger};

fn add(library: &Library<Memory>, name: &str, files: &[(&str, Vec<Grid>)]) -> Collection {
    let mut intake = Intake::default();
    intake.begin_collection(block_on(library.writer(&Destination::New(name.into()))).unwrap());
    for (file, grids) in files {
        let text = String::from_iter(grids.iter().map(|grid| format!("{grid}\n")));
        intake.take(import::read(Some(file), text.as_bytes(), &Options::default())).unwrap();
    }
    block_on(library.save_intake(intake, &Unwatched)).unwrap();
    last_collection(library)
}

fn last_collection(library: &Library<Memory>) -> Collection {
    block_on(library.catalog()).unwrap().collections.pop().unwrap()
}

fn grids(numbers: impl IntoIterator<Item = usize>) -> Vec<Grid> {
    numbers.into_iter().map(stranger).collect()
}

fn dated(mut book: Book, date: &str) -> Book {
    book.imprint.set(BookDetail::Date, date);
    book
}

fn case_of(library: &Library<Memory>, theirs: Vec<Grid>) -> Case {
    let mine = add(library, "Mine", &[("one.txt", grids(0..10)), ("two.txt", grids(10..40))]);
    let book = add(library, "Theirs", &[("rival.txt", theirs)]).id;
    run(library, &CheckOrder { case: None, book, originals: vec![mine.id] })
}

fn order_of(numbers: impl IntoIterator<Item = usize>) -> Option<(String, f64)> {
    let case = case_of(&empty_library(), grids(numbers));
    let books = Bibliography::of(&case);
    RunningOrder::all(&case, &books).remove(0).pattern.map(|it| (it.fact, it.chance))
}

#[test]
fn each_book_keeps_its_details_through_a_removal_and_a_restore() {
    let library = empty_library();
    let files = [("a.txt", grids(0..4)), ("lone.txt", grids(4..5)), ("b.txt", grids(5..8))];
    let mine = add(&library, "Mine", &files);
    let places =
        |it: &Collection| Vec::from_iter(it.all_books().iter().map(|it| (it.first, it.puzzles)));
    assert_eq!(places(&mine), [(0, 4), (5, 3), (0, 1)]);

    let other = empty_library();
    block_on(restore(&other, &block_on(back_up(&library))));
    block_on(library.describe_book(mine.id, &dated(mine.all_books().remove(1), "2020"))).unwrap();
    block_on(restore(&other, &block_on(back_up(&library))));
    block_on(other.remove(Home { collection: mine.id, index: 0 })).unwrap();
    assert_eq!(places(&last_collection(&other)), [(0, 3), (4, 3), (0, 1)]);
    let records = block_on(contents(&other)).remove(0).1;
    let dates = Vec::from_iter(records.iter().map(|it| it.details().get(Detail::Date)));
    assert_eq!(dates, [vec![None; 4], vec![Some("2020"); 3]].concat());
}

#[test]
fn dates_that_are_given_in_a_case_count_at_once_and_stay_with_the_books() {
    let library = empty_library();
    let case = case_of(&library, grids([3, 12]).into_iter().chain(grids([99])).collect());
    let (mine, theirs) = (&case.originals[0], &case.book);
    let date_theirs =
        |date| Change::Book(theirs.id, dated(theirs.all_books().remove(0), date).into());
    let date_mine = Change::Book(mine.id, dated(mine.all_books().remove(1), "2020").into());
    let dates = |changes: &[Change]| {
        Overview::of(&block_on(library.change_case(case.id, changes)).unwrap()).dates().unwrap()
    };
    assert!(
        dates(&[date_mine, date_theirs("2023")])
            .starts_with("Original is dated earlier in 1 pair.")
    );
    assert!(dates(&[date_theirs("2019")]).starts_with("Suspect is dated earlier in 1 pair."));
    assert_eq!(
        last_collection(&library).all_books()[0].imprint.get(BookDetail::Date),
        Some("2019")
    );
    assert_eq!(case.changes_since(&block_on(library.catalog()).unwrap()), [""; 0]);
}

#[test]
fn dates_that_only_the_files_suggest_are_not_called_missing() {
    let mut case = case_of(&empty_library(), grids([3, 4, 99]));
    let dates = |case: &Case| Overview::of(case).dates().unwrap();
    let imprint = |date| dated(Book::default(), date).imprint;
    case.book.books.suggest("rival.txt", &imprint("2024"));
    assert_eq!(dates(&case), "The dates are missing, equal or unclear in every pair.");
    case.originals[0].books.suggest("one.txt", &imprint("2021"));
    let waiting = "The dates are only what the files suggest, and count once they are confirmed.";
    assert_eq!(dates(&case), waiting);
}

#[test]
fn a_kept_order_is_told_within_its_book_and_a_shuffled_one_is_not() {
    let (fact, chance) = order_of(20..32).unwrap();
    assert_eq!(
        fact,
        "Puzzles 1 to 12 of “rival” match puzzles 11 to 22 of “two”, in the same order."
    );
    assert!((chance * 479_001_600.0 - 4.0).abs() < 1e-6);
    assert!(order_of((20..32).rev()).unwrap().0.ends_with("in reverse order."));
    assert!(
        order_of((10..40).step_by(3)).unwrap().0.starts_with("All 10 puzzles that “rival” shares")
    );
    assert_eq!(order_of([25, 12, 31, 20, 21, 38, 10, 29, 15, 33]), None);
    assert_eq!(order_of([20, 21, 22, 20, 21, 22, 20, 21, 22]), None);
}

#[test]
fn one_disguise_is_told_and_many_are_not() {
    let random = &mut Random::new(1);
    let disguise = Transform::random(random);
    let alike = grids(0..5).iter().map(|grid| disguise.apply(grid)).collect();
    let pattern = one_disguise(&case_of(&empty_library(), alike)).unwrap();
    assert_eq!(pattern.fact, "All 5 disguised copies were altered by the very same steps.");
    let twice = grids(0..5).iter().cycle().take(7).map(|grid| disguise.apply(grid)).collect();
    let again = one_disguise(&case_of(&empty_library(), twice)).unwrap();
    let fact = "5 of the 7 copies were altered by the very same steps, not counting 2 repeats.";
    assert_eq!(again.fact, fact);
    assert_eq!(again.chance, pattern.chance);
    let each = grids(0..5).iter().map(|grid| Transform::random(random).apply(grid)).collect();
    assert_eq!(one_disguise(&case_of(&empty_library(), each)), None);
}

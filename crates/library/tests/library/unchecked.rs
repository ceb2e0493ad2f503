//! What was not read or not searched is never cleared.

use std::cell::Cell;
use std::io;
use std::sync::Arc;

use pollster::block_on;
use samedoku_formats::import::{self, Import, Options};
use samedoku_library::backup::BackupReader;
use samedoku_library::case::{Case, CheckOrder, Overview, Slot, Standing};
use samedoku_library::import::Intake;
use samedoku_library::{
    Destination, Error, Follower, Id, Library, Memory, Monitor, Stage, Unwatched,
};
use samedoku_puzzle::{Ownership, Parts, Puzzle, Size};
use samedoku_search::check::{Check, Effort, Originals, Unchecked};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_testing::proper;
use samedoku_testing::variants::{Sort, variant};

use crate::check::{book_and_originals, check, checked, records};
use crate::support::{back_up, empty_library, restore};

fn reasons(case: &Case) -> Vec<Option<Unchecked>> {
    let entries = case.entries.iter();
    entries.map(|it| it.unchecked.filter(|_| it.standing() == Standing::NotChecked)).collect()
}

#[test]
fn a_puzzle_that_was_read_in_part_is_a_copy_or_not_checked() {
    let (book, originals) = book_and_originals();
    let killer = variant(Sort::Killer, Size::CLASSIC, &mut Random::new(1));
    let leaving_out = |phrase: &str, has_unread_drawing| {
        let not_understood = vec![phrase.into()];
        Puzzle::new(Parts { not_understood, has_unread_drawing, ..killer.to_parts() }).unwrap()
    };
    let suspects = [
        Puzzle::with_unread_clues(book[1]),
        Puzzle::with_unread_clues(book[7]),
        Puzzle::with_unread_clues(Grid::EMPTY),
        Grid::EMPTY.into(),
        leaving_out("the script “Tides”", false),
        leaving_out("a drawing given as an SVG path", true),
        book[8].into(),
    ];
    let other_killer = variant(Sort::Killer, Size::CLASSIC, &mut Random::new(5));
    let originals = originals.into_iter().map(Puzzle::from).chain([other_killer]);
    let case = check(&suspects, &Vec::from_iter(originals));
    let [unread, too_few] = [Unchecked::CluesUnread, Unchecked::TooFewClues].map(Some);
    assert_eq!(reasons(&case), [None, unread, unread, too_few, None, unread, None]);
    assert_eq!(Overview::of(&case).total(), "1 copy, 2 without a match, 4 not checked");
    assert_eq!(case.acceptable(), [4, 6]);
}

#[test]
fn originals_that_were_not_read_are_counted_and_clear_no_variant() {
    let (book, originals) = book_and_originals();
    let killer = variant(Sort::Killer, Size::CLASSIC, &mut Random::new(2));
    let unread = [Grid::EMPTY, originals[1]].map(Puzzle::with_unread_clues);
    let case = check(&[killer, book[7].into()], &unread);
    assert_eq!(reasons(&case), [Some(Unchecked::OriginalsUnread), None]);
    assert_eq!(
        Overview::of(&case).headline(),
        "1 without a match, 1 not checked. 1 original could not be used, and 1 only in part."
    );
    let against_nothing = check(&[book[7].into()], &unread[..1]);
    assert_eq!(Overview::of(&against_nothing).total(), "1 puzzle not checked");
}

#[test]
fn a_test_is_claimed_only_for_the_puzzles_that_got_it() {
    let (random, (book, _)) = (&mut Random::new(3), book_and_originals());
    let [one, other] = [(); 2].map(|()| variant(Sort::Killer, Size::CLASSIC, random));
    let of_variants = check(std::slice::from_ref(&one), std::slice::from_ref(&other));
    let [only] = &of_variants.coverage.searched()[..] else { panic!("{:?}", of_variants.coverage) };
    assert!(only.starts_with("Variants and other sizes"));

    let mixed = check(&[one, book[7].into()], &[other, book[8].into(), book[9].into()]);
    assert_eq!(
        mixed.coverage.searched()[1],
        "The same solution, in any disguise. Only 1 of the suspects and 2 of the originals got this test."
    );
}

#[test]
fn a_quick_check_finds_what_can_be_looked_up_and_clears_nobody() {
    let (book, originals) = book_and_originals();
    let quick = Check::new(Originals::of_one_file(originals.len()), Effort::Quick);
    let case = checked(records(&book, &originals), quick, 1000);
    assert_eq!(Overview::of(&case).total(), "3 copies, 15 not checked");
    assert_eq!((case.acceptable(), case.coverage.searched().len()), (vec![], 3));
}

fn paste(library: &Library<Memory>, destination: Destination, lines: &[String]) -> Id {
    block_on(async {
        let mut intake = Intake::default();
        intake.begin_paste(library.writer(&destination).await.unwrap());
        intake.take(import::read(None, lines.join("\n").as_bytes(), &Options::default())).unwrap();
        library.save_intake(intake, &Unwatched).await.unwrap().collections[0]
    })
}

fn lines(grids: &[Grid]) -> Vec<String> {
    grids.iter().map(Grid::to_string).collect()
}

#[test]
fn what_was_skipped_stays_with_its_collection_until_it_is_mended() {
    let (library, (book, originals)) = (empty_library(), book_and_originals());
    let mut typed = lines(&book[5..8]);
    typed[1].truncate(79);
    let mine = paste(&library, Destination::New("Mine".into()), &lines(&originals));
    let theirs = paste(&library, Destination::New("Theirs".into()), &typed);
    block_on(library.set_ownership(mine, Ownership::OwnSeeds)).unwrap();
    let order = CheckOrder { case: None, book: theirs, originals: vec![mine] };
    let case = block_on(library.check_book(&order, &Unwatched)).unwrap().case;
    assert_eq!(case.summary().headline, "1 copy, 1 without a match, 1 not checked");
    let [Slot::Entry(0), Slot::Gap(gap), Slot::Entry(1)] = case.in_order()[..] else { panic!() };
    assert!(gap.to_string().starts_with("Pasted text: line 2, "), "{gap}");

    let options = Options { readers: vec![Arc::new(BackupReader)], ..Options::default() };
    let backup = io::Cursor::new(block_on(back_up(&library)));
    let as_file = Vec::from_iter(Import::new(Some("all.samedoku"), &options).read_from(backup));
    let first = as_file.iter().find(|batch| !batch.records.is_empty()).unwrap();
    let skipped = as_file.iter().flat_map(|batch| &batch.skipped).count();
    assert_eq!((first.ownership, skipped), (Ownership::OwnSeeds, 1));

    let elsewhere = empty_library();
    block_on(async {
        restore(&elsewhere, &back_up(&library).await).await;
        assert_eq!(elsewhere.case(case.id).await.unwrap(), case);
        let catalog = elsewhere.catalog().await.unwrap();
        assert_eq!(catalog.collections[0].ownership, Ownership::OwnSeeds);
        assert_eq!(
            (&catalog.collections[1].gaps, case.changes_since(&catalog)),
            (&case.gaps, vec![])
        );
    });

    paste(&library, Destination::Existing(theirs), &lines(&book[6..7]));
    let mended = block_on(library.check_book(&order, &Unwatched)).unwrap().case;
    assert_eq!(mended.summary().headline, "1 of 3 puzzles is a copy");
}

#[test]
fn a_check_that_is_stopped_keeps_its_copies_and_clears_nobody() {
    struct Impatient(Cell<bool>);
    impl Monitor for Impatient {
        async fn pause(&self) -> Result<bool, Error> {
            Ok(false)
        }
        fn report(&self, _: Stage, _: f64) {}
    }
    impl Follower for Impatient {
        fn show(&self, _: &Case) {
            self.0.set(true);
        }
        fn has_enough(&self) -> bool {
            self.0.get()
        }
    }
    let (library, (book, originals)) = (empty_library(), book_and_originals());
    let mine = paste(&library, Destination::New("Mine".into()), &lines(&originals));
    let book = paste(&library, Destination::New("Theirs".into()), &lines(&book));
    let order = CheckOrder { case: None, book, originals: vec![mine] };
    let id = block_on(library.check_book(&order, &Impatient(false.into()))).unwrap().case.id;
    let saved = block_on(library.case(id)).unwrap();
    assert_eq!(Overview::of(&saved).headline(), "3 copies, 15 not checked");
    assert_eq!(reasons(&saved)[17], Some(Unchecked::Stopped));
    let archive = Destination::Existing(mine);
    assert_eq!(block_on(library.archive(id, &Vec::from_iter(0..18), &archive)), Ok(0));
}

#[test]
fn a_suspect_that_no_test_can_hold_against_the_originals_is_not_cleared() {
    let random = &mut Random::new(3);
    let solution = proper::any_solution(Size::CLASSIC, random);
    let (classic, killer) = (proper::plain(&solution, random), proper::caged(&solution, random));
    let not_understood = vec!["the script “Tides”".into()];
    let unsolved = Parts { not_understood, givens: vec![0; 81], ..killer.to_parts() };
    let pair = [classic, Puzzle::new(unsolved).unwrap()];
    for (suspect, original) in [(&pair[..1], &pair[1..]), (&pair[1..], &pair[..1])] {
        assert_eq!(reasons(&check(suspect, original)), [Some(Unchecked::NoTestFits)]);
    }
    let small = proper::plain(&proper::any_solution(Size::new(6).unwrap(), random), random);
    assert_eq!(reasons(&check(&[small], &pair)), [None]);
}

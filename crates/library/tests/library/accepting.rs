//! A case among collections that change: new originals, accepted puzzles and checked pictures.

use pollster::block_on;
use samedoku_library::case::{Change, CheckOrder, Decision, Overview};
use samedoku_library::{Destination, Error, Home};
use samedoku_puzzle::{Detail, Origin, Record};

use crate::case::{add, changes_since, first_run, library, run};
use crate::check::book_and_originals;
use crate::support::{back_up, contents, restore, typed};

#[test]
fn a_new_collection_joins_a_case_by_either_road_and_until_then_nothing_is_accepted() {
    for is_by_form in [false, true] {
        let library = library();
        let (case, order) = first_run(&library);
        let mark = [Change::Decide(vec![0], Decision::Confirmed), Change::Note(0, "Mine".into())];
        block_on(library.change_case(case.id, &mark)).unwrap();
        let later = add(&library, Destination::New("Later".into()), &book_and_originals().0[9..10]);
        assert_eq!(changes_since(&library, &case), ["“Later” was not searched."]);
        let archive = Destination::New("Archive".into());
        assert_eq!(block_on(library.archive(case.id, &[9], &archive)), Err(Error::Outdated));

        let by_form =
            CheckOrder { case: None, originals: vec![order.originals[0], later], ..order };
        let again = case.order_again(&block_on(library.catalog()).unwrap()).unwrap();
        let second = run(&library, if is_by_form { &by_form } else { &again });
        assert_eq!((second.id, Overview::of(&second).copies()), (case.id, 7));
        assert_eq!(
            (second.entries[0].decision, &*second.entries[0].note),
            (Decision::Confirmed, "Mine")
        );
        assert_eq!(changes_since(&library, &second), [""; 0]);
    }
}

#[test]
fn a_check_against_fewer_originals_is_a_second_case_with_the_first_ones_notes() {
    let library = library();
    let (case, order) = first_run(&library);
    block_on(library.change_case(case.id, &[Change::Note(0, "Mine".into())])).unwrap();
    let other = add(&library, Destination::New("Other".into()), &book_and_originals().0[..1]);
    let second = run(&library, &CheckOrder { case: None, originals: vec![other], ..order });
    assert!(second.id != case.id && second.entries[0].note == "Mine");
    assert_eq!(changes_since(&library, &second), [""; 0]);
}

#[test]
fn an_accepted_puzzle_takes_nothing_from_its_archive_and_can_be_taken_back() {
    let library = library();
    let (book, originals) = book_and_originals();
    let mine = add(&library, Destination::New("Mine".into()), &originals);
    block_on(library.describe_all(mine, &typed(Detail::Author, "The editor"))).unwrap();
    let pasted = Record::new(book[9], Origin::Text { file: None, line: 7, format: "List".into() });
    let book = block_on(library.add_records(&Destination::New("Week 3".into()), [pasted]));
    let order = CheckOrder { case: None, book: book.unwrap().unwrap().id, originals: vec![mine] };
    let (case, before) = (run(&library, &order), block_on(contents(&library)));

    assert_eq!(block_on(library.archive(case.id, &[0], &Destination::Existing(mine))), Ok(1));
    let accepted = block_on(library.record_at(Home { collection: mine, index: originals.len() }));
    assert_eq!(accepted.unwrap().credits(), ["Mine: Week 3, line 7"]);

    let older = block_on(back_up(&library));
    assert_eq!(block_on(library.take_back(case.id)), Ok(1));
    assert!(block_on(contents(&library)) == before);
    let reopened = block_on(library.case(case.id)).unwrap();
    assert_eq!((reopened.acceptable(), changes_since(&library, &reopened)), (vec![0], vec![]));

    // An older backup returns it to the archive, where it must not become its own original.
    block_on(restore(&library, &older));
    assert_eq!(Overview::of(&run(&library, &order)).copies(), 0);
    assert_eq!(block_on(library.take_back(case.id)), Ok(1));
}

#[test]
fn marks_stay_with_their_puzzles_when_another_is_removed() {
    let library = library();
    let (case, order) = first_run(&library);
    block_on(library.change_case(case.id, &[Change::Note(2, "Third".into())])).unwrap();
    block_on(library.remove(Home { collection: order.book, index: 0 })).unwrap();
    let notes = Vec::from_iter(run(&library, &order).entries.into_iter().map(|entry| entry.note));
    assert_eq!(notes[..3], ["", "Third", ""]);
}

#[test]
fn a_case_knows_of_a_picture_that_was_checked_since_unless_its_digits_changed() {
    let library = library();
    let (case, order) = first_run(&library);
    let home = |index| Home { collection: order.book, index };
    block_on(library.edit_record(home(0), Record::mark_checked)).unwrap();
    let correct = |record: &mut Record| {
        record.set_puzzle(book_and_originals().0[17]);
        record.mark_checked();
    };
    block_on(library.edit_record(home(1), correct)).unwrap();
    let entries = block_on(library.case(case.id)).unwrap().entries;
    let checked =
        entries.iter().map(|entry| entry.suspect.record.origin().picture().unwrap().checked);
    assert_eq!(Vec::from_iter(checked.take(3)), [true, false, false]);
}

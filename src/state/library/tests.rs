use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::Grid;
use samedoku_workers::library::{Destination, Ending, Question, Results, Subject};

use super::form::{find_query, parse_query};
use super::*;

fn stock(library: &mut Library, ids: &[CollectionId], unsaved: Option<String>) -> Vec<Effect> {
    let collection = |&id: &CollectionId| Collection { id, puzzles: 5000, ..Collection::default() };
    let shelf = Shelf { collections: ids.iter().map(collection).collect(), unsaved };
    library.apply(Action::Replied(Line::Watch, Reply::Shelf(shelf)))
}

fn library(ids: &[CollectionId]) -> Library {
    let mut library = Library::default();
    library.apply(Action::Start { cores: 2 });
    stock(&mut library, ids, None);
    library
}

fn puzzle() -> Side {
    let mut side = Side { givens: Grid::EMPTY.with(4, 7), variant: true, ..Side::default() };
    side.details.title = Some("Salt & pepper".into());
    side
}

fn requests(effects: Vec<Effect>) -> Vec<Request> {
    let request = |effect| if let Effect::Ask(_, request) = effect { Some(request) } else { None };
    effects.into_iter().filter_map(request).collect()
}

/// The question of each seat that was set to work.
fn sweeps(effects: Vec<Effect>) -> Vec<Question> {
    let question =
        |request| if let Request::Sweep(asked, _) = request { Some(asked) } else { None };
    requests(effects).into_iter().filter_map(question).collect()
}

fn deliver_page(library: &mut Library) -> Vec<Request> {
    requests(library.apply(Action::Replied(Line::Results, Reply::Results(Results::default()))))
}

fn shown_ending(library: &Library) -> Option<Ending> {
    Some(library.search.as_ref()?.shown.as_ref()?.1)
}

#[test]
fn the_address_holds_the_puzzle_and_a_damaged_one_is_reported() {
    assert_eq!(parse_query(&find_query(&puzzle().into())), Ok(Some(puzzle().into())));
    let mut library = library(&[1]);
    assert_eq!(library.apply(Action::Visit("find=123".into())), []);
    assert!(library.error.unwrap().contains("3 cells instead of 81"));
}

#[test]
fn a_link_waits_for_puzzles_then_looks_everywhere_once() {
    let (mut library, link) = (library(&[]), Action::Visit(find_query(&puzzle().into())));
    assert!(sweeps(library.apply(link.clone())).is_empty() && library.awaits_puzzles());
    let asked = sweeps(stock(&mut library, &[1, 2], None));
    assert_eq!((asked.len(), asked[0].targets.len()), (2, 2));
    assert_eq!(asked[0].subject, Subject::Puzzle(Box::new(puzzle().into())));
    assert_eq!(library.apply(link.clone()), []);

    stock(&mut library, &[1, 2, 3], None);
    assert_eq!(sweeps(library.apply(link))[0].targets.len(), 3);
}

#[test]
fn a_collection_is_looked_for_in_the_other_ticked_ones() {
    let mut library = library(&[1, 2, 3]);
    for edit in [Edit::Mode(Mode::Collection), Edit::ToggleTarget(1)] {
        library.apply(Action::Edit(edit));
    }
    let asked = sweeps(library.apply(Action::Search)).remove(0);
    assert_eq!(asked.collections().map(|named| named.id).collect::<Vec<_>>(), [3, 2]);

    library.apply(Action::Edit(Edit::ToggleTarget(2)));
    assert_eq!(library.apply(Action::Search), []);
    assert_eq!(library.form.lack, Some("Tick a collection to look in."));
}

#[test]
fn a_search_is_finished_only_by_its_last_seat_and_a_fresh_page() {
    let mut library = library(&[1]);
    library.apply(Action::Audit(1));
    library.apply(Action::Ended(Line::Seat(1), None));
    assert_eq!(library.progress(), Some((Stage::Comparing, 50)));
    let passed_on = requests(library.apply(Action::Replied(Line::Seat(0), Reply::Found(vec![9]))));
    assert_eq!(passed_on, [Request::Gather(vec![9])]);
    library.apply(Action::Ended(Line::Seat(0), None));

    assert_eq!(deliver_page(&mut library), [Request::Results(Ending::Finished, 0)]);
    assert_eq!(shown_ending(&library), Some(Ending::Running));
    assert_eq!(deliver_page(&mut library), []);
    assert_eq!(shown_ending(&library), Some(Ending::Finished));
}

#[test]
fn a_cancel_or_a_failed_seat_never_ends_as_finished() {
    for mishap in [Action::CancelSearch, Action::Ended(Line::Seat(1), Some("Broken.".into()))] {
        let mut library = library(&[1]);
        library.apply(Action::Audit(1));
        library.apply(mishap);
        for seat in 0..2 {
            library.apply(Action::Ended(Line::Seat(seat), None));
        }
        assert_eq!(deliver_page(&mut library), [Request::Results(Ending::Stopped, 0)]);
    }
}

#[test]
fn a_deleted_collection_takes_its_results_and_its_dialog_along() {
    let mut library = library(&[1, 2]);
    library.apply(Action::Audit(1));
    library.apply(Action::Open(1));
    stock(&mut library, &[1], None);
    assert!(library.search.is_some() && library.dialog.is_some());
    stock(&mut library, &[], None);
    assert!(library.search.is_none() && library.dialog.is_none());
}

#[test]
fn without_storage_the_keeper_searches_alone() {
    let mut library = library(&[]);
    stock(&mut library, &[1], Some("No storage.".into()));
    assert_eq!(sweeps(library.apply(Action::Audit(1))).len(), 1);
}

#[test]
fn an_import_runs_until_the_keeper_ends_it_and_no_other_cuts_in() {
    let mut library = library(&[]);
    let import = Request::Import(Destination::Apart);
    assert_eq!(requests(library.apply(Action::ChooseFiles(1))), [import]);
    assert_eq!(requests(library.apply(Action::CancelTask)), [Request::CallOff]);
    assert_eq!(library.apply(Action::Begin(Request::Backup)), []);
    library.apply(Action::Ended(Line::Task, Some("Cancelled.".into())));
    assert_eq!(library.error.as_deref(), Some("Cancelled. The library is as it was."));
    assert_eq!(library.task, None);
}

#[test]
fn a_pasted_puzzle_is_looked_for_and_a_pasted_list_is_added() {
    let paste = |ids, count| {
        library(ids).apply(Action::Replied(Line::Paste, Reply::Puzzle(puzzle(), count, Vec::new())))
    };
    assert_eq!(sweeps(paste(&[1], 1)).len(), 2);
    for effects in [paste(&[1], 2), paste(&[], 1)] {
        assert!(matches!(requests(effects)[..], [Request::Import(_)]));
    }
}

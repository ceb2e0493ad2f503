use samedoku_library::case::CheckOrder;
use samedoku_library::search::{Ending, Question, Results, Sought, Subject};
use samedoku_library::{Catalog, Collection, Destination, Home, Id, Stage, Summary};
use samedoku_puzzle::{Detail, Puzzle, Record, Role};
use samedoku_workers::library::{
    CaseRequest, Contents, Imported, Peek, Reply, Request, Undertaking,
};

use super::action::{Action, Channel, Task};
use super::case_state::CaseAction;
use super::form::{FormEdit, Mode};
use super::state::{Effects, LibraryState};
use crate::state::failure::Failure;
use crate::state::route::Route;
use crate::state::store::{Effect, Store};

fn arrive(state: &mut LibraryState, address: &str) -> Effects {
    state.apply(LibraryState::arrival(Route::parse(address)).unwrap())
}

fn hear(
    state: &mut LibraryState,
    collections: Vec<Collection>,
    unsaved: Option<String>,
) -> Effects {
    let catalog = Catalog { collections, ..Catalog::default() };
    state.apply(Action::Replied(Channel::Watch, Reply::Contents(Contents { catalog, unsaved })))
}

fn collection(id: Id) -> Collection {
    Collection { id, puzzles: 5000, ..Collection::default() }
}

fn stock(state: &mut LibraryState, ids: &[Id]) -> Effects {
    hear(state, ids.iter().copied().map(collection).collect(), None)
}

fn library(ids: &[Id]) -> LibraryState {
    let mut state = LibraryState::default();
    arrive(&mut state, "#/library");
    state.apply(Action::CoresCounted(2));
    stock(&mut state, ids);
    state
}

fn puzzle() -> Record {
    let mut record = Record::from(Puzzle::default().with_given(4, 7));
    record.details_mut().set(Detail::Title, "Salt & pepper");
    record
}

fn requests(effects: Effects) -> Vec<Request> {
    let request = |effect| match effect {
        Effect::Task(Task::Ask(_, request, _)) => Some(request),
        _ => None,
    };
    effects.into_iter().filter_map(request).collect()
}

/// The question of each shard that was set to work.
fn sweeps(effects: Effects) -> Vec<Question> {
    let question =
        |request| if let Request::Sweep(asked, _) = request { Some(asked) } else { None };
    requests(effects).into_iter().filter_map(question).collect()
}

fn address(effects: &Effects) -> String {
    let address = |effect: &_| match effect {
        Effect::<Task>::Address(route, _) => Some(route.to_string()),
        _ => None,
    };
    effects.iter().find_map(address).unwrap()
}

fn deliver_page(state: &mut LibraryState, is_flooded: bool) -> Vec<Request> {
    let results = Results { is_flooded, ..Results::default() };
    requests(state.apply(Action::Replied(Channel::Results, Reply::Results(results))))
}

#[test]
fn a_damaged_link_is_reported_until_the_next_arrival() {
    let mut state = library(&[1]);
    arrive(&mut state, "#/library?find=12x");
    assert!(state.messages.error.as_ref().unwrap().contains("damaged"));
    arrive(&mut state, "#/library");
    assert_eq!(state.messages.error, None);
}

#[test]
fn a_failure_behind_another_page_is_reported_at_whichever_view_the_user_returns_to() {
    let mut state = library(&[1]);
    arrive(&mut state, "#/library?view=check");
    state.apply(Action::Case(CaseAction::CheckSample));
    state.apply(Action::Left);
    state.apply(Action::Ended(Channel::Check, Some(Failure::Other("Broken.".into()))));
    let after_reload = reloaded(&state, "#/library");
    arrive(&mut state, "#/library?audit=1");
    assert!(state.messages.error.as_ref().unwrap().ends_with("Broken."));
    assert_eq!(after_reload.messages.error, state.messages.error);
    assert_eq!(reloaded(&state, "#/library").messages.error, None);
}

#[test]
fn a_puzzle_that_is_pasted_before_the_library_has_opened_is_looked_for_and_not_added() {
    let mut state = LibraryState::default();
    arrive(&mut state, "#/library");
    state.apply(Action::Pasted(None, "A puzzle".into()));
    let peek = Peek { record: puzzle(), count: 1, skipped: None };
    state.apply(Action::Replied(Channel::LoosePaste, Reply::Peek(peek)));
    assert_eq!(state.work, None);
    assert_eq!(sweeps(stock(&mut state, &[1])).len(), 1);
}

#[test]
fn overlaps_show_progress_only_while_they_are_being_counted() {
    let mut state = library(&[1, 2]);
    arrive(&mut state, "#/library?view=overlaps");
    assert!(state.overlaps_progress.is_some());
    state.apply(Action::Ended(Channel::Overlaps, Some(Failure::NotLoaded)));
    assert_eq!(state.overlaps_progress, None);
}

#[test]
fn a_link_waits_for_puzzles_then_looks_everywhere_once() {
    let mut state = library(&[]);
    let effects = arrive(&mut state, &Route::find(&puzzle(), Role::Suspect).to_string());
    let written = address(&effects);
    assert!(sweeps(effects).is_empty() && state.awaits_puzzles());
    let asked = sweeps(stock(&mut state, &[1, 2]));
    assert_eq!((asked.len(), asked[0].targets.len()), (2, 2));
    assert_eq!(asked[0].subject, Subject::Puzzle(Box::new(puzzle().into())));
    assert_eq!(sweeps(arrive(&mut state, &written)), []);
}

#[test]
fn the_address_alone_asks_any_search_again() {
    let sought = Sought { home: Some(Home { collection: 2, index: 9 }), ..puzzle().into() };
    for (action, mode) in [
        (Action::Find(sought.into()), Mode::Puzzle),
        (Action::Audit(2), Mode::Audit),
        (Action::Audit(2), Mode::Collection),
    ] {
        let mut state = library(&[1, 2, 3]);
        state.apply(action);
        for edit in [
            FormEdit::Mode(mode),
            FormEdit::ToggleTarget(1),
            FormEdit::Within(7),
            FormEdit::ToggleSolutions,
        ] {
            state.apply(Action::EditForm(edit));
        }
        let (effects, mut other_tab) = (state.apply(Action::Search), library(&[1, 2, 3]));
        let asked_again = sweeps(arrive(&mut other_tab, &address(&effects)));
        assert_eq!((asked_again.len(), asked_again), (2, sweeps(effects)));
        assert_eq!((other_tab.form.mode, other_tab.form.criteria.within), (mode, 7));
    }
}

#[test]
fn a_collection_is_looked_for_in_the_other_ticked_ones_and_stays_chosen() {
    let mut state = library(&[1, 2, 3]);
    for edit in [FormEdit::Mode(Mode::Collection), FormEdit::ToggleTarget(1)] {
        state.apply(Action::EditForm(edit));
    }
    stock(&mut state, &[1, 2, 3, 4]);
    let asked = sweeps(state.apply(Action::Search)).remove(0);
    assert_eq!(
        (asked.subject, asked.targets),
        (Subject::Collection(collection(3)), vec![collection(2), collection(4)])
    );

    for id in [2, 4] {
        state.apply(Action::EditForm(FormEdit::ToggleTarget(id)));
    }
    assert_eq!(state.apply(Action::Search), []);
    assert_eq!(state.form.lack, Some("Tick a collection to look in."));
}

#[test]
fn a_search_is_finished_only_by_its_last_shard_and_a_fresh_page() {
    let mut state = library(&[1]);
    state.apply(Action::Audit(1));
    state.apply(Action::Ended(Channel::Shard(1), None));
    assert_eq!(state.progress(), Some((Stage::Comparing, 50)));
    state.apply(Action::Ended(Channel::Shard(0), None));
    assert_eq!(deliver_page(&mut state, false), [Request::Results(Ending::Finished, 0)]);
    assert_eq!(deliver_page(&mut state, false), []);
}

#[test]
fn a_cancel_or_a_failed_shard_never_ends_as_finished() {
    let failure = Some(Failure::Other("Broken.".into()));
    for mishap in [Action::CancelSearch, Action::Ended(Channel::Shard(1), failure)] {
        let mut state = library(&[1]);
        state.apply(Action::Audit(1));
        state.apply(mishap);
        for shard in 0..2 {
            state.apply(Action::Ended(Channel::Shard(shard), None));
        }
        assert_eq!(deliver_page(&mut state, false), [Request::Results(Ending::Stopped, 0)]);
    }
}

#[test]
fn a_flooded_audit_starts_again_by_families() {
    let mut state = library(&[1]);
    state.apply(Action::Audit(1));
    let asked = deliver_page(&mut state, true);
    assert!(matches!(
        asked[..],
        [Request::Begin(_), Request::AuditByFamilies(_), Request::Results(..)]
    ));
    state.apply(Action::Ended(Channel::Shard(0), None));
    assert_eq!(deliver_page(&mut state, false), [Request::Results(Ending::Finished, 0)]);
}

#[test]
fn results_follow_a_rename_new_puzzles_and_a_deletion() {
    let mut state = library(&[1, 2]);
    state.apply(Action::Audit(1));
    state.apply(Action::Open(1));
    deliver_page(&mut state, false);
    let renamed =
        requests(hear(&mut state, vec![Collection { name: "New".into(), ..collection(1) }], None));
    assert!(matches!(renamed[..], [Request::Browse(..), Request::Results(..)]));
    let grown = sweeps(hear(&mut state, vec![Collection { puzzles: 5001, ..collection(1) }], None));
    assert_eq!(grown[0].targets[0].puzzles, 5001);
    stock(&mut state, &[]);
    assert!(state.search.is_none() && state.dialog.is_none());
}

#[test]
fn without_storage_the_first_worker_searches_alone() {
    let mut state = library(&[]);
    hear(&mut state, vec![collection(1)], Some("No storage.".into()));
    assert_eq!(sweeps(state.apply(Action::Audit(1))).len(), 1);
}

#[test]
fn an_import_runs_until_its_worker_ends_it_and_no_other_cuts_in() {
    let mut state = library(&[]);
    assert_eq!(requests(state.apply(Action::AddSample)), [Request::AddSample]);
    assert_eq!(requests(state.apply(Action::CancelWork)), [Request::CallOff(Undertaking::Work)]);
    assert_eq!(state.apply(Action::Download(Request::Backup)), []);
    state.apply(Action::Ended(Channel::Work, Some(Failure::Other("Cancelled.".into()))));
    assert_eq!(state.messages.error.as_deref(), Some("Cancelled. The library is as it was."));
    assert_eq!(state.work, None);
}

#[test]
fn the_paste_box_keeps_only_what_was_skipped_and_aims_at_the_same_collection() {
    let mut state = library(&[1]);
    for action in
        [Action::OpenPasteBox(None), Action::PasteTyped("good\nbad".into()), Action::AddPaste]
    {
        state.apply(action);
    }
    let summary = Summary { collections: vec![1], ..Summary::default() };
    state.apply(Action::Replied(
        Channel::Work,
        Reply::Imported(Imported { leftover: "bad".into(), ..summary.into() }),
    ));
    state.apply(Action::OpenPasteBox(None));
    assert_eq!((&*state.paste_box.text, state.paste_destination()), ("bad", Some(1)));
}

#[test]
fn a_pasted_puzzle_is_looked_for_and_a_pasted_list_is_added() {
    let paste = |ids, count| {
        let peek = Peek { record: puzzle(), count, skipped: None };
        let mut state = library(ids);
        state.apply(Action::Pasted(None, "Some puzzles".into()));
        state.apply(Action::Replied(Channel::LoosePaste, Reply::Peek(peek)))
    };
    assert_eq!(sweeps(paste(&[1], 1)).len(), 2);
    for effects in [paste(&[1], 2), paste(&[], 1)] {
        assert!(matches!(requests(effects)[..], [Request::Paste(..)]));
    }
}

/// Ends the import under way, which has added to collection `id`.
fn end_import(state: &mut LibraryState, id: Id, leftover: &str) -> Vec<Request> {
    let summary = Summary { collections: vec![id], ..Summary::default() };
    let imported = Imported { leftover: leftover.into(), ..summary.into() };
    state.apply(Action::Replied(Channel::Work, Reply::Imported(imported)));
    requests(state.apply(Action::Ended(Channel::Work, None)))
}

#[test]
fn a_mended_paste_joins_its_book_and_a_replaced_book_is_no_original() {
    let mut state = library(&[1, 2, 3]);
    arrive(&mut state, "#/library?view=check");
    state.apply(Action::Pasted(None, "good\nbad".into()));
    end_import(&mut state, 2, "bad");
    state.apply(Action::Case(CaseAction::PasteTyped(Role::Suspect, "mended".into())));
    assert_eq!(
        requests(state.apply(Action::Case(CaseAction::AddPaste(Role::Suspect)))),
        [Request::Paste(Destination::Existing(2), "mended".into())]
    );
    end_import(&mut state, 2, "");
    state.apply(Action::Case(CaseAction::ChooseBook(Some(3))));
    assert_eq!([1, 2, 3].map(|id| state.is_original(id)), [true, false, false]);
}

#[test]
fn a_check_takes_in_typed_originals_beside_the_ticked_ones() {
    let mut state = library(&[1, 2]);
    arrive(&mut state, "#/library?view=check");
    state.apply(Action::Case(CaseAction::ChooseBook(Some(2))));
    state.apply(Action::Case(CaseAction::PasteTyped(Role::Original, "good\nbad".into())));
    let asked = requests(state.apply(Action::Case(CaseAction::Check)));
    assert!(matches!(asked[..], [Request::Paste(..)]));
    stock(&mut state, &[1, 2, 3]);
    let order = CheckOrder { case: None, book: 2, originals: vec![1, 3] };
    assert_eq!(end_import(&mut state, 3, "bad"), [Request::Case(CaseRequest::Check(order))]);
}

fn reloaded(state: &LibraryState, address: &str) -> LibraryState {
    let mut kept = state.clone();
    kept.prepare_for_reload();
    let mut state = postcard::from_bytes(&postcard::to_allocvec(&kept).unwrap()).unwrap();
    arrive(&mut state, address);
    state
}

#[test]
fn a_check_that_a_reload_cuts_off_before_it_is_saved_runs_again() {
    let mut state = library(&[1, 2]);
    arrive(&mut state, "#/library?view=check");
    state.apply(Action::Case(CaseAction::ChooseBook(Some(2))));
    let [check] = &requests(state.apply(Action::Case(CaseAction::Check)))[..] else { panic!() };
    let mut state = reloaded(&state, "#/library?view=check");
    assert!(requests(stock(&mut state, &[1, 2])).contains(check));
}

#[test]
fn a_reload_says_once_that_it_has_cut_off_an_import() {
    let mut state = library(&[]);
    state.apply(Action::AddSample);
    let state = reloaded(&state, "#/library");
    assert!(state.messages.remark.as_ref().unwrap().contains("during an import"));
    assert_eq!(reloaded(&state, "#/library").messages.remark, None);
}

use samedoku_library::case::CheckOrder;
use samedoku_library::import::Leftover;
use samedoku_library::search::{Ending, Question, Results, Sought, Subject};
use samedoku_library::{Catalog, Collection, Destination, Home, Id, Stage, Summary};
use samedoku_puzzle::{Detail, Puzzle, Record, Role};
use samedoku_workers::library::{
    Browse, CallOff, Contents, Download, FirstPuzzle, Import, Imported, Reply, ResultsPage,
    RunCheck, ShardWork,
};
use samedoku_workers::{Job, message};
use serde::Serialize;

use super::task::News;
use super::*;
use crate::state::failure::Failure;

impl LibraryState {
    fn act(&mut self, action: impl Into<Action>) -> Effects {
        self.apply(action.into())
    }

    /// Has the worker give a value for the first job that was asked for on this channel.
    fn answer(&mut self, asked: &Effects, channel: Channel, value: impl Serialize) -> Effects {
        let call = calls(asked).find(|call| call.channel == channel).unwrap();
        self.apply((call.on_reply)(&message::encode(&Reply::Value(value))))
    }

    fn error(&self) -> Option<String> {
        self.shared.messages.error.as_ref().map(ToString::to_string)
    }
}

fn arrive(state: &mut LibraryState, address: &str) -> Effects {
    state.apply(LibraryState::arrival(Route::parse(address)).unwrap())
}

fn hear(
    state: &mut LibraryState,
    collections: Vec<Collection>,
    unsaved: Option<String>,
) -> Effects {
    let catalog = Catalog { collections, ..Catalog::default() };
    state.apply(Action::Changed(Contents { catalog, unsaved }))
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
    state.act(SearchAction::CoresCounted(2));
    stock(&mut state, ids);
    state
}

fn puzzle() -> Record {
    let mut record = Record::from(Puzzle::default().with_given(4, 7));
    record.details_mut().set(Detail::Title, "Salt & pepper");
    record
}

fn calls(effects: &Effects) -> impl Iterator<Item = &Call> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Task(Task::Call(call)) = it { Some(call) } else { None })
}

fn jobs<J: Job>(effects: &Effects) -> Vec<J> {
    calls(effects)
        .filter(|call| call.name == J::NAME)
        .map(|call| message::decode(&call.job).unwrap())
        .collect()
}

/// The question of each worker that was set to search.
fn sweeps(effects: Effects) -> Vec<Question> {
    let question = |work| match work {
        ShardWork::Sweep(asked, ..) | ShardWork::ByEveryTest(asked) => Some(asked),
        _ => None,
    };
    jobs(&effects).into_iter().filter_map(question).collect()
}

fn address(effects: &Effects) -> String {
    let address = |effect: &_| match effect {
        Effect::<Task>::Address(route, _) => Some(route.to_string()),
        _ => None,
    };
    effects.iter().find_map(address).unwrap()
}

/// Gives the pages that are asked for next.
fn deliver_page(state: &mut LibraryState) -> Vec<ResultsPage> {
    state.act(SearchAction::Results(News::Value(Results::default())));
    jobs(&state.act(SearchAction::Results(News::Ended(None))))
}

fn end_of_shard(number: usize, failure: Option<Failure>) -> SearchAction {
    SearchAction::Shard(number, News::Ended(failure))
}

#[test]
fn a_damaged_link_is_reported_until_the_next_arrival() {
    let mut state = library(&[1]);
    arrive(&mut state, "#/library?find=12x");
    assert!(state.error().unwrap().contains("damaged"));
    arrive(&mut state, "#/library");
    assert_eq!(state.error(), None);
}

#[test]
fn a_failure_behind_another_page_is_reported_at_whichever_view_the_user_returns_to() {
    let mut state = library(&[1]);
    arrive(&mut state, "#/check");
    state.act(CheckAction::Begin(None));
    state.act(SharedAction::Left);
    state.act(CheckAction::Running(News::Ended(Some(Failure::Other("Broken.".into())))));
    let after_reload = reloaded(&state, "#/library");
    arrive(&mut state, "#/library?audit=1");
    assert!(state.error().unwrap().ends_with("Broken."));
    assert_eq!(after_reload.error(), state.error());
    assert_eq!(reloaded(&state, "#/library").error(), None);
}

#[test]
fn a_puzzle_that_is_pasted_before_the_library_has_opened_is_looked_for_and_not_added() {
    let mut state = LibraryState::default();
    arrive(&mut state, "#/library");
    let asked = state.act(Action::Pasted(None, "A puzzle".into()));
    let peek = FirstPuzzle { record: puzzle(), count: 1, skipped: None };
    state.answer(&asked, Channel::LoosePaste, peek);
    assert_eq!(state.shared.work, None);
    assert_eq!(sweeps(stock(&mut state, &[1])).len(), 1);
}

#[test]
fn overlaps_show_progress_only_while_they_are_being_counted() {
    let mut state = library(&[1, 2]);
    arrive(&mut state, "#/library?view=overlaps");
    assert!(state.collections.overlaps_progress.is_some());
    state.act(CollectionsAction::Counting(News::Ended(Some(Failure::NotLoaded))));
    assert_eq!(state.collections.overlaps_progress, None);
}

#[test]
fn a_link_waits_for_puzzles_then_looks_everywhere_once() {
    let mut state = library(&[]);
    let effects = arrive(&mut state, &Route::find(&puzzle(), Role::Suspect).to_string());
    let written = address(&effects);
    assert!(sweeps(effects).is_empty() && state.search.awaits_puzzles());
    let asked = sweeps(stock(&mut state, &[1, 2]));
    assert_eq!((asked.len(), asked[0].targets.len(), asked[0].criteria), (1, 2, None));
    assert_eq!(asked[0].subject, Subject::Puzzle(Box::new(puzzle().into())));
    assert_eq!(sweeps(arrive(&mut state, &written)), []);
}

#[test]
fn the_address_alone_asks_any_search_again() {
    let sought = Sought { home: Some(Home { collection: 2, index: 9 }), ..puzzle().into() };
    for (action, mode) in [
        (SearchAction::Find(sought.into()), Mode::Puzzle),
        (SearchAction::Audit(2), Mode::Audit),
        (SearchAction::Audit(2), Mode::Collection),
    ] {
        let mut state = library(&[1, 2, 3]);
        state.act(action);
        for edit in [
            FormEdit::Mode(mode),
            FormEdit::ToggleTarget(1),
            FormEdit::ToggleDistance,
            FormEdit::Within(7),
            FormEdit::ToggleSolutions,
        ] {
            state.act(SearchAction::Edit(edit));
        }
        let (effects, mut other_tab) = (state.act(SearchAction::Submit), library(&[1, 2, 3]));
        let asked_again = sweeps(arrive(&mut other_tab, &address(&effects)));
        assert_eq!((asked_again.len(), asked_again), (2, sweeps(effects)));
        assert_eq!((other_tab.search.form.mode, other_tab.search.form.criteria.within), (mode, 7));
    }
}

#[test]
fn a_collection_is_looked_for_in_the_other_ticked_ones_and_stays_chosen() {
    let mut state = library(&[1, 2, 3]);
    for edit in [FormEdit::Mode(Mode::Collection), FormEdit::ToggleTarget(1)] {
        state.act(SearchAction::Edit(edit));
    }
    stock(&mut state, &[1, 2, 3, 4]);
    let asked = sweeps(state.act(SearchAction::Submit)).remove(0);
    assert_eq!(
        (asked.subject, asked.targets),
        (Subject::Collection(collection(3).into()), vec![collection(2), collection(4)])
    );

    for id in [2, 4] {
        state.act(SearchAction::Edit(FormEdit::ToggleTarget(id)));
    }
    assert!(state.act(SearchAction::Submit).is_empty());
    assert_eq!(state.search.form.lack, Some("Tick a collection to look in."));
}

#[test]
fn a_search_is_finished_only_by_its_last_shard_and_a_fresh_page() {
    let mut state = library(&[1]);
    state.act(SearchAction::Audit(1));
    state.act(end_of_shard(1, None));
    assert_eq!(state.search.progress(), Some((Stage::Comparing, 50)));
    state.act(end_of_shard(0, None));
    assert_eq!(deliver_page(&mut state), [ResultsPage(Ending::Finished, 0)]);
    assert_eq!(deliver_page(&mut state), []);
}

#[test]
fn a_cancel_or_a_failed_shard_never_ends_as_finished() {
    let failure = Some(Failure::Other("Broken.".into()));
    for mishap in [SearchAction::Cancel, end_of_shard(1, failure)] {
        let mut state = library(&[1]);
        state.act(SearchAction::Audit(1));
        state.act(mishap);
        for shard in 0..2 {
            state.act(end_of_shard(shard, None));
        }
        assert_eq!(deliver_page(&mut state), [ResultsPage(Ending::Stopped, 0)]);
    }
}

#[test]
fn a_flooded_audit_starts_again_by_families() {
    let mut state = library(&[1]);
    state.act(SearchAction::Audit(1));
    let flooded = Results { is_flooded: true, ..Results::default() };
    let asked = state.act(SearchAction::Results(News::Value(flooded)));
    assert!(matches!(jobs(&asked)[..], [ShardWork::ByFamilies(..)]));
    state.act(end_of_shard(0, None));
    assert_eq!(deliver_page(&mut state), [ResultsPage(Ending::Finished, 0)]);
}

#[test]
fn results_follow_a_rename_new_puzzles_and_a_deletion() {
    let mut state = library(&[1, 2]);
    state.act(SearchAction::Audit(1));
    state.act(CollectionsAction::Open(1));
    deliver_page(&mut state);
    let renamed = hear(&mut state, vec![Collection { name: "New".into(), ..collection(1) }], None);
    assert_eq!((jobs::<Browse>(&renamed).len(), jobs::<ResultsPage>(&renamed).len()), (1, 1));
    let grown = sweeps(hear(&mut state, vec![Collection { puzzles: 5001, ..collection(1) }], None));
    assert_eq!(grown[0].targets[0].puzzles, 5001);
    stock(&mut state, &[]);
    assert!(state.search.run().is_none() && state.shared.dialog.is_none());
}

#[test]
fn without_storage_the_first_worker_searches_alone() {
    let mut state = library(&[]);
    hear(&mut state, vec![collection(1)], Some("No storage.".into()));
    assert_eq!(sweeps(state.act(SearchAction::Audit(1))).len(), 1);
}

#[test]
fn an_import_runs_until_its_worker_ends_it_and_no_other_cuts_in() {
    let mut state = library(&[]);
    assert_eq!(jobs::<Import>(&state.act(CollectionsAction::AddSample)), [Import::Sample]);
    assert_eq!(jobs::<CallOff>(&state.act(SharedAction::CancelWork)), [CallOff::Work]);
    assert!(state.act(SharedAction::Download(Download::Backup)).is_empty());
    state.act(SharedAction::Importing(News::Ended(Some(Failure::Other("Cancelled.".into())))));
    assert_eq!(state.error().as_deref(), Some("Cancelled. The library is as it was."));
    assert_eq!(state.shared.work, None);
}

#[test]
fn the_paste_box_keeps_only_what_was_skipped_and_aims_at_the_same_collection() {
    let mut state = library(&[1]);
    state.act(CollectionsAction::OpenPasteBox(None));
    state.act(CollectionsAction::PasteTyped("good\nbad".into()));
    let asked = state.act(CollectionsAction::AddPaste);
    end_import(&mut state, &asked, 1, "bad");
    state.act(CollectionsAction::OpenPasteBox(None));
    let paste_box = &state.collections.paste_box;
    assert_eq!((&*paste_box.text, paste_box.existing(&state.shared)), ("bad", Some(1)));
}

#[test]
fn a_pasted_puzzle_is_looked_for_and_a_pasted_list_is_added() {
    let paste = |ids, count| {
        let peek = FirstPuzzle { record: puzzle(), count, skipped: None };
        let mut state = library(ids);
        let asked = state.act(Action::Pasted(None, "Some puzzles".into()));
        state.answer(&asked, Channel::LoosePaste, peek)
    };
    assert_eq!(sweeps(paste(&[1], 1)).len(), 1);
    for effects in [paste(&[1], 2), paste(&[], 1)] {
        assert!(matches!(jobs(&effects)[..], [Import::Paste(..)]));
    }
}

/// Ends the import that was `asked` for, which has added to collection `id`.
fn end_import(state: &mut LibraryState, asked: &Effects, id: Id, leftover: &str) -> Effects {
    let summary = Summary { collections: vec![id], ..Summary::default() };
    let leftover = Leftover { text: leftover.into(), added: Vec::new() };
    state.answer(asked, Channel::Work, Imported { leftover, ..summary.into() })
}

#[test]
fn a_pasted_book_is_a_draft_that_a_mended_paste_joins() {
    let mut state = library(&[1]);
    arrive(&mut state, "#/check");
    let asked = state.act(Action::Pasted(None, "good\nbad".into()));
    assert!(matches!(jobs(&asked)[..], [Import::Paste(Destination::Draft(_), ..)]));
    let catalog = Catalog {
        collections: vec![collection(1)],
        drafts: vec![collection(2)],
        ..Catalog::default()
    };
    state.act(Action::Changed(Contents { catalog, unsaved: None }));
    end_import(&mut state, &asked, 2, "bad");
    state.act(FormAction::PasteTyped(Role::Suspect, "mended".into()));
    let asked = state.act(FormAction::AddPaste(Role::Suspect, None));
    assert_eq!(
        jobs::<Import>(&asked),
        [Import::Paste(Destination::Existing(2), "mended".into(), Vec::new())]
    );
}

#[test]
fn the_librarys_addresses_of_a_check_lead_to_its_own_page() {
    for (old, new) in [("#/library?view=check", "#/check"), ("#/library?case=7", "#/check?case=7")]
    {
        assert_eq!(address(&arrive(&mut library(&[1]), old)), new);
    }
}

#[test]
fn a_check_takes_in_typed_originals_beside_the_ticked_ones() {
    let mut state = library(&[1, 2]);
    arrive(&mut state, "#/check");
    state.act(FormAction::ChooseBook(Some(2)));
    state.act(FormAction::PasteTyped(Role::Original, "good\nbad".into()));
    let asked = state.act(FormAction::Submit);
    stock(&mut state, &[1, 2, 3]);
    let order = CheckOrder { case: None, book: 2, originals: vec![1, 3] };
    assert_eq!(
        jobs::<RunCheck>(&end_import(&mut state, &asked, 3, "bad")),
        [RunCheck(Some(order))]
    );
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
    arrive(&mut state, "#/check");
    state.act(FormAction::ChooseBook(Some(2)));
    let check = jobs::<RunCheck>(&state.act(FormAction::Submit));
    let mut state = reloaded(&state, "#/check");
    assert_eq!((check.len(), jobs(&stock(&mut state, &[1, 2]))), (1, check));
}

#[test]
fn a_reload_says_once_that_it_has_cut_off_an_import() {
    let mut state = library(&[]);
    state.act(CollectionsAction::AddSample);
    let state = reloaded(&state, "#/library");
    assert!(
        state.shared.messages.remark.as_ref().unwrap().to_string().contains("during an import")
    );
    assert_eq!(reloaded(&state, "#/library").shared.messages.remark, None);
}

#[test]
fn a_new_collection_starts_the_search_again() {
    let mut state = library(&[1]);
    arrive(&mut state, &Route::find(&puzzle(), Role::Suspect).to_string());
    assert_eq!(sweeps(stock(&mut state, &[1, 2]))[0].targets.len(), 2);
}

#[test]
fn the_list_of_an_overlap_narrows_no_later_search() {
    let mut state = library(&[1, 2, 3]);
    let listed = sweeps(arrive(&mut state, &common_puzzles_route(2, 1).to_string()));
    assert_eq!((listed[0].targets.len(), listed[0].criteria.unwrap().within), (1, 0));
    state.act(SearchAction::Edit(FormEdit::Mode(Mode::Collection)));
    let later = sweeps(state.act(SearchAction::Submit));
    assert_eq!((later[0].targets.len(), later[0].criteria), (2, None));
}

#[test]
fn finished_work_is_filed_once_and_only_where_the_storage_may_go() {
    for is_persistent in [false, true] {
        let mut state = library(&[1]);
        state.act(SharedAction::Persistent(is_persistent));
        assert_eq!(jobs::<Download>(&state.act(FilingAction::TimeUp)), []);
        state.act(FilingAction::Worked);
        let mut state = reloaded(&state, "#/library");
        state.act(SharedAction::Persistent(is_persistent));
        stock(&mut state, &[1]);
        let files = [(); 2].map(|()| jobs::<Download>(&state.act(FilingAction::TimeUp)).len());
        assert_eq!(files, [usize::from(!is_persistent), 0]);
    }
}

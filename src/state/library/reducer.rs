//! Hands each action to the part of the state that deals with it.

use std::rc::Rc;

use samedoku_library::search::Ending;
use samedoku_library::{Collection, Stage};
use samedoku_puzzle::{Both, Role};
use samedoku_workers::library::{Change, Contents, Reply, Request};

use super::action::{Action, Channel, Landing, Task};
use super::route::{LibraryRoute, View, Wanted};
use super::state::{AfterImport, Dialog, Effects, LibraryState, Messages, ask, cancel, focus};
use crate::state::failure::Failure;
use crate::state::route::{Page, Route};
use crate::state::store::{Effect, Store};

const IMPORT_CUT_OFF: &str = "The page was reloaded during an import. That is saved whole or not at \
    all, so add the puzzles again if you do not see them.";
const FILES_DROPPED: &str =
    "The page was reloaded before your files were added. Choose them again.";
const TEXT_DROPPED: &str =
    "Your pasted text was too long to keep through a reload. Paste it again.";

impl Store for LibraryState {
    const PAGE: Page = Page::Library;
    type Action = Action;
    type Task = Task;

    fn arrival(route: Route) -> Option<Action> {
        let Route::Library(query) = route else { return None };
        Some(Action::Arrived(LibraryRoute::read(&query)))
    }

    fn apply(&mut self, action: Action) -> Effects {
        match action {
            Action::Arrived(route) => return self.arrive(route),
            Action::Left => (self.is_hidden, self.messages.error) = (true, None),
            Action::Retry => return self.watch(),
            Action::CoresCounted(cores) => self.cores = cores,
            Action::Persistent(is_persistent) => self.is_persistent = is_persistent,
            Action::DraggedOver(is_over) => self.is_dragged_over = is_over,
            Action::DismissMessages => {
                self.messages = Messages::default();
                return vec![focus(if self.dialog.is_some() {
                    Landing::Tools
                } else {
                    Landing::Page
                })];
            }
            Action::CloseDialog => (self.dialog, self.messages.remark) = (None, None),

            Action::FilesDropped(side, files) => return self.place_dropped_files(side, files),
            Action::FilesChosen(files) => return self.choose_files(files),
            Action::NameTyped(name) => self.type_name(name),
            Action::AddFiles(target) => return self.add_files(target),
            Action::BackupsChosen(files) => {
                return self.begin_import(Request::Restore, files, AfterImport::Nothing);
            }
            Action::AddSample => return self.add_sample(),
            Action::OpenPasteBox(destination) => return self.open_paste_box(destination),
            Action::PasteTyped(text) => self.paste_box.text = text,
            Action::PasteDestination(destination) => self.paste_box.destination = destination,
            Action::AddPaste => return self.add_paste(),
            Action::Pasted(side, text) if self.is_choosing_book() => {
                return self.add_paste_to_check(side.unwrap_or(Role::Suspect), Some(text));
            }
            Action::Pasted(_, text) => return self.read_loose_paste(text),
            Action::PicturesPasted(side, files) if self.is_choosing_book() => {
                return self.add_files_to_check(side.unwrap_or(Role::Suspect), files);
            }
            Action::PicturesPasted(_, files) => return self.place_pasted_pictures(files),
            Action::Download(request) => return self.begin_export(request),
            Action::CancelWork => return self.cancel_work(),

            Action::Open(id) => return self.open(id),
            Action::Filter(filter) => return self.select(|selection| *selection = filter),
            Action::TurnListing(first) => return self.turn_listing(first),
            Action::EditName => return self.edit_name().unwrap_or_default(),
            Action::EditCollectionDetails => {
                return self.edit_collection_details().unwrap_or_default();
            }
            Action::EditPuzzle(home) => return self.edit_puzzle(home).unwrap_or_default(),
            Action::DetailTyped(detail, text) => self.type_detail(detail, text),
            Action::SaveEdit => return self.save_edit().unwrap_or_default(),
            Action::CancelEdit => return self.end_edit().unwrap_or_default(),
            Action::Review(placed) => return self.review(Some(*placed)),
            Action::ReviewNext(id, from) => {
                return vec![ask(Channel::Review, Request::NextDoubtful(id, from))];
            }
            Action::Corrected(record) => return self.correct(record).unwrap_or_default(),
            Action::Own(ids, ownership) => {
                return ids
                    .into_iter()
                    .flat_map(|id| self.change(id, Change::Own(id, ownership)))
                    .collect();
            }
            Action::ForgetGaps(id) => return self.change(id, Change::ForgetGaps(id)),
            Action::Delete(id) => return self.delete(id),
            Action::Recover(id) => return self.change_deleted(id, Change::Recover(id)),
            Action::DeleteForGood(id) => return self.change_deleted(id, Change::DeleteForGood(id)),

            Action::EditForm(edit) => {
                let contents = self.contents.clone().unwrap_or_default();
                self.form.edit(edit, &contents.catalog.collections);
            }
            Action::PuzzleTyped(text) => return self.read_puzzle(Some(text), Vec::new()),
            Action::PuzzleFileChosen(files) => return self.read_puzzle(None, files),
            Action::Find(sought) => return self.look_everywhere(Wanted::Puzzle(sought)),
            Action::Audit(id) => return self.look_everywhere(Wanted::Audit(id)),
            Action::Search => return self.submit(),
            Action::CancelSearch => {
                let mut effects = self.end_search(Ending::Stopped);
                effects.push(focus(Landing::Results));
                return effects;
            }
            Action::TurnResults(first) => return self.turn_results(first),
            Action::MatchOpened(position) => {
                self.search.iter_mut().for_each(|search| search.opened = Some(position));
            }

            Action::Case(action) => return self.act_on_cases(action).unwrap_or_default(),

            Action::Replied(channel, reply) => return self.hear(channel, reply),
            Action::Ended(channel, failure) => return self.end(channel, failure),
        }
        Vec::new()
    }

    fn is_outdated(action: &Action, task: &Task) -> bool {
        let (Action::Replied(channel, _) | Action::Ended(channel, _)) = action else {
            return false;
        };
        match task {
            Task::Ask(ended, ..) | Task::Cancel(ended) => ended == channel,
            Task::KeepWorkers(_) => matches!(channel, Channel::Shard(_)),
            _ => false,
        }
    }

    fn prepare_for_reload(&mut self) {
        let has_files = self.dialog.take_if(|it| matches!(it, Dialog::Files { .. })).is_some();
        let is_importing = self.work.as_ref().is_some_and(|work| work.import.is_some());
        let remark = is_importing.then_some(IMPORT_CUT_OFF).or(has_files.then_some(FILES_DROPPED));
        let error = self.messages.error.take().filter(|_| self.is_hidden);
        self.messages = Messages { error, remark: remark.map(Into::into), ..Messages::default() };
    }

    fn lighten(&mut self) -> bool {
        let Both { original, suspect } = &mut self.cases.form.pastes;
        let texts = [&mut self.form.text, &mut self.paste_box.text, original, suspect];
        let longest = texts.into_iter().filter(|it| !it.is_empty()).max_by_key(|it| it.len());
        let has_dropped = longest.map(String::clear).is_some();
        if has_dropped {
            self.messages.remark = Some(TEXT_DROPPED.into());
        }
        has_dropped
    }
}

impl LibraryState {
    fn arrive(&mut self, route: LibraryRoute) -> Effects {
        let was_hidden = std::mem::take(&mut self.is_hidden);
        let mut error = self.messages.error.take().filter(|_| was_hidden);
        let mut effects = self.watch();
        let view = if let LibraryRoute::View(view) = route { view } else { View::Home };
        if std::mem::replace(&mut self.view, view) != view {
            (self.messages, self.dialog, self.cases.dialog) = (Messages::default(), None, None);
            effects.extend(self.contents.is_some().then(|| focus(Landing::Page)));
        }
        effects.extend(self.count_overlaps());
        match route {
            LibraryRoute::View(View::Home) => effects.extend(self.return_to_search()),
            LibraryRoute::View(_) => {}
            LibraryRoute::Search(asked) => effects.extend(self.arrive_at_search(asked)),
            LibraryRoute::Damaged(cause) => {
                error = Some(format!("The link’s puzzle is damaged: {cause}."));
            }
        }
        self.messages.error = error;
        effects.extend(self.arrive_at_cases());
        effects
    }

    /// Opens the stored library and follows its changes, unless that is being done.
    fn watch(&mut self) -> Effects {
        if std::mem::replace(&mut self.is_watching, true) {
            return Vec::new();
        }
        let tasks = [Task::CountCores, Task::CheckPersistence { may_ask: false }];
        let mut effects = Vec::from(tasks.map(Effect::Task));
        effects.push(ask(Channel::Watch, Request::Watch));
        if self.form.is_reading {
            effects.extend(self.read_puzzle(Some(self.form.text.clone()), Vec::new()));
        }
        effects
    }

    fn count_overlaps(&mut self) -> Effects {
        let is_wanted =
            self.view == View::Overlaps && self.overlaps.is_none() && self.contents.is_some();
        self.overlaps_progress = is_wanted.then_some((Stage::Indexing, 0));
        vec![if is_wanted {
            ask(Channel::Overlaps, Request::Overlaps)
        } else {
            cancel(Channel::Overlaps)
        }]
    }

    fn hear(&mut self, channel: Channel, reply: Reply) -> Effects {
        match reply {
            Reply::Contents(contents) => {
                let is_first = self.contents.is_none();
                let mut effects = self.follow(contents);
                if is_first {
                    effects.extend(self.resume_check());
                    effects.extend(self.save_correction());
                }
                effects.extend(self.refresh_case());
                return effects;
            }
            Reply::Case(reply) => return self.hear_of_case(reply),
            Reply::Progress(stage, done) => match (channel, &mut self.work) {
                (Channel::Shard(number), _) => self.shards[number] = Some((stage, done)),
                (Channel::Check, _) => {
                    self.cases.check.iter_mut().for_each(|check| check.progress = (stage, done))
                }
                (Channel::Overlaps, _) => self.overlaps_progress = Some((stage, done)),
                (Channel::Work, Some(work)) => work.progress = (stage, done),
                _ => {}
            },
            Reply::Page(page) => self.work.iter_mut().for_each(|work| work.page.clone_from(&page)),
            Reply::ToReview(placed) => return self.review(placed),
            Reply::Imported(imported) => return self.end_import(imported),
            Reply::Listing(listing) => {
                if let Some(browsing) = self.browsing() {
                    browsing.listing = Some(listing.into());
                }
            }
            Reply::Overlaps(overlaps) => self.overlaps = Some(overlaps.into()),
            Reply::Peek(peek) if channel == Channel::Form => self.form.set_puzzle(peek),
            Reply::Peek(peek) => return self.place_loose_paste(Some(peek)),
            Reply::Found(matches) => return self.gather(matches),
            Reply::Results(results) => return self.show_results(results),
            Reply::File { name, url, remark } => {
                self.messages.remark = remark;
                return vec![Effect::Task(Task::Save { name, url })];
            }
        }
        Vec::new()
    }

    fn end(&mut self, channel: Channel, failure: Option<Failure>) -> Effects {
        match (channel, failure) {
            (Channel::Check, failure) => return self.end_check(failure),
            (Channel::Form, failure) => return self.end_reading(failure),
            (Channel::Case, failure) => return self.end_case_request(failure),
            (Channel::Work, failure) => {
                let mut effects = self.end_work(failure);
                effects.extend(self.submit_after_import());
                return effects;
            }
            (Channel::Shard(number), failure) => return self.end_shard(number, failure),
            (Channel::Change(id), None) => return self.end_saving(id).unwrap_or_default(),
            (Channel::Change(_), Some(failure)) => {
                self.saving = None;
                self.report(failure);
            }
            (Channel::Correction, failure) => {
                failure.into_iter().for_each(|failure| self.report(failure));
                return self.end_correction();
            }
            (Channel::Overlaps, failure) => {
                self.overlaps_progress = None;
                failure.into_iter().for_each(|failure| self.report(failure));
            }
            (Channel::Results, None) => return self.end_fetching(),
            (_, None) => {}
            (Channel::LoosePaste, Some(_)) => return self.place_loose_paste(None),
            // The first worker has crashed, and the next one starts from what is stored.
            (Channel::Watch, Some(_)) if self.contents.take().is_some() => {
                return vec![ask(Channel::Watch, Request::Watch)];
            }
            (Channel::Watch, Some(failure)) => {
                self.is_watching = false;
                self.report(failure);
            }
            (Channel::Results, Some(failure)) => {
                self.report(failure);
                return self.drop_search();
            }
            (_, Some(failure)) => self.report(failure),
        }
        Vec::new()
    }

    /// Follows a change to the library, which may come from another tab.
    fn follow(&mut self, contents: Contents) -> Effects {
        let before = self.contents.replace(Rc::new(contents));
        if before.as_ref().is_some_and(|before| before.catalog.collections == self.collections()) {
            return Vec::new();
        }
        let is_named_as_before =
            |old: &Collection| self.collection(old.id).is_some_and(|new| new.name == old.name);
        if !before.iter().flat_map(|before| &before.catalog.collections).all(is_named_as_before) {
            self.messages.summary = None;
        }
        self.overlaps = None;
        [self.refresh_browsing(), self.refresh_search(), self.count_overlaps()]
            .into_iter()
            .flatten()
            .collect()
    }
}

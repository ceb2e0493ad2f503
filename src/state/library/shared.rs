//! What every store needs: the library's contents, what is on show, and the one import or export
//! that can be under way.

use std::collections::VecDeque;
use std::rc::Rc;

use samedoku_library::{Catalog, Collection, Id, Placed, Stage};
use samedoku_workers::library::{
    CallOff, Contents, Download, Import, Imported, OfferedFile, Watch,
};
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::Action;
use super::case::CaseAction;
use super::collections::{Browsing, is_picture};
use super::filing::FilingAction;
use super::focus::{FocusTarget, focus};
use super::messages::{Message, Messages};
use super::route::{LibraryRoute, View};
use super::search::SearchAction;
use super::task::{Channel, Effects, News, Progress, Task, ask, ask_with, post, send};
use crate::state::failure::Failure;
use crate::state::store::{Effect, HistoryEntry};

const PASTE_NOT_ADDED: &str =
    "Your paste was not added, since other work was under way. Try again once that has ended.";
const IMPORT_CUT_OFF: &str = "The page was reloaded during an import. That is saved whole or not at \
    all, so add the puzzles again if you do not see them.";
const FILES_DROPPED: &str =
    "The page was reloaded before your files were added. Choose them again.";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shared {
    /// `None` until the stored library has opened.
    #[serde(skip)]
    pub contents: Option<Rc<Contents>>,
    pub view: View,
    pub dialog: Option<Dialog>,
    pub messages: Messages,
    #[serde(skip)]
    pub work: Option<Work>,
    /// The files that were given during that work, the first in front.
    #[serde(skip)]
    pub waiting: VecDeque<Waiting>,
    /// Whether the browser has promised not to clear the storage.
    #[serde(skip)]
    pub is_persistent: bool,
    #[serde(skip)]
    pub is_dragged_over: bool,
    /// Whether another page is on show, so that the user has not seen any error.
    is_hidden: bool,
    #[serde(skip)]
    is_watching: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Paste,
    /// Asks where some files go.
    Files {
        #[serde(skip)]
        files: Vec<File>,
        name: String,
    },
    Collection(Browsing),
    /// A puzzle beside its picture.
    Review(Box<Placed>),
}

/// The import or export under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub progress: Progress,
    /// In a book: "page 12 of 566".
    pub page: Option<String>,
    is_import: bool,
    /// Whether it adds pastes or photos, of which the user may have no file.
    has_only_copy: bool,
}

/// Files that wait for their turn to be imported.
#[derive(Clone)]
pub struct Waiting {
    pub name: String,
    pub(super) start: Rc<Start>,
}

type Start = dyn Fn(&mut Shared) -> Effects;

/// Makes the action that follows an import that has ended well.
pub(super) type Sequel = Rc<dyn Fn(Imported) -> Action>;

pub struct LibraryChange {
    /// Whether the library has just opened.
    pub is_first: bool,
    pub is_of_collections: bool,
}

#[derive(Debug)]
pub enum SharedAction {
    /// Another page is on show.
    Left,
    /// A worker that could not be fetched is to be tried again, or has come after all.
    Retry,
    /// Whether the browser has promised to keep the storage.
    Persistent(bool),
    DraggedOver(bool),
    DismissMessages,
    CloseDialog,
    Download(Download),
    CancelWork,

    Watching(News<()>),
    Posted(News<()>),
    Downloading(News<OfferedFile>),
    /// With the action that an import's owner has made of its outcome, if that is the news.
    Importing(News<(Imported, Box<Action>)>),
}

impl Shared {
    pub(super) fn apply(&mut self, action: SharedAction) -> Effects {
        match action {
            SharedAction::Left => {
                (self.is_hidden, self.messages.error) = (true, None);
                return vec![send(FilingAction::TurnedAway)];
            }
            SharedAction::Retry => return self.watch(),
            SharedAction::Persistent(is_persistent) => self.is_persistent = is_persistent,
            SharedAction::DraggedOver(is_over) => self.is_dragged_over = is_over,
            SharedAction::DismissMessages => {
                self.messages = Messages::default();
                return vec![focus(if self.dialog.is_some() {
                    FocusTarget::Tools
                } else {
                    FocusTarget::Page
                })];
            }
            SharedAction::CloseDialog => {
                (self.dialog, self.messages.remark) = (None, None);
                return vec![send(FilingAction::TurnedAway)];
            }
            SharedAction::Download(download) => return self.download(download),
            // Only the worker knows whether the work can still be stopped, so that goes on until it says.
            SharedAction::CancelWork => {
                return vec![post(CallOff::Work), focus(FocusTarget::Status)];
            }

            // The first worker has crashed, and the next one starts from what is stored.
            SharedAction::Watching(News::Ended(Some(_))) if self.contents.is_some() => {
                self.contents = None;
                return vec![ask(Channel::Watch, Watch, SharedAction::Watching)];
            }
            SharedAction::Watching(News::Ended(failure)) => {
                self.is_watching = false;
                if let Some(Failure::Other(cause)) = failure {
                    self.fail(Message::NotOpened(cause));
                }
            }
            SharedAction::Posted(News::Ended(failure)) => self.report(failure),
            SharedAction::Watching(_) | SharedAction::Posted(_) => {}
            SharedAction::Downloading(News::Value(OfferedFile { name, url, remark })) => {
                self.messages.remark = remark.map(Into::into);
                return vec![
                    Effect::Task(Task::Save { name, url }),
                    send(FilingAction::TurnedAway),
                ];
            }
            SharedAction::Importing(News::Value((Imported { case: Some(id), .. }, _))) => {
                self.work = None;
                let mut effects = self.go_to(View::Case(id), HistoryEntry::New);
                effects.extend([send(CaseAction::Opened), focus(FocusTarget::Case)]);
                return effects;
            }
            SharedAction::Importing(News::Value((imported, then))) => {
                let filing = self.filing_after(&imported).map(send);
                let mut summary = imported.summary;
                if let Some(earlier) = &self.messages.summary {
                    summary.recall(earlier);
                }
                (self.work, self.messages.summary) = (None, Some(summary.into()));
                let effects = [Effect::Task(Task::CheckPersistence { may_ask: true }), send(*then)];
                return effects.into_iter().chain(filing).collect();
            }
            SharedAction::Downloading(news) => return self.hear_of_work(news),
            SharedAction::Importing(news) => return self.hear_of_work(news),
        }
        Vec::new()
    }

    pub fn catalog(&self) -> Option<&Catalog> {
        Some(&self.contents.as_ref()?.catalog)
    }

    /// Whether the stored library is on its way.
    pub fn is_opening(&self) -> bool {
        self.is_watching && self.contents.is_none()
    }

    pub fn collections(&self) -> &[Collection] {
        self.catalog().map_or(&[], |catalog| &catalog.collections)
    }

    pub fn collection(&self, id: Id) -> Option<&Collection> {
        self.catalog()?.collection(id)
    }

    pub fn puzzles(&self) -> usize {
        self.catalog().map_or(0, Catalog::puzzles)
    }

    /// The id and the name of what was deleted last, for as long as that can be undone.
    pub fn last_deleted(&self) -> Option<(Id, &str)> {
        self.catalog()?.deleted().find(|&(id, _)| Some(id) == self.messages.deleted)
    }

    /// The first collection of the last import that has puzzles to check.
    pub fn doubtful_of_import(&self) -> Option<Id> {
        let imported = self.messages.summary.as_ref()?.collections.iter();
        let mut collections = imported.filter_map(|&id| self.collection(id));
        collections.find(|collection| collection.doubtful > 0).map(|collection| collection.id)
    }

    pub(super) fn fail(&mut self, message: impl Into<Message>) {
        self.messages.error = Some(message.into());
    }

    pub(super) fn remark(&mut self, message: impl Into<Message>) {
        self.messages.remark = Some(message.into());
    }

    /// The frame reports a worker that could not be fetched.
    pub(super) fn report(&mut self, failure: Option<Failure>) {
        if let Some(Failure::Other(cause)) = failure {
            self.fail(cause);
        }
    }

    pub(super) fn go_to(&mut self, view: View, entry: HistoryEntry) -> Effects {
        let is_elsewhere = std::mem::replace(&mut self.view, view) != view;
        is_elsewhere.then(|| Effect::Address(view.route(), entry)).into_iter().collect()
    }

    pub(super) fn arrive(&mut self, route: &LibraryRoute) -> Effects {
        let was_hidden = std::mem::take(&mut self.is_hidden);
        let error = self.messages.error.take().filter(|_| was_hidden);
        let mut effects = self.watch();
        let view = if let LibraryRoute::View(view) = route { *view } else { View::Home };
        if std::mem::replace(&mut self.view, view) != view {
            (self.messages, self.dialog) = (Messages::default(), None);
            effects.extend(self.contents.is_some().then(|| focus(FocusTarget::Page)));
        }
        self.messages.error = error;
        match route {
            LibraryRoute::Damaged(cause) => {
                self.fail(format!("The link’s puzzle is damaged: {cause}."))
            }
            // These have a second address, under the Library.
            LibraryRoute::View(View::Check | View::Case(_)) => {
                effects.push(Effect::Address(view.route(), HistoryEntry::Same));
            }
            _ => {}
        }
        effects
    }

    /// Opens the stored library and follows its changes, unless that is being done.
    fn watch(&mut self) -> Effects {
        if std::mem::replace(&mut self.is_watching, true) {
            return Vec::new();
        }
        self.messages.error.take_if(|error| matches!(error, Message::NotOpened(_)));
        vec![
            Effect::Task(Task::CountCores),
            Effect::Task(Task::CheckPersistence { may_ask: false }),
            ask(Channel::Watch, Watch, SharedAction::Watching),
            send(SearchAction::ReadAgain),
        ]
    }

    pub(super) fn follow(&mut self, contents: Contents) -> LibraryChange {
        let before = self.contents.replace(Rc::new(contents));
        let Some(Contents { catalog: before, .. }) = before.as_deref() else {
            return LibraryChange { is_first: true, is_of_collections: true };
        };
        let is_named_as_before =
            |old: &Collection| self.collection(old.id).is_some_and(|new| new.name == old.name);
        if !before.collections.iter().all(is_named_as_before) {
            self.messages.summary = None;
        }
        let is_same =
            |now: &Catalog| now.collections == before.collections && now.drafts == before.drafts;
        LibraryChange { is_first: false, is_of_collections: !self.catalog().is_some_and(is_same) }
    }

    /// Files wait for any work under way. Other input is turned away by it.
    pub(super) fn import(&mut self, import: Import, files: Vec<File>, then: Sequel) -> Effects {
        if self.work.is_some() && files.is_empty() {
            // What was not added must still be said when the other work has ended.
            let is_paste = matches!(import, Import::Paste(..));
            self.fail(if is_paste { PASTE_NOT_ADDED.into() } else { Message::WorkUnderWay });
            return Vec::new();
        }
        let name = name_of(&files);
        let start = move |shared: &mut Self| {
            shared.start_import(import.clone(), files.clone(), then.clone())
        };
        self.line_up(Waiting { name, start: Rc::new(start) })
    }

    pub(super) fn line_up(&mut self, waiting: Waiting) -> Effects {
        (self.is_dragged_over, self.dialog) = (false, None);
        if !self.is_importing() {
            self.messages = Messages::default();
        }
        self.waiting.push_back(waiting);
        let mut effects = self.start_next();
        effects.push(focus(FocusTarget::Status));
        effects
    }

    pub(super) fn start_next(&mut self) -> Effects {
        let next = self.waiting.pop_front_if(|_| self.work.is_none());
        next.map(|next| (next.start)(self)).unwrap_or_default()
    }

    pub fn is_importing(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.is_import)
    }

    /// For an import whose turn has come. What the one before had to say stays on show.
    pub(super) fn start_import(
        &mut self,
        import: Import,
        files: Vec<File>,
        then: Sequel,
    ) -> Effects {
        let Messages { error, summary, .. } = std::mem::take(&mut self.messages);
        self.messages = Messages { error, summary, ..Messages::default() };
        let has_only_copy = matches!(import, Import::Paste(..)) || files.iter().any(is_picture);
        self.work = Some(Work {
            progress: (Stage::Reading, 0),
            page: None,
            is_import: true,
            has_only_copy,
        });
        let with_sequel = move |imported: Imported| (imported.clone(), Box::new(then(imported)));
        let hear = move |news: News<Imported>| SharedAction::Importing(news.map(&with_sequel));
        vec![ask_with(Channel::Work, import, files, hear)]
    }

    /// What is added on the Check page is finished only with its check.
    fn filing_after(&self, imported: &Imported) -> Option<FilingAction> {
        self.work.as_ref().filter(|work| work.has_only_copy)?;
        self.collections().iter().find(|it| imported.summary.collections.contains(&it.id))?;
        Some(if self.view == View::Check { FilingAction::Worked } else { FilingAction::Finished })
    }

    fn download(&mut self, download: Download) -> Effects {
        if self.work.is_some() {
            self.fail(Message::WorkUnderWay);
            return Vec::new();
        }
        (self.messages.error, self.messages.remark) = (None, None);
        self.work = Some(Work {
            progress: (Stage::Writing, 0),
            page: None,
            is_import: false,
            has_only_copy: false,
        });
        vec![ask(Channel::Work, download, SharedAction::Downloading)]
    }

    fn hear_of_work<Value>(&mut self, news: News<Value>) -> Effects {
        match (news, &mut self.work) {
            (News::Progress(progress), Some(work)) => work.progress = progress,
            (News::Page(page), Some(work)) => work.page = page,
            (News::Ended(failure), _) => {
                let mut effects = self.end_work(failure);
                effects.extend(self.start_next());
                return effects;
            }
            _ => {}
        }
        Vec::new()
    }

    fn end_work(&mut self, failure: Option<Failure>) -> Effects {
        let was_import = self.work.take().is_some_and(|work| work.is_import);
        self.messages.error.take_if(|error| *error == Message::WorkUnderWay);
        if was_import && failure == Some(Failure::NotLoaded) {
            // A remark outlasts Retry, which opens the library but does not repeat the import.
            self.remark(Message::NotRead);
        }
        let Some(Failure::Other(cause)) = failure else { return Vec::new() };
        self.fail(cause + if was_import { " The library is as it was." } else { "" });
        vec![focus(FocusTarget::Status)]
    }

    pub(super) fn prepare_for_reload(&mut self) {
        let has_files = self.dialog.take_if(|it| matches!(it, Dialog::Files { .. })).is_some();
        let has_files = has_files || !self.waiting.is_empty();
        let remark =
            self.is_importing().then_some(IMPORT_CUT_OFF).or(has_files.then_some(FILES_DROPPED));
        let error = self.messages.error.take().filter(|_| self.is_hidden);
        self.messages = Messages { error, remark: remark.map(Into::into), ..Messages::default() };
    }
}

/// What some files are called while they wait.
pub(super) fn name_of(files: &[File]) -> String {
    let first = files.first().map_or("Your input".into(), File::name);
    if files.len() > 1 { first + " and the files with it" } else { first }
}

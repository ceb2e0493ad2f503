//! What the Library page knows. Each [`Action`] changes it, and leaves [`Effect`]s to carry out.

mod action;
mod form;
mod keeping;
mod searching;
#[cfg(test)]
mod tests;

use samedoku_workers::library::{
    Collection, CollectionId, Listing, Reply, Request, Selection, Shelf, Stage, Summary,
};

pub use self::action::{Action, Chore, Effect, Focus, Line};
pub use self::form::{Edit, Form, Mode, find_query};
pub use self::searching::Search;

/// A stage of work, and the percentage of it that is done.
pub type Progress = (Stage, u8);

#[derive(Default)]
pub struct Library {
    /// `None` until the stored library has opened.
    pub shelf: Option<Shelf>,
    /// Whether the browser has promised not to clear the storage.
    pub is_persistent: bool,
    pub is_dragged_over: bool,
    /// The import or export under way.
    pub task: Option<Task>,
    pub summary: Option<Summary>,
    pub error: Option<String>,
    pub dialog: Option<Dialog>,
    /// The text of the paste box, until all of it has been added.
    pub draft: String,
    pub form: Form,
    pub search: Option<Search>,
    /// For each worker, how far it is with the search, or else with getting ready for one.
    seats: Vec<Option<Progress>>,
    cores: usize,
    /// A search that waits for something to look in.
    is_search_due: bool,
    /// The query of the address whose results are on the page.
    address: String,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    pub is_import: bool,
    pub progress: Progress,
}

#[derive(Debug, PartialEq)]
pub enum Dialog {
    Paste,
    /// Asks where this many files go.
    Files(usize),
    Collection(Opened),
}

/// A collection that is being looked through.
#[derive(Debug, PartialEq)]
pub struct Opened {
    pub collection: Collection,
    pub selection: Selection,
    pub listing: Option<Listing>,
    /// The change that is being asked about.
    pub chore: Option<Chore>,
}

impl Library {
    pub fn collections(&self) -> &[Collection] {
        self.shelf.as_ref().map_or(&[], |shelf| &shelf.collections)
    }

    fn collection(&self, id: CollectionId) -> Option<&Collection> {
        self.collections().iter().find(|collection| collection.id == id)
    }

    pub fn puzzles(&self) -> usize {
        self.collections().iter().map(|collection| collection.puzzles).sum()
    }

    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Start { cores } => {
                self.cores = cores;
                self.ask(Line::Watch, Request::Watch);
            }
            Action::Visit(query) => self.visit(&query),
            Action::Persistent(is_persistent) => self.is_persistent = is_persistent,
            Action::Drag(is_over) => self.is_dragged_over = is_over,
            Action::Dismiss => {
                (self.summary, self.error) = (None, None);
                self.focus(Focus::Page);
            }
            Action::ChooseFiles(count) => self.choose_files(count),
            Action::OpenPaste => self.open_dialog(Dialog::Paste, Focus::PasteField),
            Action::Draft(text) => self.draft = text,
            Action::Pasted => self.ask(Line::Paste, Request::Read),
            Action::Begin(request) => self.begin_task(request),
            Action::CancelTask => self.cancel_task(),
            Action::Open(id) => self.open_collection(id),
            Action::Select(selection) => self.browse(selection),
            Action::Propose(chore) => self.propose(chore),
            Action::Confirm(request) => {
                self.propose(None);
                self.ask(Line::Edit, request);
            }
            Action::CloseDialog => self.dialog = None,
            Action::Edit(edit) => {
                self.form.edit(edit);
                self.is_search_due = false;
            }
            Action::Typed(text) => self.read_query(text),
            Action::Find(query) => self.find(*query),
            Action::Audit(id) => self.audit(id),
            Action::Search => self.begin_search(),
            Action::CancelSearch => {
                self.stop_search();
                self.focus(Focus::Results);
            }
            Action::Turn(first) => self.turn(first),
            Action::Replied(line, reply) => self.hear(line, reply),
            Action::Ended(line, failure) => self.end(line, failure),
        }
        std::mem::take(&mut self.effects)
    }

    fn hear(&mut self, line: Line, reply: Reply) {
        match (reply, line) {
            (Reply::Shelf(shelf), _) => self.restock(shelf),
            (Reply::Progress(stage, done), Line::Seat(seat)) => {
                self.seats[seat] = Some((stage, done));
            }
            (Reply::Progress(stage, done), _) => {
                self.task = self.task.map(|task| Task { progress: (stage, done), ..task });
            }
            (Reply::Summary(summary), _) => {
                if summary.skipped.is_empty() {
                    self.draft.clear();
                }
                self.summary = Some(summary);
                self.effects.push(Effect::AskPersistence);
            }
            (Reply::Listing(listing), _) => {
                if let Some(Dialog::Collection(opened)) = &mut self.dialog {
                    opened.listing = Some(listing);
                }
            }
            (Reply::Puzzle(side, 1, warnings), Line::Paste) if self.puzzles() > 0 => {
                self.find(side.into());
                self.form.warnings = warnings;
            }
            (Reply::Puzzle(..), Line::Paste) => self.import_paste(),
            (Reply::Puzzle(side, count, warnings), _) => {
                (self.form.puzzle, self.form.warnings) = (Some(Ok((side.into(), count))), warnings);
            }
            (Reply::Found(matches), _) => self.gather(matches),
            (Reply::Results(results), _) => self.show(results),
            (Reply::File { name, url }, _) => self.effects.push(Effect::Download { name, url }),
        }
    }

    fn end(&mut self, line: Line, failure: Option<String>) {
        match (line, failure) {
            (Line::Task, failure) => self.end_task(failure),
            (Line::Seat(seat), failure) => self.end_seat(seat, failure),
            (Line::Read, Some(cause)) => self.form.puzzle = Some(Err(cause)),
            // The import's summary says what is wrong with it.
            (Line::Paste, Some(_)) => self.import_paste(),
            // The keeper has crashed, and the next one starts from what is stored.
            (Line::Watch, Some(_)) if self.shelf.take().is_some() => {
                self.ask(Line::Watch, Request::Watch);
            }
            (Line::Results, Some(cause)) => {
                self.drop_search();
                self.error = Some(cause);
            }
            (_, Some(cause)) => self.error = Some(cause),
            (_, None) => {}
        }
    }

    fn restock(&mut self, shelf: Shelf) {
        self.shelf = Some(shelf);
        self.refresh_dialog();
        self.refresh_search();
    }

    fn ask(&mut self, line: Line, request: Request) {
        self.effects.push(Effect::Ask(line, request));
    }

    fn focus(&mut self, focus: Focus) {
        self.effects.push(Effect::Focus(focus));
    }
}

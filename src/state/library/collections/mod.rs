//! The store of the collections: adding to them, looking through them, and their overlaps.

mod adding;
mod browsing;

use std::collections::VecDeque;
use std::rc::Rc;

use samedoku_library::{Book, Destination, Home, Id, Listing, Overlap, Placed, Selection, Stage};
use samedoku_puzzle::{Detail, Ownership, Record};
use samedoku_workers::library::{
    Change, CountOverlaps, FirstPuzzle, Import, Imported, Review, Target,
};
use serde::{Deserialize, Serialize};
use web_sys::File;

use self::adding::PasteBox;
pub(super) use self::adding::{common_folder, is_picture};
use self::browsing::DetailsForm;
pub use self::browsing::{Browsing, Editing};
use super::filing::FilingAction;
use super::focus::{FocusTarget, focus};
use super::messages::Messages;
use super::route::View;
use super::search::SearchAction;
use super::shared::{Dialog, Shared};
use super::task::{Channel, Effects, News, Progress, ask, cancel, send};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CollectionsState {
    pub paste_box: PasteBox,
    /// What was typed in the forms of collections, and neither saved nor cancelled.
    unsaved_edits: Vec<(Id, Editing)>,
    /// The first is being saved.
    corrections: VecDeque<Change>,
    /// `None` until they are counted.
    #[serde(skip)]
    pub overlaps: Option<Rc<[Overlap]>>,
    /// `None` unless they are being counted.
    #[serde(skip)]
    pub overlaps_progress: Option<Progress>,
}

#[derive(Debug)]
pub enum CollectionsAction {
    FilesChosen(Vec<File>),
    /// The name of a new collection, or the new name of an open one.
    NameTyped(String),
    /// Imports the files that the dialog asks about.
    AddFiles(Target),
    /// For a collection that is not open, and for a new one that is public.
    FilesChosenFor(Id, Vec<File>),
    PublicFilesChosen(Vec<File>),
    BackupsChosen(Vec<File>),
    AddSample,
    /// Opens the paste box, for this collection or for the last destination.
    OpenPasteBox(Option<Id>),
    PasteTyped(String),
    /// `None` is a new collection.
    PasteDestination(Option<Id>),
    AddPaste,
    /// A paste outside any field.
    Pasted(String),
    PicturesPasted(Vec<File>),
    /// Of such a paste, with the import that it becomes unless it proves to be one puzzle.
    Peeking(News<FirstPuzzle>, Rc<(Import, Vec<File>)>),
    /// With the text that the paste box had, if it was that.
    Added(Imported, Option<Rc<str>>),

    Open(Id),
    Filter(Selection),
    TurnListing(usize),
    Listing(News<Listing>),
    EditName,
    EditCollectionDetails,
    EditPuzzle(Home),
    EditBook(Box<Book>),
    DetailTyped(Detail, String),
    BookTyped(Box<Book>),
    SaveEdit,
    CancelEdit,
    RemovePuzzle(Home),
    Removing(News<()>),
    /// Says whose the puzzles of some collections are.
    Own(Vec<Id>, Ownership),
    /// Forgets what was skipped of a collection.
    ForgetGaps(Id),
    Delete(Id),
    Recover(Id),
    DeleteForGood(Id),
    /// With the form that the change saves, if any.
    Changing(News<()>, Option<(Id, Editing)>),

    Review(Review),
    Reviewing(News<Option<Placed>>),
    Corrected(Record),
    Correcting(News<()>),
    Counting(News<Vec<Overlap>>),
}

impl CollectionsState {
    /// `None` where nothing follows, or the action does not fit the state any more.
    pub(super) fn apply(
        &mut self,
        action: CollectionsAction,
        shared: &mut Shared,
    ) -> Option<Effects> {
        use CollectionsAction::*;
        match action {
            FilesChosen(files) => return self.choose_files(files, shared),
            NameTyped(typed) => self.type_name(typed, shared),
            AddFiles(target) => {
                let Some(Dialog::Files { files, .. }) = shared.dialog.clone() else { return None };
                return Some(adding::add(Import::Files(target), files, shared));
            }
            FilesChosenFor(id, files) => {
                let target = Target::Together(Destination::Existing(id));
                return Some(adding::add(Import::Files(target), files, shared));
            }
            PublicFilesChosen(files) => {
                return Some(adding::add(Import::PublicFiles, files, shared));
            }
            BackupsChosen(files) => return Some(adding::add(Import::Restore, files, shared)),
            AddSample => {
                let then = |it: Imported| {
                    SearchAction::SampleAdded(it.summary.collections.first().copied()).into()
                };
                return Some(shared.import(Import::Sample, Vec::new(), Rc::new(then)));
            }
            OpenPasteBox(destination) => return Some(self.paste_box.open(destination, shared)),
            PasteTyped(text) => self.paste_box.text = text,
            PasteDestination(destination) => self.paste_box.destination = destination,
            AddPaste => return self.paste_box.add(shared),
            Pasted(text) => return Some(adding::peek_at_text(text)),
            PicturesPasted(files) => return self.place_pasted_pictures(files, shared),
            Peeking(news, import) => return adding::place_paste(news, import, shared),
            Added(imported, sent) => self.paste_box.trim(&sent?, imported, shared),

            Open(id) => return browsing::open(id, shared),
            Filter(filter) => return browsing::select(shared, |selection| *selection = filter),
            TurnListing(first) => return browsing::turn(first, shared),
            Listing(News::Value(listing)) => browsing::of(shared)?.listing = Some(listing.into()),
            EditName => {
                return self
                    .edit(shared, |collection, _| Some(Editing::Name(collection.name.clone())));
            }
            EditCollectionDetails => {
                return self.edit(shared, |it, _| {
                    Some(Editing::CollectionDetails(DetailsForm::of(&it.details)))
                });
            }
            EditPuzzle(home) => {
                return self.edit(shared, |_, browsing| browsing.form_of_puzzle(home));
            }
            EditBook(book) => return self.edit(shared, |_, _| Some(Editing::Book(book))),
            BookTyped(book) => self.type_in_form(shared, |editing| *editing = Editing::Book(book)),
            DetailTyped(detail, text) => self.type_detail(detail, text, shared),
            SaveEdit => return browsing::save_edit(shared),
            CancelEdit => return self.end_edit(shared),
            RemovePuzzle(home) => return self.remove_puzzle(home, shared),
            Removing(News::Ended(None)) => {
                shared.remark("The puzzle is removed, and is kept under Deleted.");
            }
            Removing(News::Ended(failure)) => {
                shared.report(failure);
                return browsing::refresh(shared);
            }
            Own(ids, ownership) => {
                return Some(
                    ids.into_iter()
                        .flat_map(|id| change(id, Change::Own(id, ownership), None, shared))
                        .collect(),
                );
            }
            ForgetGaps(id) => return Some(change(id, Change::ForgetGaps(id), None, shared)),
            Delete(id) => {
                shared.messages = Messages { deleted: Some(id), ..Messages::default() };
                return Some(change(id, Change::Delete(id), None, shared));
            }
            Recover(id) => return Some(change_deleted(id, Change::Recover(id), shared)),
            DeleteForGood(id) => {
                return Some(change_deleted(id, Change::DeleteForGood(id), shared));
            }
            Changing(News::Ended(None), saved) => {
                let mut effects = self.end_saving(&saved?, shared).unwrap_or_default();
                effects.push(send(FilingAction::Worked));
                return Some(effects);
            }

            Review(review) => return Some(vec![ask(Channel::Review, review, Reviewing)]),
            Reviewing(News::Value(placed)) => {
                let target =
                    if placed.is_some() { FocusTarget::Tools } else { FocusTarget::Status };
                shared.dialog = placed.map(|placed| Dialog::Review(placed.into()));
                let done = shared.dialog.is_none().then(|| send(FilingAction::TurnedAway));
                return Some([focus(target)].into_iter().chain(done).collect());
            }
            Corrected(record) => return self.correct(record, shared),
            Correcting(News::Ended(failure)) => {
                shared.report(failure);
                self.corrections.pop_front();
                let mut effects = self.save_correction();
                effects.push(send(FilingAction::Worked));
                return Some(effects);
            }
            Counting(News::Progress(progress)) => self.overlaps_progress = Some(progress),
            Counting(News::Value(overlaps)) => self.overlaps = Some(overlaps.into()),
            Counting(News::Ended(failure)) => {
                self.overlaps_progress = None;
                shared.report(failure);
            }
            Listing(News::Ended(failure))
            | Reviewing(News::Ended(failure))
            | Changing(News::Ended(failure), _) => {
                shared.report(failure);
            }
            Listing(_) | Reviewing(_) | Changing(..) | Removing(_) | Correcting(_)
            | Counting(_) => {}
        }
        None
    }

    pub(super) fn follow_library(&mut self, shared: &mut Shared) -> Effects {
        self.overlaps = None;
        let mut effects = browsing::refresh(shared).unwrap_or_default();
        effects.extend(self.count_overlaps(shared));
        effects
    }

    pub(super) fn count_overlaps(&mut self, shared: &Shared) -> Effects {
        let is_wanted =
            shared.view == View::Overlaps && self.overlaps.is_none() && shared.contents.is_some();
        self.overlaps_progress = is_wanted.then_some((Stage::Indexing, 0));
        let count = || ask(Channel::Overlaps, CountOverlaps, CollectionsAction::Counting);
        vec![if is_wanted { count() } else { cancel(Channel::Overlaps) }]
    }

    /// Corrections come faster than they are saved, so they wait in line.
    fn correct(&mut self, record: Record, shared: &mut Shared) -> Option<Effects> {
        let Some(Dialog::Review(placed)) = &mut shared.dialog else { return None };
        placed.record.clone_from(&record);
        let mut effects = vec![send(SearchAction::Corrected(placed.home?, placed.cited()))];
        self.corrections.push_back(Change::Correct(placed.home?, record.into()));
        if self.corrections.len() == 1 {
            effects.extend(self.save_correction());
        }
        Some(effects)
    }

    pub(super) fn save_correction(&self) -> Effects {
        let save = |change: &Change| {
            ask(Channel::Correction, change.clone(), CollectionsAction::Correcting)
        };
        self.corrections.front().map(save).into_iter().collect()
    }
}

fn change(id: Id, change: Change, form: Option<Editing>, shared: &mut Shared) -> Effects {
    shared.messages.error = None;
    let saved = form.map(|form| (id, form));
    vec![ask(Channel::Change(id), change, move |news| {
        CollectionsAction::Changing(news, saved.clone())
    })]
}

/// For a button that goes with what it changes.
fn change_deleted(id: Id, what: Change, shared: &mut Shared) -> Effects {
    let mut effects = change(id, what, None, shared);
    effects.push(focus(FocusTarget::Status));
    effects
}

//! What the Library and Check pages know: four stores, and what they [share](Shared).
//!
//! A store changes only by its own actions. It reaches another by sending it one.

mod case;
mod check;
mod collections;
mod filing;
mod focus;
mod messages;
mod route;
mod search;
mod shared;
mod task;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use samedoku_library::case::Case;
use samedoku_puzzle::{Both, Role};
use samedoku_workers::library::Contents;
use serde::{Deserialize, Serialize};
use web_sys::File;

pub use self::case::{
    Accepting, CaseAction, CaseDialog, CaseState, ComplaintStep, Key, List, ROWS,
};
pub use self::check::{CheckAction, CheckState, FormAction};
pub use self::collections::{Browsing, CollectionsAction, CollectionsState, Editing};
use self::filing::Filing;
pub use self::filing::FilingAction;
pub use self::focus::FocusTarget;
use self::route::LibraryRoute;
pub use self::route::{View, common_puzzles_route};
pub use self::search::{FormEdit, Mode, SearchAction, SearchState};
pub use self::shared::{Dialog, Shared, SharedAction};
pub use self::task::{Call, Channel, Progress, Task};
use self::task::{Effects, News, send};
use crate::state::route::{Page, Route};
use crate::state::store::{Effect, Store};

const TEXT_DROPPED: &str =
    "Your pasted text was too long to keep through a reload. Paste it again.";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LibraryState {
    pub shared: Shared,
    pub collections: CollectionsState,
    pub search: SearchState,
    pub check: CheckState,
    pub case: CaseState,
    filing: Filing,
}

#[derive(Debug)]
pub enum Action {
    Arrived(LibraryRoute),
    /// What the library holds now. The change may come from another tab.
    Changed(Contents),
    /// Input that was given anywhere on the page, with the side of a check that it was aimed at.
    FilesDropped(Option<Role>, Vec<File>),
    Pasted(Option<Role>, String),
    PicturesPasted(Option<Role>, Vec<File>),
    /// What was brought back for the short links of the last import.
    Answered(String),

    Shared(SharedAction),
    Collections(CollectionsAction),
    Search(SearchAction),
    Check(CheckAction),
    Case(CaseAction),
    Filing(FilingAction),
}

macro_rules! actions_of_stores {
    ($($store:ident($action:ident)),*) => {$(
        impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$store(action)
            }
        }
    )*};
}

actions_of_stores!(
    Shared(SharedAction),
    Collections(CollectionsAction),
    Search(SearchAction),
    Check(CheckAction),
    Case(CaseAction),
    Filing(FilingAction)
);

impl From<FormAction> for Action {
    fn from(action: FormAction) -> Self {
        CheckAction::Form(action).into()
    }
}

impl Store for LibraryState {
    const PAGES: &[Page] = &[Page::Library, Page::Check];
    type Action = Action;
    type Task = Task;

    fn arrival(route: Route) -> Option<Action> {
        LibraryRoute::read(&route).map(Action::Arrived)
    }

    fn apply(&mut self, action: Action) -> Effects {
        let mut effects = Vec::new();
        for effect in self.hand_on(action) {
            match effect {
                Effect::Task(Task::Send(next)) => effects.extend(self.apply(*next)),
                effect => effects.push(effect),
            }
        }
        effects
    }

    fn prepare_for_reload(&mut self) {
        self.shared.prepare_for_reload();
        self.case.prepare_for_reload();
    }

    fn texts(&self) -> Vec<String> {
        self.clone().texts_mut().map(std::mem::take).into()
    }

    fn take_texts(&mut self, texts: Vec<String>) {
        self.texts_mut().into_iter().zip(texts).for_each(|(own, text)| *own = text);
        self.search.form.is_reading = !self.search.form.text.is_empty();
    }

    fn lighten(&mut self) -> bool {
        let texts = self.texts_mut();
        let longest = texts.into_iter().filter(|it| !it.is_empty()).max_by_key(|it| it.len());
        let has_dropped = longest.map(String::clear).is_some();
        if has_dropped {
            self.shared.remark(TEXT_DROPPED);
        }
        has_dropped
    }
}

impl LibraryState {
    /// The case on show: a saved one, or the first matches of a new check.
    pub fn shown_case(&self) -> Option<&Rc<Case>> {
        self.case.shown(&self.shared)
    }

    fn texts_mut(&mut self) -> [&mut String; 4] {
        let Both { original, suspect } = &mut self.check.form.pastes;
        [&mut self.search.form.text, &mut self.collections.paste_box.text, original, suspect]
    }

    fn hand_on(&mut self, action: Action) -> Effects {
        let Self { shared, collections, search, check, case, filing } = self;
        // While the form of a check is on show, what is given anywhere is its book.
        let book = check.is_choosing_book(shared).then_some(Role::Suspect);
        match action {
            Action::Arrived(route) => {
                let mut effects = shared.arrive(&route);
                effects.extend(collections.count_overlaps(shared));
                effects.extend(search.arrive(route, shared));
                effects.extend(case.arrive(shared));
                effects.push(send(FilingAction::TurnedAway));
                effects
            }
            Action::Changed(contents) => {
                let change = shared.follow(contents);
                let mut effects = Vec::new();
                if change.is_of_collections {
                    effects.extend(collections.follow_library(shared));
                    effects.extend(search.follow_library(shared));
                }
                if change.is_first {
                    effects.extend(check.resume(shared));
                    effects.extend(collections.save_correction());
                }
                effects.extend(case.refresh(shared));
                effects
            }
            Action::FilesDropped(side, files) => match side.or(book) {
                Some(role) if !files.is_empty() => vec![send(FormAction::FilesChosen(role, files))],
                _ => vec![send(CollectionsAction::FilesChosen(files))],
            },
            Action::Pasted(side, text) => match book {
                Some(book) => vec![send(FormAction::AddPaste(side.unwrap_or(book), Some(text)))],
                None => vec![send(CollectionsAction::Pasted(text))],
            },
            Action::Answered(text) => match book.and(shared.messages.side) {
                Some(side) => vec![send(FormAction::AddAnswers(side, text))],
                None => vec![send(CollectionsAction::Pasted(text))],
            },
            Action::PicturesPasted(side, files) => match book {
                Some(book) => vec![send(FormAction::FilesChosen(side.unwrap_or(book), files))],
                None if case.dialog.is_some() => Vec::new(),
                None => vec![send(CollectionsAction::PicturesPasted(files))],
            },
            Action::Shared(action) => {
                let has_added = matches!(action, SharedAction::Importing(News::Value(_)));
                let mut effects = shared.apply(action);
                if let Some(shown) = case.shown(shared).filter(|_| has_added) {
                    effects.extend(check.search_new_sources(shown, shared).unwrap_or_default());
                }
                effects
            }
            Action::Collections(action) => collections.apply(action, shared).unwrap_or_default(),
            Action::Search(action) => search.apply(action, shared),
            Action::Check(action) => check.apply(action, shared).unwrap_or_default(),
            Action::Filing(action) => filing.apply(action, shared),
            Action::Case(action) => case.apply(action, shared).unwrap_or_default(),
        }
    }
}

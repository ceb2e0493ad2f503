//! The store of the search: its form, and what was last asked.

mod form;
mod run;

use samedoku_library::search::{Ending, Results, Sought};
use samedoku_library::{Home, Id};
use samedoku_puzzle::Record;
use samedoku_search::Match;
use samedoku_workers::library::{FirstPuzzle, Peek};
use serde::{Deserialize, Serialize};
use web_sys::File;

use self::form::Form;
pub use self::form::{FormEdit, Mode};
use self::run::Run;
use super::focus::{FocusTarget, focus};
use super::route::{Asked, LibraryRoute, View, Wanted};
use super::shared::Shared;
use super::task::{Channel, Effects, News, Progress, ask_with, cancel};
use crate::state::failure::Failure;
use crate::state::store::{Effect, HistoryEntry};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SearchState {
    pub form: Form,
    latest: Option<LatestSearch>,
    #[serde(skip)]
    cores: usize,
    /// For each worker, how far it is with the search, or else with getting ready for one.
    #[serde(skip)]
    shards: Vec<Option<Progress>>,
}

/// The latest search. A reload keeps what was asked, and asks it again.
#[derive(Clone, Serialize, Deserialize)]
struct LatestSearch {
    asked: Asked,
    /// The first match on show.
    first: usize,
    /// The match that was last opened in Compare, until the user is back.
    opened: Option<usize>,
    /// Whether it has just been asked, so that its results get the focus once it starts.
    #[serde(skip)]
    is_new: bool,
    /// `None` while it waits for the library.
    #[serde(skip)]
    run: Option<Run>,
}

#[derive(Debug)]
pub enum SearchAction {
    /// How many workers could run side by side.
    CoresCounted(usize),
    Edit(FormEdit),
    PuzzleTyped(String),
    PuzzleFileChosen(Vec<File>),
    /// Goes on with a reading that a reload or a failed worker has cut off.
    ReadAgain,
    Reading(News<FirstPuzzle>),
    Find(Box<Sought>),
    Audit(Id),
    SampleAdded(Option<Id>),
    Submit,
    Cancel,
    Turn(usize),
    /// The match at this position is being opened in Compare.
    MatchOpened(usize),
    /// A stored puzzle has been corrected.
    Corrected(Home, Record),
    /// The form's puzzle has been checked against its picture.
    Reviewed(Record),
    Shard(usize, News<Vec<Match>>),
    Results(News<Results>),
}

impl SearchState {
    pub(super) fn apply(&mut self, action: SearchAction, shared: &mut Shared) -> Effects {
        match action {
            SearchAction::CoresCounted(cores) => self.cores = cores,
            SearchAction::Edit(edit) => self.form.edit(edit, shared.collections()),
            SearchAction::PuzzleTyped(text) => return self.read_puzzle(Some(text), Vec::new()),
            SearchAction::PuzzleFileChosen(files) => return self.read_puzzle(None, files),
            SearchAction::ReadAgain if self.form.is_reading => {
                return self.read_puzzle(Some(self.form.text.clone()), Vec::new());
            }
            SearchAction::Reading(News::Value(first)) => self.form.set_puzzle(first),
            SearchAction::Reading(News::Ended(failure)) => {
                return self.end_reading(failure, shared);
            }
            SearchAction::Find(sought) => {
                return self.look_everywhere(Wanted::Puzzle(sought), shared);
            }
            SearchAction::Audit(id) => return self.look_everywhere(Wanted::Audit(id), shared),
            // The sample is there to be audited, unless a puzzle was waiting to be looked for.
            SearchAction::SampleAdded(Some(id)) if !self.is_for_a_puzzle() => {
                return self.look_everywhere(Wanted::Audit(id), shared);
            }
            SearchAction::Submit => return self.submit(shared),
            SearchAction::Cancel => {
                let mut effects = self.end(Ending::Stopped, shared);
                effects.push(focus(FocusTarget::Results));
                return effects;
            }
            SearchAction::Turn(first) => return self.turn_results(first),
            SearchAction::MatchOpened(position) => {
                self.latest.iter_mut().for_each(|search| search.opened = Some(position));
            }
            SearchAction::Corrected(home, record) => {
                let is_it = |sought: &Sought| sought.home == Some(home);
                return self.follow_correction(is_it, record, shared).unwrap_or_default();
            }
            SearchAction::Reviewed(record) => {
                let before = self.form.puzzle.clone().and_then(Result::ok);
                let is_it = |sought: &Sought| Some(sought) == before.as_ref();
                return self.follow_correction(is_it, record, shared).unwrap_or_default();
            }
            SearchAction::Shard(number, news) => return self.hear_of_shard(number, news, shared),
            SearchAction::Results(news) => return self.hear_of_results(news, shared),
            SearchAction::ReadAgain | SearchAction::Reading(_) | SearchAction::SampleAdded(_) => {}
        }
        Vec::new()
    }

    fn is_for_a_puzzle(&self) -> bool {
        self.latest.as_ref().is_some_and(|search| matches!(search.asked.wanted, Wanted::Puzzle(_)))
    }

    /// Whether a puzzle waits for the library to hold something.
    pub fn awaits_puzzles(&self) -> bool {
        self.is_for_a_puzzle() && self.run().is_none()
    }

    /// Reads the form's puzzle from `text`, or else from a file.
    fn read_puzzle(&mut self, text: Option<String>, files: Vec<File>) -> Effects {
        let form = &mut self.form;
        (form.text, form.lack) = (text.clone().unwrap_or_default(), None);
        let is_blank = form.text.trim().is_empty();
        (form.is_reading, form.is_submitted) = (!is_blank || !files.is_empty(), false);
        form.puzzle.take_if(|_| is_blank);
        if !form.is_reading {
            return vec![cancel(Channel::Form)];
        }
        vec![ask_with(Channel::Form, Peek(text), files, SearchAction::Reading)]
    }

    fn end_reading(&mut self, failure: Option<Failure>, shared: &mut Shared) -> Effects {
        self.form.is_reading = false;
        if let Some(failure) = failure {
            self.form.puzzle = Some(Err(failure.to_string()));
        }
        let is_in_view = shared.view == View::Home && shared.dialog.is_none();
        let goes_on = std::mem::take(&mut self.form.is_submitted) && is_in_view;
        if goes_on { self.submit(shared) } else { Vec::new() }
    }

    /// Starts the form's search, unless it lacks something.
    fn submit(&mut self, shared: &mut Shared) -> Effects {
        if self.form.mode == Mode::Puzzle && self.form.is_reading {
            self.form.is_submitted = true;
            return Vec::new();
        }
        let Some(catalog) = shared.catalog() else { return Vec::new() };
        let asked = self.form.asked(&catalog.collections);
        match asked.and_then(|asked| asked.question(catalog).map(|_| asked)) {
            Ok(asked) => {
                shared.messages.error = None;
                self.begin(asked, shared)
            }
            Err(lack) => {
                self.form.lack = Some(lack);
                Vec::new()
            }
        }
    }

    fn look_everywhere(&mut self, wanted: Wanted, shared: &mut Shared) -> Effects {
        let asked =
            Asked { criteria: self.form.criteria_for(&wanted), wanted, unticked: Vec::new() };
        self.form.show(&asked);
        shared.messages.error = None;
        self.begin(asked, shared)
    }

    /// Back from a match, or a reload, keeps the form and the page of results as they were.
    pub(super) fn arrive(&mut self, route: LibraryRoute, shared: &mut Shared) -> Effects {
        let known = self.latest.as_ref().map(|search| search.asked.route());
        match (route, &mut self.latest) {
            (LibraryRoute::Search(asked), _) if known != Some(asked.route()) => {
                self.form.show(&asked);
                self.begin(asked, shared)
            }
            (LibraryRoute::Search(_) | LibraryRoute::View(View::Home), Some(search)) => {
                let mut effects = vec![Effect::Address(search.asked.route(), HistoryEntry::Same)];
                effects.extend(search.opened.take().map(|it| focus(FocusTarget::Match(it))));
                effects
            }
            _ => Vec::new(),
        }
    }

    fn begin(&mut self, asked: Asked, shared: &mut Shared) -> Effects {
        let entry = if shared.view == View::Home { HistoryEntry::Same } else { HistoryEntry::New };
        let mut effects = vec![Effect::Address(asked.route(), entry)];
        (self.form.is_submitted, self.form.lack) = (false, None);
        if let Wanted::Puzzle(_) = asked.wanted {
            self.form.is_reading = false;
            effects.push(cancel(Channel::Form));
        }
        self.latest = Some(LatestSearch { asked, first: 0, opened: None, is_new: true, run: None });
        (shared.view, shared.dialog) = (View::Home, None);
        effects.extend(self.start_run(shared));
        effects
    }

    /// A search for the copies of a puzzle starts again when that is corrected.
    fn follow_correction(
        &mut self,
        is_it: impl Fn(&Sought) -> bool,
        corrected: Record,
        shared: &Shared,
    ) -> Option<Effects> {
        if let Some(Ok(in_form)) =
            self.form.puzzle.clone().filter(|it| it.as_ref().is_ok_and(&is_it))
        {
            self.form.show_puzzle(&Sought { record: corrected.clone(), ..in_form });
        }
        let asked = &mut self.latest.as_mut()?.asked;
        let Wanted::Puzzle(sought) = &mut asked.wanted else { return None };
        if !is_it(sought) {
            return None;
        }
        sought.record = corrected;
        let address = Effect::Address(asked.route(), HistoryEntry::Same);
        let mut effects = Vec::from_iter((shared.view == View::Home).then_some(address));
        effects.extend(self.start_run(shared));
        Some(effects)
    }
}

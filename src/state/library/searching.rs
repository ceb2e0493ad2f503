//! A search from its start to its last page, and the workers that share it.

use samedoku_library::search::{Ending, Question, Results, Subject};
use samedoku_library::{Home, Shard, Stage};
use samedoku_puzzle::Record;
use samedoku_solver::collection::Match;
use samedoku_workers::library::Request;
use web_sys::File;

use super::action::{Channel, Landing, Task};
use super::form::Mode;
use super::route::{Asked, View, Wanted};
use super::state::{Effects, LatestSearch, LibraryState, Progress, Run, ask, cancel, focus};
use crate::state::failure::Failure;
use crate::state::store::{Effect, HistoryEntry};

/// Each worker costs memory, and more would shorten few searches noticeably.
const MOST_SHARDS: usize = 4;
/// A smaller library is searched sooner than another worker starts.
const FEWEST_SHARED: usize = 1000;
/// A smaller library is ready before anyone could read that it is not.
const FEWEST_MENTIONED: usize = 20_000;

impl LibraryState {
    pub fn run(&self) -> Option<&Run> {
        self.search.as_ref()?.run.as_ref()
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        self.search.as_mut()?.run.as_mut()
    }

    fn is_searching(&self) -> bool {
        self.run().is_some_and(|run| run.ending == Ending::Running)
    }

    /// Whether a puzzle waits for the library to hold something.
    pub fn awaits_puzzles(&self) -> bool {
        let is_waiting = |search: &LatestSearch| {
            search.run.is_none() && matches!(search.asked.wanted, Wanted::Puzzle(_))
        };
        self.search.as_ref().is_some_and(is_waiting)
    }

    /// How far the workers are with the search or, without one, with getting ready.
    pub fn progress(&self) -> Option<Progress> {
        let stage = self.shards.iter().flatten().map(|&(stage, _)| stage).min()?;
        let done = |shard: &Option<Progress>| match *shard {
            Some((own, done)) if own == stage => usize::from(done),
            _ => 100,
        };
        Some((stage, (self.shards.iter().map(done).sum::<usize>() / self.shards.len()) as u8))
    }

    /// How far the workers are with getting ready, where that takes long enough to mention.
    pub fn preparation(&self) -> Option<Progress> {
        self.progress().filter(|&(stage, _)| {
            !self.is_searching()
                && (stage == Stage::Solving || self.run().is_none())
                && self.puzzles() >= FEWEST_MENTIONED
        })
    }

    /// Reads the form's puzzle from `text`, or else from a file.
    pub(super) fn read_puzzle(&mut self, text: Option<String>, files: Vec<File>) -> Effects {
        let form = &mut self.form;
        (form.text, form.lack) = (text.clone().unwrap_or_default(), None);
        let is_blank = form.text.trim().is_empty();
        (form.is_reading, form.is_submitted) = (!is_blank || !files.is_empty(), false);
        form.puzzle.take_if(|_| is_blank);
        if !form.is_reading {
            return vec![cancel(Channel::Form)];
        }
        vec![Effect::Task(Task::Ask(Channel::Form, Request::Peek(text), files))]
    }

    pub(super) fn end_reading(&mut self, failure: Option<Failure>) -> Effects {
        self.form.is_reading = false;
        if let Some(failure) = failure {
            self.form.puzzle = Some(Err(failure.to_string()));
        }
        let is_in_view = self.view == View::Home && self.dialog.is_none();
        let goes_on = std::mem::take(&mut self.form.is_submitted) && is_in_view;
        if goes_on { self.submit() } else { Vec::new() }
    }

    /// Starts the form's search, unless it lacks something.
    pub(super) fn submit(&mut self) -> Effects {
        if self.form.mode == Mode::Puzzle && self.form.is_reading {
            self.form.is_submitted = true;
            return Vec::new();
        }
        let Some(catalog) = self.catalog() else { return Vec::new() };
        let asked = self.form.asked(&catalog.collections);
        match asked.and_then(|asked| asked.question(catalog).map(|_| asked)) {
            Ok(asked) => self.begin_search(asked),
            Err(lack) => {
                self.form.lack = Some(lack);
                Vec::new()
            }
        }
    }

    pub(super) fn look_everywhere(&mut self, wanted: Wanted) -> Effects {
        let asked = Asked { wanted, unticked: Vec::new(), criteria: Some(self.form.criteria) };
        self.form.show(&asked);
        self.begin_search(asked)
    }

    /// Back from a match, or a reload, keeps the form and the page of results as they were.
    pub(super) fn arrive_at_search(&mut self, asked: Asked) -> Effects {
        let is_known =
            self.search.as_ref().is_some_and(|search| search.asked.route() == asked.route());
        if is_known {
            return self.return_to_search();
        }
        self.form.show(&asked);
        self.begin_search(Asked { criteria: Some(self.form.criteria), ..asked })
    }

    pub(super) fn return_to_search(&mut self) -> Effects {
        let Some(search) = &mut self.search else { return Vec::new() };
        let mut effects = vec![Effect::Address(search.asked.route(), HistoryEntry::Same)];
        effects.extend(search.opened.take().map(|position| focus(Landing::Match(position))));
        effects
    }

    fn begin_search(&mut self, asked: Asked) -> Effects {
        let entry = if self.view == View::Home { HistoryEntry::Same } else { HistoryEntry::New };
        let mut effects = vec![Effect::Address(asked.route(), entry)];
        self.form.is_submitted = false;
        if let Wanted::Puzzle(_) = asked.wanted {
            self.form.is_reading = false;
            effects.push(cancel(Channel::Form));
        }
        self.search = Some(LatestSearch { asked, first: 0, opened: None, is_new: true, run: None });
        (self.view, self.dialog) = (View::Home, None);
        (self.form.lack, self.messages.error) = (None, None);
        effects.extend(self.start_run());
        effects
    }

    /// Puts the search to the library, unless that is still closed, or empty for a waiting puzzle.
    fn start_run(&mut self) -> Effects {
        let (Some(search), Some(catalog)) = (&self.search, self.catalog()) else {
            return Vec::new();
        };
        let question = match search.asked.question(catalog) {
            Ok(question) => question,
            Err(_) if catalog.collections.is_empty() && self.awaits_puzzles() => return Vec::new(),
            Err(lack) => {
                self.form.lack = Some(lack);
                return self.drop_search();
            }
        };
        let mut effects = vec![ask(Channel::Post, Request::Begin(question.clone()))];
        effects.extend(
            self.occupy_shards(Stage::Comparing, |shard| Request::Sweep(question.clone(), shard)),
        );
        if let Some(search) = &mut self.search {
            search.run = Some(Run::new(question));
            effects.extend(std::mem::take(&mut search.is_new).then(|| focus(Landing::Results)));
        }
        effects.extend(self.fetch_results());
        effects
    }

    /// Other workers reach the puzzles only through the storage.
    fn occupy_shards(&mut self, stage: Stage, request: impl Fn(Shard) -> Request) -> Effects {
        let is_stored = self.contents.as_ref().is_some_and(|contents| contents.unsaved.is_none());
        let is_shared = is_stored && self.puzzles() >= FEWEST_SHARED;
        let of = if is_shared { self.cores.clamp(1, MOST_SHARDS) } else { 1 };
        self.shards = vec![Some((stage, 0)); of];
        let asks = (0..of).map(|number| ask(Channel::Shard(number), request(Shard { number, of })));
        [Effect::Task(Task::KeepWorkers(of))].into_iter().chain(asks).collect()
    }

    fn prepare(&mut self) -> Effects {
        let collections = self.collections().to_vec();
        self.occupy_shards(Stage::Loading, |shard| Request::Prepare(collections.clone(), shard))
    }

    pub(super) fn gather(&mut self, matches: Vec<Match>) -> Effects {
        let mut effects = vec![ask(Channel::Post, Request::Gather(matches))];
        effects.extend(self.fetch_results());
        effects
    }

    /// What goes wrong in getting ready is left for a search to meet and report.
    pub(super) fn end_shard(&mut self, number: usize, failure: Option<Failure>) -> Effects {
        self.shards[number] = None;
        match failure {
            Some(failure) if self.is_searching() => {
                self.report(failure);
                let mut effects = self.end_search(Ending::Stopped);
                effects.push(focus(Landing::Status));
                effects
            }
            _ if self.progress().is_none() => self.end_search(Ending::Finished),
            _ => Vec::new(),
        }
    }

    pub(super) fn report(&mut self, failure: Failure) {
        if let Failure::Other(cause) = failure {
            self.messages.error = Some(cause);
        }
    }

    pub(super) fn end_search(&mut self, ending: Ending) -> Effects {
        let Some(run) = self.run_mut().filter(|run| run.ending == Ending::Running) else {
            return Vec::new();
        };
        run.ending = ending;
        let mut effects = self.fetch_results();
        effects.extend(self.prepare());
        effects
    }

    pub(super) fn drop_search(&mut self) -> Effects {
        self.search = None;
        let mut effects = vec![cancel(Channel::Results)];
        effects.extend(self.prepare());
        effects.push(Effect::Address(self.view.route(), HistoryEntry::Same));
        effects
    }

    pub(super) fn turn_results(&mut self, first: usize) -> Effects {
        let Some(search) = &mut self.search else { return Vec::new() };
        search.first = first;
        let mut effects = self.fetch_results();
        effects.extend([focus(Landing::Results), Effect::Reveal(Landing::Results.id())]);
        effects
    }

    /// One request at a time, so that a flood of matches cannot swamp the first worker.
    fn fetch_results(&mut self) -> Effects {
        let Some(LatestSearch { first, run: Some(run), .. }) = &mut self.search else {
            return Vec::new();
        };
        run.is_stale = std::mem::replace(&mut run.is_fetching, true);
        let request = (!run.is_stale).then_some(Request::Results(run.ending, *first));
        request.map(|request| ask(Channel::Results, request)).into_iter().collect()
    }

    pub(super) fn show_results(&mut self, results: Results) -> Effects {
        let Some(run) = self.run_mut() else { return Vec::new() };
        run.is_fetching = false;
        if results.is_flooded && !run.is_by_families && run.ending != Ending::Stopped {
            return self.audit_by_families();
        }
        run.results = Some(results.into());
        if run.is_stale { self.fetch_results() } else { Vec::new() }
    }

    /// A request for results ends without any where a collection has just changed.
    pub(super) fn end_fetching(&mut self) -> Effects {
        let Some(run) = self.run_mut().filter(|run| run.is_fetching) else { return Vec::new() };
        run.is_fetching = false;
        if run.is_stale { self.fetch_results() } else { Vec::new() }
    }

    /// Starts the audit again, in the first worker alone.
    fn audit_by_families(&mut self) -> Effects {
        let Some(run) = self.run_mut() else { return Vec::new() };
        let question = Question::clone(&run.question);
        *run = Run { is_by_families: true, ..Run::new(question.clone()) };
        let workers = std::mem::replace(&mut self.shards, vec![Some((Stage::Indexing, 0))]).len();
        let mut effects = vec![
            Effect::Task(Task::KeepWorkers(workers)),
            ask(Channel::Post, Request::Begin(question.clone())),
            ask(Channel::Shard(0), Request::AuditByFamilies(question)),
        ];
        effects.extend(self.fetch_results());
        effects
    }

    /// A search for the copies of a stored puzzle starts again when that is corrected.
    pub(super) fn follow_correction(&mut self, home: Home, corrected: Record) -> Option<Effects> {
        let asked = &mut self.search.as_mut()?.asked;
        let Wanted::Puzzle(sought) = &mut asked.wanted else { return None };
        if sought.home != Some(home) || sought.record.puzzle() == corrected.puzzle() {
            return None;
        }
        sought.record = corrected;
        if matches!(&self.form.puzzle, Some(Ok(in_form)) if in_form.home == Some(home)) {
            self.form.show_puzzle(sought);
        }
        let address = Effect::Address(asked.route(), HistoryEntry::Same);
        let mut effects = Vec::from_iter((self.view == View::Home).then_some(address));
        effects.extend(self.start_run());
        Some(effects)
    }

    /// Follows a change to the library. New names and details reach the results, new puzzles start
    /// the search again, and a deleted collection takes its results along.
    pub(super) fn refresh_search(&mut self) -> Effects {
        self.form.lack = None;
        let (Some(run), Some(catalog)) = (self.run(), self.catalog()) else {
            let mut effects = self.prepare();
            effects.extend(self.start_run());
            return effects;
        };
        let source = if let Subject::Collection(source) = &run.question.subject {
            Some(source)
        } else {
            None
        };
        if source
            .into_iter()
            .chain(&run.question.targets)
            .any(|it| catalog.collection(it.id).is_none())
        {
            return self.drop_search();
        }
        if run.question.refreshed(catalog).is_none() {
            return self.start_run();
        }
        let mut effects = self.fetch_results();
        if !self.is_searching() {
            effects.extend(self.prepare());
        }
        effects
    }
}

impl Run {
    fn new(question: Question) -> Self {
        Self {
            question: question.into(),
            ending: Ending::Running,
            results: None,
            is_by_families: false,
            is_fetching: false,
            is_stale: false,
        }
    }
}

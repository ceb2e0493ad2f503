//! A search from its start to its last page, and the workers that share it.

use samedoku_workers::library::{
    CollectionId, Ending, Query, Question, Request, Results, Seat, Stage, Subject,
};

use super::form::{find_query, parse_query};
use super::{Edit, Effect, Focus, Library, Line, Mode, Progress};

/// Each worker costs memory, and more would shorten few searches noticeably.
const MOST_SEATS: usize = 4;
/// A smaller library is searched sooner than another worker starts.
const FEWEST_SHARED: usize = 1000;
const FEWEST_MENTIONED: usize = 20_000;

pub struct Search {
    question: Question,
    pub ending: Ending,
    /// The latest page, with the ending that its words describe.
    pub shown: Option<(Results, Ending)>,
    first: usize,
    /// The ending with which a page has been asked for, until it comes.
    asked: Option<Ending>,
    /// Whether there is news since that request.
    is_stale: bool,
}

impl Library {
    fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.ending == Ending::Running)
    }

    /// How far the workers are with the search or, without one, with getting ready.
    pub fn progress(&self) -> Option<Progress> {
        let busy = self.seats.iter().flatten();
        let stage = busy.map(|&(stage, _)| stage).min_by_key(|&stage| stage as u8)?;
        let done = |seat: &Option<Progress>| match *seat {
            Some((own, done)) if own == stage => usize::from(done),
            _ => 100,
        };
        Some((stage, (self.seats.iter().map(done).sum::<usize>() / self.seats.len()) as u8))
    }

    /// How far the workers are with getting ready, where that takes long enough to mention.
    pub fn preparation(&self) -> Option<Progress> {
        self.progress().filter(|&(stage, _)| {
            !self.is_searching()
                && (stage == Stage::Solving || self.search.is_none())
                && self.puzzles() >= FEWEST_MENTIONED
        })
    }

    pub(super) fn visit(&mut self, query: &str) {
        match parse_query(query) {
            // Back from a look at one match: the results stay as they were.
            Ok(Some(query)) if find_query(&query) == self.address => {}
            Ok(Some(query)) => self.find(query),
            Ok(None) => {}
            Err(cause) => self.error = Some(format!("The link’s puzzle is damaged: {cause}.")),
        }
    }

    pub(super) fn read_query(&mut self, text: Option<String>) {
        let is_blank = text.as_ref().is_some_and(|text| text.trim().is_empty());
        (self.form.text, self.form.lack) = (text.unwrap_or_default(), None);
        self.form.warnings.clear();
        if is_blank {
            self.form.puzzle = None;
            self.effects.push(Effect::Cancel(Line::Read));
        } else {
            self.ask(Line::Read, Request::Read);
        }
    }

    pub(super) fn find(&mut self, query: Query) {
        self.form.aim_at(query);
        self.begin_search();
    }

    pub(super) fn audit(&mut self, id: CollectionId) {
        self.form.edit(Edit::Mode(Mode::Audit));
        self.form.edit(Edit::Source(id));
        self.begin_search();
    }

    /// Whether a puzzle waits for the library to hold something.
    pub fn awaits_puzzles(&self) -> bool {
        self.is_search_due && self.form.mode == Mode::Puzzle
    }

    pub(super) fn begin_search(&mut self) {
        self.is_search_due = self.collections().is_empty();
        let question = match self.form.question(self.collections()) {
            Ok(question) => question,
            Err(lack) => return self.form.lack = Some(lack),
        };
        self.address = match &question.subject {
            Subject::Puzzle(query) => find_query(query),
            _ => String::new(),
        };
        self.effects.push(Effect::Address(self.address.clone()));
        (self.dialog, self.form.lack) = (None, None);
        self.ask(Line::Post, Request::Begin(question.clone()));
        self.occupy_seats(Stage::Comparing, &|seat| Request::Sweep(question.clone(), seat));
        let ending = Ending::Running;
        self.search =
            Some(Search { question, ending, shown: None, first: 0, asked: None, is_stale: false });
        self.fetch_results();
        self.focus(Focus::Results);
    }

    /// Other workers reach the puzzles only through the storage.
    fn occupy_seats(&mut self, stage: Stage, request: &dyn Fn(Seat) -> Request) {
        let is_stored = self.shelf.as_ref().is_some_and(|shelf| shelf.unsaved.is_none());
        let is_shared = is_stored && self.puzzles() >= FEWEST_SHARED;
        let of = if is_shared { self.cores.clamp(1, MOST_SEATS) } else { 1 };
        self.seats = vec![Some((stage, 0)); of];
        self.effects.push(Effect::Seats(of));
        for number in 0..of {
            self.ask(Line::Seat(number), request(Seat { number, of }));
        }
    }

    fn prepare(&mut self) {
        let collections = self.collections().to_vec();
        self.occupy_seats(Stage::Loading, &|seat| Request::Prepare(collections.clone(), seat));
    }

    pub(super) fn gather(&mut self, matches: Vec<u8>) {
        self.ask(Line::Post, Request::Gather(matches));
        self.fetch_results();
    }

    /// What goes wrong in getting ready is left for a search to meet and report.
    pub(super) fn end_seat(&mut self, seat: usize, failure: Option<String>) {
        self.seats[seat] = None;
        if failure.is_some() && self.is_searching() {
            self.error = failure;
            self.stop_search();
            self.focus(Focus::Status);
        } else if self.progress().is_none() {
            self.end_search(Ending::Finished);
        }
    }

    pub(super) fn stop_search(&mut self) {
        self.end_search(Ending::Stopped);
    }

    fn end_search(&mut self, ending: Ending) {
        if let Some(search) = self.search.as_mut().filter(|search| search.ending == Ending::Running)
        {
            search.ending = ending;
            self.fetch_results();
            self.prepare();
        }
    }

    pub(super) fn drop_search(&mut self) {
        self.search = None;
        self.effects.push(Effect::Cancel(Line::Results));
        self.address.clear();
        self.prepare();
    }

    pub(super) fn turn(&mut self, first: usize) {
        if let Some(search) = &mut self.search {
            search.first = first;
            self.fetch_results();
            self.focus(Focus::Results);
        }
    }

    /// One request at a time, so that a flood of matches cannot swamp the keeper.
    fn fetch_results(&mut self) {
        let Some(search) = &mut self.search else { return };
        search.is_stale = search.asked.is_some();
        if !search.is_stale {
            search.asked = Some(search.ending);
            let request = Request::Results(search.ending, search.first);
            self.ask(Line::Results, request);
        }
    }

    pub(super) fn show(&mut self, results: Results) {
        let Some(search) = &mut self.search else { return };
        search.shown = search.asked.take().map(|ending| (results, ending));
        if search.is_stale {
            self.fetch_results();
        }
    }

    /// Follows a change to the library.
    pub(super) fn refresh_search(&mut self) {
        self.address.clear();
        let mut named = self.search.iter().flat_map(|search| search.question.collections());
        let is_outdated = named.any(|collection| self.collection(collection.id).is_none());
        drop(named);
        if is_outdated {
            self.drop_search();
        } else if !self.is_searching() {
            self.prepare();
        }
        if self.is_search_due {
            self.begin_search();
        }
    }
}

//! A search from its start to its last page, and the workers that share it.

use std::rc::Rc;

use samedoku_library::search::{Ending, Question, Results, Subject};
use samedoku_library::{Shard, Stage};
use samedoku_search::Match;
use samedoku_workers::library::{ResultsPage, ShardWork, UpdateTally};

use super::{LatestSearch, SearchAction, SearchState};
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::shared::Shared;
use crate::state::library::task::{Channel, Effects, News, Progress, Task, ask, cancel, post};
use crate::state::store::{Effect, HistoryEntry};

/// Each worker costs memory, and more would shorten few searches noticeably.
const MOST_SHARDS: usize = 4;
/// A smaller library is searched sooner than another worker starts.
const FEWEST_SHARED: usize = 1000;
/// A smaller library is ready before anyone could read that it is not.
const FEWEST_MENTIONED: usize = 20_000;

#[derive(Clone)]
pub struct Run {
    question: Rc<Question>,
    pub ending: Ending,
    /// The latest page.
    pub results: Option<Rc<Results>>,
    is_by_families: bool,
    /// Whether a page has been asked for, and whether there is news since.
    is_fetching: bool,
    is_stale: bool,
}

impl SearchState {
    pub fn run(&self) -> Option<&Run> {
        self.latest.as_ref()?.run.as_ref()
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        self.latest.as_mut()?.run.as_mut()
    }

    fn is_searching(&self) -> bool {
        self.run().is_some_and(|run| run.ending == Ending::Running)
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
    pub fn preparation(&self, shared: &Shared) -> Option<Progress> {
        self.progress().filter(|&(stage, _)| {
            !self.is_searching()
                && (stage == Stage::Solving || self.run().is_none())
                && shared.puzzles() >= FEWEST_MENTIONED
        })
    }

    /// Puts the search to the library, unless that is still closed, or empty for a waiting puzzle.
    pub(super) fn start_run(&mut self, shared: &Shared) -> Effects {
        let (Some(search), Some(catalog)) = (&self.latest, shared.catalog()) else {
            return Vec::new();
        };
        let question = match search.asked.question(catalog) {
            Ok(question) => question,
            Err(_) if catalog.collections.is_empty() && self.awaits_puzzles() => return Vec::new(),
            Err(lack) => {
                self.form.lack = Some(lack);
                return self.drop_search(shared);
            }
        };
        let mut effects = vec![post(UpdateTally::Begin(question.clone()))];
        effects.extend(match question.criteria {
            Some(criteria) => self.occupy_shards(Stage::Comparing, shared, |shard| {
                ShardWork::Sweep(question.clone(), criteria, shard)
            }),
            None => self.occupy_first_worker(ShardWork::ByEveryTest(question.clone())),
        });
        if let Some(search) = &mut self.latest {
            search.run = Some(Run::new(question));
            effects.extend(std::mem::take(&mut search.is_new).then(|| focus(FocusTarget::Results)));
        }
        effects.extend(self.fetch_results());
        effects
    }

    /// Other workers reach the puzzles only through the storage.
    fn occupy_shards(
        &mut self,
        stage: Stage,
        shared: &Shared,
        work: impl Fn(Shard) -> ShardWork,
    ) -> Effects {
        let is_stored = shared.contents.as_ref().is_some_and(|contents| contents.unsaved.is_none());
        let is_shared = is_stored && shared.puzzles() >= FEWEST_SHARED;
        let of = if is_shared { self.cores.clamp(1, MOST_SHARDS) } else { 1 };
        self.shards = vec![Some((stage, 0)); of];
        let asks = (0..of).map(|number| ask_shard(number, work(Shard { number, of })));
        [Effect::Task(Task::KeepWorkers(of))].into_iter().chain(asks).collect()
    }

    /// The others stay, with the puzzles that they hold.
    fn occupy_first_worker(&mut self, work: ShardWork) -> Effects {
        let workers = std::mem::replace(&mut self.shards, vec![Some((Stage::Loading, 0))]).len();
        vec![Effect::Task(Task::KeepWorkers(workers.max(1))), ask_shard(0, work)]
    }

    fn prepare(&mut self, shared: &Shared) -> Effects {
        let work = |shard| ShardWork::Prepare(shared.collections().to_vec(), shard);
        self.occupy_shards(Stage::Loading, shared, work)
    }

    /// What goes wrong in getting ready is left for a search to meet and report.
    pub(super) fn hear_of_shard(
        &mut self,
        number: usize,
        news: News<Vec<Match>>,
        shared: &mut Shared,
    ) -> Effects {
        match news {
            News::Progress(progress) => self.shards[number] = Some(progress),
            News::Page(_) => {}
            News::Value(matches) => {
                let mut effects = vec![post(UpdateTally::Add(matches))];
                effects.extend(self.fetch_results());
                return effects;
            }
            News::Ended(Some(failure)) if self.is_searching() => {
                shared.report(Some(failure));
                let mut effects = self.end(Ending::Stopped, shared);
                effects.push(focus(FocusTarget::Status));
                return effects;
            }
            News::Ended(_) => {
                self.shards[number] = None;
                if self.progress().is_none() {
                    return self.end(Ending::Finished, shared);
                }
            }
        }
        Vec::new()
    }

    pub(super) fn end(&mut self, ending: Ending, shared: &Shared) -> Effects {
        let Some(run) = self.run_mut().filter(|run| run.ending == Ending::Running) else {
            return Vec::new();
        };
        run.ending = ending;
        let mut effects = self.fetch_results();
        effects.extend(self.prepare(shared));
        effects
    }

    fn drop_search(&mut self, shared: &Shared) -> Effects {
        self.latest = None;
        let mut effects = vec![cancel(Channel::Results)];
        effects.extend(self.prepare(shared));
        effects.push(Effect::Address(shared.view.route(), HistoryEntry::Same));
        effects
    }

    pub(super) fn turn_results(&mut self, first: usize) -> Effects {
        let Some(search) = &mut self.latest else { return Vec::new() };
        search.first = first;
        let mut effects = self.fetch_results();
        effects.extend([focus(FocusTarget::Results), Effect::Reveal(FocusTarget::Results.id())]);
        effects
    }

    /// One request at a time, so that a flood of matches cannot swamp the first worker.
    fn fetch_results(&mut self) -> Effects {
        let Some(LatestSearch { first, run: Some(run), .. }) = &mut self.latest else {
            return Vec::new();
        };
        run.is_stale = std::mem::replace(&mut run.is_fetching, true);
        let fetch =
            || ask(Channel::Results, ResultsPage(run.ending, *first), SearchAction::Results);
        (!run.is_stale).then(fetch).into_iter().collect()
    }

    pub(super) fn hear_of_results(&mut self, news: News<Results>, shared: &mut Shared) -> Effects {
        let Some(run) = self.run_mut() else { return Vec::new() };
        match news {
            News::Value(results)
                if results.is_flooded && !run.is_by_families && run.ending != Ending::Stopped =>
            {
                return self.audit_by_families().unwrap_or_default();
            }
            News::Value(results) => run.results = Some(results.into()),
            News::Ended(None) => {
                run.is_fetching = false;
                if run.is_stale {
                    return self.fetch_results();
                }
            }
            News::Ended(failure) => {
                shared.report(failure);
                return self.drop_search(shared);
            }
            News::Progress(_) | News::Page(_) => {}
        }
        Vec::new()
    }

    /// Starts the audit again.
    fn audit_by_families(&mut self) -> Option<Effects> {
        let run = self.run_mut()?;
        let (question, criteria) = (Question::clone(&run.question), run.question.criteria?);
        *run = Run { is_by_families: true, ..Run::new(question.clone()) };
        let mut effects = vec![post(UpdateTally::Begin(question.clone()))];
        effects.extend(self.occupy_first_worker(ShardWork::ByFamilies(question, criteria)));
        effects.extend(self.fetch_results());
        Some(effects)
    }

    /// Follows a change to the library. New names and details reach the results, new puzzles or
    /// collections start the search again, and a deleted collection takes its results along.
    pub(in crate::state::library) fn follow_library(&mut self, shared: &Shared) -> Effects {
        self.form.lack = None;
        let (Some(run), Some(catalog)) = (self.run(), shared.catalog()) else {
            let mut effects = self.prepare(shared);
            effects.extend(self.start_run(shared));
            return effects;
        };
        let source = if let Subject::Collection(source) = &run.question.subject {
            Some(&**source)
        } else {
            None
        };
        if source
            .into_iter()
            .chain(&run.question.targets)
            .any(|it| catalog.collection(it.id).is_none())
        {
            return self.drop_search(shared);
        }
        let asked = self.latest.as_ref().and_then(|search| search.asked.question(catalog).ok());
        let has_new_target = asked.is_some_and(|it| it.targets.len() > run.question.targets.len());
        if has_new_target || run.question.refreshed(catalog).is_none() {
            return self.start_run(shared);
        }
        let mut effects = self.fetch_results();
        if !self.is_searching() {
            effects.extend(self.prepare(shared));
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

fn ask_shard(number: usize, work: ShardWork) -> Effect<Task> {
    ask(Channel::Shard(number), work, move |news| SearchAction::Shard(number, news))
}

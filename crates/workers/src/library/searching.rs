//! A worker's share of a search, and the first worker's tally of all shares.

use std::cell::RefCell;
use std::rc::Rc;

use samedoku_library::search::{Ending, Question, Results, Tally};
use samedoku_library::{Collection, Errand, Follower, Helper, Shard};
use samedoku_search::{Criteria, Match};
use serde::{Deserialize, Serialize};

use super::database::library;
use super::helping::start_helpers;
use super::reply::Reply;
use super::reporter::Reporter;
use crate::job::{Context, Job, Stop};

thread_local! {
    /// Shared with whatever is being written up from it, while more matches come in.
    static TALLY: RefCell<Option<Rc<Tally>>> = const { RefCell::new(None) };
}

pub fn tally() -> Result<Rc<Tally>, Stop> {
    TALLY.with_borrow(Clone::clone).ok_or_else(lost)
}

fn lost() -> Stop {
    Stop::Failed("The results were lost when the solver restarted. Search again.".into())
}

/// Gives the matches that the tally lacks, whenever there is news.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShardWork {
    /// Loads a shard of these collections, then works out its solutions.
    Prepare(Vec<Collection>, Shard),
    /// Does a shard of a search at a chosen distance.
    Sweep(Question, Criteria, Shard),
    /// These two do all of a search, and put that in the place of the tally.
    ByFamilies(Question, Criteria),
    ByEveryTest(Question),
}

impl Job for ShardWork {
    const NAME: &'static str = "shard";
    type Reply = Reply<Vec<Match>>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let (library, reporter) = (library().await, &Reporter::new(&context));
        // Once it is cancelled, the tally may be another question's.
        let replace = &mut |tally: Tally| {
            if !context.is_cancelled() {
                TALLY.set(Some(tally.into()));
                context.give(Vec::new());
            }
        };
        match self {
            Self::Prepare(collections, shard) => {
                library.prepare(&collections, shard, reporter).await?
            }
            Self::Sweep(question, criteria, shard) => {
                let found = &mut |matches: Vec<Match>| {
                    if !matches.is_empty() {
                        context.give(matches);
                    }
                };
                library.sweep(&question, criteria, shard, found, reporter).await?;
            }
            Self::ByFamilies(question, criteria) => {
                replace(library.audit_by_families(&question, criteria, reporter).await?);
            }
            Self::ByEveryTest(question) => {
                library.search_by_every_test(&question, replace, reporter).await?
            }
        }
        Ok(())
    }
}

impl Follower for Reporter<'_, Vec<Match>> {
    fn start_helpers(&self, errand: &Errand) -> Vec<Helper> {
        start_helpers(errand)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum UpdateTally {
    /// Empties it for a new question.
    Begin(Question),
    /// Adds what a sweep has found.
    Add(Vec<Match>),
}

impl Job for UpdateTally {
    const NAME: &'static str = "tally";
    type Reply = Reply<()>;

    async fn run(self, _: Context<Self::Reply>) -> Result<(), Stop> {
        TALLY.with_borrow_mut(|tally| {
            match self {
                Self::Begin(question) => *tally = Some(Tally::new(question).into()),
                Self::Add(matches) => Rc::make_mut(tally.as_mut().ok_or_else(lost)?).add(matches),
            }
            Ok(())
        })
    }
}

/// The page of results that starts with this match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultsPage(pub Ending, pub usize);

impl Job for ResultsPage {
    const NAME: &'static str = "results";
    type Reply = Reply<Results>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let tally = tally()?;
        context.give_unless_changed(library().await.results(&tally, self.0, self.1).await)
    }
}

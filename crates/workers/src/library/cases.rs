//! The jobs about cases.

use samedoku_library::case::{
    Bibliography, Case, Change, CheckOrder, CheckOutcome, Pattern, RunningOrder, one_disguise,
};
use samedoku_library::{Destination, Errand, Error, Follower, Helper, Id};
use samedoku_render::chart::running_orders;
use serde::{Deserialize, Serialize};

use super::database::library;
use super::helping::start_helpers;
use super::reply::Reply;
use super::reporter::{CallOff, Reporter};
use super::watching::send_contents;
use crate::job::{Context, Job, Stop};

/// Runs a check, and saves it as a case. `None` is for the sample book, which it adds first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunCheck(pub Option<CheckOrder>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CheckNews {
    /// The first matches of a check that goes on.
    SoFar(Box<Case>),
    /// How long it will still take.
    SecondsLeft(u64),
    Checked(Box<CheckOutcome>),
    /// The check has ended, and nothing of it was saved.
    CalledOff,
}

impl Job for RunCheck {
    const NAME: &'static str = "check";
    type Reply = Reply<CheckNews>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let reporter = Reporter::until(CallOff::Check, &context);
        let library = library().await;
        let order = match self.0 {
            Some(order) => order,
            None => library.add_sample_book().await?,
        };
        let news = match library.check_book(&order, &reporter).await {
            Err(Error::Cancelled) => CheckNews::CalledOff,
            outcome => CheckNews::Checked(outcome?.into()),
        };
        send_contents(&context).await?;
        context.give(news);
        Ok(())
    }
}

impl Follower for Reporter<'_, CheckNews> {
    fn show(&self, so_far: &Case) {
        self.context.give(CheckNews::SoFar(so_far.clone().into()));
    }

    fn expect(&self, seconds: u64) {
        self.context.give(CheckNews::SecondsLeft(seconds));
    }

    fn has_enough(&self) -> bool {
        self.is_called_off(CallOff::DeepTests)
    }

    fn start_helpers(&self, errand: &Errand) -> Vec<Helper> {
        start_helpers(errand)
    }
}

/// Stores any changes to a case, and gives it as it then is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SyncCase(pub Id, pub Vec<Change>);

/// What the copies of a case show together. The page is spared the code that works it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patterns {
    /// What the suspects' books share among themselves.
    pub shared: Vec<String>,
    /// For each two books, any order that they keep, and the markup of its chart.
    pub orders: Vec<(Option<String>, String)>,
    pub one_disguise: Option<String>,
}

impl Patterns {
    /// The dossier has more.
    const MOST_ORDERS: usize = 3;

    fn of(case: &Case) -> Self {
        let books = Bibliography::of(case);
        let orders =
            RunningOrder::all(case, &books).into_iter().filter(|it| it.positions.len() > 1);
        let drawn = |order: RunningOrder| {
            (order.pattern.as_ref().map(Pattern::sentences), running_orders(&order).into_string())
        };
        Self {
            shared: books.shared(case),
            orders: orders.take(Self::MOST_ORDERS).map(drawn).collect(),
            one_disguise: one_disguise(case).as_ref().map(Pattern::sentences),
        }
    }
}

impl Job for SyncCase {
    const NAME: &'static str = "sync case";
    type Reply = Reply<(Box<Case>, Patterns)>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let (Self(id, changes), library) = (self, library().await);
        let case = if changes.is_empty() {
            library.case(id).await?
        } else {
            library.change_case(id, &changes).await?
        };
        let patterns = Patterns::of(&case);
        context.give((case.into(), patterns));
        Ok(())
    }
}

/// Moves some of a case's suspects, and says how many they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Acceptance {
    /// These go into an archive.
    Accept(Id, Vec<usize>, Destination),
    /// All that were accepted leave their archives.
    TakeBack(Id),
}

impl Job for Acceptance {
    const NAME: &'static str = "acceptance";
    type Reply = Reply<usize>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let library = library().await;
        let moved = match self {
            Self::Accept(case, suspects, archive) => {
                library.archive(case, &suspects, &archive).await?
            }
            Self::TakeBack(case) => library.take_back(case).await?,
        };
        send_contents(&context).await?;
        context.give(moved);
        Ok(())
    }
}

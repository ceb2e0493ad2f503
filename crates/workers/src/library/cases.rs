//! The jobs about cases.

use samedoku_library::case::{Case, Change, CheckOrder, CheckOutcome};
use samedoku_library::{Destination, Error, Follower, Id};
use serde::{Deserialize, Serialize};

use super::database::library;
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
}

/// Stores any changes to a case, and gives it as it then is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SyncCase(pub Id, pub Vec<Change>);

impl Job for SyncCase {
    const NAME: &'static str = "sync case";
    type Reply = Reply<Box<Case>>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let (Self(id, changes), library) = (self, library().await);
        let case = if changes.is_empty() {
            library.case(id).await?
        } else {
            library.change_case(id, &changes).await?
        };
        context.give(case.into());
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

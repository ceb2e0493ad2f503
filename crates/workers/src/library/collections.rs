//! The jobs that look through a collection, or change it at once.

use samedoku_library::{Book, Collection, Error, Home, Id, Listing, Overlap, Placed, Selection};
use samedoku_puzzle::{Detail, Ownership, Record};
use serde::{Deserialize, Serialize};

use super::database::library;
use super::reply::Reply;
use super::reporter::Reporter;
use super::watching::send_contents;
use crate::job::{Context, Job, Stop};

pub async fn collection(id: Id) -> Result<Collection, Error> {
    library().await.catalog().await?.collection(id).cloned().ok_or(Error::Changed)
}

/// A change that takes no time worth showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Rename(Id, String),
    /// Sets some of a collection's details.
    DescribeAll(Id, Vec<(Detail, String)>),
    /// Sets the details of one of its books.
    DescribeBook(Id, Box<Book>),
    /// Says whose a collection's puzzles are.
    Own(Id, Ownership),
    /// Forgets what was skipped of a collection.
    ForgetGaps(Id),
    /// Sets some of one puzzle's details.
    Describe(Home, Vec<(Detail, String)>),
    Remove(Home),
    /// Replaces a puzzle that was read from a picture.
    Correct(Home, Box<Record>),
    Delete(Id),
    Recover(Id),
    DeleteForGood(Id),
}

impl Job for Change {
    const NAME: &'static str = "change";
    type Reply = Reply<()>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let library = library().await;
        match self {
            Self::Rename(id, name) => library.rename(id, &name).await?,
            Self::DescribeAll(id, typed) => library.describe_all(id, &typed).await?,
            Self::DescribeBook(id, book) => library.describe_book(id, &book).await?,
            Self::Own(id, ownership) => library.set_ownership(id, ownership).await?,
            Self::ForgetGaps(id) => library.forget_gaps(id).await?,
            Self::Describe(home, typed) => library.describe(home, &typed).await?,
            Self::Remove(home) => library.remove(home).await?,
            Self::Correct(home, record) => library.correct(home, *record).await?,
            Self::Delete(id) => library.delete(id).await?,
            Self::Recover(id) => library.recover(id).await?,
            Self::DeleteForGood(id) => library.delete_for_good(&[id]).await?,
        }
        send_contents(&context).await
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Browse(pub Id, pub Selection);

impl Job for Browse {
    const NAME: &'static str = "browse";
    type Reply = Reply<Listing>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let reporter = Reporter::new(&context);
        let listing =
            async { library().await.listing(&collection(self.0).await?, &self.1, &reporter).await };
        context.give_unless_changed(listing.await)
    }
}

/// Gives a puzzle with its cut-out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Review {
    At(Home),
    /// The next of a collection that asks for a look: from this index on, and then from the start.
    NextDoubtful(Id, usize),
}

impl Job for Review {
    const NAME: &'static str = "review";
    type Reply = Reply<Option<Placed>>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let library = library().await;
        context.give(match self {
            Self::At(home) => Some(library.record_at(home).await?),
            Self::NextDoubtful(id, from) => {
                let collection = collection(id).await?;
                match library.next_doubtful(&collection, from).await? {
                    None => library
                        .next_doubtful(&collection, 0)
                        .await?
                        .filter(|it| it.number() != Some(from)),
                    later => later,
                }
            }
        });
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountOverlaps;

impl Job for CountOverlaps {
    const NAME: &'static str = "overlaps";
    type Reply = Reply<Vec<Overlap>>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let library = library().await;
        let collections = library.catalog().await?.collections;
        context.give(library.overlaps(&collections, &Reporter::new(&context)).await?);
        Ok(())
    }
}

//! Each request, carried out.

use samedoku_library::export::Export;
use samedoku_library::{Collection, Error, Id, Placed, Summary};
use samedoku_solver::wording::counted;

use super::database::library;
use super::download::{Download, local_date};
use super::protocol::{Change, Imported, Reply, Request, Undertaking};
use super::reporter::{Reporter, call_off};
use super::watching::{send_contents, watch};
use super::{cases, importing, searching};
use crate::job::{Context, Job, Stop, WorkerKind};

impl Job for Request {
    const NAME: &'static str = "library";
    const WORKER: WorkerKind = WorkerKind::Heavy;
    type Reply = Reply;

    async fn run(self, context: Context<Reply>) -> Result<(), Stop> {
        let context = &context;
        let reporter = &Reporter::new(context);
        let of_work = &Reporter::of(Undertaking::Work, context);
        let reply = match self {
            Self::Watch => return watch(context).await,
            Self::Import(target) => {
                imported(context, importing::files(of_work, &target).await).await?
            }
            Self::Paste(destination, text) => {
                imported(context, importing::paste(of_work, &destination, &text).await).await?
            }
            Self::AddSample => imported(context, Ok(library().await.add_sample().await?)).await?,
            Self::Shorten(id, kept) => {
                imported(context, Ok(library().await.shorten(id, kept).await?)).await?
            }
            Self::Restore => imported(context, importing::restore(of_work).await).await?,
            Self::CallOff(undertaking) => {
                call_off(undertaking);
                return Ok(());
            }
            Self::Change(change) => {
                make(change).await?;
                return send_contents(context).await;
            }
            Self::Backup => return reply_unless(Stop::Cancelled, context, backup(of_work).await),
            Self::Export(id, form) => {
                let file = export(of_work, &collection(id).await?, form).await;
                return reply_unless(Stop::Cancelled, context, file);
            }
            Self::Browse(id, selection) => {
                let listing = async {
                    library().await.listing(&collection(id).await?, &selection, reporter).await
                };
                return reply_unless(Error::Changed, context, listing.await.map(Reply::Listing));
            }
            Self::NextDoubtful(id, from) => Reply::ToReview(next_doubtful(id, from).await?),
            Self::Review(home) => Reply::ToReview(Some(library().await.record_at(home).await?)),
            Self::Overlaps => {
                let library = library().await;
                Reply::Overlaps(
                    library.overlaps(&library.catalog().await?.collections, reporter).await?,
                )
            }
            Self::Peek(text) => Reply::Peek(importing::peek(context, text.as_deref()).await?),
            Self::Prepare(collections, shard) => {
                return Ok(library().await.prepare(&collections, shard, reporter).await?);
            }
            Self::Begin(question) => {
                searching::begin(question);
                return Ok(());
            }
            Self::Sweep(question, shard) => {
                return searching::sweep(reporter, &question, shard).await;
            }
            Self::Gather(matches) => return searching::gather(matches),
            Self::AuditByFamilies(question) => {
                return searching::audit_by_families(reporter, &question).await;
            }
            Self::Case(request) => cases::carry_out(context, request).await?,
            Self::Results(ending, first) => {
                let tally = searching::tally()?;
                let results = library().await.results(&tally, ending, first).await;
                return reply_unless(Error::Changed, context, results.map(Reply::Results));
            }
            Self::ResultsTable(ending) => {
                return reply_unless(
                    Stop::Cancelled,
                    context,
                    searching::table(of_work, ending).await,
                );
            }
            Self::ResultsReport(ending) => searching::report(ending).await?,
        };
        context.reply(&reply);
        Ok(())
    }
}

/// Ends quietly on an error that is no news: the page has called the work off itself, or is about
/// to hear of the change that came between, and then asks again.
fn reply_unless<E: PartialEq + Into<Stop>>(
    expected: E,
    context: &Context<Reply>,
    outcome: Result<Reply, E>,
) -> Result<(), Stop> {
    match outcome {
        Ok(reply) => context.reply(&reply),
        Err(error) if error == expected => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

async fn imported(
    context: &Context<Reply>,
    outcome: Result<impl Into<Imported>, Stop>,
) -> Result<Reply, Stop> {
    let imported = outcome.map_err(|stop| match stop {
        Stop::Cancelled => Stop::Failed("The import was cancelled.".into()),
        failure => failure,
    })?;
    send_contents(context).await?;
    Ok(Reply::Imported(imported.into()))
}

impl From<Summary> for Imported {
    fn from(summary: Summary) -> Self {
        Self { summary, ..Self::default() }
    }
}

async fn collection(id: Id) -> Result<Collection, Error> {
    library().await.catalog().await?.collection(id).cloned().ok_or(Error::Changed)
}

/// Goes on from the start, as far as the puzzle just before `from`.
async fn next_doubtful(id: Id, from: usize) -> Result<Option<Placed>, Error> {
    let (library, collection) = (library().await, collection(id).await?);
    if let Some(later) = library.next_doubtful(&collection, from).await? {
        return Ok(Some(later));
    }
    Ok(library.next_doubtful(&collection, 0).await?.filter(|first| first.number() != Some(from)))
}

async fn make(change: Change) -> Result<(), Error> {
    let library = library().await;
    match change {
        Change::Label(id, name, details) => library.label(id, &name, &details).await,
        Change::Own(id, ownership) => library.set_ownership(id, ownership).await,
        Change::ForgetGaps(id) => library.forget_gaps(id).await,
        Change::Describe(home, details) => library.describe(home, &details).await,
        Change::Correct(home, record) => library.correct(home, *record).await,
        Change::NoteBook(id) => library.note_book(id).await,
        Change::Delete(id) => library.delete(id).await,
        Change::Recover(id) => library.recover(id).await,
        Change::DeleteForGood(id) => library.delete_for_good(&[id]).await,
    }
}

async fn backup(reporter: &Reporter<'_>) -> Result<Reply, Stop> {
    let (library, file) = (library().await, Download::default());
    library.back_up(&mut |piece| file.push(piece), reporter).await?;
    file.offer(
        format!("library-{}.samedoku", local_date(library.now())),
        "application/octet-stream",
    )
}

async fn export(
    reporter: &Reporter<'_>,
    collection: &Collection,
    form: Export,
) -> Result<Reply, Stop> {
    let (name, mut file) = (&collection.name, Download::default());
    let repeats =
        library().await.export(collection, form, &mut |piece| file.push(piece), reporter).await?;
    match form {
        Export::List => file.offer(format!("{name}.txt"), "text/plain"),
        Export::Table => file.offer(format!("{name}.csv"), "text/csv"),
        Export::TableWithoutRepeats => {
            let kept = counted(collection.puzzles - repeats, "puzzle", "puzzles");
            let repeats = counted(repeats, "repeat", "repeats");
            file.remark = Some(format!("Exported {kept}, and left out {repeats} in any disguise."));
            file.offer(format!("{name} without repeats.csv"), "text/csv")
        }
    }
}

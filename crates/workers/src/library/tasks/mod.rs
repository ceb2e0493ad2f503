//! Each request carried out in a worker.

mod blobs;
mod browse;
mod cache;
mod database;
mod export;
mod import;
mod query;
mod ranking;
mod store;
mod sweep;

use std::cell::Cell;

use js_sys::Date;

use super::{Reply, Request, Stage};
use crate::{Job, Kind, Stop};

type Context = crate::Context<Reply>;

/// Each report of progress redraws the page.
const REPORT_MS: f64 = 100.0;

thread_local! {
    static REPORTED_AT: Cell<f64> = const { Cell::new(0.0) };
}

impl Job for Request {
    const NAME: &'static str = "library";
    const WORKER: Kind = Kind::Heavy;
    type Reply = Reply;

    async fn run(self, context: Context) -> Result<(), Stop> {
        let context = &context;
        let reply = match self {
            Self::Watch => return store::watch(context).await,
            Self::Import(destination) => Reply::Summary(import::files(context, destination).await?),
            Self::AddSample => Reply::Summary(import::sample().await?),
            Self::Restore => Reply::Summary(import::restore(context).await?),
            Self::CallOff => {
                import::call_off();
                return Ok(());
            }
            Self::Rename(id, name) => return store::rename(id, &name).await,
            Self::Delete(id) => return store::delete(id).await,
            Self::Backup => export::backup(context).await?,
            Self::ExportList(collection) => export::collection(context, &collection, false).await?,
            Self::ExportTable(collection) => export::collection(context, &collection, true).await?,
            Self::Browse(collection, selection) => {
                Reply::Listing(browse::listing(context, &collection, &selection).await?)
            }
            Self::Read => query::first_puzzle(context).await?,
            Self::Prepare(collections, seat) => {
                return cache::prepare(context, &collections, seat).await;
            }
            Self::Begin(question) => {
                ranking::begin(question);
                return Ok(());
            }
            Self::Sweep(question, seat) => return sweep::sweep(context, &question, seat).await,
            Self::Gather(matches) => return ranking::gather(&matches),
            Self::Results(ending, first) => Reply::Results(ranking::page(ending, first).await?),
            Self::ResultsTable(ending) => ranking::table(context, ending).await?,
            Self::ResultsReport(ending) => ranking::summary_report(ending).await?,
        };
        context.reply(&reply);
        Ok(())
    }
}

/// Lets a cancel in, and now and then tells the page that `done` of `total` are done.
async fn advance(context: &Context, stage: Stage, done: f64, total: f64) -> Result<(), Stop> {
    if context.pause().await? && (Date::now() - REPORTED_AT.get()).abs() >= REPORT_MS {
        REPORTED_AT.set(Date::now());
        context.reply(&Reply::Progress(stage, (done / total * 100.0) as u8));
    }
    Ok(())
}

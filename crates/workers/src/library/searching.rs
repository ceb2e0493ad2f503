//! A worker's shard of a search, and the first worker's tally of all shards.

use std::cell::RefCell;
use std::rc::Rc;

use samedoku_library::Shard;
use samedoku_library::search::{Ending, Question, Tally};
use samedoku_render::search_report::search_report;
use samedoku_solver::collection::Match;

use super::database::library;
use super::download::{Download, local_date};
use super::protocol::Reply;
use super::reporter::Reporter;
use crate::job::Stop;

thread_local! {
    /// Shared with whatever is being written up from it, while more matches come in.
    static TALLY: RefCell<Option<Rc<Tally>>> = const { RefCell::new(None) };
}

pub fn begin(question: Question) {
    TALLY.set(Some(Rc::new(Tally::new(question))));
}

pub async fn sweep(reporter: &Reporter<'_>, question: &Question, shard: Shard) -> Result<(), Stop> {
    let found = &mut |matches: Vec<Match>| {
        if !matches.is_empty() {
            reporter.context.reply(&Reply::Found(matches));
        }
    };
    Ok(library().await.sweep(question, shard, found, reporter).await?)
}

pub fn gather(matches: Vec<Match>) -> Result<(), Stop> {
    TALLY.with_borrow_mut(|tally| {
        Rc::make_mut(tally.as_mut().ok_or_else(lost)?).add(matches);
        Ok(())
    })
}

pub async fn audit_by_families(reporter: &Reporter<'_>, question: &Question) -> Result<(), Stop> {
    let tally = library().await.audit_by_families(question, reporter).await?;
    // The tally may be another question's by now.
    reporter.context.pause().await?;
    TALLY.set(Some(Rc::new(tally)));
    Ok(())
}

pub async fn table(reporter: &Reporter<'_>, ending: Ending) -> Result<Reply, Stop> {
    let (tally, library, file) = (tally()?, library().await, Download::default());
    library.export_matches(&tally, ending, &mut |piece| file.push(piece), reporter).await?;
    file.offer(format!("matches-{}.csv", local_date(library.now())), "text/csv")
}

pub async fn report(ending: Ending) -> Result<Reply, Stop> {
    let (tally, library, file) = (tally()?, library().await, Download::default());
    let today = local_date(library.now());
    file.push(search_report(&library.digest(&tally, ending).await?, &today).as_bytes())?;
    file.offer(format!("matches-{today}.html"), "text/html")
}

pub fn tally() -> Result<Rc<Tally>, Stop> {
    TALLY.with_borrow(Clone::clone).ok_or_else(lost)
}

fn lost() -> Stop {
    Stop::Failed("The results were lost when the solver restarted. Search again.".into())
}

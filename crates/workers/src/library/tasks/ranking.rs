//! The keeper's record of the latest search, as pages and as files.

use std::cell::RefCell;

use samedoku_solver::collection::Match;

use super::blobs::{Download, today};
use super::browse::locate;
use super::{Context, advance};
use crate::library::card::Located;
use crate::library::matching::report::{MOST_DRAWN, report};
use crate::library::matching::results::gaps;
use crate::library::matching::tally::Tally;
use crate::library::stored::chunk::Entry;
use crate::library::{Ending, Question, Reply, Results, Stage, Subject, csv};
use crate::{Stop, message};

/// How many rows of a table have their puzzles in memory at once.
const ROWS_AT_A_TIME: usize = 10_000;

thread_local! {
    static TALLY: RefCell<Option<Tally>> = const { RefCell::new(None) };
}

pub fn begin(question: Question) {
    TALLY.set(Some(Tally::new(question)));
}

pub fn gather(matches: &[u8]) -> Result<(), Stop> {
    TALLY.with_borrow_mut(|tally| {
        let (tally, matches) = tally.as_mut().zip(message::decode(matches)).ok_or_else(lost)?;
        tally.add(matches);
        Ok(())
    })
}

/// A copy, since matches may come in while it is written up.
fn tally() -> Result<Tally, Stop> {
    TALLY.with_borrow(Clone::clone).ok_or_else(lost)
}

fn lost() -> Stop {
    Stop::Failed("The results were lost when the solver restarted. Search again.".into())
}

pub async fn page(ending: Ending, first: usize) -> Result<Results, Stop> {
    let tally = tally()?;
    let order = tally.order();
    let shown = order.matches.get(first..order.matches.len().min(first + Results::PAGE));
    let pairs = pairs(&tally.question, shown.unwrap_or_default()).await?;
    Ok(Results::new(&tally, &order, ending, first, &pairs))
}

pub async fn summary_report(ending: Ending) -> Result<Reply, Stop> {
    let (tally, file) = (tally()?, Download::default());
    let order = tally.order();
    let digest = order.digest(MOST_DRAWN);
    let pairs = pairs(&tally.question, &digest.matches).await?;
    let results =
        Results { total: order.matches.len(), ..Results::new(&tally, &digest, ending, 0, &pairs) };
    file.push(report(&results, &today()).as_bytes())?;
    file.offer(format!("matches-{}.html", today()), "text/html")
}

pub async fn table(context: &Context, ending: Ending) -> Result<Reply, Stop> {
    let (tally, file) = (tally()?, Download::default());
    let (order, mut text, mut place) = (tally.order(), String::from(csv::MATCHES_HEADING), 0);
    for matches in order.matches.chunks(ROWS_AT_A_TIME) {
        for (found, pair) in matches.iter().zip(pairs(&tally.question, matches).await?) {
            let family = order.family_at(place).map(|family| family.number);
            place += 1;
            csv::match_row(&mut text, place, family, found, &pair);
        }
        file.push(std::mem::take(&mut text).as_bytes())?;
        advance(context, Stage::Writing, place as f64, order.matches.len() as f64).await?;
    }
    gaps(&tally, ending).iter().for_each(|gap| csv::remark_row(&mut text, gap));
    file.push(text.as_bytes())?;
    file.offer(format!("matches-{}.csv", today()), "text/csv")
}

async fn pairs(question: &Question, matches: &[Match]) -> Result<Vec<[Located; 2]>, Stop> {
    let (a, b): (Vec<_>, Vec<_>) = matches.iter().map(|found| (found.a, found.b)).unzip();
    let queries = match (&question.subject, question.own_number()) {
        (_, Some(itself)) => locate(&question.targets, &vec![itself; a.len()]).await?,
        (Subject::Puzzle(query), _) => {
            let entry = Entry { side: query.side.clone(), ..Entry::default() };
            vec![Located { entry, home: None }; a.len()]
        }
        _ => locate(question.source(), &a).await?,
    };
    Ok(queries.into_iter().zip(locate(&question.targets, &b).await?).map(Into::into).collect())
}

//! A tally with its puzzles looked up: as a page, a digest or a table.

use serde::{Deserialize, Serialize};

use super::question::{Question, Sought, Subject};
use super::row::{self, Row};
use super::tally::{Ending, Listed, Order, Tally};
use super::words;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::placed::Placed;
use crate::storage::Storage;
use crate::table::CsvTable;

/// The most matches that a digest has.
const MOST_IN_A_DIGEST: usize = 200;
/// How many rows of a table have their puzzles in memory at once.
const ROWS_AT_A_TIME: usize = 10_000;

/// Some of the matches of a search, and the whole of it in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// How far the search had come.
    pub ending: Ending,
    /// How much was found.
    pub headline: String,
    /// What was held against what.
    pub scope: String,
    /// Why the list is not complete, if it is not.
    pub gaps: Vec<String>,
    /// What else a fair reader must know.
    pub notes: Vec<String>,
    /// How many matches come before these.
    pub first: usize,
    /// How many matches are listed in all.
    pub total: usize,
    /// These matches.
    pub rows: Vec<Row>,
    /// The position of the next family, if the last one here goes on beyond these rows.
    pub next_family: Option<usize>,
    /// See [`Tally::is_flooded`].
    pub is_flooded: bool,
}

impl Results {
    /// The matches on a page.
    pub const PAGE: usize = 10;
}

impl<S: Storage> Library<S> {
    /// The page of results that starts with match number `first`, counted from 0, or else the last.
    pub async fn results(&self, tally: &Tally, ending: Ending, first: usize) -> Result<Results> {
        let order = tally.order();
        let last_page = order.matches.len().saturating_sub(1) / Results::PAGE * Results::PAGE;
        let first = if first < order.matches.len() { first } else { last_page };
        self.written_up(tally, &order, ending, first, Results::PAGE).await
    }

    /// The most telling matches, for a report.
    pub async fn digest(&self, tally: &Tally, ending: Ending) -> Result<Results> {
        let order = tally.order();
        let digest = order.digest(MOST_IN_A_DIGEST);
        let results = self.written_up(tally, &digest, ending, 0, MOST_IN_A_DIGEST).await?;
        Ok(Results { total: order.matches.len(), ..results })
    }

    /// Hands `write` every kept match as CSV, a piece at a time.
    pub async fn export_matches(
        &self,
        tally: &Tally,
        ending: Ending,
        write: &mut dyn FnMut(&[u8]) -> Result<()>,
        monitor: &impl Monitor,
    ) -> Result<()> {
        let (question, order) = (self.refreshed(&tally.question).await?, tally.order());
        let (mut table, mut rank) = (CsvTable::new(row::columns()), 0);
        for matches in order.matches.chunks(ROWS_AT_A_TIME) {
            for (found, pair) in matches.iter().zip(self.pairs(&question, matches).await?) {
                let family = order.family_at(rank).map(|family| family.number);
                rank += 1;
                table.row(row::cells(rank, family, found, &pair, &self.app_address));
            }
            write(&table.take())?;
            monitor.advance(Stage::Writing, rank as f64 / order.matches.len() as f64).await?;
        }
        words::gaps(tally, ending).iter().for_each(|gap| table.row([gap]));
        write(&table.take())
    }

    async fn written_up(
        &self,
        tally: &Tally,
        order: &Order,
        ending: Ending,
        first: usize,
        most: usize,
    ) -> Result<Results> {
        let question = self.refreshed(&tally.question).await?;
        let end = order.matches.len().min(first + most);
        let pairs = self.pairs(&question, &order.matches[first..end]).await?;
        let row = |(position, pair)| {
            let family = order.family_at(position);
            let family = family.filter(|family| family.first == position || position == first);
            let heading =
                family.map(|family| words::family_heading(family, family.first < position));
            Row::new(&question, &order.matches[position], pair, heading)
        };
        let next_family = order.families.iter().map(|family| family.first).find(|&at| at >= end);
        Ok(Results {
            ending,
            headline: words::headline(tally, order, ending),
            scope: words::scope(&question),
            gaps: words::gaps(tally, ending),
            notes: words::notes(tally, order, ending),
            first,
            total: order.matches.len(),
            rows: (first..).zip(pairs).map(row).collect(),
            next_family: next_family.filter(|&position| position > end),
            is_flooded: tally.is_flooded(),
        })
    }

    async fn refreshed(&self, question: &Question) -> Result<Question> {
        question.refreshed(&self.catalog().await?).ok_or(Error::Changed)
    }

    /// For each match, the puzzle that was looked for and the one that was found.
    async fn pairs(&self, question: &Question, matches: &[Listed]) -> Result<Vec<[Placed; 2]>> {
        let (a, b): (Vec<_>, Vec<_>) = matches.iter().map(|listed| listed.pair().into()).unzip();
        let sought = match &question.subject {
            Subject::Puzzle(sought) => vec![self.place_sought(sought).await; a.len()],
            _ => self.locate(question.source(), &a).await?,
        };
        let found = self.locate(&question.targets, &b).await?;
        Ok(sought.into_iter().zip(found).map(Into::into).collect())
    }

    /// As it is stored now, unless that is no longer the puzzle that was looked for.
    async fn place_sought(&self, sought: &Sought) -> Placed {
        if let Some(home) = sought.home
            && let Ok(stored) = self.record_at(home).await
            && stored.record.puzzle() == sought.record.puzzle()
        {
            return stored;
        }
        sought.record.clone().into()
    }
}

//! A search that runs every test, and is judged as a book is.

use samedoku_compare::Finding;
use samedoku_search::check::{Check, Coverage, MOST_SOURCES, Unchecked};

use super::question::{Question, Subject};
use super::tally::{Listed, Order, Tally};
use crate::case::judge_each;
use crate::checking::Follower;
use crate::error::Result;
use crate::library::Library;
use crate::monitor::Monitor;
use crate::storage::Storage;

/// What such a search knows beside its matches.
#[derive(Clone)]
pub(super) struct Judged {
    pub coverage: Coverage,
    pub copies: usize,
    /// Why each puzzle that has no copy was not checked, if it was not.
    pub unchecked: Vec<Unchecked>,
    /// Whether some puzzle may have more matches than are kept.
    pub is_capped: bool,
}

impl<S: Storage> Library<S> {
    /// Hands `found` the tally now and then, and at the end.
    pub async fn search_by_every_test(
        &self,
        question: &Question,
        found: &mut dyn FnMut(Tally),
        monitor: &(impl Monitor + Follower),
    ) -> Result<()> {
        let sought = match &question.subject {
            Subject::Puzzle(sought) => vec![sought.record.clone().into()],
            _ => self.suspects(&question.source()[0]).await?,
        };
        let show = async |check: &Check| {
            found(tally(question, check));
            Ok(())
        };
        let check = self.check(&sought, &question.targets, show, monitor).await?;
        found(tally(question, &check));
        Ok(())
    }
}

fn tally(question: &Question, check: &Check) -> Tally {
    let (mut results, coverage, itself) =
        (check.results(), check.coverage(), question.own_number());
    results.iter_mut().for_each(|it| it.traces.retain(|trace| Some(trace.original) != itself));
    let is_capped = results.iter().any(|it| it.traces.len() >= MOST_SOURCES);
    let mut findings = judge_each(&results, coverage.whole);
    let rank = |it: &Finding| (!it.copy, it.kind, it.expected);
    findings.sort_by(|one, other| {
        rank(&one.1).partial_cmp(&rank(&other.1)).expect("a rarity is a number")
    });

    let copies = findings.partition_point(|(_, finding)| finding.copy);
    findings[..copies].iter().for_each(|&([sought, _], _)| results[sought].unchecked = None);
    let unchecked = results.iter().filter_map(|result| result.unchecked).collect();
    let matches = findings.into_iter().map(|(pair, it)| Listed::Judged(pair, it.into())).collect();
    let mut tally = Tally::new(question.clone());
    tally.settled = Some(Order { matches, families: Vec::new() });
    tally.judged = Some(Judged { coverage, copies, unchecked, is_capped });
    tally
}

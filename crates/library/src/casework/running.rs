//! Checking a stored book against stored originals.

use std::collections::BTreeMap;

use samedoku_search::check::{Check, CheckEnd};

use crate::case::{Case, CheckOrder, CheckOutcome, judge, written_date};
use crate::checking::Follower;
use crate::collection::Id;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::Monitor;
use crate::placed::Placed;
use crate::stamps::Field;
use crate::storage::Storage;

impl<S: Storage> Library<S> {
    /// Runs a check, and saves it as a case, with the marks of any earlier case of its book. Nothing is saved of a check that is cancelled.
    pub async fn check_book(
        &self,
        order: &CheckOrder,
        monitor: &(impl Monitor + Follower),
    ) -> Result<CheckOutcome> {
        let catalog = self.catalog().await?;
        let others = catalog.collections.iter().filter(|listed| listed.id != order.book).cloned();
        let (originals, left_out): (Vec<_>, Vec<_>) =
            others.partition(|listed| order.originals.contains(&listed.id));
        let book = catalog.collection(order.book).filter(|_| !originals.is_empty());
        let book = book.ok_or(Error::Changed)?;
        let (id, suspects) =
            (order.case.unwrap_or_else(|| self.fresh_id()), self.suspects(book).await?);

        let mut located: BTreeMap<usize, Placed> = BTreeMap::new();
        let mut case_of = async |check: &Check| -> Result<Case> {
            let (results, coverage) = (check.results(), check.coverage());
            let traced = results.iter().flat_map(|result| &result.traces).map(|it| it.original);
            let mut new: Vec<usize> = traced.filter(|it| !located.contains_key(it)).collect();
            new.sort_unstable();
            new.dedup();
            located.extend(new.iter().copied().zip(self.locate(&originals, &new).await?));
            let (suspect, original) = (|it: usize| suspects[it].clone(), |it| located[&it].clone());
            Ok(Case {
                id,
                name: book.name.clone(),
                checked_on: written_date(self.now(), (self.utc_offset)()),
                book: book.into(),
                originals: originals.iter().map(Into::into).collect(),
                gaps: book.gaps.clone(),
                left_out: left_out.iter().map(|listed| listed.id).collect(),
                ..Case::new(coverage, judge(&results, coverage.whole, suspect, original))
            })
        };
        let show = async |check: &Check| case_of(check).await.map(|case| monitor.show(&case));
        let check = self.check(&suspects, &originals, show, monitor).await?;
        let mut run = case_of(&check).await?;
        if let Some(id) = order.case {
            return self.replace_earlier_run(id, &run).await;
        }
        let earlier = catalog.cases.iter().find(|case| case.has_book(book.id));
        if let Some(earlier) = earlier
            && let Ok(earlier) = self.case(earlier.id).await
        {
            if outdoes(&run, &earlier) {
                return self.replace_earlier_run(earlier.id, &run).await;
            }
            run.take_later_marks(&earlier);
        }
        run.stamps.note(Field::Run, self.now());
        self.keep_new_case(&run).await?;
        Ok(CheckOutcome { case: run, lapsed: 0 })
    }

    /// The user may be marking the earlier run until the last moment.
    async fn replace_earlier_run(&self, id: Id, run: &Case) -> Result<CheckOutcome> {
        let mut lapsed = 0;
        let replaced = self.revise_case(id, |case| {
            let earlier = std::mem::replace(case, Case { id, ..run.clone() });
            lapsed = case.take_later_marks(&earlier);
            case.stamps.note(Field::Run, self.now());
        });
        let case = replaced.await?;
        Ok(CheckOutcome { case, lapsed })
    }
}

/// Whether a run has searched all that an earlier case of its book did, and so can take its place.
fn outdoes(run: &Case, earlier: &Case) -> bool {
    run.coverage.scrutiny.is_some_and(|it| it.ending == CheckEnd::Whole)
        && earlier.originals.iter().all(|then| run.originals.iter().any(|now| now.id == then.id))
}

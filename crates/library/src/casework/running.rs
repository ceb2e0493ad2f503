//! Checking a stored book against stored originals.

use std::collections::BTreeMap;

use samedoku_search::check::Check;

use crate::case::{Case, CheckOrder, CheckOutcome, judge, written_date};
use crate::checking::Follower;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::Monitor;
use crate::placed::Placed;
use crate::storage::Storage;

impl<S: Storage> Library<S> {
    /// Runs a check, and saves it as a case. Nothing is saved of a check that is cancelled.
    pub async fn check_book(
        &self,
        order: &CheckOrder,
        monitor: &(impl Monitor + Follower),
    ) -> Result<CheckOutcome> {
        let catalog = self.catalog().await?;
        let (book, mut originals) = (catalog.collection(order.book).cloned(), catalog.collections);
        originals.retain(|listed| listed.id != order.book && order.originals.contains(&listed.id));
        let book = book.filter(|_| !originals.is_empty()).ok_or(Error::Changed)?;
        let (id, suspects) =
            (order.case.unwrap_or_else(|| self.fresh_id()), self.suspects(&book).await?);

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
                book: (&book).into(),
                originals: originals.iter().map(Into::into).collect(),
                gaps: book.gaps.clone(),
                ..Case::new(coverage, judge(&results, coverage.whole, suspect, original))
            })
        };
        let show = async |check: &Check| case_of(check).await.map(|case| monitor.show(&case));
        let check = self.check(&suspects, &originals, show, monitor).await?;
        let case = case_of(&check).await?;
        if order.case.is_some() {
            return self.replace_earlier_run(&case).await;
        }
        self.keep_new_case(&case).await?;
        Ok(CheckOutcome { case, lapsed: 0 })
    }

    /// The user may be marking the earlier run until the last moment.
    async fn replace_earlier_run(&self, run: &Case) -> Result<CheckOutcome> {
        let mut lapsed = 0;
        let replaced = self.revise_case(run.id, |case| {
            let earlier = std::mem::replace(case, run.clone());
            case.keep_marks_of(&earlier);
            lapsed = case.lapsed_decisions(&earlier);
        });
        let case = replaced.await?;
        Ok(CheckOutcome { case, lapsed })
    }
}

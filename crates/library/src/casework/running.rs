//! Checking a stored book against stored originals.

use std::collections::BTreeMap;

use samedoku_formats::imprint::BookDetail;
use samedoku_search::check::{Check, CheckEnd};
use samedoku_solver::wording::counted;

use crate::case::{Case, CheckOrder, CheckOutcome, Received, judge, written_date};
use crate::catalog::tidy_name;
use crate::checking::Follower;
use crate::collection::{Collection, Id};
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
        let id = order.case.unwrap_or_else(|| self.fresh_id());
        let numbered = |placed: Placed| {
            let collection = placed.home.and_then(|home| catalog.collection(home.collection));
            collection.into_iter().fold(placed, |placed, it| placed.numbered_in(&it.books))
        };
        let suspects = Vec::from_iter(self.suspects(book).await?.into_iter().map(numbered));

        let earlier = catalog.cases.iter().find(|case| case.has_book(book.id)).map(|case| case.id);
        let received = match order.case.or(earlier) {
            Some(id) => self.case(id).await.ok().and_then(|case| case.received),
            None => None,
        };
        let is_accused =
            |placed: &Placed| received.iter().any(|it| is_accused(placed, it, &originals));

        let mut located: BTreeMap<usize, Placed> = BTreeMap::new();
        let mut case_of = async |check: &Check| -> Result<Case> {
            let (mut results, coverage) = (check.results(), check.coverage());
            let traced = results.iter().flat_map(|result| &result.traces).map(|it| it.original);
            let mut new: Vec<usize> = traced.filter(|it| !located.contains_key(it)).collect();
            new.sort_unstable();
            new.dedup();
            let found = self.locate(&originals, &new).await?;
            located.extend(new.into_iter().zip(found.into_iter().map(numbered)));
            for result in &mut results {
                result.traces.retain(|trace| !is_accused(&located[&trace.original]));
            }
            let (suspect, original) = (|it: usize| suspects[it].clone(), |it| located[&it].clone());
            Ok(Case {
                id,
                name: name_for(book),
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
        if let Some(earlier) = earlier
            && let Ok(earlier) = self.case(earlier).await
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

/// Whether a puzzle of the `originals` was read from a file that a dossier accuses.
fn is_accused(placed: &Placed, dossier: &Received, originals: &[Collection]) -> bool {
    let own = originals.iter().filter(|it| placed.is_in(it.id));
    own.flat_map(|it| &it.books.files)
        .any(|file| dossier.accuses(file) && file.holds(&placed.record))
}

/// The title of its first book, where that has one, or else its own name.
fn name_for(suspects: &Collection) -> String {
    let title = suspects.books.list.first().and_then(|book| book.imprint.get(BookDetail::Title));
    let name = match (title, suspects.all_books().len()) {
        (None, _) => return suspects.name.clone(),
        (Some(title), ..=1) => title.into(),
        (Some(title), books) => {
            format!("{title} and {}", counted(books - 1, "more book", "more books"))
        }
    };
    tidy_name(&name)
}

/// Whether a run has searched all that an earlier case of its book did, and so can take its place.
fn outdoes(run: &Case, earlier: &Case) -> bool {
    run.coverage.scrutiny.is_some_and(|it| it.ending == CheckEnd::Whole)
        && earlier.originals.iter().all(|then| run.originals.iter().any(|now| now.id == then.id))
}

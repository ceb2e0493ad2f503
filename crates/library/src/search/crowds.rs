//! An audit by families, for collections in which hundreds of puzzles match one another.

use std::cmp::Reverse;

use samedoku_search::{Criteria, List, Match, Pairing, Pass};

use super::question::Question;
use super::tally::{MOST_MATCHES, Order, Tally};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::storage::Storage;

const MOST_MATCHES_OF_A_FAMILY: usize = 200;
/// Few enough that a crowd gives its first matches at once.
const QUERIES_AT_A_TIME: usize = 64;

impl<S: Storage> Library<S> {
    /// Finds every family with its true size, the largest first, and some matches of each.
    pub async fn audit_by_families(
        &self,
        question: &Question,
        criteria: Criteria,
        monitor: &impl Monitor,
    ) -> Result<Tally> {
        let mut families = self.families(&question.targets, criteria, monitor).await?.into_list();
        families.sort_by_key(|family| Reverse(family.members.len()));

        let keys = Vec::from_iter(criteria.useful_keys(0));
        let list = self.whole_list(&question.targets, &keys, monitor).await?;
        let most = (MOST_MATCHES / families.len().max(1)).clamp(1, MOST_MATCHES_OF_A_FAMILY);
        let mut order = Order::default();
        for (done, family) in families.iter().enumerate() {
            let mut matches =
                matches_among(&list, &family.members, criteria, most, monitor).await?;
            let is_cut = matches.len() > most;
            matches.sort_by_key(Match::rank);
            matches.truncate(most);
            order.push_family(family.members.len(), matches, is_cut);
            monitor.advance(Stage::Comparing, done as f64 / families.len() as f64).await?;
        }
        let mut tally = Tally::new(question.clone());
        tally.settled = Some(order);
        Ok(tally)
    }
}

/// The matches among some puzzles of a list, until there are more than `most`.
async fn matches_among(
    list: &List,
    members: &[usize],
    criteria: Criteria,
    most: usize,
    monitor: &impl Monitor,
) -> Result<Vec<Match>> {
    let (family, mut matches) = (list.picked(members.iter().copied()), Vec::new());
    for first in (0..members.len()).step_by(QUERIES_AT_A_TIME) {
        let sought = family.picked((first..members.len()).take(QUERIES_AT_A_TIME));
        let (pass, part) =
            (Pass::of_pairs(sought, first, criteria, Pairing::Later), family.part(0));
        let mut sweep = pass.sweep(&part);
        while matches.len() <= most && !sweep.step(&mut matches) {
            monitor.pause().await?;
        }
        if matches.len() > most {
            break;
        }
    }
    let renumbered = |found: Match| Match { a: members[found.a], b: members[found.b], ..found };
    Ok(matches.into_iter().map(renumbered).collect())
}

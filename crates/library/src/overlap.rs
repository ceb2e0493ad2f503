//! The families among stored puzzles, and how far collections overlap.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use samedoku_search::{Criteria, Families, families, useful_keys};
use serde::{Deserialize, Serialize};

use crate::collection::{Collection, Id, spans};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::storage::Storage;

/// The same puzzle, in any disguise.
pub(crate) const REPEATS: Criteria = Criteria { within: 0, solutions: false };

/// The puzzles that two collections have in common, in any disguise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlap {
    /// The two collections, the earlier first.
    pub collections: [Id; 2],
    /// How many puzzles of each are also in the other.
    pub shared: [usize; 2],
}

impl<S: Storage> Library<S> {
    /// The families among the puzzles of some collections, which are numbered as one list.
    pub async fn families(
        &self,
        collections: &[Collection],
        criteria: Criteria,
        monitor: &impl Monitor,
    ) -> Result<Families> {
        let list = self.whole_list(collections, &useful_keys(criteria), monitor).await?;
        families(list, criteria, async |share| monitor.advance(Stage::Comparing, share).await).await
    }

    /// Each pair of these collections that has any puzzle in common, the largest overlap first.
    pub async fn overlaps(
        &self,
        collections: &[Collection],
        monitor: &impl Monitor,
    ) -> Result<Vec<Overlap>> {
        let spans = spans(collections);
        let owner =
            |number: usize| spans[spans.partition_point(|it| it.first <= number) - 1].collection.id;
        let mut shared: BTreeMap<[Id; 2], [usize; 2]> = BTreeMap::new();
        for family in self.families(collections, REPEATS, monitor).await?.list() {
            let runs = family.members.chunk_by(|&one, &next| owner(one) == owner(next));
            let counts: Vec<(Id, usize)> = runs.map(|run| (owner(run[0]), run.len())).collect();
            for (position, &(earlier, in_earlier)) in counts.iter().enumerate() {
                for &(later, in_later) in &counts[position + 1..] {
                    let sums = shared.entry([earlier, later]).or_default();
                    *sums = [sums[0] + in_earlier, sums[1] + in_later];
                }
            }
        }
        let overlap = |(collections, shared)| Overlap { collections, shared };
        let mut overlaps: Vec<Overlap> = shared.into_iter().map(overlap).collect();
        overlaps.sort_by_key(|overlap| Reverse(overlap.shared[0].min(overlap.shared[1])));
        Ok(overlaps)
    }
}

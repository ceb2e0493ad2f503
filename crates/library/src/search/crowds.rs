//! An audit by families, for collections in which hundreds of puzzles match one another.

use std::cmp::Reverse;

use samedoku_solver::collection::{Block, Criteria, KeyKind, Match};

use super::question::Question;
use super::round::Round;
use super::tally::{MOST_MATCHES, Order, Tally};
use super::variant_sweep::match_by_clues;
use crate::collection::spans;
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::Storage;
use crate::variants::{Index, Query};

const MOST_MATCHES_OF_A_FAMILY: usize = 200;
/// Few enough that a crowd gives its first matches at once.
const QUERIES_AT_A_TIME: usize = 64;

impl<S: Storage> Library<S> {
    /// Finds every family with its true size, the largest first, and some matches of each.
    pub async fn audit_by_families(
        &self,
        question: &Question,
        monitor: &impl Monitor,
    ) -> Result<Tally> {
        let Question { targets, criteria, .. } = question;
        let mut families = self.families(targets, *criteria, monitor).await?.into_list();
        families.sort_by_key(|family| Reverse(family.members.len()));

        let keys: Vec<KeyKind> = criteria.useful_keys(0).collect();
        let mut grids = Block::default();
        for span in spans(targets) {
            let block = self.keyed_block(&span, &keys, monitor).await?;
            grids.append(&block.borrow(), 0..span.puzzles());
        }
        let most = (MOST_MATCHES / families.len().max(1)).clamp(1, MOST_MATCHES_OF_A_FAMILY);
        let mut order = Order::default();
        for (done, family) in families.iter().enumerate() {
            let mut matches = if grids.is_set_aside(family.members[0]) {
                self.matches_among_variants(question, &family.members, most, monitor).await?
            } else {
                matches_among(&grids, &family.members, *criteria, most, monitor).await?
            };
            let is_cut = matches.len() > most;
            matches.sort_by_key(Match::rank);
            matches.truncate(most);
            order.push_family(family.members.len(), matches, is_cut);
            monitor.advance(Stage::Comparing, done as f64 / families.len() as f64).await?;
        }
        let mut tally = Tally::new(question.clone());
        tally.by_families = Some(order);
        Ok(tally)
    }

    /// The matches among the first variants of a family, until there are more than `most`.
    async fn matches_among_variants(
        &self,
        question: &Question,
        members: &[usize],
        most: usize,
        monitor: &impl Monitor,
    ) -> Result<Vec<Match>> {
        let members = &members[..members.len().min(MOST_MATCHES_OF_A_FAMILY + 2)];
        let placed = self.locate(&question.targets, members).await?;
        let puzzles = members.iter().copied().zip(placed.iter().map(|it| it.record.puzzle()));
        let (index, mut matches): (Index, Vec<Match>) = (puzzles.clone().collect(), Vec::new());
        for (a, puzzle) in puzzles {
            let Some(query) = Query::new(puzzle.clone(), question.criteria.within) else {
                continue;
            };
            for entry in index.entries_from(a + 1) {
                matches.extend(
                    entry.closest(&query).map(|it| match_by_clues(a, entry.number, it.distance)),
                );
                if matches.len() > most {
                    return Ok(matches);
                }
                monitor.pause().await?;
            }
        }
        Ok(matches)
    }
}

/// The matches among some of the grids, until there are more than `most`.
async fn matches_among(
    grids: &Block,
    members: &[usize],
    criteria: Criteria,
    most: usize,
    monitor: &impl Monitor,
) -> Result<Vec<Match>> {
    let picked = |numbers: &[usize]| {
        let mut block = Block::default();
        numbers.iter().for_each(|&number| block.append(grids, number..number + 1));
        block
    };
    let (family, mut matches) = (picked(members), Vec::new());
    for (run, queries) in members.chunks(QUERIES_AT_A_TIME).enumerate() {
        let round = Round::new(criteria, picked(queries), run * QUERIES_AT_A_TIME, true);
        let mut scan = round.scan(&family, 0, Shard::WHOLE);
        while !scan.is_done() {
            let renumbered =
                |found: Match| Match { a: members[found.a], b: members[found.b], ..found };
            matches.extend(round.step(&mut scan, &family).into_iter().map(renumbered));
            if matches.len() > most {
                return Ok(matches);
            }
            monitor.pause().await?;
        }
    }
    Ok(matches)
}

//! One seat's share of a search.

use js_sys::Date;
use samedoku_solver::collection::{Block, Criteria, KeyKind, Match, Scan, Search};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::solve;

use super::{Context, REPORT_MS, cache};
use crate::library::matching::question::{Spot, spots};
use crate::library::stored::chunk::CHUNK_PUZZLES;
use crate::library::{Question, Reply, Seat, Stage, Subject};
use crate::{Stop, message};

/// Every seat builds the same index of queries, so each gets only this fraction of the room.
const INDEX_SHARE: usize = 8;

struct Sweep<'a> {
    context: &'a Context,
    seat: Seat,
    targets: Vec<Spot<'a>>,
    /// This seat's part of each target.
    part: Seat,
    unreported: Vec<Match>,
    reported_at: f64,
    /// Counted in scans of one chunk, each weighted by its number of queries.
    done: f64,
    total: f64,
}

/// Some queries, and how their matches are taken.
struct Round {
    search: Search,
    keys: Vec<KeyKind>,
    weight: f64,
    /// Added to the number of each query.
    offset: usize,
    /// Chunks that start before this puzzle are passed over.
    first_target: usize,
    /// Closer matches are already known.
    least_distance: usize,
}

pub async fn sweep(context: &Context, question: &Question, seat: Seat) -> Result<(), Stop> {
    let (targets, part) = seat.share(spots(&question.targets));
    let (unreported, reported_at) = (Vec::new(), Date::now());
    let mut sweep =
        Sweep { context, seat, targets, part, unreported, reported_at, done: 0.0, total: 0.0 };
    match &question.subject {
        Subject::Puzzle(query) => sweep.for_puzzle(query.side.givens, question.criteria).await,
        _ => sweep.for_collection(question).await,
    }
}

impl Sweep<'_> {
    /// Near copies come first, so that they do not wait for a new collection to be solved.
    async fn for_puzzle(&mut self, puzzle: Grid, criteria: Criteria) -> Result<(), Stop> {
        let round = |solutions, least_distance| Round {
            search: Search::new(Criteria { solutions, ..criteria }, Block::from_iter([puzzle])),
            keys: Criteria { solutions, ..criteria }.useful_keys(1).collect(),
            weight: 1.0,
            offset: 0,
            first_target: 0,
            least_distance,
        };
        self.total = self.targets.len() as f64;
        self.scan(&round(false, 0)).await?;
        if criteria.solutions && solve(&puzzle).unique().is_some() {
            cache::fill_own_keys(self.context, &self.targets, self.seat, KeyKind::Solution).await?;
            self.done = 0.0;
            self.scan(&round(true, criteria.within + 1)).await?;
        }
        Ok(())
    }

    async fn for_collection(&mut self, question: &Question) -> Result<(), Stop> {
        let (criteria, sources) = (question.criteria, spots(question.source()));
        let keys: Vec<KeyKind> = criteria.useful_keys(question.queries()).collect();
        for &kind in &keys {
            cache::fill_own_keys(
                self.context,
                &[&sources[..], &self.targets].concat(),
                self.seat,
                kind,
            )
            .await?;
        }
        let is_audit = matches!(question.subject, Subject::Audit);
        let runs = sources.chunks((criteria.most_queries() / INDEX_SHARE).div_ceil(CHUNK_PUZZLES));
        let first_target = |run: &[Spot]| if is_audit { run[0].first } else { 0 };
        for run in runs.clone() {
            let scans = self.targets.iter().filter(|spot| spot.first >= first_target(run)).count();
            self.total += (scans * run.len()) as f64;
        }
        for run in runs {
            let mut queries = Block::default();
            for spot in run {
                let block = self.load(spot, &keys).await?;
                queries.append(&block.borrow(), 0..block.borrow().len());
            }
            let (search, offset) = if is_audit {
                (Search::audit(criteria, queries, run[0].first), 0)
            } else {
                (Search::new(criteria, queries), run[0].first)
            };
            let (keys, weight, first_target) = (keys.clone(), run.len() as f64, first_target(run));
            self.scan(&Round { search, keys, weight, offset, first_target, least_distance: 0 })
                .await?;
        }
        Ok(())
    }

    async fn load(&self, spot: &Spot<'_>, keys: &[KeyKind]) -> Result<cache::Shared, Stop> {
        let block = cache::block(spot, self.seat).await?;
        for &kind in keys {
            cache::fill_keys(self.context, spot, &block, kind).await?;
        }
        Ok(block)
    }

    async fn scan(&mut self, round: &Round) -> Result<(), Stop> {
        for spot in self.targets.clone().iter().filter(|spot| spot.first >= round.first_target) {
            let block = self.load(spot, &round.keys).await?;
            let whole = Scan::new(&round.search, &block.borrow(), spot.first);
            let mut scan = whole.part(self.part.number, self.part.of);
            while !scan.is_done() {
                let matches = scan.step(&round.search, &block.borrow()).into_iter();
                let new = matches.filter(|found| found.distance >= round.least_distance);
                self.unreported
                    .extend(new.map(|found| Match { a: found.a + round.offset, ..found }));
                if self.context.pause().await? && Date::now() - self.reported_at >= REPORT_MS {
                    self.report(round.weight * f64::from(scan.progress()));
                }
            }
            self.done += round.weight;
        }
        self.report(0.0);
        Ok(())
    }

    fn report(&mut self, under_way: f64) {
        if !self.unreported.is_empty() {
            let matches = std::mem::take(&mut self.unreported);
            self.context.reply(&Reply::Found(message::encode(&matches)));
        }
        let percent = (self.done + under_way) / self.total * 100.0;
        self.context.reply(&Reply::Progress(Stage::Comparing, percent as u8));
        self.reported_at = Date::now();
    }
}

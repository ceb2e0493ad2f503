//! Families: puzzles that are joined by a chain of matches.
//!
//! No pair is ever listed. Disguises of one puzzle meet by their key and digs of one solution by that
//! solution's, and only one puzzle of each form is swept for near copies. Only whole puzzles join:
//! equal givens say nothing about a variant's clues, read or not.

use std::ops::Range;

use disjoint::DisjointSet;
use samedoku_compare::variant::similarity;
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::collection::{Criteria, KeyKind, audit_pairs};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::solve;
use serde::{Deserialize, Serialize};

use crate::list::List;
use crate::part::Part;
use crate::pass::{Match, Pairing, Pass, Sink};

/// The puzzles that are dealt with between two pauses.
const STEP: usize = 64;

/// Two or more puzzles that are joined by a chain of matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Family {
    /// The puzzles' numbers, in rising order.
    pub members: Vec<usize>,
    /// How many different puzzles they are, when disguises of one puzzle count once.
    pub different: usize,
}

/// All the families of some puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Families {
    list: Vec<Family>,
    is_repeat: Vec<bool>,
}

impl Families {
    /// `is_new` says for each puzzle whether no earlier one is similar to it.
    fn of(firsts: &[u32], is_new: &[bool]) -> Self {
        let pairs = || firsts.iter().copied().zip(0..);
        let mut repeats: Vec<(u32, u32)> = pairs().filter(|(first, own)| first != own).collect();
        repeats.sort_unstable();
        let family = |run: &[(u32, u32)]| {
            let numbers = std::iter::once(run[0].0).chain(run.iter().map(|&(_, number)| number));
            let members: Vec<usize> = numbers.map(|number| number as usize).collect();
            let different = members.iter().filter(|&&member| is_new[member]).count();
            Family { members, different }
        };
        let list = repeats.chunk_by(|one, other| one.0 == other.0).map(family).collect();
        Self { list, is_repeat: pairs().map(|(first, own)| first != own).collect() }
    }

    /// Every family, in the order of their first members.
    pub fn list(&self) -> &[Family] {
        &self.list
    }

    /// As [`Self::list`], by value.
    pub fn into_list(self) -> Vec<Family> {
        self.list
    }

    /// Whether an earlier puzzle is of this one's family.
    pub fn is_repeat(&self, number: usize) -> bool {
        self.is_repeat.get(number) == Some(&true)
    }

    /// The number of puzzles that [`Self::is_repeat`] holds for.
    pub fn repeats(&self) -> usize {
        self.list.iter().map(|family| family.members.len() - 1).sum()
    }
}

/// The keys that save [`families`] work, where its list brings them.
pub fn useful_keys(criteria: Criteria) -> Vec<KeyKind> {
    [KeyKind::Form].into_iter().chain(criteria.solutions.then_some(KeyKind::Solution)).collect()
}

/// The families of puzzles that match by `criteria`. Every few milliseconds `pause` hears the share
/// of the work that is done, and ends it by an error.
pub async fn families<E>(
    mut list: List,
    criteria: Criteria,
    pause: impl AsyncFnMut(f64) -> Result<(), E>,
) -> Result<Families, E> {
    list.variants.iter().for_each(|variant| list.grids.set_aside(variant.place));
    list.variants.retain(|variant| !variant.known.lacks_clues());
    // Roughly the microseconds that a puzzle takes: by its key, by its solution and in the sweeps.
    let times = [1, 5 * usize::from(criteria.solutions), 5 * criteria.within.pow(2)];
    let [keys, solutions] = [1, 2]
        .map(|end| times[..end].iter().sum::<usize>() as f64 / times.iter().sum::<usize>() as f64);
    let (joined, numbers) = (DisjointSet::with_len(list.len()), (0..list.len() as u32).collect());
    let mut finder = Finder { unions: Unions { joined, numbers }, pause, shares: 0.0..keys };

    finder.join_grids(&mut list, KeyKind::Form, |grid| Some(minlex(grid))).await?;
    finder.join_variants(&list).await?;
    let is_new = Vec::from_iter(
        finder.unions.firsts().into_iter().zip(0..).map(|(first, own)| first == own),
    );
    if criteria.solutions || criteria.within > 0 {
        finder.unions.numbers.retain(|&number| is_new[number as usize]);
        list = list.picked(finder.unions.numbers.iter().map(|&number| number as usize));
    }
    if criteria.solutions {
        finder.shares = keys..solutions;
        let solution = |grid: &Grid| solve(grid).unique().map(|solution| minlex(&solution));
        finder.join_grids(&mut list, KeyKind::Solution, solution).await?;
    }
    if criteria.within > 0 {
        finder.shares = solutions..1.0;
        finder.join_near(&list, Criteria { solutions: false, ..criteria }).await?;
    }
    Ok(Families::of(&finder.unions.firsts(), &is_new))
}

/// Which puzzles are joined so far.
struct Unions {
    joined: DisjointSet,
    /// The number of the puzzle at each place of the list that is being searched.
    numbers: Vec<u32>,
}

impl Unions {
    fn join(&mut self, one: usize, other: usize) {
        self.joined.join(self.numbers[one] as usize, self.numbers[other] as usize);
    }

    /// For each puzzle, the first of its family.
    fn firsts(&self) -> Vec<u32> {
        let mut of_roots = vec![u32::MAX; self.joined.len()];
        let first = |number: usize| {
            let first = &mut of_roots[self.joined.root_of(number)];
            *first = (number as u32).min(*first);
            *first
        };
        (0..self.joined.len()).map(first).collect()
    }
}

impl Sink for Unions {
    fn wants(&self, a: usize, b: usize) -> bool {
        !self.joined.is_joined(self.numbers[a] as usize, self.numbers[b] as usize)
    }

    fn take(&mut self, found: Match, _: &Part) {
        self.join(found.a, found.b);
    }
}

struct Finder<Pause> {
    unions: Unions,
    pause: Pause,
    /// Of all the work, that of the stage under way.
    shares: Range<f64>,
}

impl<E, Pause: AsyncFnMut(f64) -> Result<(), E>> Finder<Pause> {
    async fn advance(&mut self, share: f64) -> Result<(), E> {
        (self.pause)(self.shares.start + share * (self.shares.end - self.shares.start)).await
    }

    /// Joins the classics that have one key, and prove to have one `meaning`.
    async fn join_grids(
        &mut self,
        List { grids, .. }: &mut List,
        kind: KeyKind,
        meaning: impl Fn(&Grid) -> Option<Grid>,
    ) -> Result<(), E> {
        while !grids.fill_keys(kind, STEP) {
            self.advance(grids.keys(kind).len() as f64 / grids.len() as f64).await?;
        }
        let counts = |&(key, place): &(u64, u32)| {
            key != KeyKind::NONE && !grids.is_set_aside(place as usize)
        };
        let keys = grids.keys(kind).iter().copied().zip(0..).filter(counts).collect();
        self.join_equals(keys, |place| meaning(&grids.grid(place)), Grid::eq).await
    }

    async fn join_variants(&mut self, list: &List) -> Result<(), E> {
        let keys = list
            .variants
            .iter()
            .filter_map(|it| Some((it.clues.as_ref()?.fingerprint, it.place as u32)));
        let are_similar = |one: &Puzzle, other: &Puzzle| {
            similarity(&Both::new(one, other).map(Puzzle::clone)).is_some()
        };
        self.join_equals(keys.collect(), |place| Some(list.part(0).puzzle(place)), are_similar)
            .await
    }

    /// `keys` come each with its puzzle's place. Equal keys alone prove nothing.
    async fn join_equals<Meaning>(
        &mut self,
        mut keys: Vec<(u64, u32)>,
        meaning: impl Fn(usize) -> Option<Meaning>,
        are_same: impl Fn(&Meaning, &Meaning) -> bool,
    ) -> Result<(), E> {
        keys.sort_unstable();
        let mut done = 0usize;
        for run in keys.chunk_by(|one, next| one.0 == next.0).filter(|run| run.len() > 1) {
            // Nearly always just one.
            let mut firsts: Vec<(Meaning, usize)> = Vec::new();
            for place in run.iter().map(|&(_, place)| place as usize) {
                let Some(own) = meaning(place) else { continue };
                match firsts.iter().find(|(first, _)| are_same(first, &own)) {
                    Some(&(_, first)) => self.unions.join(first, place),
                    None => firsts.push((own, place)),
                }
                done += 1;
                if done.is_multiple_of(STEP) {
                    self.advance(1.0).await?;
                }
            }
        }
        Ok(())
    }

    /// An audit in rounds, for the sake of memory.
    async fn join_near(&mut self, list: &List, criteria: Criteria) -> Result<(), E> {
        let (all, mut start) = (list.part(0), 0);
        let share_before = |end: usize| {
            1.0 - audit_pairs(list.len() - end) as f64 / audit_pairs(list.len()).max(1) as f64
        };
        while start < list.len() {
            let too_many =
                list.variants.get(all.variants_before(start) + List::MOST_VARIANTS_SOUGHT);
            let end =
                too_many.map_or(list.len(), |it| it.place).min(start + criteria.most_queries());
            let mut sought = List::default();
            sought.append(&all.narrowed(start..end));
            let pass = Pass::of_pairs(sought, start, criteria, Pairing::Later);
            let (mut sweep, [from, to]) = (pass.sweep(&all), [start, end].map(share_before));
            while !sweep.step(&mut self.unions) {
                self.advance(from + (to - from) * sweep.progress()).await?;
            }
            start = end;
        }
        Ok(())
    }
}

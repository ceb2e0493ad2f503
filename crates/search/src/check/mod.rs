//! Checking a book: every test of a comparison, for many suspects among many originals.
//!
//! A [`Check`] goes twice through the originals. The first [`Phase`] looks up forms and solutions,
//! and the second runs the dearer filters. Each is followed by the same through the book itself, for
//! its repeats. The pairs that the filters bring up are compared in full, and what they show is
//! then judged for the book as a whole. `docs/algorithms/check.md` has the reasons.
//!
//! ```
//! use samedoku_puzzle::{Both, Puzzle};
//! use samedoku_search::List;
//! use samedoku_search::check::{Check, Effort, Originals};
//! use samedoku_solver::{Random, sudoku::solve::random_solution};
//!
//! let mut random = Random::new(1);
//! let originals: List = (0..20).map(|_| random_solution(&mut random).into()).collect();
//! let suspect = Puzzle::from(originals.grids.grid(7).with(0, 0).transposed());
//! let mut check = Check::new(Originals::of_one_file(20), Effort::Full);
//! check.add_suspect(&suspect.clone().into());
//!
//! let lists = Both::new(originals, List::from_iter([suspect]));
//! while let Some(phase) = check.next_phase() {
//!     // Threads may share the parts, and then the proofs.
//!     let mut found = phase.sink();
//!     phase.pass.sweep(&lists[phase.among].part(0)).finish(&mut found);
//!     check.add(found);
//!     for pairs in check.take_unproven() {
//!         check.settle(check.prove(&pairs));
//!     }
//! }
//! assert_eq!(check.results()[0].traces[0].original, 7);
//! ```

pub(crate) mod candidates;
pub(crate) mod coverage;
pub(crate) mod depth;
pub(crate) mod digs;
mod originals;
mod phase;
mod proof;
mod proving;
pub(crate) mod suspect;
mod unchecked;

use samedoku_compare::{Scope, Stock, findings};
use samedoku_puzzle::{Both, Flaw, Record, Role};
use samedoku_solver::collection::KeyKind;
use serde::{Deserialize, Serialize};

pub use self::candidates::{Candidates, MOST_SOURCES};
pub use self::coverage::{CheckEnd, Coverage, Scrutiny, Tested};
pub use self::depth::{Depth, Effort};
pub use self::originals::Originals;
pub use self::phase::Phase;
pub use self::proof::Trace;
use self::proving::Proofs;
pub use self::proving::{Proven, Unproven};
use self::suspect::Suspect;
pub use self::unchecked::Unchecked;

/// The keys that a block should bring. Any that it lacks are worked out in every phase.
pub const KEYS: [KeyKind; 2] = [KeyKind::Form, KeyKind::Solution];

/// In a longer book only the look-ups find repeats, since its pairs grow with the square.
const LONGEST_BOOK_IN_DEPTH: usize = 2_000;

/// What a check has found about one suspect, before the book is judged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Searched {
    /// The originals that it matches, in their order.
    pub traces: Vec<Trace>,
    /// The number of an earlier suspect that it copies.
    pub repeats: Option<usize>,
    /// What is wrong with the puzzle itself.
    pub flaw: Option<Flaw>,
    /// Why it cannot be cleared.
    pub unchecked: Option<Unchecked>,
}

/// Some suspects, numbered from 0, and what has been found about them so far.
pub struct Check {
    originals: Originals,
    effort: Effort,
    suspects: Vec<Suspect>,
    /// Among the originals, and among the suspects themselves.
    proofs: Both<Proofs>,
    phases_begun: usize,
}

impl Check {
    /// A check that has no suspects yet.
    pub fn new(originals: Originals, effort: Effort) -> Self {
        let proofs = Both::from_fn(Proofs::new);
        Self { originals, effort, suspects: Vec::new(), proofs, phases_begun: 0 }
    }

    /// Adds the next suspect, and solves it.
    ///
    /// # Panics
    /// Once a phase has begun.
    pub fn add_suspect(&mut self, record: &Record) {
        assert!(self.phases_begun == 0, "suspects are added before the first phase");
        self.suspects.push(Suspect::new(self.suspects.len(), record));
    }

    /// Ends the phase under way, and begins the next unless the check is over. To stop early, leave
    /// a phase without calling this.
    pub fn next_phase(&mut self) -> Option<Phase> {
        self.phases_begun += 1;
        let plan = self.plan();
        let &(among, depth) = plan.get(self.phases_begun - 1)?;
        let Some(depth) = depth else {
            return Some(Phase::of_look_ups(&self.suspects, &mut self.proofs[among].candidates));
        };
        // Only earlier suspects are looked at, which halves their pairs.
        let book = if plan.len() > 3 { self.suspects.len() as f64 / 2.0 } else { 0.0 };
        let split = self.originals.len() as f64 / (self.originals.len() as f64 + book).max(1.0);
        let shares = Both::new(0.0..split, split..1.0);
        Some(Phase::in_depth(among, &self.suspects, depth, shares[among].clone()))
    }

    /// What each phase goes through, and how deep unless it only looks up.
    fn plan(&self) -> Vec<(Role, Option<Depth>)> {
        let mut plan = vec![(Role::Original, None), (Role::Suspect, None)];
        if self.effort != Effort::Quick {
            plan.push((Role::Original, Some(self.depth())));
            if self.suspects.len() <= LONGEST_BOOK_IN_DEPTH {
                plan.push((Role::Suspect, Some(Depth::FULL)));
            }
        }
        plan
    }

    /// How far its deep phase reaches among the originals.
    pub fn depth(&self) -> Depth {
        Depth::of_search(self.suspects.len() as u64 * self.originals.whole() as u64, self.effort)
    }

    /// Takes in what a sweep of the current phase has brought up.
    pub fn add(&mut self, mut candidates: Candidates) {
        if candidates.among == Role::Original {
            self.originals.note(std::mem::take(&mut candidates.survey));
        }
        self.proofs[candidates.among].add(candidates);
    }

    /// The pairs that have been brought up since the last call, suspect by suspect. In a phase that
    /// is not deep, call it only once every part is swept, which shows the stock solutions.
    pub fn take_unproven(&mut self) -> Vec<Unproven> {
        Role::ALL.into_iter().flat_map(|among| self.proofs[among].take_unproven()).collect()
    }

    /// Compares a suspect with its candidates, in some milliseconds each.
    pub fn prove(&self, pairs: &Unproven) -> Proven {
        let puzzles = Both::new(self.originals.whole(), self.suspects.len());
        let scope = Scope::of_search(puzzles[pairs.among]);
        self.proofs[pairs.among].prove(&self.suspects[pairs.suspect], pairs, scope)
    }

    /// Keeps what [`Self::prove`] gave.
    pub fn settle(&mut self, proven: Proven) {
        self.proofs[proven.among].settle(proven);
    }

    /// What has been found about each suspect so far.
    pub fn results(&self) -> Vec<Searched> {
        let stock_of = self.originals.stock_by_number();
        let result = |(number, suspect): (usize, &Suspect)| {
            let with_stock = |trace: &Trace| {
                let stock = match stock_of(trace.original) {
                    Some(Stock::Public) => Some(Stock::Public),
                    of_file => trace.stock.or(of_file),
                };
                Trace { stock, ..trace.clone() }
            };
            let by_ending = match self.ending() {
                CheckEnd::Whole => None,
                CheckEnd::Quick => Some(Unchecked::OnlyLookedUp),
                CheckEnd::Stopped => Some(Unchecked::Stopped),
            };
            Searched {
                traces: self.proofs.original.traces(number).map(with_stock).collect(),
                repeats: self.repeated_by(number),
                flaw: suspect.flaw,
                unchecked: suspect.unchecked.or(self.originals.may_hide(suspect)).or(by_ending),
            }
        };
        self.suspects.iter().enumerate().map(result).collect()
    }

    /// The same puzzle twice is a repeat however common it is. Any other match must be a copy.
    fn repeated_by(&self, suspect: usize) -> Option<usize> {
        let scope = Scope::of_book(self.suspects.len(), self.suspects.len(), Vec::new());
        let is_repeat = |trace: &&Trace| {
            trace.is_exact() || findings(trace.evidence.iter().cloned(), scope)[0].copy
        };
        Some(self.proofs.suspect.traces(suspect).find(is_repeat)?.original)
    }

    fn ending(&self) -> CheckEnd {
        match self.effort {
            Effort::Quick if self.phases_begun > 1 => CheckEnd::Quick,
            // The third phase is the last through the originals.
            _ if self.phases_begun > 3 => CheckEnd::Whole,
            _ => CheckEnd::Stopped,
        }
    }

    /// What has been searched so far.
    pub fn coverage(&self) -> Coverage {
        let survey = self.originals.survey();
        let scrutiny = Scrutiny {
            ending: self.ending(),
            tested: Both::new(survey.tested, self.suspects.iter().map(|it| it.tested).sum()),
            unused_originals: survey.unused,
            originals_in_part: survey.in_part,
            public: self.originals.len() - self.originals.own(),
            from_shufflers: self.originals.shuffled(),
            repeats_in_depth: self.plan().len() > 3 && self.phases_begun > 4,
        };
        Coverage {
            suspects: self.suspects.len(),
            originals: self.originals.own(),
            whole: self.originals.whole(),
            depth: self.depth(),
            stock_solutions: self.proofs.original.stock_solutions(),
            scrutiny: Some(scrutiny),
        }
    }
}

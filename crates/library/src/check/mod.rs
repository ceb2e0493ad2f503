//! Checking a book: every test of a comparison, for many suspects among many originals.
//!
//! A [`Check`] takes two passes through the originals. The first looks up forms and solutions. The
//! second runs the dearer filters, as deep as the size of the search allows, for the suspects that
//! are left. After each, the best candidates of each suspect are compared with it in full.
//! `docs/cases.md` explains the filters.
//!
//! ```
//! use samedoku_classic::collection::Block;
//! use samedoku_classic::{Random, solve::random_solution};
//! use samedoku_library::check::{Check, Extent, Part};
//!
//! let mut random = Random::new(1);
//! let originals: Block = (0..20).map(|_| random_solution(&mut random)).collect();
//! let mut check = Check::new(Extent::of(originals.len()));
//! check.add_suspect(originals.grid(7).with(0, 0).transposed().into());
//!
//! while let Some(pass) = check.next_pass() {
//!     // Threads may share the parts, and then the proofs. A sweep can also be stepped.
//!     check.add(pass.sweep(&Part::new(0, &originals, 0..20, [])).finish());
//!     for suspect in check.end_pass() {
//!         check.settle(suspect, check.prove(suspect));
//!     }
//! }
//! assert_eq!(check.trace(0).unwrap().original, 7);
//! ```

mod candidates;
mod coverage;
mod depth;
mod digs;
mod filters;
mod part;
mod pass;
mod proof;
mod suspect;

use std::collections::BTreeSet;

use samedoku_compare::Scope;
use samedoku_puzzle::Puzzle;

pub use self::candidates::Candidates;
use self::candidates::Filter;
pub use self::coverage::Coverage;
pub use self::depth::Depth;
use self::filters::Sieve;
use self::filters::kept_givens::KeptGivens;
use self::filters::keys::Keys;
use self::filters::near_copies::NearCopies;
use self::filters::near_solutions::NearSolutions;
use self::filters::variants::Variants;
pub use self::part::Part;
pub use self::pass::{Pass, Sweep};
use self::proof::CheckJudge;
pub use self::proof::Trace;
pub use self::suspect::Flaw;
use self::suspect::Suspect;

/// The size of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The originals that will be swept.
    pub originals: usize,
    /// The originals that each rarity allows for, which are at least those.
    pub whole: usize,
    /// Whether to keep to the full depth, however long that takes.
    pub thorough: bool,
}

impl Extent {
    /// A search of so many originals and no others.
    pub fn of(originals: usize) -> Self {
        Self { originals, whole: originals, thorough: false }
    }
}

/// Some suspects, numbered from 0, and what has been found about them so far.
pub struct Check {
    extent: Extent,
    suspects: Vec<Suspect>,
    traces: Vec<Option<Trace>>,
    passes_begun: usize,
    depth: Depth,
    /// Those of the current pass.
    candidates: Candidates,
    judge: CheckJudge,
}

impl Check {
    /// A check that has no suspects yet.
    pub fn new(extent: Extent) -> Self {
        let extent = Extent { whole: extent.whole.max(extent.originals), ..extent };
        Self {
            extent,
            suspects: Vec::new(),
            traces: Vec::new(),
            passes_begun: 0,
            depth: Depth::FULL,
            candidates: Candidates::default(),
            judge: CheckJudge {
                scope: Scope::Search { originals: extent.whole },
                stock: BTreeSet::new(),
            },
        }
    }

    /// Adds the next suspect, and solves it.
    ///
    /// # Panics
    /// Once a pass has begun.
    pub fn add_suspect(&mut self, puzzle: Puzzle) {
        assert!(self.passes_begun == 0, "suspects are added before the first pass");
        self.suspects.push(Suspect::new(puzzle));
        self.traces.push(None);
    }

    /// Begins the next pass, unless the check is over.
    pub fn next_pass(&mut self) -> Option<Pass> {
        self.candidates = Candidates::default();
        self.passes_begun += 1;
        let is_open = |&(number, _): &(usize, &Suspect)| {
            !self.traces[number].as_ref().is_some_and(Trace::is_final)
        };
        let open: Vec<(usize, &Suspect)> =
            self.suspects.iter().enumerate().filter(is_open).collect();
        let mut sieves: Vec<Box<dyn Sieve>> = Vec::new();
        match self.passes_begun {
            1 => sieves.push(Box::new(Keys::new(&open, &mut self.candidates))),
            2 if !open.is_empty() => {
                let pairs = open.len() as u64 * self.extent.originals as u64;
                self.depth = Depth::of_search(pairs, self.extent.thorough);
                sieves.push(Box::new(Variants::new(&open)));
                sieves.extend(NearCopies::all(&open, self.depth).into_iter().map(boxed));
                sieves.extend(NearSolutions::all(&open, self.depth).into_iter().map(boxed));
                sieves.extend(KeptGivens::new(&open, self.depth).map(boxed));
            }
            _ => return None,
        }
        Some(Pass { sieves, is_deep: self.passes_begun == 2 })
    }

    /// Takes in what a sweep of the current pass has brought up.
    pub fn add(&mut self, candidates: Candidates) {
        self.candidates.merge(candidates);
    }

    /// Ends a pass once every original has been swept, and gives the suspects to [`Self::prove`].
    pub fn end_pass(&mut self) -> Vec<usize> {
        let stock = self.candidates.digs.iter().filter(|(_, digs)| digs.is_stock());
        self.judge.stock.extend(stock.map(|(solution, _)| *solution));
        let mut suspects: Vec<usize> =
            self.candidates.best.keys().map(|&(suspect, _)| suspect).collect();
        suspects.dedup();
        suspects
    }

    /// Compares a suspect with its candidates, in some milliseconds.
    pub fn prove(&self, suspect: usize) -> Option<Trace> {
        let own = self.candidates.best.range((suspect, Filter::Form)..(suspect + 1, Filter::Form));
        let candidates: Vec<_> = own.map(|(_, candidate)| candidate).collect();
        self.judge.trace(&self.suspects[suspect].puzzle, &candidates, self.trace(suspect))
    }

    /// Keeps what [`Self::prove`] gave.
    pub fn settle(&mut self, suspect: usize, trace: Option<Trace>) {
        self.traces[suspect] = trace;
    }

    /// The strongest match of a suspect so far, if it has any.
    pub fn trace(&self, suspect: usize) -> Option<&Trace> {
        self.traces[suspect].as_ref()
    }

    /// What is wrong with a suspect itself.
    pub fn flaw(&self, suspect: usize) -> Option<Flaw> {
        self.suspects[suspect].flaw
    }

    /// What was searched. It is final once the check is over.
    pub fn coverage(&self) -> Coverage {
        Coverage {
            suspects: self.suspects.len(),
            originals: self.extent.originals,
            whole: self.extent.whole,
            depth: self.depth,
            stock_solutions: self.judge.stock.len(),
        }
    }
}

fn boxed(sieve: impl Sieve + 'static) -> Box<dyn Sieve> {
    Box::new(sieve)
}

use std::ops::Range;

use samedoku_compare::variant::Reach;
use samedoku_puzzle::{Record, Role};

use super::candidates::{Candidates, Test};
use super::depth::Depth;
use super::suspect::Suspect;
use crate::filters::clues::Clues;
use crate::filters::kept_givens::KeptGivens;
use crate::filters::keys::Keys;
use crate::filters::layouts::Layouts;
use crate::filters::near_copies::NearCopies;
use crate::filters::near_solutions::NearSolutions;
use crate::filters::other_solutions::OtherSolutions;
use crate::pass::{Pairing, Pass};

/// One trip of a check through all the originals, or all the suspects.
pub struct Phase {
    /// Whose puzzles its parts are to hold.
    pub among: Role,
    /// What to take through each part.
    pub pass: Pass<Candidates>,
    /// Whether it looks at the solutions of the classics in its parts.
    pub wants_solutions: bool,
    /// Its share of all the deep work, unless it only looks up.
    of_deep_work: Option<Range<f64>>,
}

impl Phase {
    /// How many puzzles to put in a part, of a list of so many. Short parts let findings and the
    /// time left be told early, and stay in the cache. In a shorter one, laying out each suspect
    /// is much of the work.
    pub fn part_length(puzzles: usize) -> usize {
        (puzzles / 32).next_power_of_two().clamp(512, 4096)
    }

    /// The deep phase among the originals, for a helper of the check that has these suspects.
    pub fn of_helper<'a>(suspects: impl Iterator<Item = &'a Record>, depth: Depth) -> Self {
        let suspects = Vec::from_iter(suspects.enumerate().map(|(at, it)| Suspect::new(at, it)));
        Self::in_depth(Role::Original, &suspects, depth, 0.0..1.0)
    }

    pub(super) fn of_look_ups(suspects: &[Suspect], found: &mut Candidates) -> Self {
        let mut pass = Pass { filters: Vec::new() };
        pass.add([OtherSolutions::new(suspects, Test::Solution)]);
        pass.add([Keys::new(suspects, found)]);
        Self { among: found.among, pass, wants_solutions: false, of_deep_work: None }
    }

    pub(super) fn in_depth(
        among: Role,
        suspects: &[Suspect],
        depth: Depth,
        share: Range<f64>,
    ) -> Self {
        let mut pass = Pass { filters: Vec::new() };
        let variants = suspects.iter().filter_map(|suspect| suspect.variant.clone()).collect();
        pass.add([OtherSolutions::new(suspects, Test::NearSolution)]);
        pass.add(Clues::new(variants, 0, Reach::NearCopy, Pairing::Any));
        pass.add(Layouts::new(suspects).filter(|_| among == Role::Original));
        pass.add(NearCopies::all(suspects, depth));
        pass.add(NearSolutions::all(suspects, depth));
        pass.add(KeptGivens::new(suspects, depth));
        let wants_solutions = suspects.iter().any(|it| it.classic_solution.is_some());
        Self { among, pass, wants_solutions, of_deep_work: Some(share) }
    }

    /// An empty sink for a sweep.
    pub fn sink(&self) -> Candidates {
        Candidates::new(self.among)
    }

    /// Whether it runs the dearer filters, which take nearly all the time.
    pub fn is_deep(&self) -> bool {
        self.of_deep_work.is_some()
    }

    /// How far the work is once this `share` of its puzzles is swept. The deep phases count as one.
    pub fn progress(&self, share: f64) -> f64 {
        self.of_deep_work.as_ref().map_or(share, |own| own.start + share * (own.end - own.start))
    }
}

//! The same or a near solution, whatever the kinds and the size of the two puzzles.
//!
//! Solutions that are classic grids go to the classic kernels. Any other two are lined up by their
//! [`Anchor`]s. `docs/algorithms/variants.md` has the reasons.

mod anchors;
mod rarity;

use samedoku_constraints::{Budget, Solving};
use samedoku_puzzle::{Both, Disguise, Parts, Puzzle, Regions, Role, Size};
use samedoku_solver::sudoku::Grid;

pub use self::anchors::{Anchor, anchors, line_up};
use crate::classic::{Pair, Profile};
use crate::comparison::Closest;
use crate::evidence::{Evidence, Likeness, Strangers};

/// The solution of a puzzle, where sharing it could show something.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Its digits, with the usual boxes if they obey those, and otherwise with no regions.
    pub grid: Puzzle,
    /// Whether it is only known from the puzzle's source, since some rule is not understood.
    is_stated: bool,
}

impl Solution {
    /// Smaller grids have so few solutions that strangers share them.
    pub const LEAST_SIDE: usize = 7;

    /// Solves the puzzle within [`Budget::BRIEF`].
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::after(puzzle, &Self::solving(puzzle)?.finish())
    }

    /// The work of that, to be done in slices.
    pub fn solving(puzzle: &Puzzle) -> Option<Solving> {
        (puzzle.size().side() >= Self::LEAST_SIDE).then(|| Solving::new(puzzle, Budget::BRIEF))
    }

    /// The solution that this work has found, or else the one that the puzzle states. A full grid is
    /// its own, even where it is a jigsaw's answer that is printed without its regions.
    pub fn after(puzzle: &Puzzle, solving: &Solving) -> Option<Self> {
        let (size, full) = (puzzle.size(), Some(puzzle.givens()).filter(|it| !it.contains(&0)));
        let found = full.or(solving.only_fit());
        let digits = found.or_else(|| puzzle.stated_solution())?;
        let lying = Regions::usual(size);
        let turned = Disguise::symmetry(size, true, false, false);
        let upright = Regions::from_labels(size, |cell| lying.of(turned.source_of(cell)));
        let obeyed = [lying, upright, Regions::none(size)].into_iter().find_map(|regions| {
            let grid = Puzzle::new(Parts { givens: digits.into(), regions, ..Parts::new(size) });
            grid.ok().filter(|grid| grid.is_solved_by(digits))
        });
        let grid = obeyed.filter(|_| size.side() >= Self::LEAST_SIDE)?;
        Some(Self { grid, is_stated: found.is_none() })
    }

    /// Whether another that is the same would be found. Those of a formula are not looked for.
    pub fn can_be_lined_up(&self) -> bool {
        self.grid.as_classic().is_some() || !anchors(&self.grid).is_empty()
    }

    /// The most cells in which two solutions may differ and still be near: 10 at 9×9.
    pub fn reach(size: Size) -> usize {
        size.cells() / 8
    }
}

/// What the solutions of two puzzles of one size show. `profile` is mostly [`Profile::new`].
pub fn evidence(
    puzzles: &Both<Puzzle>,
    solutions: Both<&Solution>,
    profile: impl Fn(Grid) -> Profile,
) -> Option<Evidence> {
    let (grids, size) = (solutions.map(|it| it.grid.clone()), puzzles.suspect.size());
    let mut found = match grids.as_ref().map(Puzzle::as_classic).transpose() {
        Some(grids) => {
            Pair::new(grids.map(profile).as_ref()).near_solution(Solution::reach(size))?
        }
        None => {
            let Closest { distance, disguise } = closest(puzzles, &grids)?;
            let likeness = Likeness::of_solutions(distance);
            Evidence::new(likeness, disguise, 0.0, Strangers::SameRules)
        }
    };
    let distance =
        if let Likeness::NearSolution { distance } = found.likeness { distance } else { 0 };
    let by_rules = rarity::of_solutions(puzzles, solutions, distance);
    if by_rules > found.rarity {
        (found.rarity, found.strangers) = (by_rules, Strangers::SameRules);
    }
    Some(Evidence { solutions: Some(grids.into()), ..found })
}

fn closest(puzzles: &Both<Puzzle>, grids: &Both<Puzzle>) -> Option<Closest> {
    let Both { original, suspect } = grids.as_ref().map(anchors);
    let alike = original.iter().flat_map(|one| {
        suspect.iter().filter(|other| other.key == one.key).map(move |other| Both::new(one, other))
    });
    let near = alike.filter_map(|anchors| line_up(grids.as_ref(), anchors));
    near.filter(|it| is_allowed(puzzles, grids, &it.disguise)).min_by_key(|it| it.distance)
}

/// Boxes stay boxes, and of two jigsaws one at least keeps its regions whole.
fn is_allowed(puzzles: &Both<Puzzle>, grids: &Both<Puzzle>, disguise: &Disguise) -> bool {
    let ways = Both::new(disguise.clone(), disguise.inverse());
    let jigsaws = Role::ALL.into_iter().filter(|&role| puzzles[role].regions().are_irregular());
    let whole =
        Vec::from_iter(jigsaws.map(|role| ways[role].keeps(puzzles[role].regions().seams())));
    Role::ALL.into_iter().all(|role| ways[role].apply(&grids[role]).is_some())
        && (whole.is_empty() || whole.contains(&true))
}

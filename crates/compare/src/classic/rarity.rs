//! How rare a likeness is, among the right strangers.

use samedoku_puzzle::Both;
use samedoku_solver::sudoku::FEWEST_GIVENS;
use samedoku_solver::sudoku::minlex::minlex;

use super::profile::Profile;
use super::tail::{SAME_SOLUTION, Tail, solutions_within};
use crate::evidence::{Likeness, Strangers};

/// The known puzzles with 17 givens, all of which are public.
const SPARSEST_PUZZLES: f64 = 49_158.0;

/// The share of strangers that come as close, and who they are. Of the kinds of stranger that could
/// have made the pair, the one that comes closest counts. `clashes` counts the cells in which the
/// lined-up puzzles have different givens, and `fillings` is called only if needed.
pub fn rarity<'a>(
    profiles: Both<&Profile>,
    likeness: Likeness,
    clashes: usize,
    fillings: impl FnOnce() -> &'a Tail,
) -> (f64, Strangers) {
    let ordinary = (among_ordinary(profiles, likeness, clashes, fillings), Strangers::Ordinary);
    let stock = (among_digs(profiles, likeness), Strangers::Stock);
    let sparse = (among_sparse(profiles, likeness), Strangers::Sparse);
    [stock, sparse]
        .into_iter()
        .fold(ordinary, |most, next| if next.0 > most.0 { next } else { most })
}

/// Whether the givens stand in the same places, apart from any disguise.
pub fn share_a_layout(profiles: Both<&Profile>) -> bool {
    let forms = profiles.map(|profile| minlex(&profile.givens().layout()));
    forms.original == forms.suspect
}

fn among_ordinary<'a>(
    profiles: Both<&Profile>,
    likeness: Likeness,
    clashes: usize,
    fillings: impl FnOnce() -> &'a Tail,
) -> f64 {
    let is_proper = profiles.original.solutions().unique().is_some();
    match likeness {
        // Similar puzzles have similar solutions, which is the tighter bound for full grids.
        Likeness::Identical | Likeness::Similar if is_proper => {
            fillings().within(0).min(SAME_SOLUTION)
        }
        Likeness::Identical | Likeness::Similar => fillings().within(0),
        Likeness::NearCopy { distance } | Likeness::NearByClues { distance } => {
            fillings().within(distance)
        }
        Likeness::KeepsGivens { kept, .. } | Likeness::KeepsClues { kept, .. } => {
            fillings().keeping(kept, clashes)
        }
        Likeness::Related { .. } => 1.0,
        Likeness::SameSolution => SAME_SOLUTION,
        Likeness::NearSolution { distance } => solutions_within(distance),
    }
}

fn among_digs(profiles: Both<&Profile>, likeness: Likeness) -> f64 {
    let stock = profiles.iter().filter(|profile| profile.stock().is_some()).count();
    let digs = || Tail::of_digs(profiles.map(|profile| profile.givens().givens()));
    match likeness {
        _ if stock == 0 => 0.0,
        Likeness::Identical | Likeness::Similar => digs().within(0),
        Likeness::SameSolution | Likeness::NearSolution { .. } | Likeness::Related { .. } => 1.0,
        // One template on one stock solution: neither of them is evidence, and nothing else is left.
        _ if stock == 2 && share_a_layout(profiles) => 1.0,
        Likeness::NearCopy { distance } | Likeness::NearByClues { distance } => {
            digs().within(distance)
        }
        Likeness::KeepsGivens { kept, .. } | Likeness::KeepsClues { kept, .. } => {
            digs().keeping(kept, 0)
        }
    }
}

/// Two people who take a puzzle of 17 givens from the public list take the same one, or one of its
/// family: the chance about doubles with each cell of difference. Each further given opens so many
/// more puzzles that the effect is gone by 21.
fn among_sparse(profiles: Both<&Profile>, likeness: Likeness) -> f64 {
    let givens = profiles.map(|profile| profile.givens().givens());
    let further = givens.original.min(givens.suspect).saturating_sub(FEWEST_GIVENS) as i32;
    let differing = match likeness {
        Likeness::Identical | Likeness::Similar | Likeness::SameSolution => 0,
        Likeness::NearCopy { distance } | Likeness::NearByClues { distance } => distance,
        Likeness::KeepsGivens { kept, of, .. }
        | Likeness::KeepsClues { kept, of, .. }
        | Likeness::Related { kept, of, .. } => 2 * (of - kept),
        Likeness::NearSolution { distance } => distance / 4,
    };
    let fading = 0.1f64.powi((further * (further + 1) / 2).max(2 * further));
    ((differing as f64).exp2() / SPARSEST_PUZZLES * fading).min(1.0)
}

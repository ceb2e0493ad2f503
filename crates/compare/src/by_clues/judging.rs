//! From the closest disguise to evidence and findings.

use samedoku_puzzle::{Both, Disguise, Puzzle, Role};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use crate::classic::{Pair, Profile};
use crate::comparison::Closest;
use crate::evidence::{Evidence, Likeness};
use crate::rule::Scope;
use crate::solutions::{self, Solution};
use crate::variant::{
    ClosestSearch, Outline, Overlay, Reach, Shared, clue_count, related, similarity, two_thirds,
};

/// The closest disguise, if the puzzles are similar, or are at most `limit` apart and have two
/// thirds of the larger one's clues in common. Few clues are always a small distance apart.
pub fn within(puzzles: &Both<Puzzle>, limit: usize) -> Option<Closest> {
    if let Some(disguise) = similarity(puzzles) {
        return Some(Closest { distance: 0, disguise });
    }
    let search = ClosestSearch::up_to(puzzles, limit).filter(|_| limit > 0)?.finish();
    let disguise = (search.distance() <= limit).then(|| search.disguise().clone())?;
    let needed = two_thirds(puzzles.iter().map(clue_count).max()?);
    let has_enough = Overlay::new(puzzles, &disguise)?.common.len() >= needed;
    has_enough.then_some(Closest { distance: search.distance(), disguise })
}

/// What the clues show, if the puzzles are similar or a near copy, or one keeps the other's. It does
/// less work than a [`ClosestSearch`] for the exact distance of strangers.
pub fn evidence(puzzles: &Both<Puzzle>) -> Option<Evidence> {
    let disguise = similarity(puzzles).or_else(|| {
        let Both { original, suspect } = puzzles.as_ref().map(Outline::of);
        let common = Reach::NearCopy.fewest_common(&original, &suspect);
        let limit = (original.clues() + suspect.clues()).checked_sub(2 * common)?;
        Some(ClosestSearch::up_to(puzzles, limit)?.finish().disguise().clone())
    })?;
    weigh(puzzles, &Overlay::new(puzzles, &disguise)?, disguise)
}

/// What else two puzzles show that are not similar: by their solutions, their givens and their
/// shapes. `closest` is the disguise that brings their clues closest, where that is known, and
/// `profile` is mostly [`Profile::new`].
pub fn further_evidence(
    puzzles: &Both<Puzzle>,
    solved: Option<Both<&Solution>>,
    closest: Option<&Disguise>,
    scope: Scope,
    profile: impl Fn(Grid) -> Profile,
) -> Vec<Evidence> {
    let mut all = evidence_of_givens(puzzles, scope, &profile);
    if let Some(solved) = solved {
        all.retain(|evidence| !evidence.likeness.is_of_solutions());
        all.extend(solutions::evidence(puzzles, solved, profile));
    }
    all.extend(related(puzzles, closest));
    all
}

pub(super) fn weigh(
    puzzles: &Both<Puzzle>,
    overlay: &Overlay,
    disguise: Disguise,
) -> Option<Evidence> {
    let (shared, Both { original, suspect }) = (Shared::of(overlay), &overlay.puzzles);
    let likeness = if !original.is_drawn_like(suspect) {
        let near = Likeness::NearByClues { distance: overlay.edits.len() };
        shared.is_near().then_some(near).or_else(|| shared.kept())?
    } else if puzzles.original.is_drawn_like(&puzzles.suspect) {
        Likeness::Identical
    } else {
        Likeness::Similar
    };
    let (rarity, strangers) = shared.rarity(puzzles, likeness);
    Some(Evidence::new(likeness, disguise, rarity, strangers))
}

/// The classic tests, on 9×9 givens that could be a puzzle by themselves. However well those match,
/// the puzzles do not: one only keeps the other's givens.
fn evidence_of_givens(
    puzzles: &Both<Puzzle>,
    scope: Scope,
    profile: impl Fn(Grid) -> Profile,
) -> Vec<Evidence> {
    let grids = puzzles.as_ref().map(Puzzle::givens_grid).transpose();
    let has_enough = |grids: &Both<Grid>| grids.iter().all(|grid| grid.givens() >= FEWEST_GIVENS);
    let Some(grids) = grids.filter(has_enough) else { return Vec::new() };
    let as_kept_givens = |mut evidence: Evidence| {
        if !evidence.likeness.is_of_solutions() {
            let moved = evidence.disguise.as_classic()?.apply(&grids.original);
            let is_kept = |(one, other): &(&u8, &u8)| one == other && **one != 0;
            let kept = moved.cells().iter().zip(grids.suspect.cells()).filter(is_kept).count();
            let size = |role: Role| (grids[role].givens(), clue_count(&puzzles[role]));
            let holder = Role::ALL.into_iter().max_by_key(|&role| size(role))?;
            let of = grids[holder.other()].givens();
            evidence.likeness = Likeness::KeepsGivens { kept, of, holder };
        }
        Some(evidence)
    };
    let profiles = grids.map(profile);
    let found = Pair::new(profiles.as_ref()).evidence(scope);
    let mut all: Vec<Evidence> = found.into_iter().filter_map(as_kept_givens).collect();
    all.sort_by(|a, b| {
        a.likeness.kind().cmp(&b.likeness.kind()).then(a.rarity.total_cmp(&b.rarity))
    });
    all.dedup_by_key(|evidence| evidence.likeness.kind());
    all
}

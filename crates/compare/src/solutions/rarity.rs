//! How often strangers share a solution, given how many their rules leave.

use samedoku_puzzle::{Both, ClueKind, Puzzle, Role, Rule};

use super::Solution;
use crate::variant::Setting;

/// What a rule that is not understood is taken to leave to chance: enough for a weak lead.
const UNDER_UNKNOWN_RULES: f64 = 1e-4;

/// No model of strangers can be trusted further than this.
const RAREST: f64 = 1e-15;

/// At most this share of strangers have solutions so few cells apart.
///
/// Two setters meet no more often than the one with the wider choice lands on any one solution.
pub fn of_solutions(puzzles: &Both<Puzzle>, solutions: Both<&Solution>, distance: usize) -> f64 {
    let of_role = |role: Role| of_one(&puzzles[role], solutions[role]);
    let same = Role::ALL.map(of_role).into_iter().fold(1.0, f64::min);
    // At 9×9 the solutions near a given one about double with each cell.
    let growth = (puzzles.suspect.size().side() as f64 / 4.5).max(2.0);
    (same * growth.powi(distance as i32)).clamp(RAREST, 1.0)
}

fn of_one(puzzle: &Puzzle, solution: &Solution) -> f64 {
    if solution.is_stated {
        return UNDER_UNKNOWN_RULES;
    }
    let is_answer_page = !puzzle.givens().contains(&0) && !puzzle.regions().are_irregular();
    let setting = Setting::of(if is_answer_page { &solution.grid } else { puzzle });
    // The classic tests know the odds of their own grids exactly.
    if setting.is_classic() {
        return 0.0;
    }
    setting.disguises() * unseen_symmetries(puzzle) / setting.solutions().unwrap_or(1.0)
}

/// Some rules are kept by line swaps that would tear their drawing. This counts those, by the turn.
fn unseen_symmetries(puzzle: &Puzzle) -> f64 {
    let has = |rule| puzzle.rules().has(rule);
    let has_windows = puzzle.clues().iter().any(|clue| clue.kind() == ClueKind::EXTRA_REGION);
    if has_windows || has(Rule::DisjointGroups) {
        324.0
    } else if has(Rule::FallingDiagonal) || has(Rule::RisingDiagonal) {
        if has(Rule::FallingDiagonal) == has(Rule::RisingDiagonal) { 12.0 } else { 648.0 }
    } else {
        1.0
    }
}

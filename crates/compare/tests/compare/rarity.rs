//! The counted rarities beside what can be seen or counted in another way.

use samedoku_compare::classic::{Pair, Pattern, Profile};
use samedoku_compare::words::one_in;
use samedoku_compare::{Likeness, Scope, Strength};
use samedoku_puzzle::Both;
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::filled_at_random;
use samedoku_solver::sudoku::distance::{keeps, within};
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::{dug, valid_grid};

use crate::copies::with_changed_digits;

fn count_solutions(grid: Grid) -> usize {
    match solve(&grid) {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Several => {
            let cell = grid.cells().iter().position(|&digit| digit == 0).unwrap();
            (1..=9).map(|digit| count_solutions(grid.with(cell, digit))).sum()
        }
    }
}

#[test]
fn the_chance_of_a_pattern_is_its_share_of_all_solutions() {
    const ALL_SOLUTIONS: f64 = 6.671e21;
    const RELABELLINGS: f64 = 362_880.0;
    let random = &mut Random::new(1);
    for cells in [28, 32, 36] {
        let (mut counted, mut estimated) = (0.0, 0.0);
        for _ in 0..40 {
            let solution = valid_grid(81, random);
            counted += count_solutions(dug(&solution, cells, random)) as f64 * RELABELLINGS
                / ALL_SOLUTIONS;
            estimated += Pattern::of(&solution).chance(cells);
        }
        assert!((0.4..2.5).contains(&(estimated / counted)), "{cells}: {estimated} for {counted}");
    }
}

#[test]
fn fillings_come_close_less_often_than_stated_but_not_endlessly_less() {
    const TRIALS: usize = 4_000;
    let random = &mut Random::new(2);
    let original = valid_grid(25, random);
    let profiles = Both::new(original, with_changed_digits(&original, 8, random)).map(Profile::new);
    let pair = Pair::new(profiles.as_ref());
    let (near, kept) = (pair.near_copy(8).unwrap(), pair.keeps_givens(17).unwrap());
    assert_eq!(near.likeness, Likeness::NearCopy { distance: 8 });
    let fillings: Vec<Grid> = (0..TRIALS).map(|_| filled_at_random(&original, random)).collect();
    for (stated, seen) in [
        (near.rarity, fillings.iter().filter(|it| within(&original, it, 8).is_some()).count()),
        (kept.rarity, fillings.iter().filter(|it| keeps(&original, it, 17).is_some()).count()),
    ] {
        let ratio = stated * TRIALS as f64 / seen as f64;
        assert!((1.0..100.0).contains(&ratio), "{stated} for {seen}");
    }
}

#[test]
fn a_rarity_does_not_depend_on_the_disguise_or_the_direction() {
    let random = &mut Random::new(3);
    let original = valid_grid(28, random);
    let suspect = with_changed_digits(&original, 3, random);
    let rarity = |grids: Both<Grid>| {
        Pair::new(grids.map(Profile::new).as_ref()).near_copy(3).unwrap().rarity
    };
    let grids = Both::new(original, suspect);
    assert_eq!(
        rarity(grids),
        rarity(grids.swapped().map(|it| Transform::random(random).apply(&it)))
    );
}

#[test]
fn the_rule_allows_for_the_tests_and_the_originals() {
    let near = Likeness::NearCopy { distance: 5 };
    let among = Scope::of_search;
    for (scope, likeness, rarity, strength) in [
        (Scope::Pair, near, 3e-6, Strength::Copy),
        (Scope::Pair, near, 4e-6, Strength::WeakLead),
        (Scope::Pair, near, 4e-3, Strength::Nothing),
        (among(1), near, 4e-6, Strength::WeakLead),
        (among(2_000), near, 1.6e-7, Strength::Copy),
        (among(2_000), near, 1.7e-7, Strength::WeakLead),
        (among(5_000_000), Likeness::SameSolution, 1.83e-10, Strength::Copy),
        (among(6_000_000), Likeness::SameSolution, 1.83e-10, Strength::WeakLead),
    ] {
        assert_eq!(scope.judge(likeness, rarity).strength, strength, "{scope:?} {rarity}");
    }
    assert_eq!(among(1_000).judge(near, 0.5).expected, 1_000.0);
}

#[test]
fn a_book_counts_the_most_matches_of_which_1_in_200_may_be_false() {
    let limit = |strongest: &[f64]| match Scope::of_book(47_000, 100, strongest.into()) {
        Scope::Search { limit, .. } => (limit * 1e6).round(),
        Scope::Pair => unreachable!(),
    };
    assert_eq!([limit(&[]), limit(&[6e-5]), limit(&[6e-5, 9e-5])], [50.0, 50.0, 100.0]);
    assert_eq!(limit(&[1.4e-4, 0.3, 1.2e-4, 1e-9]), 150.0);
    assert_eq!(limit(&[1e-9; 90]), 1000.0);
}

#[test]
fn odds_are_rounded_against_the_accusation() {
    let chances = [1.0, 0.26, 1.01e-3, 9.9e-7, 4e-8, 1.1e-12, 1e-30];
    let expected = ["1", "3", "900", "a million", "20 million", "900 billion", "a trillion"];
    assert_eq!(chances.map(one_in), expected.map(|it| format!("1 in {it}")));
}

mod plain;

use std::collections::HashSet;

use proptest::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::{Solutions, random_solution, solve, solve_with};
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::*;

/// The answer on which all vector levels agree, with its solution checked.
fn checked(grid: &Grid) -> Solutions {
    let found = solve(grid);
    for level in vector_levels() {
        assert_eq!(solve_with(level, grid), found, "{grid} with {level:?}");
    }
    if let Some(solution) = found.unique() {
        assert!(is_valid_and_full(&solution), "{grid}");
        assert_eq!(solution.differences(grid), 81 - grid.givens(), "{grid}");
    }
    found
}

fn is_valid_and_full(grid: &Grid) -> bool {
    grid.givens() == 81 && !grid.conflicts().contains(&true)
}

/// A puzzle from which no given can be taken without a second solution appearing.
fn minimal_puzzle(random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().fold(random_solution(random), |puzzle, cell| {
        let fewer = puzzle.with(cell, 0);
        if solve(&fewer) == Solutions::Several { puzzle } else { fewer }
    })
}

#[test]
fn a_digit_twice_in_a_unit_leaves_no_solution() {
    for first in 0..81 {
        for second in 0..first {
            let digit = (first + second) as u8 % 9 + 1;
            let grid = Grid::EMPTY.with(first, digit).with(second, digit);
            let expected =
                if grid.conflicts()[first] { Solutions::None } else { Solutions::Several };
            assert_eq!(solve(&grid), expected, "{grid}");
        }
    }
}

#[test]
fn grids_that_defeat_plain_backtracking_are_answered() {
    for case in cases("solve.tsv") {
        let expected = serde_json::from_value::<Solutions>(case[1].as_str().into()).unwrap();
        for seed in 0..5 {
            let grid = Transform::random(&mut Random::new(seed)).apply(&grid(&case[0]));
            assert_eq!(checked(&grid), expected, "{grid}");
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn published_puzzles_get_their_published_solutions() {
    let puzzles = outside_grids("data/exchange.txt");
    let solutions = outside_grids("data/solutions.txt");
    for (puzzle, solution) in puzzles.iter().zip(solutions) {
        assert_eq!(checked(puzzle), Solutions::One(solution));
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_sparsest_and_the_hardest_puzzles_have_one_solution() {
    for name in ["data/clue17.txt", "data/hardest.txt", "data/top1465.txt"] {
        let puzzles = outside_grids(name);
        for puzzle in puzzles.iter().step_by(puzzles.len() / 200) {
            assert!(checked(puzzle).unique().is_some(), "{puzzle}");
        }
    }
}

#[test]
fn random_solutions_are_valid_unrelated_and_even() {
    let mut random = Random::new(5);
    let solutions: Vec<Grid> = (0..1800).map(|_| random_solution(&mut random)).collect();
    assert!(solutions.iter().all(is_valid_and_full));
    assert_eq!(solutions.iter().map(minlex).collect::<HashSet<_>>().len(), solutions.len());
    for cell in 0..81 {
        for digit in 1..=9 {
            let count = solutions.iter().filter(|grid| grid.cells()[cell] == digit).count();
            // 200 are expected, with a standard deviation of 13.
            assert!((135..265).contains(&count), "{count} times {digit} in cell {cell}");
        }
    }
}

#[test]
fn an_answer_survives_json() {
    for answer in [Solutions::None, Solutions::One(shifted_rows()), Solutions::Several] {
        let json = serde_json::to_string(&answer).unwrap();
        assert_eq!(serde_json::from_str::<Solutions>(&json).unwrap(), answer);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_grid_agrees_with_the_plain_twin(grid in grids()) {
        prop_assert_eq!(checked(&grid), plain::solve(&grid));
    }

    #[test]
    fn puzzles_and_their_typing_slips_agree_with_the_plain_twin(seed: u64) {
        let mut random = Random::new(seed);
        let puzzle = minimal_puzzle(&mut random);
        prop_assert_eq!(checked(&puzzle), plain::solve(&puzzle));
        for _ in 0..6 {
            let slipped = puzzle.with(random.below(81), random.below(10) as u8);
            prop_assert_eq!(checked(&slipped), plain::solve(&slipped));
        }
    }
}

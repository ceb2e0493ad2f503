use samedoku_compare::variant::{fingerprint, random_disguise, similarity};
use samedoku_puzzle::{Both, Clue, ClueKind, Disguise, Parts, Point, Puzzle, Rule, Rules, Size};
use samedoku_solver::Random;
use samedoku_testing::variants::{
    Sort, carries, size, solution, stored_otherwise, variant, with_changes,
};

use super::plain::{self, disguised, puzzles};

fn assert_similar(original: &Puzzle, suspect: &Puzzle) {
    let proof = similarity(&Both::new(original.clone(), suspect.clone()));
    assert!(
        proof.is_some_and(|proof| carries(&proof, original, suspect)),
        "{original:?} {suspect:?}"
    );
    assert_eq!(fingerprint(original), fingerprint(suspect));
}

#[test]
fn every_turn_and_every_allowed_disguise_is_similar() {
    let mut random = Random::new(1);
    for puzzle in puzzles(&[4, 5, 6, 8, 9, 12, 16], &mut random) {
        for symmetry in Disguise::symmetries(puzzle.size()) {
            assert_similar(
                &puzzle,
                &stored_otherwise(&symmetry.apply(&puzzle).unwrap(), &mut random),
            );
        }
        for _ in 0..3 {
            assert_similar(&puzzle, &disguised(&puzzle, &mut random));
        }
    }
}

#[test]
fn similar_is_distance_zero() {
    let mut random = Random::new(2);
    let (mut yes, mut no) = (0, 0);
    for _ in 0..40 {
        let sparse = |_| {
            let whole = variant(Sort::Plain, size(4), &mut random);
            with_changes(
                &(6..16).fold(whole, |puzzle, cell| puzzle.with_given(cell, 0)),
                1,
                &mut random,
            )
        };
        let pair = Both::from_fn(sparse);
        let is_similar = similarity(&pair).is_some();
        assert_eq!(is_similar, plain::distance(&pair) == 0, "{pair:?}");
        *(if is_similar { &mut yes } else { &mut no }) += 1;
    }
    assert!(yes > 2 && no > 2);
}

#[test]
fn full_and_nearly_empty_large_grids_are_decided() {
    let mut random = Random::new(3);
    for side in [11, 12, 16] {
        let empty = Parts::new(size(side));
        let full =
            Puzzle::new(Parts { givens: solution(size(side), &mut random), ..empty.clone() });
        let few = Puzzle::new(empty).unwrap().with_given(0, 1).with_given(side + 1, 1);
        for puzzle in [full.unwrap(), few] {
            let suspect = disguised(&puzzle, &mut random);
            assert_similar(&puzzle, &suspect);
            assert_eq!(
                similarity(&Both::new(puzzle, with_changes(&suspect, 1, &mut random))),
                None
            );
        }
    }
}

#[test]
fn values_and_global_rules_tell_puzzles_apart() {
    let thermometer = Clue::line(ClueKind::THERMOMETER, &[Point::new(1, 1), Point::new(1, 3)]);
    let puzzle = |digit: u8, rules: &[Rule]| {
        let rules = Rules::new(rules.iter().copied(), "");
        let parts = Parts { clues: vec![thermometer.clone()], rules, ..Parts::new(Size::CLASSIC) };
        Puzzle::new(parts).unwrap().with_given(2, digit)
    };
    assert_eq!(similarity(&Both::new(puzzle(3, &[]), puzzle(4, &[]))), None);
    assert_eq!(similarity(&Both::new(puzzle(3, &[]), puzzle(3, &[Rule::AntiKing]))), None);
    let diagonals = Both::new(Rule::FallingDiagonal, Rule::RisingDiagonal);
    assert_eq!(similarity(&diagonals.map(|rule| puzzle(3, &[rule]))), None);
}

#[test]
fn a_random_disguise_changes_the_puzzle_and_keeps_its_meaning() {
    let mut random = Random::new(4);
    let indexer = Clue::new(ClueKind::COLUMN_INDEXER, [Point::new(1, 1)]);
    let indexed = Puzzle::new(Parts { clues: vec![indexer], ..Parts::new(Size::CLASSIC) }).unwrap();
    for puzzle in puzzles(&[6, 9], &mut random).into_iter().chain([indexed]) {
        let disguise = random_disguise(&puzzle, &mut random);
        assert!(disguise.keeps_meaning(&puzzle));
        assert!(!disguise.apply(&puzzle).unwrap().is_drawn_like(&puzzle));
    }
}

use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES, filled_at_random};
use samedoku_solver::sudoku::distance::distance;
use samedoku_solver::sudoku::finding::Finding::{self, *};
use samedoku_solver::sudoku::finding::{Evidence, MARGIN, STRAGGLERS, findings, same_solution};
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};

use crate::{dug_from, edited, valid_grid};
use samedoku_testing::outside_grids;

/// The evidence about a classic pair, with as many samples as the findings need.
fn examined(original: Grid, suspect: Grid) -> Evidence {
    let mut evidence = Evidence {
        original,
        suspect,
        distance: distance(&original, &suspect).distance,
        samples: Vec::new(),
        same_solution: same_solution(&original, &suspect).same(),
        original_variant: false,
        suspect_variant: false,
    };
    let baseline = Baseline::new(&original, &suspect);
    while evidence.awaits_samples() {
        evidence.samples.push(baseline.sample(evidence.samples.len()));
    }
    evidence
}

fn found(original: Grid, suspect: Grid) -> Vec<Finding> {
    findings(&examined(original, suspect))
}

/// Two grids of 28 givens, with a made-up distance and baseline: `low`, and the rest far off.
fn supposing(distance: usize, low: &[usize]) -> Evidence {
    let random = &mut Random::new(1);
    let mut samples = low.to_vec();
    samples.resize(SAMPLES, 30);
    Evidence { distance, samples, ..examined(valid_grid(28, random), valid_grid(28, random)) }
}

#[test]
fn each_kind_of_copy_gets_its_headline() {
    let random = &mut Random::new(3);
    let solved = random_solution(random);
    let (puzzle, disguise) = (dug_from(&solved, random), Transform::random(random));
    let empty = puzzle.cells().iter().position(|&digit| digit == 0).unwrap();
    let eased = puzzle.with(empty, solved.cells()[empty]);
    assert_eq!(found(puzzle, puzzle), [Identical, SameSolution]);
    assert_eq!(found(puzzle, disguise.apply(&puzzle)), [Similar, SameSolution]);
    assert_eq!(found(puzzle, disguise.apply(&eased)), [NearCopy, SameSolution]);
    assert_eq!(found(puzzle, disguise.apply(&dug_from(&solved, random))), [SameSolution]);
    assert_eq!(found(puzzle, solved), [SameSolution]);
    assert_eq!(found(puzzle, dug_from(&random_solution(random), random)), [None]);
}

#[test]
fn touched_up_copies_are_found_at_every_density() {
    let random = &mut Random::new(4);
    for (givens, edits) in [(17, 1), (17, 2), (25, 4), (30, 4), (36, 6), (81, 8)] {
        let puzzle = valid_grid(givens, random);
        let copy = Transform::random(random).apply(&edited(&puzzle, edits, random));
        assert_eq!(found(puzzle, copy)[0], NearCopy, "{puzzle} {copy}");
    }
}

#[test]
fn sharing_a_layout_is_no_sign_of_copying() {
    let random = &mut Random::new(5);
    for givens in [17, 24, 30].repeat(60).into_iter().chain([60, 81]) {
        let puzzle = valid_grid(givens, random);
        let other = filled_at_random(&puzzle, random);
        assert_eq!(found(puzzle, other), [None], "{puzzle} {other}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn lines_2_and_3_of_top1465_are_near_copies_with_different_solutions() {
    let list = outside_grids("data/top1465.txt");
    assert_eq!(found(list[1], list[2]), [NearCopy]);
}

#[test]
fn a_near_copy_needs_a_clear_margin() {
    let headline = |distance, low: &[usize]| findings(&supposing(distance, low))[0];
    assert_eq!(headline(5, &[5 + MARGIN; SAMPLES]), NearCopy);
    assert_eq!(headline(5, &[4 + MARGIN; STRAGGLERS]), NearCopy);
    assert_eq!(headline(5, &[4 + MARGIN; STRAGGLERS + 1]), None);
    assert_eq!(headline(5, &[6]), NearCopy);
    assert_eq!(headline(5, &[5]), None);
    assert_eq!(headline(5, &[2]), None);
    assert_eq!(headline(9, &[]), NearCopy);
    assert_eq!(headline(10, &[]), None);
}

#[test]
fn nobody_is_accused_on_part_of_a_baseline() {
    let mut evidence = supposing(2, &[]);
    assert!(!evidence.awaits_samples());
    evidence.samples.pop();
    assert!(evidence.awaits_samples());
    assert_eq!(findings(&evidence), [None]);
}

#[test]
fn a_near_copy_is_explained_by_its_own_figures() {
    let evidence = supposing(1, &[3, 4]);
    assert_eq!(NearCopy.headline(&evidence), "Near copy (1 cell apart)");
    assert_eq!(
        NearCopy.explanation(&evidence),
        "A disguise of Original differs from Suspect in only 1 cell. None of 200 random fillings \
         of Suspect’s layout came that close, and 198 of them stayed at least 4 cells further away."
    );
}

#[test]
fn sixteen_givens_are_too_few_for_a_near_copy() {
    let sparse = valid_grid(16, &mut Random::new(6));
    let given = sparse.cells().iter().position(|&digit| digit != 0).unwrap();
    assert_eq!(found(sparse, sparse.with(given, 0)), [TooFewGivens]);
    assert_eq!(found(sparse, sparse.transposed()), [Similar, TooFewGivens]);
    assert_eq!(found(Grid::EMPTY, Grid::EMPTY), [Identical, TooFewGivens]);
}

#[test]
fn variants_are_not_called_copies_for_their_want_of_givens() {
    for (original_variant, suspect_variant) in [(true, true), (true, false), (false, true)] {
        let variants = |p, q| Evidence { original_variant, suspect_variant, ..examined(p, q) };
        let bare = variants(Grid::EMPTY, Grid::EMPTY);
        assert_eq!(findings(&bare), [TooFewGivens]);
        assert!(TooFewGivens.caveat(&bare).contains("not the variant rules"));
        let one_given = variants(Grid::EMPTY.with(0, 1), Grid::EMPTY.with(40, 7));
        assert_eq!(findings(&one_given), [TooFewGivens, Similar]);
        assert!(Similar.explanation(&one_given).ends_with("by chance."));
    }
}

#[test]
fn similar_solutions_come_with_their_transform() {
    let random = &mut Random::new(7);
    let solved = random_solution(random);
    let disguised = Transform::random(random).apply(&solved);
    let puzzle = dug_from(&solved, random);
    let matched = same_solution(&puzzle, &dug_from(&disguised, random));
    assert_eq!(matched.transform.unwrap().apply(&solved), disguised);
    assert_eq!(same_solution(&puzzle, &random_solution(random)).same(), Some(false));
    assert_eq!(same_solution(&puzzle, &valid_grid(10, random)).same(), Option::None);
}

#[test]
fn a_finding_serializes_as_its_name() {
    for finding in [Identical, Similar, NearCopy, SameSolution, TooFewGivens, None] {
        assert_eq!(serde_json::to_value(finding).unwrap(), finding.name());
    }
}

use samedoku_compare::{Comparison, Examination, FindingKind, Mode, Note, Stage};
use samedoku_puzzle::{self as model, Both, Clue, Parts, Point, Puzzle, Rule, Rules, Size};
use samedoku_solver::Random;
use samedoku_testing::variants::{Sort, refilled, size, variant, with_changes};

use super::plain::{disguised, puzzles};

pub fn compared(original: &Puzzle, suspect: &Puzzle, mode: Mode) -> Comparison {
    Examination::new(&Both::new(original.clone(), suspect.clone()), mode).run_to(Stage::Sampling)
}

pub fn finding(original: &Puzzle, suspect: &Puzzle) -> (FindingKind, bool) {
    let headline = compared(original, suspect, Mode::Whole).findings.remove(0);
    (headline.kind, headline.copy)
}

#[test]
fn disguises_and_small_changes_are_copies() {
    let mut random = Random::new(1);
    for puzzle in puzzles(&[9, 12], &mut random) {
        let suspect = disguised(&puzzle, &mut random);
        assert_eq!(finding(&puzzle, &puzzle), (FindingKind::Identical, true));
        assert_eq!(finding(&puzzle, &suspect), (FindingKind::Similar, true));
        assert_eq!(
            finding(&puzzle, &with_changes(&suspect, 2, &mut random)),
            (FindingKind::NearCopy, true)
        );
    }
}

#[test]
fn a_shared_layout_is_no_copy() {
    let mut random = Random::new(2);
    for sort in [Sort::Killer, Sort::Jigsaw, Sort::Diagonal, Sort::Plain] {
        let puzzle = variant(sort, size(6), &mut random);
        for _ in 0..50 {
            assert!(!finding(&puzzle, &refilled(&puzzle, &mut random)).1);
        }
    }
    let killer = variant(Sort::Killer, Size::CLASSIC, &mut random);
    let comparison = compared(&killer, &refilled(&killer, &mut random), Mode::Whole);
    assert_eq!(
        (comparison.findings[0].kind, comparison.findings[0].copy),
        (FindingKind::Related, false)
    );
    assert_eq!(comparison.notes, [Note::SharedCages]);
}

#[test]
fn a_small_jigsaw_with_each_digit_once_is_similar_to_its_refills_and_that_is_no_evidence() {
    let layout = variant(Sort::Jigsaw, size(6), &mut Random::new(6)).to_parts();
    let with_digits = |digits: [u8; 6]| {
        let empty = Puzzle::new(Parts { givens: vec![0; 36], ..layout.clone() }).unwrap();
        let givens = [0, 8, 15, 23, 25, 34].into_iter().zip(digits);
        givens.fold(empty, |puzzle, (cell, digit)| puzzle.with_given(cell, digit))
    };
    let [one, other] = [[1, 2, 3, 4, 5, 6], [4, 1, 6, 2, 3, 5]].map(with_digits);
    assert_eq!(finding(&one, &other), (FindingKind::Similar, false));
}

#[test]
fn stock_figures_are_no_copy() {
    let shaded = |cell| Clue::new(model::ClueKind::SHADING, [Point::of_cell(cell, Size::CLASSIC)]);
    let chessboard =
        Parts { clues: (0..81).step_by(2).map(shaded).collect(), ..Parts::new(Size::CLASSIC) };
    let board = Puzzle::new(chessboard).unwrap();
    let counted = (0..9).fold(board, |puzzle, line| puzzle.with_given(10 * line, line as u8 + 1));
    let comparison =
        compared(&counted.clone().with_given(1, 5), &counted.with_given(15, 4), Mode::Whole);
    assert_eq!(comparison.findings[0].kind, FindingKind::None);
    assert_eq!(comparison.notes, [Note::StockFigures]);
}

#[test]
fn on_four_by_four_only_similar_is_said_and_it_is_no_evidence() {
    let mut random = Random::new(3);
    let killer = variant(Sort::Killer, size(4), &mut random);
    assert_eq!(finding(&killer, &disguised(&killer, &mut random)), (FindingKind::Similar, false));
    assert_eq!(
        finding(&killer, &with_changes(&killer, 1, &mut random)),
        (FindingKind::None, false)
    );
}

#[test]
fn a_classic_whose_givens_reappear_in_a_variant_is_found() {
    let mut random = Random::new(4);
    let classic = variant(Sort::Plain, Size::CLASSIC, &mut random);
    let givens = disguised(&classic, &mut random).givens().to_vec();
    let cages = variant(Sort::Killer, Size::CLASSIC, &mut random).to_parts();
    let killer = Puzzle::new(Parts { givens, ..cages }).unwrap();
    assert_eq!(finding(&classic, &killer), (FindingKind::KeepsGivens, true));
    assert_eq!(finding(&killer, &classic), (FindingKind::KeepsGivens, true));
    assert!(compared(&classic, &killer, Mode::GivensOnly).verdict.is_similar());
}

#[test]
fn rules_that_differ_and_what_was_not_understood_are_named() {
    let killer = variant(Sort::Killer, Size::CLASSIC, &mut Random::new(5));
    let other = Parts {
        rules: Rules::new([Rule::AntiKnight], "Knights."),
        not_understood: vec!["a script".into()],
        ..killer.to_parts()
    };
    let comparison = compared(&killer, &Puzzle::new(other).unwrap(), Mode::Whole);
    assert!(!comparison.verdict.is_similar());
    assert!(comparison.verdict.statement().1.contains("in Suspect, and left out: a script."));
    assert_eq!(comparison.closest.unwrap().distance, 0);
    assert_eq!(comparison.clues.unwrap().rule_sentences(), ["Only Suspect has: Anti-knight."]);
}

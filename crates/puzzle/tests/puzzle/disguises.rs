use samedoku_puzzle::{Clue, ClueKind, Disguise, Parts, Point, Puzzle, Regions, Rule, Size};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Transform;

use crate::samples::*;

fn with_rows(rows: [u8; 9]) -> Disguise {
    Disguise::new(false, rows.into(), (1..=9).collect(), (1..=9).collect()).unwrap()
}

#[test]
fn lists_must_be_orders_of_one_size() {
    let new = |rows: &[u8]| Disguise::new(false, rows.into(), vec![1, 2, 3, 4], vec![4, 3, 2, 1]);
    assert!(new(&[2, 1, 3, 4]).is_some());
    assert_eq!([new(&[1, 1, 3, 4]), new(&[0, 1, 2, 3]), new(&[1, 2, 3, 4, 5])], [None, None, None]);
}

#[test]
fn composition_and_inverse_agree_with_the_classic_ones() {
    let mut random = Random::new(5);
    for _ in 0..50 {
        let [one, next] = std::array::from_fn(|_| Transform::random(&mut random));
        assert_eq!(Disguise::from(one).then(&next.into()), Some(one.then(next).into()));
        assert_eq!(Disguise::from(one).inverse(), one.inverse().into());
    }
}

#[test]
fn a_latin_square_of_any_size_takes_any_disguise_in_order() {
    let mut random = Random::new(6);
    for size in sizes() {
        let givens = (0..size.cells()).map(|_| random.below(size.side() + 1) as u8).collect();
        let puzzle =
            Puzzle::new(Parts { givens, regions: Regions::none(size), ..Parts::new(size) })
                .unwrap();
        let [one, next] = std::array::from_fn(|_| any_disguise(size, &mut random));
        let disguised = one.apply(&puzzle).unwrap();
        assert_eq!(one.then(&next).unwrap().apply(&puzzle), next.apply(&disguised));
        assert_eq!(one.inverse().apply(&disguised), Some(puzzle));
    }
}

#[test]
fn a_quarter_turn_takes_every_clue_along() {
    for size in sizes() {
        let (puzzle, turn) = (with_everything(size), Disguise::symmetry(size, true, false, true));
        let turned = turn.apply(&puzzle).unwrap();
        let plainly = |point: Point| Some(Point::new(point.column, size.span() - point.row));
        for (before, after) in puzzle.clues().iter().zip(turned.clues()) {
            assert_eq!(before.figure().place.moved(plainly), Some(after.figure().place));
        }
        assert_eq!(turned.givens()[2 * size.side() - 1], 2);
        assert_eq!(turned.rules().global(), [Rule::RisingDiagonal, Rule::AntiKing]);
        assert_eq!(turn.inverse().apply(&turned), Some(puzzle));
    }
}

#[test]
fn swaps_must_part_no_bound_seam_and_break_no_box() {
    let killer = with_clues(NINE, [cage(&[11, 21], "3")]);
    let moved = with_rows([3, 2, 1, 7, 8, 9, 4, 5, 6]).apply(&killer);
    assert_eq!(moved, Some(with_clues(NINE, [cage(&[21, 31], "3")])));
    assert_eq!(with_rows([1, 3, 2, 4, 5, 6, 7, 8, 9]).apply(&killer), None);
    assert_eq!(with_rows([1, 2, 4, 3, 5, 6, 7, 8, 9]).apply(&killer), None);
    let sandwich = |row, column, way| {
        with_clues(NINE, [Clue::outside(ClueKind::SANDWICH, Point::new(row, column), way, NINE)])
    };
    let swap = with_rows([1, 2, 3, 5, 4, 6, 7, 8, 9]);
    assert_eq!(swap.apply(&sandwich(7, -1, [0, 1])), Some(sandwich(9, -1, [0, 1])));
    assert_eq!(swap.apply(&sandwich(-1, 7, [1, 0])), None);
}

#[test]
fn digits_change_only_as_the_clues_allow() {
    let in_order = || (1..=9).collect();
    let relabel =
        Disguise::new(false, in_order(), in_order(), vec![2, 1, 3, 4, 5, 6, 7, 8, 9]).unwrap();
    let killer = |sum| with_clues(NINE, [cage(&[11, 21], sum)]);
    assert_eq!(relabel.apply(&killer("").with_given(5, 1)), Some(killer("").with_given(5, 2)));
    assert_eq!(relabel.apply(&killer("3")), None);
    assert_eq!(Disguise::reversal(NINE).apply(&killer("3")), Some(killer("17")));
    assert_eq!(
        Disguise::reversal(NINE).apply(&with_clues(NINE, [clue_of(ClueKind::ARROW, NINE)])),
        None
    );
}

#[test]
fn boxes_turn_with_the_grid() {
    let six = Size::new(6).unwrap();
    let turned = Disguise::symmetry(six, true, false, false).apply(&with_clues(six, [])).unwrap();
    assert_eq!((turned.regions().box_shape(), turned.is_variant()), (Some((3, 2)), false));
}

#[test]
fn a_mirror_spoils_a_pill_and_an_indexer() {
    let mirror = Disguise::symmetry(NINE, false, false, true);
    let pill = with_clues(
        NINE,
        [Clue::new(ClueKind::ARROW, cells(&[11, 12])).with_path(&cells(&[12, 32]))],
    );
    assert!(mirror.apply(&pill).is_some() && !mirror.keeps_meaning(&pill));
    assert!(Disguise::symmetry(NINE, true, false, false).keeps_meaning(&pill));
    let indexer = with_clues(NINE, [clue_of(ClueKind::COLUMN_INDEXER, NINE)]);
    assert!(!mirror.keeps_meaning(&indexer));
    assert!(mirror.then(&Disguise::reversal(NINE)).unwrap().keeps_meaning(&indexer));
}

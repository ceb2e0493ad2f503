use samedoku_puzzle::{
    Clue, ClueKind, Colour, Parts, Point, Puzzle, PuzzleError, Regions, Size, Style,
};
use samedoku_solver::sudoku::Grid;

use crate::samples::*;

#[test]
fn a_figure_does_not_depend_on_direction_pieces_or_names() {
    let whole = Clue::line(ClueKind::RENBAN, &cells(&[11, 12, 13, 24]));
    let pieces = Clue::line(ClueKind::LINE, &cells(&[24, 13])).with_path(&cells(&[11, 13]));
    assert_eq!(whole.figure(), pieces.figure());
    assert_ne!(whole.figure(), pieces.with_style(Style::line(Colour::BLACK, 9)).figure());
    let thermometer = |path| Clue::line(ClueKind::THERMOMETER, &cells(path)).figure();
    assert_ne!(thermometer(&[11, 13]), thermometer(&[13, 11]));
}

#[test]
fn a_value_has_one_spelling() {
    let text = |kind, text| {
        Clue::new(kind, [Point::new(2, 2)]).with_typed_text(text, NINE).text().to_owned()
    };
    assert_eq!([text(ClueKind::WHITE_DOT, " 1"), text(ClueKind::BLACK_DOT, "2")], ["", ""]);
    assert_eq!([text(ClueKind::BLACK_DOT, "1"), text(ClueKind::XV, "10")], ["1", "X"]);
    assert_eq!(
        [text(ClueKind::QUADRUPLE, "7\n1, 3"), text(ClueKind::QUADRUPLE, "317")],
        ["1 3 7"; 2]
    );
}

#[test]
fn a_sandwich_and_a_little_killer_are_the_same_from_either_end() {
    let figure =
        |kind, row, column, way| Clue::outside(kind, Point::new(row, column), way, NINE).figure();
    assert_eq!(
        figure(ClueKind::SANDWICH, -1, 3, [1, 0]),
        figure(ClueKind::SANDWICH, 19, 3, [-1, 0])
    );
    assert_eq!(
        figure(ClueKind::LITTLE_KILLER, -1, 5, [1, -1]),
        figure(ClueKind::LITTLE_KILLER, 5, -1, [-1, 1])
    );
    assert_ne!(
        figure(ClueKind::SANDWICH, -1, 3, [1, 0]),
        figure(ClueKind::SANDWICH, -1, 5, [1, 0])
    );
}

#[test]
fn reversed_forms_say_the_same_of_reversed_digits() {
    let (nine, six) = (Regions::usual(NINE), Regions::usual(Size::new(6).unwrap()));
    assert_eq!(cage(&[11, 12], "3").reversed(&nine), Some(cage(&[11, 12], "17")));
    assert_eq!(cage(&[11, 12], "<9").reversed(&nine), None);
    let thermometer = |path| Clue::line(ClueKind::THERMOMETER, &cells(path));
    assert_eq!(thermometer(&[11, 13]).reversed(&nine), Some(thermometer(&[13, 11])));
    assert_eq!(thermometer(&[11, 13]).with_path(&cells(&[11, 21])).reversed(&nine), None);
    let kind = |kind, regions| clue_of(kind, NINE).reversed(regions).map(|clue| clue.kind());
    assert_eq!(
        [kind(ClueKind::ODD, &nine), kind(ClueKind::ODD, &six)],
        [Some(ClueKind::ODD), Some(ClueKind::EVEN)]
    );
    assert_eq!(
        [kind(ClueKind::MINIMUM, &nine), kind(ClueKind::BLACK_DOT, &nine)],
        [Some(ClueKind::MAXIMUM), None]
    );
    let quadruple = clue_of(ClueKind::QUADRUPLE, NINE).with_text("1 2 2");
    assert_eq!(quadruple.reversed(&nine).unwrap().text(), "8 8 9");
}

#[test]
fn every_kind_has_its_own_id_and_is_reversed_back() {
    for size in sizes() {
        let regions = Regions::usual(size);
        for (index, &kind) in ClueKind::ALL.iter().enumerate() {
            assert!(!ClueKind::ALL[..index].contains(&kind));
            let clue = clue_of(kind, size);
            assert!(clue.words(size).len() > 10);
            if let Some(reversed) = clue.reversed(&regions) {
                assert_eq!(
                    reversed.reversed(&regions).map(|it| it.figure()),
                    Some(clue.figure()),
                    "{kind:?}"
                );
            }
        }
    }
}

#[test]
fn regions_are_known_under_any_labels() {
    let six = Size::new(6).unwrap();
    let upright = Regions::from_labels(six, |cell| Some((cell / 18, 9 - cell % 6 / 2)));
    assert_eq!((upright.box_shape(), upright.are_usual()), (Some((3, 2)), true));
    assert_eq!(Regions::from_labels(six, |cell| Some(cell % 6)), Regions::none(six));
    assert!(Regions::from_labels(six, |cell| Some((cell + 1) / 6)).are_irregular());
}

#[test]
fn a_puzzle_that_loses_its_last_clue_is_a_classic() {
    let killer = with_clues(NINE, [cage(&[11, 12], "3")]);
    assert_eq!((killer.is_variant(), killer.as_classic()), (true, None));
    assert_eq!(killer.clone().with_clue(1, None), killer);
    assert_eq!(killer.with_clue(0, None).as_classic(), Some(Grid::EMPTY));
}

#[test]
fn unsound_parts_are_refused() {
    let new = |clue| Puzzle::new(Parts { clues: vec![clue], ..Parts::new(NINE) });
    assert_eq!(
        new(Clue::new(ClueKind::ODD, [Point::new(99, 1)])),
        Err(PuzzleError::Misplaced("odd"))
    );
    assert_eq!(new(Clue::line(ClueKind::LINE, &cells(&[11]))), Err(PuzzleError::Misplaced("line")));
    assert_eq!(
        Puzzle::new(Parts { givens: vec![10; 81], ..Parts::new(NINE) }),
        Err(PuzzleError::Digit(NINE, 10))
    );
}

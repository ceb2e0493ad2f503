//! The drawings of Penpa+, on a board of 8×8 cells whose middle is a 6×6 Sudoku.

use samedoku_puzzle::{Known, Puzzle, Regions, Rule};
use serde_json::{Value, json};

use crate::links::penpa_link;
use crate::saved_games::with;
use crate::support::*;

/// With the two spare cells on each side.
const WIDTH: usize = 12;
const CELLS: usize = WIDTH * WIDTH;

/// Rows and columns count from 1 in the Sudoku, so its margin is 0 and 7.
fn cell(row: usize, column: usize) -> usize {
    (row + 2) * WIDTH + column + 2
}

/// At the bottom right of a cell.
fn corner(row: usize, column: usize) -> usize {
    CELLS + cell(row, column)
}

fn edge_right_of(row: usize, column: usize) -> usize {
    3 * CELLS + cell(row, column)
}

/// `which` is 0 to 3, in reading order.
fn quarter(row: usize, column: usize, which: usize) -> usize {
    4 * CELLS + 4 * cell(row, column) + which
}

fn keyed(entries: impl IntoIterator<Item = (usize, Value)>) -> Value {
    Value::Object(entries.into_iter().map(|(id, value)| (id.to_string(), value)).collect())
}

fn steps(ids: &[usize], style: usize) -> Value {
    let step = |pair: &[usize]| (format!("{},{}", pair[0], pair[1]), json!(style));
    Value::Object(ids.windows(2).map(step).collect())
}

/// The frame, and boxes of two rows and three columns.
fn boxes() -> Value {
    let across = [0, 2, 4, 6].map(|row| (0..=6).map(|column| corner(row, column)).collect());
    let down = [0, 3, 6].map(|column| (0..=6).map(|row| corner(row, column)).collect());
    let lines = across.into_iter().chain(down);
    lines.fold(json!({}), |all, line: Vec<usize>| with(all, steps(&line, 2)))
}

/// Dashes round r1c1 and r1c2.
fn domino() -> Value {
    let quarters = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 3), (2, 2), (1, 3), (1, 2), (1, 0)];
    steps(&quarters.map(|(column, which)| quarter(1, column, which)), 10)
}

/// `playing` are the rows and the columns of the playing cells.
fn link(view: &str, rules: &str, playing: std::ops::RangeInclusive<usize>, layer: Value) -> String {
    let ids: Vec<usize> = playing
        .clone()
        .flat_map(|row| playing.clone().map(move |column| cell(row, column)))
        .collect();
    let steps: Vec<usize> =
        ids[..1].iter().copied().chain(ids.windows(2).map(|it| it[1] - it[0])).collect();
    let layer = with(json!({"lineE": boxes()}), layer).to_string().replace("\"thermo\"", "zT");
    let header = format!("square,8,8,38,{view},0,0,0,0,0,0,0,0,Title: ,Author: ,,{rules}");
    penpa_link(format!("{header}\n[1,1,1,1]\n\n{layer}\n\n{steps:?}").as_bytes())
}

#[track_caller]
fn drawn(layer: Value) -> Puzzle {
    puzzles(link("0,1,1", "", 1..=6, layer))[0].puzzle().clone()
}

#[test]
fn its_tools_give_their_clues() {
    let puzzle = drawn(json!({
        "thermo": [[cell(3, 1), cell(3, 2)], []],
        "nobulbthermo": [[cell(3, 2), cell(4, 3)]],
        "arrows": [[cell(6, 1), cell(6, 2), cell(6, 3)]],
        "direction": [[cell(5, 5), cell(6, 6)]],
        "line": steps(&[cell(2, 4), cell(2, 5)], 8),
        "surface": keyed([(cell(4, 6), json!(3))]),
        "symbol": keyed([
            (cell(5, 4), json!([1, "sudokumore", 2])),
            (cell(2, 1), json!([3, "circle_L", 1])),
            (edge_right_of(1, 4), json!([2, "circle_SS", 2])),
            (edge_right_of(1, 5), json!([7, "inequality", 2])),
            (cell(0, 4), json!([[0, 0, 0, 0, 0, 1, 0, 0], "arrow_eight", 2])),
        ]),
        "number": keyed([
            (cell(0, 4), json!(["9", 1, "1"])),
            (corner(3, 4), json!(["312", 6, "4"])),
            (edge_right_of(2, 2), json!(["X", 5, "6"])),
            (cell(6, 1), json!([5, 1, "1"])),
        ]),
    }));
    assert_eq!(
        clue_words(&puzzle),
        [
            "Arrow at r5c4, r5c5, along r5c5, r6c6",
            "Arrow at r6c1, along r6c1, r6c2, r6c3",
            "Black dot between r1c4 and r1c5",
            "Greater-than sign between r1c5 and r1c6, pointing right",
            "Line along r2c4, r2c5",
            "Little killer 9 above column 4, for r1c5 to r2c6",
            "Odd cell at r2c1",
            "Pair sum X between r2c2 and r2c3",
            "Quadruple 1 2 3 on the corner between r3c4 and r4c5",
            "Shading at r4c6",
            "Thermometer at r3c1, along r3c1, r3c2 and along r3c2, r4c3",
        ]
    );
    assert_eq!((puzzle.givens()[30], puzzle.known()), (5, Known::All));
    assert_eq!(puzzle.regions(), Regions::usual(puzzle.size()));
}

#[test]
fn a_cage_is_its_dashes_and_turns_with_the_grid() {
    let by_hand =
        json!({"cage": domino(), "numberS": keyed([(quarter(1, 1, 0), json!([" 11", 1]))])});
    let listed = with(by_hand.clone(), json!({"killercages": [[cell(1, 1), cell(1, 2)]]}));
    for layer in [by_hand, listed.clone()] {
        assert_eq!(clue_words(&drawn(layer)), ["Killer cage 11 at r1c1, r1c2"]);
    }
    let turned = puzzles(link("90,1,1", "", 1..=6, listed)).remove(0);
    assert_eq!(clue_words(turned.puzzle()), ["Killer cage 11 at r1c6, r2c6"]);
    assert_eq!(turned.puzzle().regions().box_shape(), Some((3, 2)));
    assert_eq!(clue_words(&drawn(json!({"cage": domino()}))), ["Cage at r1c1, r1c2"]);
    let open = steps(
        &[(1, 0), (1, 1), (2, 0), (2, 1)].map(|(column, which)| quarter(1, column, which)),
        10,
    );
    assert_eq!(clue_words(&drawn(json!({"cage": open}))), ["Line along r1c1, r1c2"]);
    assert!(!drawn(json!({"killercages": [[cell(1, 1), cell(1, 2)]]})).is_variant());
}

#[test]
fn the_sudoku_is_found_within_a_margin_of_playing_cells() {
    let layer = json!({"number": keyed([(cell(0, 2), json!(["7", 1, "1"])), (cell(1, 1), json!(["4", 1, "1"]))])});
    let record = puzzles(link("0,1,1", "Sandwich rules apply.", 0..=7, layer)).remove(0);
    assert_eq!(givens(&record), format!("4{}", ".".repeat(35)));
    assert_eq!(clue_words(record.puzzle()), ["Sandwich sum 7 above column 2, for r1c2 to r6c2"]);
}

#[test]
fn a_diagonal_in_pieces_is_the_rule_and_a_further_wall_is_a_clue() {
    let diagonal: Vec<usize> = (0..=6).map(|line| corner(line, line)).collect();
    let edges = with(with(boxes(), steps(&diagonal, 12)), steps(&[corner(0, 1), corner(1, 1)], 2));
    let puzzle = drawn(json!({"lineE": edges}));
    assert_eq!(puzzle.rules().global(), [Rule::FallingDiagonal]);
    assert_eq!((puzzle.clues().len(), puzzle.regions().box_shape()), (1, Some((2, 3))));
}

#[test]
fn what_is_not_understood_is_listed() {
    for (layer, phrase) in [
        (json!({"symbol": keyed([(cell(1, 1), json!([2, "tents", 1]))])}), "the symbol “tents”"),
        (json!({"polygon": [[corner(1, 1), corner(2, 2), corner(1, 2)]]}), "the drawing “polygon”"),
        (
            json!({"deletelineE": steps(&[corner(0, 1), corner(1, 1)], 1)}),
            "erased lines of the grid",
        ),
        (json!({"thermo": [[cell(1, 1), 999_999]]}), "a line with no place"),
        (
            json!({"surface": keyed([(cell(1, 1), json!([2, 3]))])}),
            "a cell in several colours, or an unknown one",
        ),
    ] {
        let puzzle = drawn(layer);
        assert_eq!(
            (puzzle.not_understood(), puzzle.known()),
            (&[phrase.to_owned()][..], Known::Most)
        );
    }
}

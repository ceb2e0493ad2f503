//! The clues that sudoku.coach and JSudoku name.

use samedoku_puzzle::{Known, Puzzle, Rule};
use serde_json::{Value, json};

use crate::links::coach_state;
use crate::support::*;

fn constraint(name: &str, cells: Value, parameters: Value) -> Value {
    json!({"type": name, "segments": [{"cells": cells, "parameters": parameters}], "settings": {}})
}

#[track_caller]
fn coach(constraints: &[Value]) -> Puzzle {
    let state = json!({"gridSize": 6, "givenConstraints": constraints});
    puzzles(coach_state(state.to_string().as_bytes()))[0].puzzle().clone()
}

#[test]
fn sudoku_coach_names_its_clues() {
    let puzzle = coach(&[
        constraint("cage", json!([0, 1]), json!({"sum": 7})),
        constraint("ratio", json!([2, 8]), json!({"ratio": 2})),
        constraint("twoCellSum", json!([4, 5]), json!({"sum": 5})),
        constraint("greaterLess", json!([12, 13]), json!({})),
        constraint("quadruple", json!([14]), json!({"digits": "41"})),
        constraint("pillArrow", json!([30, 31, 32]), json!({})),
        constraint("thermometer", json!([23, 29]), json!({})),
        constraint("even", json!([18]), json!({})),
        constraint("sandwich", json!([]), json!({"side": "left", "index": 1, "value": 0})),
        constraint("littleKiller", json!([[2, -1]]), json!({"positive": true, "value": 6})),
        constraint("cosmeticText", json!([[6.5, 0.5]]), json!({"text": "12"})),
        json!({"type": "antiKnight", "segments": []}),
        json!({"type": "difference", "segments": [], "settings": {"negativeConstraint": true}}),
        json!({"type": "renban", "segments": []}),
    ]);
    assert_eq!(
        clue_words(&puzzle),
        [
            "Arrow at r6c1, r6c2, along r6c2, r6c3",
            "Black dot between r1c3 and r2c3",
            "Even cell at r4c1",
            "Greater-than sign between r3c1 and r3c2, pointing left",
            "Killer cage 7 at r1c1, r1c2",
            "Little killer 6 above column 3, for r1c2 to r2c1",
            "Pair sum V between r1c5 and r1c6",
            "Quadruple 1 4 on the corner between r3c3 and r4c4",
            "Sandwich sum 0 left of row 2, for r2c1 to r2c6",
            "Text 12 right of row 1",
            "Thermometer at r4c6, along r4c6, r5c6",
        ]
    );
    assert_eq!(puzzle.rules().global(), [Rule::AntiKnight, Rule::NonConsecutive]);
    assert_eq!((puzzle.known(), puzzle.regions().box_shape()), (Known::All, Some((2, 3))));
}

#[test]
fn what_sudoku_coach_may_add_is_listed() {
    for unknown in [
        constraint("whirlpool", json!([0]), json!({})),
        json!({"type": "antiQueen", "segments": []}),
        constraint("ratio", json!([0, 20]), json!({})),
        constraint("cage", json!([0, 36]), json!({})),
        constraint("cosmeticShape", json!([[1, 1]]), json!({"shape": "plus"})),
    ] {
        assert_eq!(coach(std::slice::from_ref(&unknown)).known(), Known::Most, "{unknown}");
    }
}

#[test]
fn jsudoku_packs_a_sum_and_a_cage_into_each_cell() {
    let cells = format!("{0}:{0}:{1}:{2}", 256 * 3, 256 * 9 + 1, "0:".repeat(78));
    let puzzle = puzzles(format!("3x3:d:k:{cells}"))[0].puzzle().clone();
    assert_eq!(clue_words(&puzzle), ["Killer cage 3 at r1c1, r1c2", "Killer cage 9 at r1c3"]);
    assert_eq!((puzzle.rules().global().len(), puzzle.known()), (2, Known::All));
    assert_eq!(puzzles(format!("3x3::k:{cells}1:2:"))[0].puzzle().known(), Known::Most);
    assert_refused(format!("3x3::k:{}", &cells[..40]), "cut short");
}

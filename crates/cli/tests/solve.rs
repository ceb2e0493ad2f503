mod support;

use samedoku_formats::write::one_line;
use samedoku_puzzle::{Size, cells_line};
use samedoku_solver::Random;
use samedoku_testing::proper::{any_solution, caged, plain};
use samedoku_testing::variants::size;
use serde_json::json;
use support::samedoku;

#[test]
fn each_puzzle_gets_its_solution_or_a_word() {
    let random = &mut Random::new(1);
    let [small, large] = [Size::CLASSIC, size(16)].map(|size| any_solution(size, random));
    let killer = caged(&small, random);
    let wrong = killer.clone().with_given(0, small[0] % 9 + 1);
    let loose =
        plain(&small, random).with_given(0, 0).givens_line()[..27].to_owned() + &".".repeat(54);
    let puzzles = [plain(&small, random), killer, plain(&large, random), wrong];
    let lines = puzzles.map(|it| one_line(&it, "https://example.org/")).join("\n");
    let run = samedoku(&["solve"], format!("{lines}\n{loose}\n"));
    let [small, large] = [small, large].map(|it| cells_line(&it));
    assert_eq!(
        (run.status, run.stdout),
        (0, format!("{small}\n{small}\n{large}\nnone\nseveral\n"))
    );
}

#[test]
fn a_drawing_makes_it_unknown_and_a_solution_is_stated_only_where_it_fits() {
    let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    for (sum, stated) in [("3", json!("1234341221434321")), ("4", json!(null))] {
        let puzzle = json!({
            "size": 4,
            "grid": vec![vec![json!({}); 4]; 4],
            "killercage": [{"cells": ["R1C1", "R1C2"], "value": sum}],
            "line": [{"lines": [["R3C1", "R4C2"]], "outlineC": "#123456"}],
            "solution": solution,
        });
        let run = samedoku(&["solve"], puzzle.to_string());
        assert_eq!((run.status, &*run.stdout), (1, "unknown\n"));
        assert!(run.stderr.contains("not all of its clues are understood"), "{}", run.stderr);
        let answer = &samedoku(&["solve", "--json"], puzzle.to_string()).json()[0];
        assert_eq!((&answer["solutions"], &answer["stated"]), (&json!("unknown"), &stated));
    }
}

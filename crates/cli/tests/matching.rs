//! `samedoku search` and `samedoku audit`.

mod support;

use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
use serde_json::json;
use support::samedoku;
use tempfile::TempDir;

fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\n")).collect()
}

fn file(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

fn solutions(count: usize) -> Vec<Grid> {
    let mut random = Random::new(1);
    (0..count).map(|_| random_solution(&mut random)).collect()
}

/// A disguise of a full grid without its first so many cells, at most nine: it stays proper.
fn copy(full: &Grid, removed: usize) -> Grid {
    let edited = (0..removed).fold(*full, |grid, cell| grid.with(cell, 0));
    Transform::random(&mut Random::new(removed as u64)).apply(&edited)
}

/// A grid, a stranger, and copies of the first at distances 0, 4 and 9.
fn family() -> [Grid; 5] {
    let full = solutions(2);
    [full[0], full[1], copy(&full[0], 0), copy(&full[0], 4), copy(&full[0], 9)]
}

#[test]
fn search_looks_within_four_cells_unless_told_otherwise() {
    let folder = TempDir::new().unwrap();
    let grids = family();
    let new = file(&folder, "new.txt", &lines(&grids[..1]));
    let run = samedoku(&["search", &new], lines(&grids[1..]));
    let expected = format!("{new}:1\t-:2\t0\tsame solution\n{new}:1\t-:3\t4\tsame solution\n");
    assert_eq!((run.status, run.stdout), (0, expected));
    assert_eq!(run.stderr, "samedoku: 2 matches within 4 cells, for 1 puzzle among 4 puzzles\n");

    for (within, matches) in [("0", 1), ("3", 1), ("8", 2), ("9", 3)] {
        let run = samedoku(&["search", "--within", within, &new, "-"], lines(&grids[1..]));
        assert_eq!(run.stdout.lines().count(), matches, "within {within}");
    }
}

#[test]
fn json_names_both_places_and_proves_the_distance() {
    let folder = TempDir::new().unwrap();
    let grids = family();
    let first = file(&folder, "first.txt", &lines(&grids[1..2]));
    let second = file(&folder, "second.txt", &format!("# Mine\n{}", lines(&[grids[1], grids[3]])));
    let run = samedoku(&["search", "--json", "-", &first, &second], lines(&grids[..1]));
    let [found] = &run.json()[..] else { panic!("{}", run.stdout) };
    let expected = json!({
        "a": {"file": "-", "index": 1, "line": 1},
        "b": {"file": second, "index": 2, "line": 3},
        "distance": 4,
        "transform": found["transform"],
        "same_solution": true,
    });
    assert_eq!(found, &expected);
    let transform: Transform = serde_json::from_value(found["transform"].clone()).unwrap();
    assert_eq!(transform.apply(&grids[0]).differences(&grids[3]), 4);
}

#[test]
fn same_solution_is_false_or_null_where_it_does_not_hold() {
    // Swapping the digits of an unavoidable rectangle gives another solution.
    let swapped = |full: &Grid| {
        let corners = (0..9).flat_map(|left| (left + 1..9).map(move |right| (left, right)));
        let crosses = |&(left, right): &(usize, usize)| {
            full.at(0, left) == full.at(1, right) && full.at(0, right) == full.at(1, left)
        };
        let (left, right) = corners.into_iter().find(crosses)?;
        let cells = [(left, right), (right, left), (9 + left, 9 + right), (9 + right, 9 + left)];
        Some([
            *full,
            cells.iter().fold(*full, |grid, &(to, from)| grid.with(to, full.cells()[from])),
        ])
    };
    let [one, other] = solutions(50).iter().find_map(swapped).unwrap();
    let grids = [one, other, Grid::EMPTY, Grid::EMPTY];
    let run = samedoku(&["audit", "--json", "--within", "4"], lines(&grids));
    let answers: Vec<_> = run.json().iter().map(|found| found["same_solution"].clone()).collect();
    assert_eq!(answers, [json!(false), json!(null)]);
}

#[test]
fn audit_lists_repeats_once_and_on_request_shared_solutions() {
    let text = lines(&family());
    assert_eq!(samedoku(&["audit"], &text).stdout, "-:1\t-:3\t0\tsame solution\n");

    let run = samedoku(&["audit", "--solutions"], &text);
    let pairs = ["1\t-:3\t0", "1\t-:4\t4", "1\t-:5\t9", "3\t-:4\t4", "3\t-:5\t9", "4\t-:5\t5"];
    assert_eq!(run.stdout, pairs.map(|pair| format!("-:{pair}\tsame solution\n")).concat());
    let chance = "6 pairs have the same solution; chance alone would give under 0.01";
    assert!(run.stderr.contains(chance), "{}", run.stderr);
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let full = solutions(150);
    let grids: Vec<_> = (0..450).map(|n| copy(&full[n % 150], n / 150)).collect();
    let audit = |threads| {
        samedoku(&["audit", "--json", "--within", "2", "--threads", threads], lines(&grids))
    };
    let run = audit("1");
    let places = |found: &serde_json::Value| ["a", "b"].map(|side| found[side]["index"].as_u64());
    assert_eq!(run.json().len(), 450);
    assert!(run.json().is_sorted_by_key(places));
    assert_eq!(audit("5").stdout, run.stdout);
}

#[test]
fn damaged_lines_are_skipped_with_status_1() {
    let [first, _, same, ..] = family();
    let run = samedoku(&["audit"], format!("{first}\n{}\n{same}\n", &first.to_string()[..80]));
    assert_eq!((run.status, run.stdout.as_str()), (1, "-:1\t-:3\t0\tsame solution\n"));
    assert!(run.stderr.contains("skipped line 2"), "{}", run.stderr);
}

#[test]
fn finding_nothing_is_an_answer() {
    let run = samedoku(&["audit", "--within", "4"], lines(&solutions(3)));
    assert_eq!((run.status, run.stdout.as_str()), (0, ""));
    assert_eq!(run.stderr, "samedoku: 0 matches within 4 cells, among 3 puzzles\n");
}

#[test]
fn bad_questions_get_no_answer() {
    for (arguments, cause) in [
        (&["search", "-"][..], "cannot both come from standard input"),
        (&["search", "-", "no-such-file.txt"], "cannot read no-such-file.txt"),
        (&["audit", "--within", "82"], "from 0 to 81"),
        (&["audit", "--within", "four"], "from 0 to 81"),
    ] {
        let run = samedoku(arguments, lines(&family()));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(samedoku(&["audit"], "").status, 2);
}

#[test]
fn a_readers_warning_is_passed_on() {
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd=4{}", "0".repeat(80));
    let run = samedoku(&["audit"], link);
    assert!(
        run.stderr.contains("line 1: warning: This kind of link cannot tell"),
        "{}",
        run.stderr
    );
}

/// A killer, its quarter turn, the turn with two sums changed, and a stranger, as links.
fn killers() -> String {
    use samedoku_puzzle::{Disguise, Size};
    use samedoku_testing::variants::{Sort, variant, with_changes};
    let mut random = samedoku_solver::Random::new(1);
    let [killer, stranger] = [(); 2].map(|()| variant(Sort::Killer, Size::CLASSIC, &mut random));
    let turned = Disguise::symmetry(Size::CLASSIC, true, false, true).apply(&killer).unwrap();
    let changed = with_changes(&turned, 2, &mut random);
    let link = |puzzle: samedoku_puzzle::Puzzle| {
        samedoku_formats::write::link_for_sudokupad(&puzzle.into()) + "\n"
    };
    [killer, turned, changed, stranger].map(link).concat()
}

#[test]
fn variants_are_matched_by_their_clues_unless_only_givens_are_asked_for() {
    let output = |arguments: &[&str]| samedoku(arguments, killers()).stdout;
    assert_eq!(output(&["audit"]), "-:1\t-:2\t0\n");
    assert_eq!(output(&["audit", "--within", "2"]), "-:1\t-:2\t0\n-:1\t-:3\t2\n-:2\t-:3\t2\n");
    assert_eq!(output(&["audit", "--givens-only"]).lines().count(), 6);
    assert_eq!(output(&["compare"]), "Yes\nNo\n");
    assert_eq!(output(&["compare", "--givens-only"]), "Yes\nYes\n");
    let kept = output(&["dedupe", "--within", "2"]);
    assert_eq!(kept.lines().collect::<Vec<_>>(), killers().lines().step_by(3).collect::<Vec<_>>());
}

#[test]
fn a_backup_serves_as_a_file_and_its_places_carry_their_details() {
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/../../e2e/fixtures/library-1.samedoku");
    let matches = samedoku(&["audit", "--json", backup], "").json();
    let place = json!({
        "file": format!("{backup}/Sample"), "index": 3, "line": 3,
        "title": "Paper Lantern", "author": "Setter C", "date": "2021-03-15",
    });
    assert_eq!((matches.len(), &matches[0]["a"]), (2, &place));
}

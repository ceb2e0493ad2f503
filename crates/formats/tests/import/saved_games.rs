//! The files that Sudoku programs write.

use serde_json::{Value, json};

use crate::support::*;

/// Each cell of [`SALT`] as `write` has it, given its solution and whether it is a given.
pub fn cells<T>(write: impl Fn(u8, bool) -> T) -> Vec<T> {
    each_cell(|_, digit, is_given| write(digit, is_given))
}

pub fn matrix(write: impl Fn(u8, bool) -> Value) -> Value {
    json!(cells(write).chunks(9).collect::<Vec<_>>())
}

/// `object` with the fields of `changes`.
pub fn with(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

fn marks(given: &str, other: &str) -> String {
    let cells = cells(|digit, is_given| {
        if is_given { given } else { other }.replace('d', &digit.to_string())
    });
    cells.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect()
}

#[test]
fn only_the_puzzle_section_of_a_sadman_file_counts() {
    let state = nine_lines(&SALT.replacen('.', "2", 1));
    let (grid, pencil) = (nine_lines(SALT), ",29,,145,,,,7,\n".repeat(9));
    let file = format!(
        "#A Ann\n[Puzzle]\n{grid}[State]\n{state}[PencilMarks]\n{pencil}[Colours]\n{state}"
    );
    assert_eq!(details(&only(&file))[1], "Ann");
    assert_reads(file.repeat(2), &[SALT, SALT]);
}

#[test]
fn a_simple_sudoku_clipboard_is_one_puzzle() {
    let frame = |lines: String| {
        format!(" *-----------*\n{} *-----------*\n\n", banded(&lines, " |---+---+---|"))
    };
    let grid = |cells: &str| {
        frame(rows(cells, |row| format!(" |{}|{}|{}|", &row[..3], &row[3..6], &row[6..])))
    };
    let position = grid(&SALT.replacen('.', "2", 1));
    only(format!("{}{position}{}Simple Sudoku 4.2n\n", grid(SALT), frame(marks("d", "1289"))));
    assert_reads(grid(SALT) + &grid(SPARSE), &[SALT, SPARSE]);
}

#[test]
fn hodoku_entries_are_not_givens() {
    let cells =
        cells(|digit, is_given| format!("{}{digit}", if is_given { "" } else { "+" })).concat();
    only(format!("# {SPARSE}\n:0000:x:{cells}:::182:"));
    only(&cells);
    assert_refused(format!(":0000:x:{}:::", &SALT[1..]), "80 cells");
}

#[test]
fn pencil_marks_warn_unless_they_mark_their_givens() {
    for other in ["1289", "*12-89", "ud"] {
        assert!(
            only(marks("d", other)).warnings()[0].as_str().contains("cannot tell givens"),
            "{other}"
        );
    }
    assert_eq!(only(marks("<d>", "*d*")).warnings(), []);
    let places = |digit: u8, is_given: bool| {
        (1..=9)
            .map(|place| if place == digit || !is_given { char::from(b'0' + place) } else { '.' })
            .collect::<String>()
    };
    assert_eq!(only(cells(places).concat()).warnings().len(), 1);
    assert_eq!(only(cells(places).join(" ")).warnings().len(), 1);
}

#[test]
fn opensudoku_files_keep_their_details_and_drop_entries() {
    let zeros = SALT.replace('.', "0");
    let first = format!(
        "<?xml version='1.0'?>\n<opensudoku>\n<name>Salt &amp; pepper</name><author>Ann</author>\n\
         <created>2024-05-06</created>\n<game data='{zeros}'/>\n</opensudoku>"
    );
    assert_eq!(details(&only(&first)), ["Salt & pepper", "Ann", "2024-05-06", ""]);
    assert_eq!(only(&first).origin().line(), 5);
    assert_refused(first.replace("'103", "'03"), "line 5, column 1: the puzzle has 80 cells");
    let saved = cells(|digit, is_given| format!("{digit}|-|{}|", u8::from(!is_given))).concat();
    for line_break in ["\n", "&#10;", " "] {
        let game = format!("<game data=\"version: 1{line_break}{saved}\"/>");
        only(format!(
            "<opensudoku version=\"2\"><folder name=\"Easy\">{game}</folder></opensudoku>"
        ));
    }
    let cut_short = read(first.replace("</opensudoku>", ""));
    assert!(cut_short.skipped[0].to_string().contains("cut short"));
}

#[test]
fn ipuz_files_give_their_givens_and_show_their_variants() {
    let classic = json!({
        "kind": ["http://ipuz.org/sudoku#1"], "title": "Salt", "author": "Ann", "boxes": true,
        "puzzle": matrix(|digit, is_given| if is_given { json!({"given": digit.to_string()}) } else { json!(0) }),
        "saved": matrix(|digit, _| json!(digit)),
    });
    for text in [format!("{classic}"), format!("{classic:#}"), format!("ipuz({classic})")] {
        let puzzle = only(text);
        assert_eq!(
            (details(&puzzle), puzzle.puzzle().is_variant()),
            (["Salt", "Ann", "", ""], false)
        );
    }
    let changed = |changes| with(classic.clone(), changes).to_string();
    assert!(
        only(changed(json!({"cages": [{"cells": [[1, 1]], "value": 1}]}))).puzzle().is_variant()
    );
    assert!(only(changed(json!({"zones": [{"rect": [2, 2, 4, 4]}]}))).puzzle().is_variant());
    let letters = matrix(
        |digit, is_given| if is_given { json!(char::from(b'@' + digit)) } else { Value::Null },
    );
    only(changed(json!({"charset": "ABCDEFGHI", "puzzle": letters})));
    assert_refused(changed(json!({"kind": ["http://ipuz.org/crossword#1"]})), "not a Sudoku");
    assert_refused(changed(json!({"puzzle": [[1, 0], [0, 1]]})), "2×2");
    assert_refused(&classic.to_string()[..200], "cut short");
}

#[test]
fn other_json_is_searched_for_grids() {
    let numbers = matrix(|digit, is_given| json!(if is_given { digit } else { 0 }));
    only(json!({"data": {"value": numbers, "solution": SALT_SOLVED}}).to_string());
    let lines =
        format!("{}\n{}\n", json!({"givens": SALT, "variant": true}), json!({"puzzle": SPARSE}));
    assert_reads(&lines, &[SALT, SPARSE]);
    assert!(puzzles(lines)[0].puzzle().is_variant());
    assert_reads(format!("{:#}", json!([{"grid": SALT}, {"grid": SPARSE}])), &[SALT, SPARSE]);
    only(format!("{numbers:#}"));
    assert_refused(json!({"name": "Ann"}).to_string(), "holds no Sudoku");
}

#[test]
fn an_unsolved_grid_is_not_taken_for_a_solved_one() {
    only(json!({"solved": SALT_SOLVED, "unsolved": SALT}).to_string());
}

//! Listing short links, and reading what a person brings back for them.

use samedoku_formats::import::ShortLinks;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn each_address_is_listed_once_and_holds_only_its_key() {
    let batch = read(
        "Monday: https://sudokupad.app/abc123?setting=1\n\
         [Tuesday](https://tinyurl.com/y2ab) and https://bit.ly/3xY$(date)\n\
         https://www.f-puzzles.com/?id=ab12cd\nhttps://sudoku.coach/en/s/Ab3d\nsudokupad.app/abc123\n",
    );
    let mut links = ShortLinks::default();
    links.note(&batch.skipped);
    assert_eq!(
        links.addresses(),
        [
            "https://sudokupad.app/api/puzzle/abc123",
            "https://tinyurl.com/y2ab",
            "https://bit.ly/3xY",
            "https://f-puzzles.com/?id=ab12cd",
            "https://sudoku.coach/en/s/Ab3d",
        ]
    );
    let text = "sudokupad.app/abc123\nsudokupad.app/abc1234\nf-puzzles.com/?id=ab12cd.\n12.4";
    let answers = format!("{SALT}\n").repeat(9);
    assert_eq!(links.left_out_of(text, &answers), "sudokupad.app/abc1234\n12.4");
    assert_eq!(links.left_out_of(text, SALT).lines().count(), text.lines().count() - 1);
    assert_eq!(links.left_out_of(text, &nine_lines(SALT)), text);
}

/// A killer with no givens, in each form that SudokuPad's server answers in.
fn answer(sum: usize, form: usize) -> String {
    let cells = vec![vec![json!({}); 4]; 4];
    let native = json!({"cells": cells, "cages": [{"cells": [[0, 0], [0, 1]], "value": sum}]});
    let packed = |object: &Value| lz_str::compress_to_base64(&object.to_string());
    let cage = json!({"cells": ["R1C1", "R1C2"], "value": sum});
    match form {
        0 => format!("scl{}", packed(&native)),
        1 => {
            format!("fpuzzles{}", packed(&json!({"size": 4, "grid": cells, "killercage": [cage]})))
        }
        2 => native.to_string(),
        3 => packed(&native),
        _ => native.to_string().replace("\"cells\"", "ce").replace("\"cages\"", "ca"),
    }
}

#[test]
fn answers_are_all_read_however_they_were_pasted() {
    let (own_lines, run_together) = (&[0, 1, 2, 3, 4, 2, 0][..], &[0, 1, 0, 0][..]);
    for (forms, between) in [
        (own_lines, "\n"),
        (own_lines, "\r\n\r\n"),
        (run_together, ""),
        (run_together, " "),
        (&[2, 2, 2], ""),
    ] {
        let answers: Vec<String> = (1..).zip(forms).map(|(sum, &form)| answer(sum, form)).collect();
        let records = puzzles(answers.join(between));
        let sums: Vec<&str> = records.iter().map(|it| it.puzzle().clues()[0].text()).collect();
        assert_eq!(sums.concat(), "1234567"[..forms.len()], "{forms:?} with {between:?}");
    }
}

#[test]
fn a_damaged_answer_among_others_is_skipped() {
    let batch = read([answer(1, 0), answer(2, 0)[..30].into(), answer(3, 0)].concat());
    assert_eq!((batch.records.len(), batch.skipped.len()), (2, 1));
}

//! Input that must give a message, and never a wrong puzzle.

use samedoku_formats::Cause;
use samedoku_formats::import::{Place, Skip};

use crate::support::*;

fn replaced(text: &str, index: usize, with: &str) -> String {
    format!("{}{with}{}", &text[..index], &text[index + 1..])
}

/// The lines of the puzzles, and the messages for what was skipped.
fn outcome(text: &str) -> (Vec<usize>, Vec<String>) {
    let reading = read(text);
    let lines = reading.records.iter().map(|puzzle| puzzle.origin().line()).collect();
    (lines, reading.skipped.iter().map(Skip::fault).collect())
}

#[test]
fn a_stray_character_is_named_with_its_place() {
    for stray in ["a", "O", "$", "é", "?", "#", "%", "+"] {
        for index in [1, 40, 80] {
            let message = format!("line 1, column {}: “{stray}”", index + 1);
            assert_refused(replaced(SALT, index, stray), &message);
        }
        for (line, column) in
            [(1, 5), (5, 1), (9, 9)].into_iter().skip(usize::from(stray == "#") * 2)
        {
            let grid = replaced(&nine_lines(SALT), line * 10 + column - 11, stray);
            assert_refused(grid, &format!("line {line}, column {column}: “{stray}”"));
        }
    }
    assert_refused(
        replaced(SALT, 5, "x"),
        "column 6: “x” is not a digit, and the other blanks are written “.”",
    );
    assert_refused(replaced(SALT, 5, "\x07"), "“U+0007”");
    assert_refused(nine_lines(SALT).replace('.', "O"), "line 1, column 2: “O”");
    assert_refused(
        rows(SALT, |row| joined(row, ",", "0")).replacen('3', "n/a", 1),
        "column 5: “n/a”",
    );
}

#[test]
fn columns_count_the_characters_as_given() {
    let line = format!("> é [b]{}", replaced(SALT, 20, "q").replacen("...", "…", 1));
    let column = line.chars().position(|found| found == 'q').unwrap() + 1;
    assert_eq!(refusal(line).place, Place::Text { line: 1, column });
}

#[test]
fn a_puzzle_is_never_padded_or_cut() {
    let zeros = SALT.replace('.', "0");
    assert_refused(&SALT[..80], "column 81: the puzzle has 80 cells instead of 81");
    assert_refused(&SALT[..60], "60 cells");
    assert_refused(format!("{SALT}."), "column 82: the puzzle has 82 cells");
    assert_refused(format!("{zeros}."), "82 cells");
    assert_refused(format!("{SALT}{SPARSE}"), "162 cells");
    assert_refused(format!("1 {}", &SALT[1..]), "80 cells");
    assert_refused(format!("{} 7.2", &SALT[3..]), "78 cells");
    assert_refused(joined(&SALT[1..], ",", "0"), "80 cells");
    assert_refused(".".repeat(80), "80 cells");
}

#[test]
fn a_solution_does_not_stand_in_for_its_damaged_puzzle() {
    assert_refused(format!("{},{SALT_SOLVED}", &SALT[1..]), "80 cells");
    assert_refused(format!("{SALT_SOLVED},{}", &SALT[1..]), "80 cells");
    assert_refused(format!("1.03006E+80,{SALT_SOLVED}"), "spreadsheet has rounded");
    assert_refused(format!("{},{SALT_SOLVED}", SPARSE.replace('.', " ").trim()), "spaces");
    assert_refused(
        format!("puzzle,solution\n,{SALT_SOLVED}"),
        "line 2, column 1: the line has a solution but no puzzle",
    );
    only(format!("{SALT},{}", &SALT_SOLVED[1..]));
    only(format!("{SALT},1.23457E+80"));
}

#[test]
fn a_number_that_may_have_been_rounded_has_a_warning() {
    let rounded = format!("103006080050700{}\n", "0".repeat(66));
    assert!(puzzles(rounded)[0].warnings()[0].as_str().contains("rounded"));
}

#[test]
fn short_and_long_rows_are_named() {
    let grid = nine_lines(SALT);
    assert_refused(replaced(&grid, 22, ""), "line 3, column 9: the row has 8 cells instead of 9");
    assert_refused(replaced(&grid, 22, "12"), "line 3, column 10: the row has 10 cells");
    assert_refused(replaced(&grid, 28, " "), "line 3, column 9: the row has 8 cells");
    assert_refused(replaced(&grid, 0, ""), "line 1, column 9: the row has 8 cells");
    assert_refused(replaced(&replaced(&grid, 32, ""), 22, "12"), "line 3");
    let array = rows(SALT, |row| format!("[{}],", joined(row, ",", "0"))).replace('\n', "");
    assert_refused(array.replacen("0],[0,", "0,0],[", 1), "the row has 10 cells");
    let table = rows(SALT, |row| joined(row, ",", ""));
    assert_refused(table.replacen(",,", ",", 1), "line 1");
    assert_refused(table.replacen('3', "33", 1), "“33” is not one digit");
    assert_refused(rows(SALT, |row| joined(row, " ", ".")).replacen('3', "37", 1), "line 1");
}

#[test]
fn a_missing_row_does_not_shift_the_grids_after_it() {
    let (grid, other) = (nine_lines(SALT), nine_lines(SPARSE));
    assert_refused(&grid[10..], "the grid has 8 rows instead of 9");
    assert_refused(format!("{grid}{}", &other[..10]), "10 rows");
    assert_refused(format!("{}{other}", &grid[10..]), "17 rows");
    assert_refused(format!("{}{other}", &grid[10..]).replace('\n', "\n\n"), "17 rows");
    assert_refused(format!("{}\n{other}{}", &grid[10..], &other[..10]), "8 rows");
    assert_refused(format!("{}\n", &grid[10..]).repeat(9), "8 rows");
    let short = "line 11, column 1: the grid has 8 rows instead of 9".to_owned();
    assert_eq!(outcome(&format!("{grid}\n{}\n{other}", &grid[10..])), (vec![1, 20], vec![short]));
    let bands = banded(&grid, "");
    assert_eq!(outcome(&format!("{}{bands}\n{bands}", &other[..10])).0, [14]);
    assert_refused(format!("{}\n{bands}", &bands[31..]), "15 rows");
}

#[test]
fn what_is_no_sudoku_of_any_size_is_refused() {
    assert_refused("1 . . | . 5 6\n".repeat(6), "the grid is 6×6");
    assert_refused("1.3.A..F.9..C..2\n".repeat(16), "the grid is 16×16");
    assert_refused("1 . 10 . 16 . . 2 . 9 . . 12 . . 3\n".repeat(16), "the grid is 16×16");
    assert_refused("1.3.A..F.9..C..2".repeat(16), "the grid is 16×16");
    assert_refused(rows(SALT, |row| joined(&row[..8], ",", "0") + ","), "the grid is 9×8");
    assert_refused(rows(SALT, |row| format!("{row}  {row}  {row}")), "the grid is 9×27");
}

#[test]
fn doubt_is_explained_instead_of_guessed() {
    let table = rows(SPARSE, |row| joined(row, "\t", ""));
    assert_refused(
        rows(SPARSE, |row| format!(",{}", joined(row, ",", ""))),
        "which 9 are the grid",
    );
    assert_refused(table.trim(), "line 1");
    let top_is_empty = format!("{}{}", ".".repeat(9), &SALT[9..]);
    assert_refused(rows(&top_is_empty, |row| joined(row, ",", "")) + ",,,,,,,,\n", "which lines");
    assert_refused(SPARSE.replace('.', " ").trim(), "spaces seem to stand for blanks");
    assert_refused(rows(SALT, |row| row.replace('.', " ").trim_end().into()), "spaces");
    let entered = rows(SALT, |row| joined(row, " ", ".")).replacen('.', "(2)", 1);
    assert_refused(entered, "not clear which are the givens");
}

#[test]
fn damaged_lines_are_listed_and_words_are_not() {
    let text = format!(
        "My list\n# {SPARSE}\n{SALT}\n{}\n{}\n{SPARSE}\nThe end, 2024\n",
        &SALT[1..],
        "-".repeat(81)
    );
    let short = "line 4, column 81: the puzzle has 80 cells instead of 81".to_owned();
    assert_eq!(outcome(&text), (vec![3, 6], vec![short]));
}

#[test]
fn input_without_a_puzzle_says_what_it_is() {
    assert_eq!(refusal("").cause, Cause::Empty);
    assert_eq!(refusal("\u{feff} \r\n\t\n").cause, Cause::Empty);
    assert_eq!(refusal("Dear Ann,\nno puzzle today.").cause, Cause::NoPuzzle);
    assert_eq!(refusal(format!("# {SALT}")).cause, Cause::Commented);
    assert_refused(b"PK\x03\x04\x14\0", "ZIP archive");
    assert_refused(b"\x89PNG\r\n\x1a\n", "picture");
    assert_refused(b"\x7fELF\x02\x01\x01\0\0\x03\x04", "binary");
}

#[test]
fn a_puzzle_beside_a_link_is_never_lost() {
    let (short, link) =
        (&SALT[1..], format!("https://sudokuexchange.com/play/?s={}", SPARSE.replace('.', "0")));
    for line in [
        format!("{short} https://example.org/a"),
        format!("https://example.org/a {short}"),
        format!("{short} https://sudokupad.app/abcdefghij"),
    ] {
        let (lines, skipped) = outcome(&format!("{line}\n{SPARSE}"));
        assert_eq!((lines, skipped.len()), (vec![2], 1), "{line}");
        assert!(skipped[0].contains("80 cells"), "{skipped:?}");
    }
    assert_eq!(outcome(&format!("{short} {link}")).1.len(), 1);
    assert_reads(format!("{link} {SALT}"), &[SPARSE, SALT]);
    assert_reads(format!("{link} {SPARSE}"), &[SPARSE]);
}

#[test]
fn a_json_line_without_its_end_costs_only_itself() {
    let record = format!("{{\"puzzle\": \"{SALT}\"}}");
    for cut in [1, 20] {
        let damaged = &record[..record.len() - cut];
        let (lines, skipped) = outcome(&format!("{record}\n{damaged}\n{record}\n{record}"));
        assert_eq!((lines, skipped.len()), (vec![1, 3, 4], 1));
        assert!(skipped[0].starts_with("line 2,"), "{skipped:?}");
    }
    assert_reads(format!("{{\"all\": [\n{record},\n{record}\n]}}"), &[SALT, SALT]);
}

#[test]
fn what_follows_a_document_or_a_section_is_not_lost() {
    let (lines, skipped) =
        outcome(&format!("<sudoku data=\"{}\"/>\n\n{SPARSE}\n", SALT.replace('.', "0")));
    assert_eq!(lines, [1]);
    assert!(skipped[0].starts_with("line 3, column 1: this text follows"), "{skipped:?}");
    assert_reads(format!("[Puzzle]\n{SALT}\n[State]\n{SALT}\n{SPARSE}"), &[SALT, SPARSE]);
}

//! Titles, authors, dates and warnings in plain text.

use crate::support::*;

#[test]
fn the_lines_above_a_puzzle_describe_it() {
    let grid = nine_lines(SALT);
    for (heading, expected) in [
        ("Salt & Pepper\nby Ann\n6 May 2024", ["Salt & Pepper", "Ann", "6 May 2024", ""]),
        ("## Salt by Ann Lee\n\n2024-05-06\n", ["Salt", "Ann Lee", "2024-05-06", ""]),
        (
            "Title: Salt\nSetter: Ann\nSource: https://bit.ly/x",
            ["Salt", "Ann", "", "https://bit.ly/x"],
        ),
        ("Hello Bo, here is the one that I meant.", ["", "", "", ""]),
        (
            "#AAnn\n#D Salt\n#C no title\n#B 06-05-2024\n#S The Post",
            ["Salt", "Ann", "06-05-2024", "The Post"],
        ),
    ] {
        let puzzle = only(format!("{heading}\n{grid}"));
        assert_eq!(details(&puzzle), expected, "{heading}");
        assert_eq!(puzzle.origin().line(), heading.matches('\n').count() + 2);
    }
}

#[test]
fn a_title_belongs_to_one_puzzle() {
    let found =
        puzzles(format!("Grid 01\n{}Grid 02\n{}{SALT}\n", nine_lines(SALT), nine_lines(SPARSE)));
    let titles: Vec<&str> = found.iter().map(|puzzle| details(puzzle)[0]).collect();
    assert_eq!(titles, ["Grid 01", "Grid 02", ""]);
}

#[test]
fn the_fields_beside_a_puzzle_describe_it() {
    assert_eq!(details(&only(format!("{SALT} #Salt…"))), ["Salt…", "", "", ""]);
    assert_eq!(details(&only(format!("2024-05-06,Salt,{SALT}"))), ["Salt", "", "2024-05-06", ""]);
    assert_eq!(details(&only(format!("00abc97c6cff {SALT} ED=7.2/1.2"))), [""; 4]);
    let table = format!("Title,Puzzle,Answer,Author\n\"Salt, \"\"fine\"\"\",{SALT},{SPARSE},Ann");
    assert_eq!(details(&only(table)), ["Salt, \"fine\"", "Ann", "", ""]);
    let rated = format!("#!sudoku -c1,PuzzleR,Label,Poster,q1\n{SALT},salt-01,ann,95532");
    assert_eq!(details(&only(rated)), ["salt-01", "ann", "", ""]);
}

#[test]
fn rules_in_prose_give_a_warning_but_no_variant() {
    for (heading, warnings) in [
        ("Killer no. 4", 1),
        ("Rules: Even digits never touch.", 1),
        ("Rules: Normal sudoku rules apply.", 0),
    ] {
        let puzzle = only(format!("{heading}\n{SALT}"));
        assert_eq!(
            (puzzle.puzzle().is_variant(), puzzle.warnings().len()),
            (false, warnings),
            "{heading}"
        );
    }
}

#[test]
fn a_detail_is_one_line_of_bounded_length() {
    let puzzle = only(format!("Title: a\x07{}\n{SALT}", "é".repeat(1000)));
    assert_eq!(details(&puzzle)[0], format!("a {}…", "é".repeat(298)));
}

#[test]
fn a_table_that_the_library_wrote_keeps_its_variants_and_titles() {
    for (flag, variant) in [("yes", true), ("Killer", true), ("no", false), ("", false)] {
        let puzzle = only(format!("givens,title,variant\n{SALT},'=1+1,{flag}"));
        assert_eq!((details(&puzzle)[0], puzzle.puzzle().is_variant()), ("=1+1", variant));
    }
}

#[test]
fn a_forum_byline_gives_the_author_and_the_date() {
    let post = "by setter7 » Tue Mar 03, 2009 4:12 pm\nHere is my latest, rated 9.1. Enjoy!\nCode: Select all";
    let puzzle = only(format!("{post}\n{}", nine_lines(SALT)));
    assert_eq!(details(&puzzle), ["", "setter7", "Tue Mar 03, 2009 4:12 pm", ""]);
}

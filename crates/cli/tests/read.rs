//! `samedoku read`, and the input that all Sudoku commands share.

mod support;

use serde_json::json;
use support::samedoku;

fn puzzle(digit: char) -> String {
    format!("{digit}{}", ".".repeat(80))
}

#[test]
fn prints_one_line_for_each_puzzle() {
    let grid = format!("Monday\r\n400000000\r\n{}", "000000000\r\n".repeat(8));
    let run = samedoku(&["read"], format!("\u{feff}{grid}{}", puzzle('5')));
    let expected = format!("{}\n{}\n", puzzle('4'), puzzle('5'));
    assert_eq!((run.status, run.stdout, run.stderr), (0, expected, String::new()));
}

#[test]
fn json_has_the_details_that_are_known_and_can_be_read_again() {
    let run = samedoku(&["read", "--json"], format!("Salt by Ann\n{}", puzzle('4')));
    let expected = json!({
        "givens": puzzle('4'), "size": 9, "clues": [], "line": 2, "variant": false, "warnings": [],
        "title": "Salt", "author": "Ann", "format": "One puzzle a line", "file": "-",
    });
    assert_eq!(run.json(), [expected]);
    let again = samedoku(&["read", "--json"], run.stdout).json();
    assert_eq!((&again[0]["givens"], &again[0]["author"]), (&json!(puzzle('4')), &json!("Ann")));
}

#[test]
fn a_variant_is_flagged_in_both_outputs() {
    let link = "https://sudokupad.app/scf7pooooooooooooA*x";
    assert_eq!(samedoku(&["read", "--json"], link).json()[0]["variant"], true);
    let run = samedoku(&["read"], link);
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("line 1: warning: This is a variant"), "{}", run.stderr);
}

#[test]
fn skipped_lines_are_listed_and_counted() {
    let run = samedoku(&["read"], format!("{0}7\n{0}\n{0}77\n", puzzle('4')));
    assert_eq!((run.status, run.stdout), (1, puzzle('4') + "\n"));
    assert_eq!(
        run.stderr,
        "samedoku: standard input: skipped line 1, column 82: the puzzle has 82 cells instead of 81\n\
         samedoku: standard input: skipped line 3, column 82: the puzzle has 83 cells instead of 81\n\
         samedoku: 2 items skipped in all\n"
    );
}

#[test]
fn input_without_a_puzzle_is_no_answer_and_says_why_once() {
    for (input, cause) in
        [("", "the input is empty"), ("https://sudokupad.app/abc\n", "short link")]
    {
        let run = samedoku(&["read"], input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_eq!(run.stderr.matches(cause).count(), 1, "{}", run.stderr);
    }
}

#[test]
fn files_are_read_in_order_and_one_without_puzzles_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let (list, notes) = (file("list.sdk", &puzzle('1')), file("notes.txt", "Nothing yet."));
    let run = samedoku(&["read", &list, &notes, "-"], puzzle('2'));
    assert_eq!((run.status, run.stdout), (1, format!("{}\n{}\n", puzzle('1'), puzzle('2'))));
    assert!(run.stderr.contains("notes.txt: skipped the file"), "{}", run.stderr);
    let empty_folder = tempfile::tempdir().unwrap();
    for unreadable in [empty_folder.path().to_str().unwrap(), "missing.txt"] {
        let run = samedoku(&["read", &list, unreadable], "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(unreadable), "{}", run.stderr);
    }
}

#[test]
fn a_folder_is_its_files_by_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("a")).unwrap();
    let notes = "Nothing yet.".to_owned();
    for (name, text) in [
        ("b.txt", puzzle('2')),
        ("a/c.txt", puzzle('1')),
        (".hidden", puzzle('3')),
        ("notes", notes),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = samedoku(&["read", folder.path().to_str().unwrap()], "");
    assert_eq!((run.status, run.stdout), (0, format!("{}\n{}\n", puzzle('1'), puzzle('2'))));
    assert!(
        run.stderr.ends_with("notes: note: left out, as it holds no puzzle\n"),
        "{}",
        run.stderr
    );
}

#[test]
fn names_and_titles_cannot_act_on_the_terminal() {
    let run = samedoku(&["read", "a\u{1b}[2J\u{202e}\n.txt"], "");
    assert!(run.stderr.contains(r"a\u{1b}[2J\u{202e}\n.txt"), "{}", run.stderr);
    let run = samedoku(&["read"], format!("Rules: knights \u{202e}move\n{}", puzzle('4')));
    assert!(run.stderr.contains(r"knights \u{202e}move"), "{}", run.stderr);
}

#[test]
fn minlex_skips_the_other_sizes_that_read_prints() {
    let input = format!("1..4\n.41.\n2..3\n.32.\n\n{}\n", puzzle('4'));
    assert_eq!(samedoku(&["read"], &input).stdout, format!("1..4.41.2..3.32.\n{}\n", puzzle('4')));
    let run = samedoku(&["minlex"], &input);
    assert_eq!((run.status, run.stdout.lines().count()), (1, 1));
    assert!(run.stderr.contains("line 1, column 1: the grid is 4×4"), "{}", run.stderr);
}

#[test]
fn a_link_that_is_wrapped_over_lines_is_rejoined_but_a_grid_below_one_is_not_joined_to_it() {
    let link = format!("https://a.example/#/compare?p={}&q={}&qt=Salt", puzzle('4'), puzzle('5'));
    let pair = format!("{}\n{}\n", puzzle('4'), puzzle('5'));
    for width in [20, 72] {
        let lines: Vec<&[u8]> = link.as_bytes().chunks(width).collect();
        let run = samedoku(&["read"], lines.join(&b"\r\n"[..]));
        assert_eq!((run.status, &run.stdout, run.stderr), (0, &pair, String::new()));
    }
    let run = samedoku(&["read"], format!("{link}\n600000000\n{}", "000000000\n".repeat(8)));
    assert_eq!(run.stdout, format!("{pair}{}\n", puzzle('6')));
}

#[test]
fn short_links_are_listed_together() {
    let input = "https://sudokupad.app/abc\nhttps://tinyurl.com/y2ab\nsudokupad.app/abc\n";
    assert!(samedoku(&["read"], input).stderr.contains("read --short-links"));
    let run = samedoku(&["read", "--short-links"], input);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert_eq!(run.stdout, "https://sudokupad.app/api/puzzle/abc\nhttps://tinyurl.com/y2ab\n");
    let json = samedoku(&["read", "--short-links", "--json"], input).stdout;
    assert!(
        json.ends_with("{\"address\":\"https://tinyurl.com/y2ab\",\"file\":\"-\",\"line\":2}\n")
    );
}

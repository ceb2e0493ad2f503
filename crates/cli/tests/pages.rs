//! PDFs and pictures, which a child process reads.

mod support;

use samedoku_testing::grid;
use samedoku_testing::pdf::{at, document, puzzle, text};
use support::samedoku;

const PUZZLE: &str =
    "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

fn book() -> Vec<u8> {
    let titled = text(0.0, 190.0, 12.0, "Monday") + &puzzle(&grid(PUZZLE));
    document(&[text(100.0, 400.0, 30.0, "A cover"), at(100.0, 400.0, &titled)])
}

#[test]
fn a_pdf_gives_its_puzzles_with_their_pages() {
    let run = samedoku(&["read", "--json"], book());
    assert_eq!(run.status, 0, "{}", run.stderr);
    let [read] = &run.json()[..] else { panic!("{}", run.stdout) };
    assert_eq!((&read["givens"], &read["title"]), (&PUZZLE.into(), &"Monday".into()));
    assert_eq!((&read["page"], &read["line"]), (&2.into(), &1.into()));
    assert_eq!(read["doubts"], serde_json::json!([]));
}

#[test]
fn a_damaged_picture_does_not_cost_the_other_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0").unwrap();
    std::fs::write(folder.path().join("b.pdf"), book()).unwrap();
    let run = samedoku(&["read", folder.path().to_str().unwrap()], "");
    assert_eq!((run.status, run.stdout.trim()), (1, PUZZLE));
    assert!(
        run.stderr.contains("a.png: skipped the file: the picture is damaged"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_puzzle_without_a_partner_is_named_by_its_page() {
    let run = samedoku(&["compare"], book());
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("standard input: page 2: this puzzle has no"), "{}", run.stderr);
}

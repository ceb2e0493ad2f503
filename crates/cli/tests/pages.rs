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
fn pictures_that_are_read_ahead_are_told_in_their_turn() {
    let folder = tempfile::tempdir().unwrap();
    let pictures = ["a.png", "b.png", "d.png", "e.png", "f.png", "g.png"];
    for name in pictures {
        std::fs::write(folder.path().join(name), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0").unwrap();
    }
    std::fs::write(folder.path().join("c.txt"), PUZZLE).unwrap();
    let run = samedoku(&["read", "--threads", "3", folder.path().to_str().unwrap()], "");
    assert_eq!((run.status, run.stdout.trim()), (1, PUZZLE));
    let skipped = run.stderr.lines().filter_map(|line| line.split_once(": skipped the file"));
    assert_eq!(Vec::from_iter(skipped.map(|(path, _)| &path[path.len() - 5..])), pictures);
}

#[test]
fn a_puzzle_without_a_partner_is_named_by_its_page() {
    let run = samedoku(&["compare"], book());
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("standard input: page 2: this puzzle has no"), "{}", run.stderr);
}

#[test]
fn the_printed_page_stands_beside_the_files_own() {
    let page = at(100.0, 400.0, &puzzle(&grid(PUZZLE))) + &text(290.0, 30.0, 10.0, "17");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    std::fs::write(&path, document(&[page])).unwrap();
    let path = path.to_str().unwrap();
    let read = &samedoku(&["read", "--json", path], "").json()[0];
    assert_eq!((&read["page"], &read["printed_page"]), (&1.into(), &"17".into()));
    let checked = &samedoku(&["check", "--json", path, "-"], PUZZLE).json()[0];
    assert_eq!(checked["suspect"]["printed_page"], "17");
}

#[test]
fn a_locked_pdf_opens_with_its_password() {
    let read =
        |options: &[&str]| samedoku(&[&["read"], options].concat(), include_bytes!("locked.pdf"));
    assert!(read(&[]).stderr.contains("needs a password; give it with --password"));
    assert!(read(&["--password", "wrong"]).stderr.contains("the password does not open the PDF"));
    let opened = read(&["--password", "wrong", "--password", "open sesame"]);
    assert_eq!((opened.status, opened.stdout.trim()), (0, PUZZLE));
}

#[test]
fn a_book_is_checked_with_its_details_and_pages_and_its_dossier_is_verified() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (pdf, report) = (path("rival.pdf"), path("dossier.html"));
    let cover = text(100.0, 600.0, 30.0, "Brain Feast") + &text(100.0, 500.0, 12.0, "by Max Quick");
    let page = at(100.0, 400.0, &puzzle(&grid(PUZZLE).transposed()));
    std::fs::write(&pdf, document(&[cover, page])).unwrap();
    let dates = ["--yours", "date=2021", "--theirs", "rival.pdf:date=2024"];
    let run = samedoku(&[&["check", "--report", &report, &pdf, "-"], &dates[..]].concat(), PUZZLE);
    assert!(run.stdout.starts_with(&format!("{pdf}:2\tcopy")), "{}", run.stdout);
    assert!(
        run.stderr.contains("Brain Feast · Max Quick · 2024: 1 copy among 1 puzzle."),
        "{}",
        run.stderr
    );
    let html = std::fs::read_to_string(&report).unwrap();
    for part in ["<title>Dossier: Brain Feast", "data:image/jpeg", "before Suspect.", "SHA-256"] {
        assert!(html.contains(part), "{part}");
    }
    assert!(!html.contains(folder.path().file_name().unwrap().to_str().unwrap()));
    assert_eq!(
        samedoku(&["check", "--theirs", "other.pdf:date=2024", &pdf, "-"], PUZZLE).status,
        2
    );

    let run = samedoku(&["verify", &report], "");
    assert_eq!((run.status, &*run.stdout), (0, "1\tholds\tThe same puzzle, disguised\n"));
    let run = samedoku(&["verify", "--json", "-"], html.replace(", disguised", ", unchanged"));
    assert_eq!((run.status, &run.json()[0]["holds"]), (3, &false.into()));
    assert!(samedoku(&["verify", &pdf], "").stderr.contains("it is not a Samedoku dossier"));
}

//! `check`, `audit --families` and `dedupe`.

mod support;

use std::path::Path;

use samedoku_classic::solve::random_solution;
use samedoku_classic::{Grid, Random, Transform};
use samedoku_testing::dug;
use serde_json::json;
use support::samedoku;

fn write(folder: &Path, name: &str, text: &str) -> String {
    let path = folder.join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\n")).collect()
}

/// Three proper puzzles; and a disguise of the second, a stranger, and the third with a given added.
fn originals_and_suspects() -> [[Grid; 3]; 2] {
    let random = &mut Random::new(15);
    let solutions = [(); 4].map(|()| random_solution(random));
    let [a, b, c, stranger] =
        solutions.map(|solution| samedoku_testing::proper(&solution, 30, random));
    let blank = c.cells().iter().position(|&cell| cell == 0).unwrap();
    let fuller = c.with(blank, solutions[2].cells()[blank]);
    [[a, b, c], [b, stranger, fuller].map(|grid| Transform::random(random).apply(&grid))]
}

#[test]
fn each_suspect_gets_a_line_with_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let rows = originals
        .iter()
        .zip(["One", "Two", "Three"])
        .map(|(grid, title)| format!("{grid},{title},Setter A,2020-03-04\n"));
    let mine = write(
        folder.path(),
        "mine.csv",
        &format!("puzzle,title,author,date\n{}", String::from_iter(rows)),
    );

    let run = samedoku(&["check", "--json", "-", &mine], lines(&suspects));
    let found = run.json();
    assert_eq!((run.status, found.len()), (0, 3));
    let place = json!({"file": mine, "index": 2, "line": 3, "title": "Two", "author": "Setter A", "date": "2020-03-04"});
    assert_eq!(
        [&found[0]["original"], &found[0]["finding"], &found[0]["copy"]],
        [&place, &json!("similar"), &json!(true)]
    );
    assert_eq!(
        found[1],
        json!({"suspect": {"file": "-", "index": 2, "line": 2}, "copy": false, "finding": "none"})
    );
    let transform: Transform = serde_json::from_value(found[2]["transform"].clone()).unwrap();
    assert_eq!(transform.apply(&originals[2]).differences(&suspects[2]), 1);
    assert!(
        run.stderr.contains("2 of 3 puzzles are copies: 1 similar, 1 near-copy."),
        "{}",
        run.stderr
    );

    let plain = samedoku(&["check", "--fail-on-copy", "-", &mine], lines(&suspects));
    let rows: Vec<Vec<&str>> =
        plain.stdout.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!((plain.status, rows[1].as_slice()), (3, ["-:2", "no", "none"].as_slice()));
    assert_eq!(
        [rows[0][1], rows[0][3], rows[0][5]],
        ["copy", &format!("{mine}:3"), "Two · Setter A · 2020-03-04"]
    );
    assert_eq!(
        samedoku(&["check", "--fail-on-copy", "-", &mine], lines(&suspects[1..2])).status,
        0
    );
}

#[test]
fn a_book_inside_the_folder_of_originals_is_no_copy_of_itself() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let book = write(folder.path(), "book.txt", &lines(&suspects));
    write(folder.path(), "mine.txt", &lines(&originals));
    let run = samedoku(&["check", "--json", &book, folder.path().to_str().unwrap()], "");
    assert_eq!(
        Vec::from_iter(run.json().iter().map(|line| line["copy"] == true)),
        [true, false, true]
    );
    assert!(run.stderr.contains("book.txt holds suspects, so it is left out of the originals"));
    assert_eq!(samedoku(&["check", &book, &book], "").stdout.matches("identical").count(), 3);
}

#[test]
fn a_part_is_judged_for_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let mine = write(folder.path(), "mine.txt", &lines(&originals));
    let among = |total| {
        samedoku(&["check", "--json", "--total-originals", total, "-", &mine], lines(&suspects))
    };
    let [part, whole] =
        ["3", "3000"].map(|total| among(total).json()[2]["expected"].as_f64().unwrap());
    assert!((whole / part - 1000.0).abs() < 1e-6);
    assert!(among("2").stderr.contains("these files alone hold 3"));
}

#[test]
fn the_dossier_holds_each_copy_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let mine = write(folder.path(), "mine.txt", &lines(&originals));
    let report = folder.path().join("dossier.html");
    let arguments =
        ["check", "--report", report.to_str().unwrap(), "--claimant", "<script>", "-", &mine];
    assert_eq!(samedoku(&arguments, lines(&suspects)).status, 0);
    let html = std::fs::read_to_string(&report).unwrap();
    assert!(
        html.contains("2 of 3 puzzles are copies")
            && html.contains("&lt;script&gt;")
            && !html.contains("<script")
    );
    assert_eq!(suspects.map(|suspect| html.contains(&suspect.to_string())), [true, false, true]);
    assert_eq!(samedoku(&["check", "--report", &mine, "-", &mine], lines(&suspects)).status, 2);
}

#[test]
fn families_and_dedupe_agree() {
    let random = &mut Random::new(1);
    let [a, b, c] = [(); 3].map(|()| dug(&random_solution(random), 30, random));
    let near_b = b.with(b.cells().iter().position(|&cell| cell != 0).unwrap(), 0);
    let grids = [a, b, a, c, near_b, a].map(|grid| Transform::random(random).apply(&grid));
    let text = lines(&grids);

    assert_eq!(samedoku(&["audit", "--families"], &text).stdout, "3\t-:1\t-:3\t-:6\n");
    let near = samedoku(&["audit", "--families", "--within", "1", "--json"], &text).json();
    let place = |line: usize| json!({"file": "-", "index": line, "line": line});
    assert_eq!(near[1], json!({"size": 2, "different": 2, "members": [place(2), place(5)]}));

    assert_eq!(samedoku(&["dedupe"], &text).stdout, lines(&[0, 1, 3, 4].map(|kept| grids[kept])));
    let read = samedoku(&["read", "--json"], &text).json();
    assert_eq!(
        samedoku(&["dedupe", "--within", "1", "--json"], &text).json(),
        [0, 1, 3].map(|kept| read[kept].clone())
    );
}

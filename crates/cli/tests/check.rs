//! `check`, `audit --families` and `dedupe`.

mod support;

use std::path::Path;

use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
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
fn the_merged_parts_give_the_lines_of_one_run_and_a_missing_part_clears_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let book = lines(&suspects) + &suspects[0].to_string()[3..] + "\n" + &lines(&suspects[1..2]);
    let book = write(folder.path(), "book.txt", &book);
    let parts = [("b.txt", &originals[1..]), ("a.txt", &originals[..2])]
        .map(|(name, grids)| write(folder.path(), name, &lines(grids)));
    let found = parts.each_ref().map(|part| {
        let run = samedoku(&["check", "--json", "--total-originals", "4", &book, part], "");
        write(folder.path(), &format!("{}.json", &part[part.len() - 5..]), &run.stdout)
    });
    for options in [&["check", "--json"], &["check", "--fail-on-copy"]] {
        let whole = samedoku(&[&options[..], &[&book, &parts[0], &parts[1]]].concat(), "");
        let merged = samedoku(&[&options[..], &["--merge", &found[0], &found[1]]].concat(), "");
        assert_eq!((&merged.stdout, merged.status), (&whole.stdout, whole.status));
    }
    let lacking = samedoku(&["check", "--merge", &found[1]], "");
    assert!(lacking.stderr.contains("1 copy, 4 not checked"), "{}", lacking.stderr);
    let twice = samedoku(&["check", "--merge", &found[0], &found[1], &found[1]], "");
    assert!(twice.status == 2 && twice.stderr.contains("line 1: the parts hold more than the 4"));
    let whole = samedoku(&["check", "--json", &book, &parts[0]], "").stdout;
    assert!(
        samedoku(&["check", "--merge", "-"], whole).stderr.contains("without --total-originals")
    );
}

#[test]
fn what_was_skipped_or_not_searched_gets_a_line_and_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let mine = write(folder.path(), "mine.txt", &lines(&originals));
    let book = format!("{}\n{}\n{}\n", suspects[1], &suspects[0].to_string()[2..], Grid::EMPTY);
    let run = samedoku(&["check", "--fail-on-copy", "-", &mine], &book);
    let columns = |line: &str| line.split('\t').take(3).collect::<Vec<_>>().join(" ");
    assert_eq!(
        Vec::from_iter(run.stdout.lines().map(columns)),
        ["-:1 no none", "-:2 unchecked not-checked", "-:3 unchecked not-checked"]
    );
    assert!(run.status == 1 && run.stderr.contains("1 without a match, 2 not checked."));
    let skipped = samedoku(&["check", "--json", "-", &mine], &book).json().remove(1);
    assert!(skipped["reason"].as_str().unwrap().contains("79 cells") && skipped["copy"] == false);

    let quick = samedoku(&["check", "--quick", "--fail-on-copy", "-", &mine], lines(&suspects));
    assert!(quick.status == 3 && quick.stderr.contains("2 copies, 1 not checked"));
    let damaged = write(folder.path(), "damaged.txt", &book);
    let run = samedoku(&["check", "--fail-on-copy", "-", &damaged], lines(&suspects[..1]));
    assert!(run.status == 1 && run.stderr.contains("2 originals could not be used."));
}

#[test]
fn sources_repeats_and_public_puzzles_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let [originals, suspects] = originals_and_suspects();
    let dated = |date| format!("puzzle,date\n{},{date}\n", originals[1]);
    let [new, old] = [("new.csv", "2022-01-01"), ("old.csv", "2012-01-01")]
        .map(|(name, date)| write(folder.path(), name, &dated(date)));
    let book = lines(&[suspects[0], suspects[1], suspects[1].transposed()]);
    let found = samedoku(&["check", "--json", "-", &new, &old], &book).json();
    let files = found[0]["sources"].as_array().unwrap().iter().map(|place| &place["file"]);
    assert_eq!(Vec::from_iter(files), [&json!(old), &json!(new)]);
    assert_eq!(
        [&found[0]["original"], &found[2]["repeats"]],
        [&found[0]["sources"][0], &found[1]["suspect"]]
    );

    let lifted =
        samedoku(&["check", "--json", "--fail-on-copy", "--public", &old, "-", &new], &book);
    assert_eq!((lifted.status, &lifted.json()[0]["copy"]), (0, &json!(false)));
    assert!(lifted.json()[0]["stock"].as_str().unwrap().contains("public"));
}

#[cfg(unix)]
#[test]
fn linked_folders_are_followed_once_and_a_broken_link_is_counted() {
    use std::os::unix::fs::symlink;
    let [archive, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [originals, suspects] = originals_and_suspects();
    write(elsewhere.path(), "mine.txt", &lines(&originals));
    for (target, name) in [(&elsewhere, "one"), (&elsewhere, "two"), (&archive, "loop")] {
        symlink(target.path(), archive.path().join(name)).unwrap();
    }
    let run = || samedoku(&["check", "-", archive.path().to_str().unwrap()], lines(&suspects));
    assert!(run().stderr.contains("2 of 3 puzzles are copies"));
    assert!(run().status == 0 && run().stderr.contains("held against 3 originals."));
    symlink(elsewhere.path().join("gone"), archive.path().join("broken")).unwrap();
    assert!(run().status == 1 && run().stderr.contains("1 original could not be used."));
}

#[test]
fn a_week_with_no_submissions_is_no_failure() {
    let [folder, submissions] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mine = write(folder.path(), "mine.txt", &lines(&originals_and_suspects()[0]));
    for name in [".gitkeep", "README.md"] {
        write(submissions.path(), name, "Put submissions here.");
        let run =
            samedoku(&["check", "--fail-on-copy", submissions.path().to_str().unwrap(), &mine], "");
        assert!(run.status == 0 && run.stderr.contains("nothing to check"), "{}", run.stderr);
    }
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

//! Inputs that were once misread, of every kind of file.

mod support;

use samedoku_testing::{outside_file, table};
use support::samedoku;

#[test]
#[ignore = "needs outside data"]
fn every_misread_gives_its_puzzles() {
    let expected = outside_file("misreads/expected.tsv");
    let is_misread = |row: &Vec<String>| {
        let run = samedoku(&["read", expected.with_file_name(&row[0]).to_str().unwrap()], "");
        let puzzles: Vec<&str> = run.stdout.lines().collect();
        let is_named =
            run.status == 2 && !run.stderr.contains("no puzzle") && !run.stderr.contains("binary");
        let is_right = puzzles.len().to_string() == row[1] && puzzles.first() == Some(&&*row[2]);
        !(is_right || (is_named && row[3].contains("or a refusal")))
    };
    let rows = table(&std::fs::read_to_string(&expected).unwrap());
    let names: Vec<String> =
        rows.into_iter().filter(is_misread).map(|mut row| row.remove(0)).collect();
    assert_eq!(names, [""; 0]);
}

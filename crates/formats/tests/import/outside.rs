//! Other people's real files, and inputs that were once misread.

use samedoku_puzzle::Known;
use samedoku_solver::sudoku::Grid;
use samedoku_testing::{outside_file, table};

use crate::support::*;

fn rows_and_files(folder: &str) -> impl Iterator<Item = (Vec<String>, Vec<u8>)> {
    let expected = outside_file(&format!("{folder}/expected.tsv"));
    table(&std::fs::read_to_string(&expected).unwrap()).into_iter().map(move |row| {
        let bytes = std::fs::read(expected.with_file_name(&row[0])).unwrap();
        (row, bytes)
    })
}

#[test]
#[ignore = "needs outside data"]
fn every_sample_gives_its_expected_puzzles() {
    assert_eq!(rows_and_files("samples").count(), 35);
    for (row, bytes) in rows_and_files("samples") {
        if row[1] == "0" {
            let cause = refusal(bytes).cause;
            assert!(cause.short_address().is_some(), "{row:?}");
            continue;
        }
        let records = puzzles(bytes);
        let is_variant = records[0].puzzle().is_variant();
        let found = [records.len().to_string(), givens(&records[0]), is_variant.to_string()];
        assert_eq!(found, row[1..4], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_wild_sample_gives_its_puzzles() {
    let misread = |(row, bytes): &(Vec<String>, Vec<u8>)| {
        let givens = all_givens(&read(bytes));
        givens.len().to_string() != row[1] || givens.first() != Some(&row[2])
    };
    let names: Vec<String> =
        rows_and_files("samples/wild").filter(misread).map(|(mut row, _)| row.remove(0)).collect();
    assert_eq!(names, [""; 0]);
}

#[test]
#[ignore = "needs outside data"]
fn every_fault_that_names_its_puzzles_gives_them() {
    let misread = |(row, bytes): &(Vec<String>, Vec<u8>)| {
        let batch = read(bytes);
        let mut givens = all_givens(&batch);
        givens.dedup_by(|_, _| row[2].contains("this puzzle twice"));
        let is_refusal = row[2].contains("or a refusal") && givens.is_empty();
        let misses_variant = row[2].ends_with("variant")
            && !batch.records.iter().all(|record| record.puzzle().is_variant());
        // The turned Penpa+ grid is listed with two rows out of step, so that it breaks the rules.
        let is_listed_soundly = row[1].parse().ok().is_none_or(|grid: Grid| grid.obeys_rules());
        row[1] != "-"
            && is_listed_soundly
            && !is_refusal
            && (givens.join(",") != row[1] || !batch.skipped.is_empty() || misses_variant)
    };
    let names: Vec<String> =
        rows_and_files("faults").filter(misread).map(|(mut row, _)| row.remove(0)).collect();
    assert_eq!(names, [""; 0]);
}

#[test]
#[ignore = "needs outside data"]
fn the_misread_variants_give_their_clues() {
    let puzzles_in = |name: &str| {
        let records =
            puzzles(std::fs::read(outside_file(&format!("misreads/{name}.txt"))).unwrap());
        records.iter().map(|record| record.puzzle().clone()).collect::<Vec<_>>()
    };
    let killers = [puzzles_in("penpa-beside-fpuzzles"), puzzles_in("killer-jsudoku")].concat();
    assert_eq!((killers.len(), killers[0].clues().len()), (3, 28));
    assert!(killers.iter().all(|killer| killer.is_drawn_like(&killers[0])));
    for (name, are_alike) in
        [("penpa-same-twice", true), ("coach-same-twice", true), ("penpa-two-strangers", false)]
    {
        let pair = puzzles_in(name);
        assert!(pair.iter().all(|it| it.known() == Known::All && it.clues().len() > 5), "{name}");
        assert_eq!(pair[0].is_drawn_like(&pair[1]), are_alike, "{name}");
    }
}

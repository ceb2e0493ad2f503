mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};
use support::{case_file, samedoku};

struct Case {
    grid: Grid,
    form: String,
    symmetries: u32,
}

fn cases() -> Vec<Case> {
    let case = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let (grid, symmetries) = (fields[0].parse().unwrap(), fields[2].parse().unwrap());
        Case { grid, form: fields[1].into(), symmetries }
    };
    case_file("minlex.tsv").lines().skip(1).map(case).collect()
}

fn lines<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

fn puzzles() -> Vec<Case> {
    cases().into_iter().filter(|case| case.symmetries == 1).collect()
}

#[test]
fn prints_a_form_for_each_grid() {
    let run = samedoku(&["minlex"], lines(cases().iter().map(|case| case.grid)));
    assert_eq!((run.status, &*run.stderr), (0, ""));
    assert_eq!(run.stdout, lines(cases().iter().map(|case| &case.form)));
}

#[test]
fn json_brings_the_transform_and_the_symmetries() {
    let run = samedoku(&["minlex", "--json"], lines(cases().iter().map(|case| case.grid)));
    assert_eq!(run.json().len(), cases().len());
    for ((record, case), line) in run.json().iter().zip(cases()).zip(1..) {
        let transform: Transform = serde_json::from_value(record["transform"].clone()).unwrap();
        assert_eq!(transform.apply(&case.grid).to_string(), case.form);
        assert_eq!(record["minlex"], case.form);
        assert_eq!(record["symmetries"], case.symmetries);
        assert_eq!(record["line"], line);
    }
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let (puzzles, mut random) = (puzzles(), Random::new(7));
    let many: Vec<&Case> = (0..20_000).map(|_| &puzzles[random.below(puzzles.len())]).collect();
    let input = lines(many.iter().map(|case| Transform::random(&mut random).apply(&case.grid)));
    for threads in ["1", "2", "7"] {
        let run = samedoku(&["minlex", "--threads", threads], &input);
        assert!(run.stdout == lines(many.iter().map(|case| &case.form)), "{threads} threads");
    }
}

#[test]
fn files_and_standard_input_are_read_in_order() {
    let [first, second, ..] = &puzzles()[..] else { panic!("too few cases") };
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows = first
        .grid
        .to_ascii()
        .chunks(9)
        .map(String::from_utf8_lossy)
        .map(String::from)
        .collect::<Vec<_>>();
    std::fs::write(&file, lines(rows)).unwrap();
    let run = samedoku(&["minlex", "-", file.path().to_str().unwrap()], lines([second.grid]));
    assert_eq!(run.stdout, lines([&second.form, &first.form]));
}

#[test]
fn a_damaged_line_is_named_and_skipped() {
    let case = &puzzles()[0];
    let whole = case.grid.to_string();
    let run = samedoku(&["minlex"], lines([&whole, &whole[..80], &whole]));
    assert_eq!((run.status, run.stdout), (1, lines([&case.form, &case.form])));
    assert!(run.stderr.contains("line 2"), "{}", run.stderr);
}

#[test]
fn a_missing_file_is_no_answer() {
    let run = samedoku(&["minlex", "no-such-file.txt"], "");
    assert_eq!((run.status, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("no-such-file.txt"), "{}", run.stderr);
}

#[test]
fn forms_come_before_the_input_ends_and_a_closed_pipe_stops_the_work() {
    let case = &puzzles()[0];
    let mut child = Command::new(env!("CARGO_BIN_EXE_samedoku"))
        .arg("minlex")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, text) = (child.stdin.take().unwrap(), lines([case.grid; 100]));
    let endless = std::thread::spawn(move || while pipe.write_all(text.as_bytes()).is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, case.form);
    assert!(child.wait().unwrap().success());
    endless.join().unwrap();
}

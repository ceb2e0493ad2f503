mod support;

use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};
use support::{case_file, samedoku};

const PUZZLE: &str =
    "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn disguised(grid: &Grid) -> Grid {
    Transform::random(&mut Random::new(3)).apply(grid)
}

fn applied(transform: &serde_json::Value, grid: &str) -> Grid {
    serde_json::from_value::<Transform>(transform.clone()).unwrap().apply(&grid.parse().unwrap())
}

/// The rows of a case table, and its pairs as input.
fn table(name: &str, step: usize) -> (Vec<Vec<String>>, String) {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<Vec<String>> =
        case_file(name).lines().skip(1).step_by(step).map(fields).collect();
    let input = rows.iter().map(|row| format!("{}\n{}\n", row[0], row[1])).collect();
    (rows, input)
}

#[test]
fn the_sample_gives_its_output_however_it_is_spaced() {
    let sample = case_file("sudoku.in");
    for input in [
        sample.clone(),
        sample.replace('\n', "\n\n"),
        format!("\u{feff}{}", sample.replace('\n', " \r\n")),
    ] {
        let run = samedoku(&["compare"], input);
        assert_eq!(
            (run.status, run.stdout, run.stderr),
            (0, case_file("sudoku.out"), String::new())
        );
    }
}

#[test]
fn every_case_gets_its_verdict_and_a_proof_in_order() {
    let (rows, input) = table("similarity.tsv", 1);
    let answers = samedoku(&["compare", "--json", "--threads", "3"], input).json();
    assert_eq!(answers.len(), rows.len());
    for (row, answer) in rows.iter().zip(answers) {
        assert_eq!(answer["similar"], row[2] == "Yes");
        if row[2] == "Yes" {
            assert_eq!(applied(&answer["transform"], &row[0]).to_string(), row[1]);
        } else {
            assert!(answer["reason"].as_str().unwrap().ends_with('.'));
        }
        assert_eq!(answer.as_object().unwrap().len(), 2);
    }
}

#[test]
fn distances_come_with_their_closest_transforms() {
    let (rows, input) = table("distance.tsv", 7);
    let answers = samedoku(&["compare", "--distance", "--json"], input).json();
    assert_eq!(answers.len(), rows.len());
    for (row, answer) in rows.iter().zip(answers) {
        let differing = applied(&answer["closest"], &row[0]).differences(&row[1].parse().unwrap());
        assert_eq!([answer["distance"].to_string(), differing.to_string()], [row[2].as_str(); 2]);
        assert!(answer.get("same_solution").is_some() && answer.get("chance").is_none());
    }
}

#[test]
fn chance_names_the_finding() {
    let near = disguised(&puzzle().with(2, 0).with(3, 0));
    let input = format!("{PUZZLE}\n{near}\n{PUZZLE}\n{PUZZLE}\n");
    assert_eq!(samedoku(&["compare", "--distance"], &input).stdout, "No\t2\nYes\t0\n");
    assert_eq!(
        samedoku(&["compare", "--chance"], &input).stdout,
        "No\t2\tnear-copy\nYes\t0\tidentical\n"
    );
    let answers = samedoku(&["compare", "--chance", "--json"], &input).json();
    assert_eq!(answers[0]["finding"], "near-copy");
    assert_eq!(answers[0]["chance"].as_array().unwrap().len(), 200);
    assert_eq!(answers[1]["same_solution"], true);
}

#[test]
fn damage_stops_it_with_the_place_and_the_cause() {
    let stray = format!("{PUZZLE}\n{}x{}\n", &PUZZLE[..40], &PUZZLE[41..]).replace('x', "§");
    let short_row = case_file("sudoku.in").replacen("456789123", "45678912", 1);
    for (input, place) in [
        (stray, "line 2, column 41"),
        (short_row, "line 2, column 9"),
        (format!("{PUZZLE}\n"), "line 1"),
    ] {
        let run = samedoku(&["compare"], input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(place), "{}", run.stderr);
    }
}

#[test]
fn two_variants_whose_clues_were_not_read_are_unknown_and_not_checked() {
    let empty = Grid::EMPTY;
    let link = format!("https://example.org/#/compare?p={empty}&q={empty}&pv=1&qv=1\n");
    for (options, answer, status) in [(&[][..], "Unknown\n", 1), (&["--givens-only"], "Yes\n", 0)] {
        let run = samedoku(&[&["compare"], options].concat(), &link);
        assert_eq!((&*run.stdout, run.status), (answer, status));
    }
    let audit = samedoku(&["audit"], &link);
    assert!(audit.status == 1 && audit.stderr.contains("so they were not compared"));
    let run = samedoku(&["compare", "--chance", "--json"], link);
    let answer = run.json().remove(0);
    assert!(answer["distance"].is_null());
    assert!(answer["similar"].is_null() && answer["variant"] == true && answer["copy"] == false);
    assert_eq!((&answer["finding"], run.status), (&"not-checked".into(), 1));
    assert!(answer["reason"].as_str().unwrap().contains("clues that were not read"));
    assert!(run.stderr.contains("only its givens"), "{}", run.stderr);
}

#[test]
fn the_report_has_a_section_a_pair_and_never_replaces_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (list, report) = (path("a&b.txt"), path("report.html"));
    let puzzles = format!("{PUZZLE}\n{}\n", disguised(&puzzle())).repeat(2);
    std::fs::write(&list, &puzzles).unwrap();
    let run = samedoku(
        &["compare", "--report", &report, "--app-url", "https://example.org/s/", &list],
        "",
    );
    assert_eq!(run.stdout, "Yes\nYes\n");
    let html = std::fs::read_to_string(report).unwrap();
    assert_eq!(html.matches("<article>").count(), 2);
    assert!(
        html.contains("a&amp;b.txt, line 4") && html.contains("https://example.org/s/#/compare?p=")
    );

    for arguments in [&["compare", "--report", &list, &list][..], &["compare", "--report", &list]] {
        assert_eq!(samedoku(arguments, &puzzles).status, 2);
        assert_eq!(std::fs::read_to_string(&list).unwrap(), puzzles);
    }
}

#[test]
fn chance_gives_the_rarity_and_a_proof_of_each_finding() {
    const FILLED: &str =
        ".34.6.57.1789.....5...47.397....64..369.2471884..9...5..34...8..9.3821.4481.7...3";
    const NUDGED: &str =
        "..4..1....7.9....65...4...1........93.97..2..4.2.93.6.........7.973.86..8..6.5.2.";
    let input = format!("{PUZZLE}\n{FILLED}\n{PUZZLE}\n{NUDGED}\n");
    let plain = samedoku(&["compare", "--chance"], &input).stdout;
    let answers = samedoku(&["compare", "--chance", "--json"], &input).json();
    for ((line, answer), finding) in
        plain.lines().zip(&answers).zip(["keeps-givens", "near-solution"])
    {
        assert_eq!(line, format!("No\t{}\t{finding}", answer["distance"]));
        assert_eq!((&answer["finding"], &answer["copy"]), (&finding.into(), &true.into()));
        assert!(answer["expected"].as_f64().unwrap() < 1e-7);
    }
    assert_eq!(answers[0]["kept"], serde_json::json!([27, 28]));
    let lined_up = applied(&answers[0]["proof"], PUZZLE).to_string();
    assert_eq!(
        lined_up.chars().zip(FILLED.chars()).filter(|&(p, q)| p == q && p != '.').count(),
        27
    );
}

#[test]
fn a_failed_run_leaves_the_old_report_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.html");
    std::fs::write(&report, "earlier").unwrap();
    let run = samedoku(
        &["compare", "--report", report.to_str().unwrap()],
        format!("{PUZZLE}\n").repeat(3),
    );
    assert_eq!((run.status, std::fs::read_to_string(&report).unwrap().as_str()), (2, "earlier"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_input_is_not_replaced_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let [list, alias] = ["list.txt", "alias.html"].map(|name| folder.path().join(name));
    let puzzles = format!("{PUZZLE}\n").repeat(2);
    std::fs::write(&list, &puzzles).unwrap();
    std::fs::hard_link(&list, &alias).unwrap();
    for input in [&list, folder.path()] {
        let run = samedoku(
            &["compare", "--report", alias.to_str().unwrap(), input.to_str().unwrap()],
            "",
        );
        assert!(run.status == 2 && run.stderr.contains("also an input"), "{}", run.stderr);
    }
    assert_eq!(std::fs::read_to_string(&alias).unwrap(), puzzles);
}

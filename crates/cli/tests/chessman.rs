mod support;

use serde_json::json;
use support::{case_file, samedoku};

const PAIR: &str = "...**.........................";
const ONE: &str = ".....*........................";

#[test]
fn the_samples_give_their_output_byte_for_byte() {
    for name in ["chessman.in", "chessman-double-spaced.in"] {
        let run = samedoku(&["chessman"], case_file(name));
        assert_eq!((run.status, run.stdout, run.stderr), (0, case_file("chessman.out"), "".into()));
    }
}

#[test]
fn a_file_saved_on_windows_is_ordinary_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = format!("\u{feff}{}", case_file("chessman.in").replace('\n', " \r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        std::fs::write(&file, bytes).unwrap();
        let run = samedoku(&["chessman", file.path().to_str().unwrap()], "");
        assert_eq!(run.stdout, case_file("chessman.out"));
    }
}

#[test]
fn json_gives_moves_or_a_reason() {
    let run =
        samedoku(&["chessman", "--json", "-"], format!("2\n\n{PAIR}\n{ONE}\n\n{ONE}\n{PAIR}\n"));
    let moves = json!([{"rule": 3, "from": 4, "to": 6}]);
    let reason = "The target has 2 chessmen and the start has 1. No move adds one.";
    assert_eq!(
        run.json(),
        [
            json!({"reachable": true, "states": 2, "moves": moves, "shortest": true}),
            json!({"reachable": false, "states": 1, "reason": reason, "nearest": ONE}),
        ]
    );
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let with =
        |threads| samedoku(&["chessman", "--json", "--threads", threads], case_file("chessman.in"));
    let alone = with("1");
    assert_eq!(alone.json().len(), 6);
    assert_eq!(alone.stdout, with("3").stdout);
}

#[test]
fn damage_stops_the_command_before_any_answer() {
    let run = samedoku(&["chessman"], format!("2\n\n{PAIR}\n{ONE}\n\n{PAIR}\n**.\n"));
    let message = "standard input: line 7, column 4: the strip stops after 3 of 30 cells";
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert_eq!(run.stderr, format!("samedoku: {message}\n"));
}

#[test]
fn a_missing_file_is_named() {
    let run = samedoku(&["chessman", "no-such-cases.txt"], "");
    assert_eq!(run.status, 2);
    assert!(run.stderr.starts_with("samedoku: cannot read no-such-cases.txt: "), "{}", run.stderr);
}

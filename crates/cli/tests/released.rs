//! What release 0.1.0 printed, in `released/transcript.txt`, is still printed. JSON may gain fields.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn extends(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(key, value)| now.get(key).is_some_and(|field| extends(field, value))),
        _ => now == released,
    }
}

#[test]
fn the_released_commands_print_what_they_printed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let transcript = std::fs::read_to_string(folder.join("transcript.txt")).unwrap();
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (command, released) = run.split_once('\n').unwrap();
        let mut samedoku = Command::new(env!("CARGO_BIN_EXE_samedoku"));
        let output = samedoku.args(command.split(' ')).current_dir(&folder).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let printed = format!("{printed}status {}\n", output.status.code().unwrap());

        assert_eq!(printed.lines().count(), released.lines().count(), "{command}:\n{printed}");
        for (now, released) in printed.lines().zip(released.lines()) {
            if released.starts_with('{') {
                let [now, released] =
                    [now, released].map(|line| serde_json::from_str(line).unwrap());
                assert!(extends(&now, &released), "{command}:\n{now}\nwas\n{released}");
            } else {
                assert_eq!(now, released, "{command}");
            }
        }
    }
}

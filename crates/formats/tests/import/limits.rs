//! Input beyond each limit.

use samedoku_formats::Cause;
use samedoku_formats::import::{Import, Options};
use samedoku_formats::limits::{HELD_ROWS, LINE_BYTES, NESTING, UNPACKED_BYTES, XML_BYTES};

use crate::links::{coach_state, penpa_link};
use crate::support::*;

/// The error that ends input which starts with `start`, and then repeats `more` for ever.
fn endless(start: &str, more: &str, limit: usize) -> String {
    let mut import = Import::new(None, &Options::default());
    import.feed(start.as_bytes());
    let mut batches = (0..limit / more.len() + 2).map(|_| import.feed(more.as_bytes()));
    batches.find_map(|mut batch| batch.skipped.pop()).unwrap().to_string()
}

#[test]
fn endless_input_is_stopped_at_its_limit() {
    let line = " ".repeat(1 << 16) + "\n";
    assert_eq!(
        endless("\n", &"1".repeat(1 << 16), LINE_BYTES),
        "line 2, column 1: the line is over the limit of 16 MB"
    );
    assert!(endless("{\"a\":\n", &line, LINE_BYTES).contains("the JSON object is over the limit"));
    assert!(
        endless("<opensudoku>\n", &line, XML_BYTES).contains("the XML document is over the limit")
    );
}

#[test]
fn a_link_cannot_inflate_without_end() {
    let huge = vec![b' '; UNPACKED_BYTES + 1];
    let lz = lz_str::compress_to_base64(vec![32u16; UNPACKED_BYTES + 1]);
    for link in [penpa_link(&huge), coach_state(&huge), format!("https://f-puzzles.com/?load={lz}")]
    {
        assert!(link.len() < 20_000);
        assert_refused(link, "unpacked data is over the limit of 4 MB");
    }
}

#[test]
fn nesting_is_bounded() {
    let deep = format!("{{\"a\":{}", "[".repeat(NESTING));
    assert_eq!(refusal(&deep).cause, Cause::TooDeep);
    assert_eq!(refusal(coach_state(deep.as_bytes())).cause, Cause::TooDeep);
    assert_eq!(refusal(format!("<opensudoku>{}", "<a>".repeat(NESTING))).cause, Cause::TooDeep);
}

#[test]
fn grids_are_handed_on_before_the_input_ends() {
    for between in ["", "\n"] {
        let grids = (nine_lines(SALT) + between).repeat(HELD_ROWS / 9 + 1);
        let reading = Import::new(None, &Options::default()).feed(grids.as_bytes());
        assert_eq!(reading.records.len(), HELD_ROWS / 9);
        assert!(reading.records.iter().all(|puzzle| puzzle.warnings().is_empty()));
    }
}

#[test]
fn grids_that_could_not_be_held_back_warn_if_they_seem_out_of_step() {
    let mirrored = rows(SALT, |row| row.chars().rev().collect());
    let grids = (nine_lines(SALT) + &mirrored).repeat(HELD_ROWS / 18 + 1);
    let reading = read(&grids.as_bytes()[10..]);
    assert!(reading.records.iter().all(|puzzle| puzzle.warnings().len() == 1));
    assert_eq!(reading.skipped.len(), 1);
}

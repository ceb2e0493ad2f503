//! Mending a paste: what stays in its box, and what the next try must not add again.

use samedoku_formats::import::{self, Batch, Options, Place, is_table_header};
use samedoku_puzzle::{Puzzle, Record};
use serde::{Deserialize, Serialize};

/// More than any format takes for one puzzle in a list.
const MOST_LINES_OF_A_PUZZLE: usize = 40;

/// What is still to mend of a paste, once its puzzles have been added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Leftover {
    /// The lines round each skipped place, under the header of their table.
    pub text: String,
    /// The sound puzzles that share those lines.
    pub added: Vec<Puzzle>,
}

/// Reads a paste, but for the puzzles that an earlier try has `added`.
pub fn read_paste(text: &str, mut added: Vec<Puzzle>) -> (Batch, Leftover) {
    let mut batch = import::read(None, text.as_bytes(), &Options::default());
    let leftover = leftover(text, &batch);
    batch.records.retain(|record| {
        let known = added.iter().position(|puzzle| puzzle == record.puzzle());
        known.map(|place| added.swap_remove(place)).is_none()
    });
    (batch, leftover)
}

fn leftover(text: &str, batch: &Batch) -> Leftover {
    if batch.records.is_empty() {
        return Leftover { text: text.into(), added: Vec::new() };
    }
    let lines: Vec<&str> = text.lines().collect();
    let start = |record: &Record| record.origin().line().saturating_sub(1);
    let mut is_left = vec![false; lines.len()];
    for skip in &batch.skipped {
        let Place::Text { line, .. } = skip.place else { continue };
        let fault = line.saturating_sub(1);
        if is_left.get(fault) != Some(&false) {
            continue;
        }
        let (before, after) =
            batch.records.split_at(batch.records.partition_point(|record| start(record) <= fault));
        let from = before.last().map_or(0, |last| {
            extent(last, &lines[start(last)..fault]).map_or(fault, |lines| start(last) + lines)
        });
        is_left[from..after.first().map_or(lines.len(), start).min(lines.len())].fill(true);
    }
    let is_added = |record: &&Record| is_left.get(start(record)) == Some(&true);
    let added = batch.records.iter().filter(is_added).map(|it| it.puzzle().clone()).collect();
    let (mut left, mut header) = (Vec::new(), None);
    for (&line, is_left) in lines.iter().zip(is_left).take_while(|_| !batch.skipped.is_empty()) {
        if is_table_header(line) {
            header = Some(line);
        } else if is_left {
            left.extend(header.take().into_iter().chain([line]));
        }
    }
    Leftover { text: left.join("\n").trim_matches('\n').into(), added }
}

/// The fewest of `lines` that give the record's puzzle.
fn extent(record: &Record, lines: &[&str]) -> Option<usize> {
    (1..=lines.len().min(MOST_LINES_OF_A_PUZZLE)).find(|&count| {
        let read = import::read(None, lines[..count].join("\n").as_bytes(), &Options::default());
        read.records.iter().any(|other| other.puzzle() == record.puzzle())
    })
}

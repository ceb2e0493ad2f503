use samedoku_formats::import::{self, Batch, Options, Place};
use samedoku_puzzle::Record;

/// More than any format takes for one puzzle in a list.
const MOST_LINES_OF_A_PUZZLE: usize = 40;

/// The lines of a paste that are still to mend once its puzzles have been added: those round each
/// skipped place, as far as the puzzles before and after it. `batch` is all that the paste gave.
pub fn leftover(text: &str, batch: &Batch) -> String {
    if batch.records.is_empty() {
        return text.into();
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
    let left = lines.iter().zip(is_left).filter(|&(_, is_left)| is_left).map(|(line, _)| *line);
    left.collect::<Vec<_>>().join("\n").trim_matches('\n').into()
}

/// The fewest of `lines` that give the record's puzzle.
fn extent(record: &Record, lines: &[&str]) -> Option<usize> {
    (1..=lines.len().min(MOST_LINES_OF_A_PUZZLE)).find(|&count| {
        let read = import::read(None, lines[..count].join("\n").as_bytes(), &Options::default());
        read.records.iter().any(|other| other.puzzle() == record.puzzle())
    })
}

//! Whether a Penpa+ link is similar to the same puzzle in another format.

use samedoku_compare::{Mode, Verdict};
use samedoku_puzzle::{Both, Known, Puzzle};

use super::variant_links::{read, share};
use crate::bench::{Bench, head};

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let text = bench.text("../variants/penpa-pairs.tsv")?;
    let (mut variants, mut classics, mut misses) = (Vec::new(), Vec::new(), Vec::new());
    for (line, row) in (1..).zip(text.lines()).skip(1) {
        let mut puzzles =
            row.split('\t').take(2).map(|link| read(link).map(|it| it.puzzle().clone()));
        let (Some(penpa), Some(other)) = (puzzles.next(), puzzles.next()) else { continue };
        let is_variant =
            [&penpa, &other].iter().any(|it| it.as_ref().is_ok_and(Puzzle::is_variant));
        let outcome = penpa.and_then(|penpa| compare(&Both::new(penpa, other?)));
        if is_variant { &mut variants } else { &mut classics }.push(outcome.is_ok());
        misses.extend(outcome.err().map(|reason| (line, reason)));
    }
    head(&["Pairs", "Count", "Similar, with all of both read"]);
    for (name, pairs) in [("Variants", variants), ("Classics", classics)] {
        let similar = pairs.iter().filter(|&&is_similar| is_similar).count();
        println!("| {name} | {} | {} |", pairs.len(), share(similar, pairs.len()));
    }
    println!();
    head(&["Line", "Why not"]);
    misses.iter().for_each(|(line, reason)| println!("| {line} | {reason} |"));
    Ok(())
}

/// Why they are not similar, if they are not.
fn compare(puzzles: &Both<Puzzle>) -> Result<(), String> {
    if let Some(partial) = puzzles.iter().find(|puzzle| puzzle.known() != Known::All) {
        return Err(format!("not understood: {}", partial.not_understood().join(", ")));
    }
    Verdict::of(puzzles, Mode::Whole).proof.map(drop).map_err(|obstacle| obstacle.to_string())
}

//! Matches as lines of text or JSON, and the closing summary.

use std::io::{self, BufWriter, Write};

use samedoku_puzzle::{Both, Disguise, Puzzle};
use samedoku_search::{Basis, Criteria, Match};
use samedoku_solver::collection::shared_solutions_by_chance;
use samedoku_solver::wording::{cells, counted, roughly};
use serde::Serialize;

use super::loaded::Loaded;
use super::place::InputPlace;

#[derive(Serialize)]
struct MatchJson<'a> {
    a: InputPlace<'a>,
    b: InputPlace<'a>,
    distance: usize,
    transform: &'a Disguise,
    same_solution: Option<bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant: bool,
    /// Where a classic was matched with the givens of a variant, how far apart the givens are.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens_distance: Option<usize>,
}

pub struct Listing<'a> {
    queries: &'a Loaded,
    collection: &'a Loaded,
    givens_only: bool,
    json: bool,
    matches: usize,
    same_solutions: usize,
    /// The matches with a variant whose clues were not compared.
    variants: usize,
}

impl<'a> Listing<'a> {
    pub fn new(queries: &'a Loaded, collection: &'a Loaded, givens_only: bool, json: bool) -> Self {
        Self { queries, collection, givens_only, json, matches: 0, same_solutions: 0, variants: 0 }
    }

    pub fn print(&mut self, matches: &[Match]) -> anyhow::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for found in matches {
            let puzzles = Both::new(
                self.queries.corpus.puzzle(found.a),
                self.collection.corpus.puzzle(found.b),
            );
            let basis =
                if self.givens_only { Basis::GivensAlone } else { Basis::of(puzzles.as_ref()) };
            let line = MatchJson {
                a: self.queries.place(found.a),
                b: self.collection.place(found.b),
                distance: basis.whole_distance(found.distance),
                transform: &found.transform,
                same_solution: found.same_solution,
                variant: puzzles.iter().any(Puzzle::is_variant),
                givens_distance: matches!(basis, Basis::GivensOfVariant(_))
                    .then_some(found.distance),
            };
            self.variants += usize::from(line.variant && basis != Basis::Clues);
            self.write(&line, &mut out)?;
        }
        Ok(out.flush()?)
    }

    fn write(&mut self, line: &MatchJson, out: &mut impl Write) -> anyhow::Result<()> {
        let is_shared = line.same_solution == Some(true);
        if self.json {
            serde_json::to_writer(&mut *out, line)?;
            writeln!(out)?;
        } else {
            let solution = if is_shared { "\tsame solution" } else { "" };
            let givens = if line.givens_distance.is_some() { "\tby givens" } else { "" };
            writeln!(out, "{}\t{}\t{}{solution}{givens}", line.a, line.b, line.distance)?;
        }
        self.matches += 1;
        self.same_solutions += usize::from(is_shared);
        Ok(())
    }

    /// What was found among so many `pairs`, which `scope` describes.
    pub fn summary(&self, criteria: Criteria, scope: &str, pairs: u64) -> Vec<String> {
        let matches = counted(self.matches, "match", "matches");
        let within = cells(criteria.within);
        let or_solution = if criteria.solutions { " or by solution" } else { "" };
        let mut sentences = vec![format!("{matches} within {within}{or_solution}, {scope}")];
        if criteria.solutions {
            let expected = roughly(shared_solutions_by_chance(pairs));
            let found = counted(self.same_solutions, "pair has", "pairs have");
            sentences
                .push(format!("{found} the same solution; chance alone would give {expected}"));
        }
        if self.variants > 0 {
            let involve = counted(self.variants, "match involves", "matches involve");
            sentences.push(format!("{involve} a variant, of which only the givens were compared"));
        }
        sentences
    }
}

//! Matches as lines of text or JSON, and the closing summary.

use std::io::{self, BufWriter, Write};

use samedoku_classic::Transform;
use samedoku_classic::collection::{Criteria, Match, shared_solutions_by_chance};
use samedoku_classic::wording::{cells, counted, roughly};
use serde::Serialize;

use super::loaded::Loaded;
use super::place::Place;

#[derive(Serialize)]
struct Line<'a> {
    a: Place<'a>,
    b: Place<'a>,
    distance: usize,
    transform: Transform,
    same_solution: Option<bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant: bool,
}

pub struct Listing<'a> {
    queries: &'a Loaded,
    collection: &'a Loaded,
    json: bool,
    matches: usize,
    same_solutions: usize,
    variants: usize,
}

impl<'a> Listing<'a> {
    pub fn new(queries: &'a Loaded, collection: &'a Loaded, json: bool) -> Self {
        Self { queries, collection, json, matches: 0, same_solutions: 0, variants: 0 }
    }

    pub fn print(&mut self, matches: &[Match]) -> anyhow::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for &Match { a, b, distance, transform, same_solution } in matches {
            let variant = self.queries.corpus.puzzle(a).is_variant()
                || self.collection.corpus.puzzle(b).is_variant();
            let (a, b) = (self.queries.place(a), self.collection.place(b));
            let is_shared = same_solution == Some(true);
            if self.json {
                let line = Line { a, b, distance, transform, same_solution, variant };
                serde_json::to_writer(&mut out, &line)?;
                writeln!(out)?;
            } else {
                let remark = if is_shared { "\tsame solution" } else { "" };
                writeln!(out, "{a}\t{b}\t{distance}{remark}")?;
            }
            self.matches += 1;
            self.same_solutions += usize::from(is_shared);
            self.variants += usize::from(variant);
        }
        Ok(out.flush()?)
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

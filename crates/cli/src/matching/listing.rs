//! Matches as lines of text or JSON, and the closing summary.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

use samedoku_library::variants::{Basis, Resemblance, meet_by_givens};
use samedoku_puzzle::{Both, Disguise, Puzzle};
use samedoku_solver::collection::{Criteria, Match, shared_solutions_by_chance};
use samedoku_solver::sudoku::Transform;
use samedoku_solver::wording::{cells, counted, roughly};
use serde::Serialize;

use super::loaded::Loaded;
use super::place::InputPlace;
use super::variants::ClueMatch;

#[derive(Serialize)]
struct MatchJson<'a> {
    a: InputPlace<'a>,
    b: InputPlace<'a>,
    distance: usize,
    transform: Proof,
    same_solution: Option<bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    variant: bool,
    /// Where a classic was matched with the givens of a variant, how far apart the givens are.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens_distance: Option<usize>,
}

/// Both are written alike. A flood of classic matches should allocate nothing.
#[derive(Serialize)]
#[serde(untagged)]
enum Proof {
    Classic(Transform),
    AnySize(Disguise),
}

pub struct Listing<'a> {
    queries: &'a Loaded,
    collection: &'a Loaded,
    /// The matches by clues that wait for their turn; `None` where only givens are compared.
    by_clues: Option<VecDeque<ClueMatch>>,
    json: bool,
    matches: usize,
    same_solutions: usize,
    /// The matches with a variant whose clues were not compared.
    variants: usize,
}

impl<'a> Listing<'a> {
    pub fn new(
        queries: &'a Loaded,
        collection: &'a Loaded,
        by_clues: Option<Vec<ClueMatch>>,
        json: bool,
    ) -> Self {
        let by_clues = by_clues.map(VecDeque::from);
        Self { queries, collection, by_clues, json, matches: 0, same_solutions: 0, variants: 0 }
    }

    /// Prints the next matches of givens, and the matches by clues that come before them.
    pub fn print(&mut self, matches: &[Match]) -> anyhow::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for found in matches {
            self.write_by_clues((found.a, found.b), &mut out)?;
            if let Some(line) = self.line(found) {
                self.variants += usize::from(line.variant);
                self.write(&line, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }

    /// Prints the matches by clues that are left.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        self.write_by_clues((usize::MAX, 0), &mut out)?;
        Ok(out.flush()?)
    }

    fn puzzles(&self, a: usize, b: usize) -> Both<Puzzle> {
        Both::new(self.queries.corpus.puzzle(a), self.collection.corpus.puzzle(b))
    }

    /// A match of givens, unless the clues of its puzzles decide.
    fn line(&self, found: &Match) -> Option<MatchJson<'a>> {
        let puzzles = self.puzzles(found.a, found.b);
        let (mut distance, mut givens_distance) = (found.distance, None);
        if self.by_clues.is_some() && puzzles.iter().any(|it| it.as_classic().is_none()) {
            let listed = meet_by_givens(puzzles.as_ref())
                .then(|| Resemblance::of(puzzles.as_ref(), found))?;
            if let Basis::GivensOfVariant(apart) = listed.basis {
                (distance, givens_distance) = (listed.distance, Some(apart));
            }
        }
        Some(MatchJson {
            a: self.queries.place(found.a),
            b: self.collection.place(found.b),
            distance,
            transform: Proof::Classic(found.transform),
            same_solution: found.same_solution,
            variant: puzzles.iter().any(Puzzle::is_variant),
            givens_distance,
        })
    }

    fn write_by_clues(
        &mut self,
        before: (usize, usize),
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let is_due = |found: &mut ClueMatch| (found.a, found.b) < before;
        while let Some(found) = self.by_clues.as_mut().and_then(|it| it.pop_front_if(is_due)) {
            let line = MatchJson {
                a: self.queries.place(found.a),
                b: self.collection.place(found.b),
                distance: found.closest.distance,
                transform: Proof::AnySize(found.closest.disguise),
                same_solution: None,
                variant: self.puzzles(found.a, found.b).iter().any(Puzzle::is_variant),
                givens_distance: None,
            };
            self.write(&line, out)?;
        }
        Ok(())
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

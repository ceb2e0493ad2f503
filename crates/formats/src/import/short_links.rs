//! Short links, which hold only a key. They are listed together, for a person to get their puzzles.

use samedoku_solver::sudoku::CELLS;
use serde::{Deserialize, Serialize};

use crate::batch::Skip;
use crate::link;

/// The addresses at which the puzzles of some short links can be got, each once and in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortLinks(Vec<String>);

impl ShortLinks {
    /// More are not listed.
    pub const MOST: usize = 2000;

    /// Adds those that are among some skips.
    pub fn note(&mut self, skips: &[Skip]) {
        skips.iter().filter_map(Skip::short_address).for_each(|address| self.add(address));
    }

    /// Adds those of later input.
    pub fn append(&mut self, later: &Self) {
        later.0.iter().for_each(|address| self.add(address));
    }

    fn add(&mut self, address: &str) {
        if self.0.len() < Self::MOST && self.0.iter().all(|known| known != address) {
            self.0.push(address.into());
        }
    }

    /// The addresses.
    pub fn addresses(&self) -> &[String] {
        &self.0
    }

    /// About how many puzzles were brought back, for a page that has no reader. An answer is a line
    /// that is long enough for one, and packed ones that run together each start alike.
    pub fn count_answers(answers: &str) -> usize {
        let packed = |line: &str| line.matches("sclN4").chain(line.matches("fpuzzlesN4")).count();
        answers
            .lines()
            .filter(|line| line.trim().len() >= CELLS)
            .map(|line| packed(line).max(1))
            .sum()
    }

    /// Some text without the lines that have these links, for `answers` to take their place. Where
    /// those are too few, the last links stay, and so still count as not checked.
    pub fn left_out_of(&self, text: &str, answers: &str) -> String {
        let keys: Vec<&str> =
            self.0.iter().filter_map(|it| Some(&it[it.rfind(['/', '='])?..])).collect();
        let has_link = |line: &str| {
            keys.iter().any(|key| {
                line.match_indices(key).any(|(at, _)| link::key(&line[at + 1..]) == &key[1..])
            })
        };
        let mut lines: Vec<&str> = text.lines().collect();
        lines
            .extract_if(.., |line| has_link(line))
            .take(Self::count_answers(answers))
            .for_each(drop);
        lines.join("\n")
    }

    /// Whether they are worth a list. The message about a single one says all there is to say.
    pub fn are_several(&self) -> bool {
        self.0.len() > 1
    }
}

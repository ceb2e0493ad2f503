use samedoku_classic::wording::{counted, grouped};
use samedoku_compare::{Scope, Strength};
use serde::{Deserialize, Serialize};

use super::depth::Depth;

/// What a check looked at, and how far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// The puzzles in question.
    pub suspects: usize,
    /// The originals that they were held against.
    pub originals: usize,
    /// The originals that each rarity allows for: more, where a collection is checked in parts.
    pub whole: usize,
    /// How far the dearer tests reached.
    pub depth: Depth,
    /// The solutions that counted for nothing, because many unrelated puzzles here share each.
    pub stock_solutions: usize,
}

impl Coverage {
    /// The most unrelated suspects that chance is expected to have called copies, were all of them
    /// unrelated.
    pub fn copies_by_chance(&self) -> f64 {
        let share = Scope::Search { originals: self.whole }.greatest_share(Strength::Copy);
        share * self.whole as f64 * self.suspects as f64
    }

    /// Who was held against whom, in a sentence or two.
    pub fn extent(&self) -> String {
        let mut text = format!(
            "{} held against {}.",
            counted(self.suspects, "suspect was", "suspects were each"),
            counted(self.originals, "original", "originals"),
        );
        if self.whole > self.originals {
            text += &format!(
                " Those are a part of {}, and each rarity allows for the whole.",
                grouped(self.whole)
            );
        }
        text
    }

    /// What would be missed, or was not counted.
    pub fn missed(&self) -> Vec<String> {
        let stock = (self.stock_solutions > 0).then(|| {
            format!(
                "{} shared by several unrelated puzzles here, as a generator’s seeds are. Sharing \
                 such a solution was not counted.",
                counted(self.stock_solutions, "solution is", "solutions are each"),
            )
        });
        self.depth.missed().into_iter().chain(stock).collect()
    }
}

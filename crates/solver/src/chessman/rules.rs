//! The three rules, and moves as data.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A way to move. In JSON it is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Rule {
    /// `*???.` ↔ `.???*`: 4 cells left or right, over anything.
    Slide = 1,
    /// `*.*.` → `.*.*`: 3 cells right; the two cells jumped over change state.
    Flip = 2,
    /// `**.` → `..*`: 2 cells right; the chessman jumped over is removed.
    Capture = 3,
}

impl Rule {
    /// How many cells the chessman travels.
    pub fn span(self) -> usize {
        5 - self as usize
    }

    /// The cells that the rule changes and, of those, the ones that must hold a chessman, as bits
    /// counted from the leftmost cell. A slide is shown going right.
    pub(super) fn pattern(self) -> (u128, u128) {
        match self {
            Self::Slide => (0b10001, 0b00001),
            Self::Flip => (0b1111, 0b0101),
            Self::Capture => (0b111, 0b011),
        }
    }
}

impl From<Rule> for u8 {
    fn from(rule: Rule) -> Self {
        rule as Self
    }
}

impl TryFrom<u8> for Rule {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::Slide),
            2 => Ok(Self::Flip),
            3 => Ok(Self::Capture),
            _ => Err("the rules are 1, 2 and 3"),
        }
    }
}

/// One chessman's jump. Cells count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The rule that allows it.
    pub rule: Rule,
    /// The cell that the chessman leaves.
    pub from: usize,
    /// The cell that it lands on.
    pub to: usize,
}

impl Move {
    /// The move to the right by `rule`.
    pub(super) fn rightwards(rule: Rule, from: usize) -> Self {
        Self { rule, from, to: from + rule.span() }
    }

    /// The cell of the chessman that rule 3 removes.
    pub fn captured(self) -> Option<usize> {
        (self.rule == Rule::Capture).then(|| self.from + 1)
    }

    /// Under rule 2 the chessman jumped over steps back: its cells before and after.
    pub fn flipped(self) -> Option<(usize, usize)> {
        (self.rule == Rule::Flip).then(|| (self.from + 2, self.from + 1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Rule {}: {} → {}", self.rule as u8, self.from, self.to)?;
        if let Some(cell) = self.captured() {
            write!(f, ", capturing {cell}")?;
        }
        if let Some((emptied, filled)) = self.flipped() {
            write!(f, ", flipping {filled} and {emptied}")?;
        }
        Ok(())
    }
}

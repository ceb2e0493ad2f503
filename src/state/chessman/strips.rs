//! The two strips, and the ways to edit them.

use samedoku_solver::chessman::{Case, Strip};
use serde::{Deserialize, Serialize};

use super::keys::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Start,
    Target,
}

/// One cell of one strip, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StripCell {
    pub side: Side,
    pub number: usize,
}

/// A tap or a drag. It gives every cell that it covers the opposite of what its first cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub first: StripCell,
    pub last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Fills or empties the cell, and moves on.
    Type {
        chessman: bool,
    },
    Backspace,
    Delete,
    Toggle,
    Along(Motion),
    Across(Side),
}

/// The cell that the next key acts on. Typing runs on from the start into the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// Among the cells of both strips, from 0. Past the last, once that one has been typed.
    place: usize,
    /// Where the user put it. Backspace takes back what was typed since, and goes no further.
    start: usize,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Start, Self::Target];

    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Target => "Target",
        }
    }

    pub fn of(self, case: Case) -> Strip {
        match self {
            Self::Start => case.start,
            Self::Target => case.target,
        }
    }

    pub fn replaced(self, case: Case, strip: Strip) -> Case {
        match self {
            Self::Start => Case { start: strip, ..case },
            Self::Target => Case { target: strip, ..case },
        }
    }
}

impl StripCell {
    /// The id of its element.
    pub fn id(self) -> String {
        format!("{}-{}", self.side.name(), self.number)
    }

    fn set(self, case: Case, chessman: bool) -> Case {
        self.side.replaced(case, self.side.of(case).with(self.number, chessman))
    }
}

impl Stroke {
    pub fn on(cell: StripCell) -> Self {
        Self { first: cell, last: cell.number }
    }

    pub fn drawn_on(self, case: Case) -> Case {
        let StripCell { side, number: first } = self.first;
        let chessman = !side.of(case).has(first);
        let covered = first.min(self.last)..=first.max(self.last);
        covered.fold(case, |case, number| StripCell { side, number }.set(case, chessman))
    }
}

impl Key {
    /// The key that a keyboard event names, if strips have a use for it.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(chessman) = name.parse().ok().and_then(Strip::cell_from) {
            return Some(Self::Type { chessman });
        }
        Some(match name {
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            " " => Self::Toggle,
            "ArrowUp" => Self::Across(Side::Start),
            "ArrowDown" => Self::Across(Side::Target),
            _ => Self::Along(Motion::named(name)?),
        })
    }
}

impl Cursor {
    const LAST: usize = 2 * Strip::CELLS - 1;

    pub fn at(cell: StripCell) -> Self {
        let place = cell.side as usize * Strip::CELLS + cell.number - 1;
        Self { place, start: place }
    }

    pub fn cell(self) -> StripCell {
        let place = self.place.min(Self::LAST);
        StripCell { side: Side::ALL[place / Strip::CELLS], number: place % Strip::CELLS + 1 }
    }

    /// Moves as `key` says, and gives the case as the key leaves it.
    pub fn press(&mut self, key: Key, case: Case) -> Case {
        match key {
            Key::Type { chessman } => {
                let typed = self.cell().set(case, chessman);
                self.place = self.place.min(Self::LAST) + 1;
                typed
            }
            Key::Backspace => {
                self.place = self.place.saturating_sub(1).max(self.start);
                self.cell().set(case, false)
            }
            Key::Delete => self.cell().set(case, false),
            Key::Toggle => Stroke::on(self.cell()).drawn_on(case),
            Key::Along(motion) => {
                let number = motion.lead(self.cell().number, Strip::CELLS);
                *self = Self::at(StripCell { number, ..self.cell() });
                case
            }
            Key::Across(side) => {
                *self = Self::at(StripCell { side, ..self.cell() });
                case
            }
        }
    }
}

//! The first 30 cells of the board, as a question gives them.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Counts, LANES, lane_of};

/// 30 cells, each empty or holding a chessman. As text, `*` is a chessman and `.` is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Strip(u32);

impl Strip {
    /// The number of cells.
    pub const CELLS: usize = 30;

    /// The most chessmen that each lane of a strip can hold.
    const ROOM: [u8; LANES] = [8, 8, 7, 7];

    /// What a character says about a cell: a chessman, empty, or nothing.
    pub fn cell_from(character: char) -> Option<bool> {
        match character {
            '*' => Some(true),
            '.' | '0' => Some(false),
            _ => None,
        }
    }

    /// Whether a chessman stands on `cell`, counted from 1.
    pub fn has(self, cell: usize) -> bool {
        (1..=Self::CELLS).contains(&cell) && self.0 >> (cell - 1) & 1 == 1
    }

    /// This strip with `cell` filled or emptied. A cell off the strip changes nothing.
    #[must_use]
    pub fn with(self, cell: usize, chessman: bool) -> Self {
        let changes = (1..=Self::CELLS).contains(&cell) && self.has(cell) != chessman;
        if changes { Self(self.0 ^ 1 << (cell - 1)) } else { self }
    }

    /// The chessmen in each lane.
    pub fn counts(self) -> Counts {
        Counts::of_bits(self.0.into())
    }

    /// The cells in which two strips differ.
    pub fn differences(self, other: Self) -> Vec<usize> {
        (1..=Self::CELLS).filter(|&cell| self.has(cell) != other.has(cell)).collect()
    }

    /// Whether some strip has these counts. On the way, a lane may hold more than a strip can.
    pub fn can_hold(counts: Counts) -> bool {
        counts.0.iter().zip(Self::ROOM).all(|(&count, room)| count <= room)
    }

    /// The strip with `counts` that differs from this one in the fewest cells. Where there is a
    /// choice, it comes to agree with `guide`.
    pub fn recounted(self, counts: Counts, guide: Self) -> Option<Self> {
        let mut strip = self;
        for only_guided in [true, false] {
            for cell in 1..=Self::CELLS {
                let lane = lane_of(cell);
                let (held, wanted) = (strip.counts().0[lane], counts.0[lane]);
                if held != wanted && (!only_guided || guide.has(cell) == (held < wanted)) {
                    strip = strip.with(cell, held < wanted);
                }
            }
        }
        (strip.counts() == counts).then_some(strip)
    }
}

/// Bit 0 is cell 1. The two highest bits are ignored.
impl From<u32> for Strip {
    fn from(bits: u32) -> Self {
        Self(bits & ((1 << Self::CELLS) - 1))
    }
}

impl From<Strip> for u32 {
    fn from(strip: Strip) -> Self {
        strip.0
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (1..=Self::CELLS).try_for_each(|cell| f.write_char(if self.has(cell) { '*' } else { '.' }))
    }
}

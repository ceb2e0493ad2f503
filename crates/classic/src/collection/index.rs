//! Finding the few grids worth a look among many, by their keys.
//!
//! Grids within K cells of one another agree entirely in at least 9 − K boxes. So each grid gets
//! a key for every way to leave K boxes out, and near grids share at least one key.

use super::arrangements::BOXES;
use super::partial_keys::partial_keys;
use super::{Block, KeyKind};

/// Which keys a grid is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filing {
    /// Its one look-up key.
    Whole(KeyKind),
    /// A key for each way to leave out this many boxes, at least one.
    Leaving(usize),
}

impl Filing {
    pub fn keys_per_grid(self) -> usize {
        match self {
            Self::Whole(_) => 1,
            Self::Leaving(out) => (0..out).fold(1, |ways, n| ways * (BOXES - n) / (n + 1)),
        }
    }

    fn keys(self, block: &Block, index: usize, keys: &mut Vec<u64>) {
        keys.clear();
        match self {
            Self::Whole(kind) => {
                keys.extend(Some(block.key(kind, index)).filter(|&key| key != KeyKind::NONE));
            }
            Self::Leaving(out) => {
                partial_keys(&block.grid(index), &block.signatures()[index], out, keys)
            }
        }
    }
}

const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    /// The half of the key that does not choose the chain.
    check: u32,
    next: u32,
}

/// A hash table from keys to the grids of a block. Each chain runs in the order of the grids.
pub struct Index {
    pub filing: Filing,
    heads: Vec<u32>,
    /// [`Filing::keys_per_grid`] places for each grid.
    entries: Vec<Entry>,
}

impl Index {
    pub fn new(block: &Block, filing: Filing) -> Self {
        let each = filing.keys_per_grid();
        let entries = vec![Entry { check: 0, next: END }; block.len() * each];
        let mut index =
            Self { filing, heads: vec![END; entries.len().next_power_of_two()], entries };
        let mut keys = Vec::new();
        for grid in (0..block.len()).rev() {
            filing.keys(block, grid, &mut keys);
            let own = grid * each..(grid + 1) * each;
            for (place, &key) in own.clone().zip(&keys) {
                let (chain, check) = index.split(key);
                let next = index.heads[chain];
                // A grid with many like boxes has the same key many times.
                if !own.contains(&(next as usize)) || index.entries[next as usize].check != check {
                    index.entries[place] = Entry { check, next };
                    index.heads[chain] = place as u32;
                }
            }
        }
        index
    }

    fn split(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.heads.len() - 1), (key >> 32) as u32)
    }

    /// The filed grids before `end` that share a key with one grid of `block`, each once.
    pub fn look_up(&self, block: &Block, grid: usize, end: usize) -> Vec<usize> {
        let each = self.filing.keys_per_grid();
        let end = (end * each) as u32;
        let mut keys = Vec::with_capacity(each);
        self.filing.keys(block, grid, &mut keys);

        // Fetching all heads before following any lets their cache misses overlap.
        let start = |&key: &u64| {
            let (chain, check) = self.split(key);
            (self.heads[chain], check)
        };
        let mut starts: Vec<(u32, u32)> = keys.iter().map(start).collect();
        starts.retain_mut(|(place, check)| {
            while *place < end && self.entries[*place as usize].check != *check {
                *place = self.entries[*place as usize].next;
            }
            *place < end
        });
        starts.sort_unstable();
        starts.dedup();

        let mut grids = Vec::new();
        for (mut place, check) in starts {
            while place < end {
                let entry = self.entries[place as usize];
                if entry.check == check {
                    grids.push(place as usize / each);
                }
                place = entry.next;
            }
        }
        grids.sort_unstable();
        grids.dedup();
        grids
    }
}

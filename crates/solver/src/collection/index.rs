//! Finding the few grids worth a look among many, by their keys.
//!
//! Grids within K cells of one another agree entirely in at least 9 − K boxes. So each grid gets
//! a key for every way to leave K boxes out, and near grids share at least one key.

use super::arrangements::BOXES;
use super::partial_keys::partial_keys;
use super::solution_keys::solution_keys;
use super::{Block, KeyKind};

/// Which keys a grid is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filing {
    /// Its one look-up key.
    Whole(KeyKind),
    /// A key for each way to leave out this many boxes, at least one.
    Leaving(usize),
    /// The same for solved grids.
    SolvedLeaving(usize),
}

impl Filing {
    pub fn keys_per_grid(self) -> usize {
        match self {
            Self::Whole(_) => 1,
            Self::Leaving(out) | Self::SolvedLeaving(out) => {
                (0..out).fold(1, |ways, n| ways * (BOXES - n) / (n + 1))
            }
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
            Self::SolvedLeaving(out) => solution_keys(&block.grid(index), out, keys),
        }
    }
}

const END: u32 = u32::MAX;

/// Most chains end within so many entries. The others may be one long chain many times over.
const SHORT_WALK: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

        let start = |&key: &u64| {
            let (chain, check) = self.split(key);
            Entry { check, next: self.heads[chain] }
        };
        let (mut walks, mut grids): (Vec<Entry>, _) =
            (keys.iter().map(start).collect(), Vec::new());
        let mut reached: Vec<Entry> = Vec::with_capacity(each);
        // All chains are walked in step, so that their cache misses overlap.
        for step in 0.. {
            walks.retain(|walk| walk.next < end);
            if walks.is_empty() {
                break;
            }
            if step == SHORT_WALK {
                walks.sort_unstable();
                walks.dedup();
            }
            reached.clear();
            reached.extend(walks.iter().map(|walk| self.entries[walk.next as usize]));
            for (walk, entry) in walks.iter_mut().zip(&reached) {
                if entry.check == walk.check {
                    grids.push(walk.next as usize / each);
                }
                walk.next = entry.next;
            }
        }
        grids.sort_unstable();
        grids.dedup();
        grids
    }
}

//! Joining the grids that have one form, or one solution.

use samedoku_solver::collection::{Block, KeyKind};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::solve;

/// The grids that one step deals with.
const STEP: usize = 1024;

/// Sorts the grids by their keys, and then checks equal keys against the grids themselves.
pub struct Equals {
    kind: KeyKind,
    /// The keys that several grids have, each with its grid's place. `None` until all are known.
    shared: Option<Vec<(u64, u32)>>,
    checked: usize,
    /// What the current key has stood for, with the first grid of each. Nearly always just one.
    meanings: Vec<(Grid, usize)>,
}

impl Equals {
    pub fn new(kind: KeyKind) -> Self {
        Self { kind, shared: None, checked: 0, meanings: Vec::new() }
    }

    /// Calls `join` with the places of some equal grids, and says whether that was all.
    pub fn step(&mut self, block: &mut Block, mut join: impl FnMut(usize, usize)) -> bool {
        let Some(shared) = &self.shared else {
            if block.fill_keys(self.kind, STEP) {
                self.shared = Some(shared_keys(block, self.kind));
            }
            return false;
        };
        let end = shared.len().min(self.checked + STEP);
        for at in self.checked..end {
            let (key, place) = (shared[at].0, shared[at].1 as usize);
            if at > 0 && shared[at - 1].0 != key {
                self.meanings.clear();
            }
            let subject = match self.kind {
                KeyKind::Form => Some(block.grid(place)),
                KeyKind::Solution => solve(&block.grid(place)).unique(),
            };
            let Some(form) = subject.as_ref().map(minlex) else { continue };
            match self.meanings.iter().find(|(meaning, _)| *meaning == form) {
                Some(&(_, first)) => join(first, place),
                None => self.meanings.push((form, place)),
            }
        }
        self.checked = end;
        end == shared.len()
    }

    pub fn progress(&self, block: &Block) -> f64 {
        let keyed = block.keys(self.kind).len() as f64 / block.len().max(1) as f64;
        let shared = self.shared.as_ref().map_or(0, Vec::len);
        (keyed + self.checked as f64 / shared.max(1) as f64) / 2.0
    }
}

fn shared_keys(block: &Block, kind: KeyKind) -> Vec<(u64, u32)> {
    let counts =
        |&(key, place): &(u64, u32)| key != KeyKind::NONE && !block.is_set_aside(place as usize);
    let mut keys: Vec<(u64, u32)> =
        block.keys(kind).iter().copied().zip(0..).filter(counts).collect();
    keys.sort_unstable();
    keys.chunk_by(|one, other| one.0 == other.0)
        .filter(|run| run.len() > 1)
        .flatten()
        .copied()
        .collect()
}

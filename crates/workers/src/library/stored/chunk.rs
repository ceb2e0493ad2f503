//! A collection's puzzles, in runs that are stored and loaded whole.

use samedoku_solver::collection::Block;
use samedoku_solver::formats::Details;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::FEWEST_GIVENS;
use serde::{Deserialize, Serialize};

use super::catalog::{Collection, CollectionId};
use crate::message;

/// Every chunk of a collection but the last holds this many puzzles.
pub const CHUNK_PUZZLES: usize = 4096;

/// A chunk as it is stored. A search needs only the grids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub grids: Vec<u8>,
    pub notes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Chunk {
    pub block: Block,
    notes: Notes,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Notes {
    /// The name of each run of puzzles from one file. A paste has an empty name.
    files: Vec<String>,
    puzzles: Vec<Note>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Note {
    /// A place in [`Notes::files`].
    file: usize,
    line: usize,
    variant: bool,
    details: Details,
}

/// A puzzle with the place that it came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub side: Side,
    pub file: String,
    pub line: usize,
}

/// Why a stored puzzle is never found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Variant,
    Sparse,
}

impl Aside {
    pub fn of(side: &Side) -> Option<Self> {
        let sparse = (side.givens.givens() < FEWEST_GIVENS).then_some(Self::Sparse);
        if side.variant { Some(Self::Variant) } else { sparse }
    }
}

impl Chunk {
    /// `None` if it is damaged.
    pub fn unpack(packed: &Packed) -> Option<Self> {
        let block = Block::from_bytes(&packed.grids).ok()?;
        let notes: Notes = message::decode(&packed.notes)?;
        let has_file = |note: &Note| note.file < notes.files.len();
        let is_whole = notes.puzzles.len() == block.len() && notes.puzzles.iter().all(has_file);
        is_whole.then_some(Self { block, notes })
    }

    pub fn pack(&self) -> Packed {
        let mut notes = message::encode(&self.notes);
        notes.shrink_to_fit();
        Packed { grids: self.block.as_bytes().into(), notes }
    }

    pub fn entry(&self, index: usize) -> Entry {
        let Note { file, line, variant, details } = self.notes.puzzles[index].clone();
        let side = Side { givens: self.block.grid(index), variant, details };
        Entry { side, file: self.notes.files[file].clone(), line }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.block.len()).map(|index| self.entry(index))
    }
}

/// A collection that is not in the library yet.
#[derive(Debug, Default)]
pub struct Draft {
    pub collection: Collection,
    /// The collection whose place it takes.
    pub continues: Option<CollectionId>,
    pub chunks: Vec<Packed>,
    pub(super) open: Chunk,
}

impl Draft {
    pub fn new(id: CollectionId, name: &str) -> Self {
        let collection = Collection { id, name: name.into(), ..Collection::default() };
        Self { collection, ..Self::default() }
    }

    pub fn push(&mut self, side: Side, file: &str, line: usize) {
        let Chunk { block, notes } = &mut self.open;
        block.push(&side.givens);
        if let Some(aside) = Aside::of(&side) {
            block.set_aside(block.len() - 1);
            match aside {
                Aside::Variant => self.collection.variants += 1,
                Aside::Sparse => self.collection.sparse += 1,
            }
        }
        if notes.files.last().is_none_or(|last| last != file) {
            notes.files.push(file.into());
        }
        let Side { variant, details, .. } = side;
        notes.puzzles.push(Note { file: notes.files.len() - 1, line, variant, details });
        self.collection.puzzles += 1;
        if block.len() == CHUNK_PUZZLES {
            self.close();
        }
    }

    pub fn push_all(&mut self, chunk: &Chunk) {
        chunk.entries().for_each(|entry| self.push(entry.side, &entry.file, entry.line));
    }

    /// Packs the last puzzles. No more may be pushed.
    pub fn close(&mut self) {
        if !self.open.block.is_empty() {
            let packed = std::mem::take(&mut self.open).pack();
            self.collection.bytes += packed.grids.len() + packed.notes.len();
            self.chunks.push(packed);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use samedoku_solver::sudoku::Grid;

    use super::*;

    /// Entry `n` has `n % 40` givens. Every hundredth is a titled variant.
    pub fn numbered_entry(n: usize) -> Entry {
        let givens = (0..n % 40).fold(Grid::EMPTY, |grid, cell| grid.with(cell, 1 + (n % 9) as u8));
        let variant = n.is_multiple_of(100);
        let details = Details { title: variant.then(|| format!("№ {n}")), ..Details::default() };
        let file = format!("{}.txt", n / 3000);
        Entry { side: Side { givens, variant, details }, file, line: n + 1 }
    }

    pub fn numbered_draft(id: CollectionId, puzzles: usize) -> Draft {
        let mut draft = Draft::new(id, "Numbered");
        for Entry { side, file, line } in (0..puzzles).map(numbered_entry) {
            draft.push(side, &file, line);
        }
        draft.close();
        draft
    }

    #[test]
    fn every_puzzle_comes_back_with_its_origin() {
        let draft = numbered_draft(1, 5000);
        let chunks: Vec<_> = draft.chunks.iter().flat_map(Chunk::unpack).collect();
        assert_eq!((chunks.len(), chunks[0].block.len()), (2, CHUNK_PUZZLES));
        assert!(chunks.iter().flat_map(Chunk::entries).eq((0..5000).map(numbered_entry)));
    }

    #[test]
    fn variants_and_grids_under_17_givens_are_set_aside() {
        let draft = numbered_draft(1, 101);
        let block = Chunk::unpack(&draft.chunks[0]).unwrap().block;
        assert_eq!([16, 17, 99, 100].map(|n| block.is_set_aside(n)), [true, false, false, true]);
        assert_eq!((draft.collection.variants, draft.collection.sparse), (2, 50));
    }

    #[test]
    fn notes_of_other_grids_are_damage() {
        let [few, more] = [3, 4].map(|puzzles| numbered_draft(1, puzzles).chunks.remove(0));
        assert!(Chunk::unpack(&Packed { grids: more.grids, notes: few.notes }).is_none());
    }
}

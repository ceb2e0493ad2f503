//! Any number of records in memory, for work that needs no storage.

use std::ops::Range;

use samedoku_puzzle::{Details, Origin, Puzzle, Record};
use samedoku_solver::collection::Block;

use crate::chunk::Chunk;
use crate::variants::has_searchable_givens;

/// Records numbered from 0, in chunks of [`Block::SIZE`]. Only puzzles of another size than 9×9
/// are set aside.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    chunks: Vec<Chunk>,
}

impl Corpus {
    /// Adds a record at the end.
    pub fn push(&mut self, record: &Record) {
        let (chunk, index) = split(self.len());
        self.chunks.resize_with(chunk + 1, Chunk::default);
        self.chunks[chunk].push(record, None);
        if record.puzzle().givens_grid().is_none() {
            self.chunks[chunk].block.set_aside(index);
        }
    }

    /// Sets aside the variants whose givens are too few to be searched by themselves.
    pub fn set_aside_sparse_variants(&mut self) {
        for chunk in &mut self.chunks {
            let sparse = chunk.variants().filter(|(_, puzzle)| !has_searchable_givens(puzzle));
            let places: Vec<usize> = sparse.map(|(place, _)| place).collect();
            places.into_iter().for_each(|place| chunk.block.set_aside(place));
        }
    }

    /// How many records it holds.
    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * Block::SIZE + last.len())
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// All but the last hold [`Block::SIZE`] records.
    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    /// The grids of each chunk.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = &Block> {
        self.chunks.iter().map(Chunk::block)
    }

    /// The grids of each chunk, to fill in their keys.
    pub fn blocks_mut(&mut self) -> impl ExactSizeIterator<Item = &mut Block> {
        self.chunks.iter_mut().map(|chunk| &mut chunk.block)
    }

    /// A copy of some grids as one block, with their keys.
    pub fn grids(&self, numbers: Range<usize>) -> Block {
        let mut copy = Block::default();
        for (first, block) in (0..).step_by(Block::SIZE).zip(self.blocks()) {
            let index = |number: usize| number.saturating_sub(first).min(block.len());
            copy.append(block, index(numbers.start)..index(numbers.end));
        }
        copy
    }

    /// One record.
    ///
    /// # Panics
    /// If there is no such record, as do the methods that give its parts.
    pub fn record(&self, number: usize) -> Record {
        let (chunk, index) = split(number);
        self.chunks[chunk].record(index)
    }

    /// The puzzle of one record.
    pub fn puzzle(&self, number: usize) -> Puzzle {
        let (chunk, index) = split(number);
        self.chunks[chunk].puzzle(index)
    }

    /// The details of one record.
    pub fn details(&self, number: usize) -> Option<&Details> {
        let (chunk, index) = split(number);
        Some(&self.chunks[chunk].extras(index)?.details)
    }

    /// The origin of one record.
    pub fn origin(&self, number: usize) -> Origin {
        let (chunk, index) = split(number);
        self.chunks[chunk].origin(index)
    }
}

impl FromIterator<Record> for Corpus {
    fn from_iter<Records: IntoIterator<Item = Record>>(records: Records) -> Self {
        let mut corpus = Self::default();
        records.into_iter().for_each(|record| corpus.push(&record));
        corpus
    }
}

fn split(number: usize) -> (usize, usize) {
    (number / Block::SIZE, number % Block::SIZE)
}

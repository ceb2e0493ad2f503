//! Any number of records in memory, for work that needs no storage.

use samedoku_puzzle::{Details, Origin, Puzzle, Record};
use samedoku_solver::collection::Block;

use crate::chunk::Chunk;

/// Records numbered from 0, in chunks of [`Block::SIZE`].
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    chunks: Vec<Chunk>,
}

impl Corpus {
    /// Adds a record at the end.
    pub fn push(&mut self, record: &Record) {
        let chunk = self.len() / Block::SIZE;
        self.chunks.resize_with(chunk + 1, Chunk::default);
        self.chunks[chunk].push(record, None);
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

    /// The grids of each chunk, to make ready for a search.
    pub fn blocks_mut(&mut self) -> impl ExactSizeIterator<Item = &mut Block> {
        self.chunks.iter_mut().map(|chunk| &mut chunk.block)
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

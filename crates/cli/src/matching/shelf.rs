//! Puzzles held in memory, each with the place that it came from.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::bail;
use rayon::prelude::*;
use samedoku_solver::collection::{Block, KeyKind};
use samedoku_solver::wording::grouped;
use serde::Serialize;

use super::progress::Progress;
use crate::input::{Batch, Input, shown, tell_warnings};
use crate::outcome::Outcome;

/// The puzzles of some files, numbered from 0 across all of them.
pub struct Shelf {
    /// All but the last hold [`Block::SIZE`] grids.
    pub blocks: Vec<Block>,
    pub outcome: Outcome,
    /// Each file's name, after the number of its first puzzle.
    files: Vec<(usize, Arc<str>)>,
    lines: Vec<usize>,
    /// The numbers of the variants, in rising order.
    variants: Vec<usize>,
}

#[derive(Serialize)]
pub struct Origin<'a> {
    pub file: &'a str,
    pub index: usize,
    pub line: usize,
    /// Whether another puzzle starts on the same line.
    #[serde(skip)]
    pub shares_line: bool,
}

impl Shelf {
    /// Reads all of `input`, unless it has more than `most` puzzles.
    pub fn load(input: Input, most: usize) -> anyhow::Result<Self> {
        let mut input = input.only_nine_by_nine();
        let (mut blocks, mut files) = (Vec::new(), Vec::new());
        let (mut lines, mut variants) = (Vec::new(), Vec::new());
        for batch in &mut input {
            let Batch { file, first_index, records: puzzles } = batch?;
            if let Some(excess) = puzzles.get(most - lines.len()) {
                bail!(
                    "{}: line {}: the limit of {} puzzles is reached, so nothing was compared; \
                     split the collection, and search its parts against one another",
                    shown(&file),
                    excess.origin().line(),
                    grouped(most),
                );
            }
            puzzles.iter().for_each(|puzzle| tell_warnings(puzzle, &file));
            if first_index == 1 {
                files.push((lines.len(), file));
            }
            for puzzle in puzzles {
                let number = lines.len();
                blocks.resize_with(number / Block::SIZE + 1, Block::default);
                blocks[number / Block::SIZE]
                    .push(&puzzle.puzzle().givens_grid().unwrap_or_default());
                lines.push(puzzle.origin().line());
                variants.extend(puzzle.puzzle().is_variant().then_some(number));
            }
        }
        Ok(Self { blocks, outcome: input.outcome(), files, lines, variants })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn fill_keys(&mut self, kind: KeyKind) {
        const AT_A_TIME: usize = 1024;
        let progress = Progress::bar(if kind == KeyKind::Form { "Indexing" } else { "Solving" });
        let (done, total) = (AtomicUsize::new(0), self.len() as f64);
        self.blocks.par_iter_mut().with_max_len(1).for_each(|block| {
            while !block.fill_keys(kind, AT_A_TIME) {
                progress.show(done.fetch_add(AT_A_TIME, Ordering::Relaxed) as f64 / total);
            }
            done.fetch_add(AT_A_TIME, Ordering::Relaxed);
        });
    }

    /// A copy of some puzzles as one block.
    pub fn copy(&self, numbers: Range<usize>) -> Block {
        let mut copy = Block::default();
        for (first, block) in (0..).step_by(Block::SIZE).zip(&self.blocks) {
            let place = |number: usize| number.saturating_sub(first).min(block.len());
            copy.append(block, place(numbers.start)..place(numbers.end));
        }
        copy
    }

    pub fn origin(&self, number: usize) -> Origin<'_> {
        let later_files = self.files.partition_point(|&(first, _)| first <= number);
        let (first, file) = &self.files[later_files - 1];
        let end = self.files.get(later_files).map_or(self.len(), |&(first, _)| first);
        let line = self.lines[number];
        let is_beside = |other: &usize| (*first..end).contains(other) && self.lines[*other] == line;
        let shares_line = [number.wrapping_sub(1), number + 1].iter().any(is_beside);
        Origin { file, index: number - first + 1, line, shares_line }
    }

    pub fn is_variant(&self, number: usize) -> bool {
        self.variants.binary_search(&number).is_ok()
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::Write;

    use super::*;

    /// A shelf of one file that holds so many empty grids.
    pub fn empty_grids(count: usize, most: usize) -> anyhow::Result<Shelf> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(format!("{}\n", ".".repeat(81)).repeat(count).as_bytes())?;
        Shelf::load(Input::open(&[file.path().into()])?, most)
    }

    #[test]
    fn the_first_puzzle_beyond_the_limit_is_named() {
        assert_eq!(empty_grids(5000, 5000).unwrap().len(), 5000);
        let message = empty_grids(5001, 5000).err().unwrap().to_string();
        assert!(message.contains("line 5001: the limit of 5,000 puzzles is reached"), "{message}");
    }
}

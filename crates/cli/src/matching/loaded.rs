//! The puzzles of some files in memory, each with the place that it came from.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::bail;
use rayon::prelude::*;
use samedoku_formats::import::Skip;
use samedoku_library::{Books, Chunk, Corpus, Home, Placed, file_stem};
use samedoku_puzzle::Ownership;
use samedoku_search::{Part, Variant};
use samedoku_solver::collection::{Block, KeyKind};
use samedoku_solver::wording::grouped;

use super::place::InputPlace;
use super::progress::ProgressMeter;
use crate::input::{Batch, Input, place, shown, tell_warnings};
use crate::outcome::{Outcome, tell};

/// The puzzles of some files, numbered from 0 across all of them.
#[derive(Default)]
pub struct Loaded {
    pub corpus: Corpus,
    /// For each chunk of the corpus, once it is [ready](Self::make_ready). None where only givens count.
    variants: Vec<Vec<Variant>>,
    /// What was skipped, each after so many puzzles.
    pub skips: Vec<(usize, Skip)>,
    /// Each file's name, after the number of its first puzzle.
    files: Vec<(usize, Arc<str>)>,
    pub books: Books,
    /// Those that the corpus does not keep, by their puzzles' numbers.
    pub cut_outs: HashMap<usize, Arc<[u8]>>,
}

impl Loaded {
    /// Reads all of `input`, unless it has more than `most` puzzles.
    pub fn load(input: Input, most: usize) -> anyhow::Result<Self> {
        let mut loaded = Self::default();
        loaded.append(input, most)?;
        Ok(loaded)
    }

    /// The same, after what it holds. Says whose each new file is, and how many puzzles it has.
    pub fn append(&mut self, input: Input, most: usize) -> anyhow::Result<Vec<(Ownership, usize)>> {
        let Self { corpus, skips, files, books, cut_outs, .. } = self;
        let (mut input, before, mut added) = (input.keeping_skips(), corpus.len(), Vec::new());
        for batch in &mut input {
            let Batch { file, first_index, records, ownership } = batch?;
            if let Some(excess) = records.get(most - corpus.len()) {
                bail!(
                    "{}: the limit of {} puzzles is reached, so nothing was compared; split the \
                     collection, and search its parts against one another",
                    place(excess, &file),
                    grouped(most),
                );
            }
            records.iter().for_each(|record| tell_warnings(record, &file));
            if first_index == 1 {
                files.push((corpus.len(), file));
                added.push((ownership, 0));
            }
            added.last_mut().into_iter().for_each(|(_, puzzles)| *puzzles += records.len());
            for record in &records {
                books.begin_with(record);
                books.count(corpus.len(), record);
                let typeset = record.cut_out().filter(|_| record.origin().picture().is_none());
                cut_outs.extend(typeset.map(|jpeg| (corpus.len(), jpeg.clone())));
                corpus.push(record);
            }
        }
        input.imprints.iter().for_each(|(file, imprint)| books.suggest(file, imprint));
        books.end_file();
        skips.extend(input.into_skips().into_iter().map(|(after, skip)| (before + after, skip)));
        Ok(added)
    }

    pub fn outcome(&self) -> Outcome {
        if self.skips.is_empty() { Outcome::Answered } else { Outcome::Partial }
    }

    /// Names each puzzle whose clues a search by clues would need, and says whether there is any.
    pub fn tell_unread(&self) -> bool {
        let chunks = (0..).step_by(Block::SIZE).zip(self.corpus.chunks());
        let variants =
            chunks.flat_map(|(first, it)| it.variants().map(move |(at, it)| (first + at, it)));
        let mut unread = variants.filter(|(_, puzzle)| puzzle.known().lacks_clues()).peekable();
        let has_any = unread.peek().is_some();
        for (number, _) in unread {
            let place = self.place(number);
            tell(format_args!(
                "{place}: warning: its clues were not read, so they were not compared"
            ));
        }
        has_any
    }

    /// Works out what a search needs of the variants, on all cores.
    pub fn make_ready(&mut self) {
        let of_chunk = |chunk: &Chunk| {
            let variants = Vec::from_iter(chunk.variants());
            variants.par_iter().map(|&(place, puzzle)| Variant::new(place, puzzle)).collect()
        };
        self.variants = self.corpus.chunks().par_iter().map(of_chunk).collect();
        for (block, variants) in self.corpus.blocks_mut().zip(&self.variants) {
            Variant::set_aside_in(block, variants);
        }
    }

    /// The chunk that has the puzzle with this number.
    pub fn part_with(&self, number: usize) -> Part<'_> {
        let chunk = number / Block::SIZE;
        let variants = self.variants.get(chunk).map_or(&[][..], Vec::as_slice);
        Part::new(chunk * Block::SIZE, self.corpus.chunks()[chunk].block(), variants)
    }

    /// The chunks that have puzzles from this number on.
    pub fn parts_from(&self, number: usize) -> impl Iterator<Item = Part<'_>> {
        let start = number / Block::SIZE * Block::SIZE;
        (start..self.corpus.len()).step_by(Block::SIZE).map(|first| self.part_with(first))
    }

    /// Works out the keys of all puzzles, on all cores.
    pub fn fill_keys(&mut self, kind: KeyKind) {
        const AT_A_TIME: usize = 1024;
        let progress =
            ProgressMeter::bar(if kind == KeyKind::Form { "Indexing" } else { "Solving" });
        let (done, total) = (AtomicUsize::new(0), self.corpus.len() as f64);
        let blocks: Vec<&mut Block> = self.corpus.blocks_mut().collect();
        blocks.into_par_iter().with_max_len(1).for_each(|block| {
            while !block.fill_keys(kind, AT_A_TIME) {
                progress.show(done.fetch_add(AT_A_TIME, Ordering::Relaxed) as f64 / total);
            }
            done.fetch_add(AT_A_TIME, Ordering::Relaxed);
        });
    }

    /// The name of a puzzle's file.
    pub fn file(&self, number: usize) -> &str {
        &self.files[self.files_up_to(number) - 1].1
    }

    /// A record as a dossier names it: by its title, or else by its number in its file.
    pub fn placed(&self, number: usize) -> Placed {
        let which = self.files_up_to(number) - 1;
        let (first, file) = &self.files[which];
        let home = Some(Home { collection: which as u32, index: number - first });
        Placed {
            record: self.corpus.record(number),
            home,
            collection: file_stem(shown(file)).into(),
        }
    }

    /// The number of what [`Self::placed`] gave.
    pub fn number_of(&self, placed: &Placed) -> usize {
        placed.home.map_or(0, |home| self.files[home.collection as usize].0 + home.index)
    }

    /// The place of that.
    pub fn place_of(&self, placed: &Placed) -> InputPlace<'_> {
        self.place(self.number_of(placed))
    }

    fn files_up_to(&self, number: usize) -> usize {
        self.files.partition_point(|&(first, _)| first <= number)
    }

    pub fn place(&self, number: usize) -> InputPlace<'_> {
        let later_files = self.files_up_to(number);
        let (first, file) = &self.files[later_files - 1];
        let end = self.files.get(later_files).map_or(self.corpus.len(), |&(first, _)| first);
        let origin = self.corpus.origin(number);
        let is_beside = |other: usize| {
            (*first..end).contains(&other) && self.corpus.origin(other).line() == origin.line()
        };
        let shares_line = is_beside(number.wrapping_sub(1)) || is_beside(number + 1);
        InputPlace::new(file, number - first + 1, &origin, self.corpus.details(number), shares_line)
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::Write;

    use crate::input::Input;
    use crate::matching::loaded::Loaded;

    /// One file that holds so many empty grids.
    pub fn empty_grids(count: usize, most: usize) -> anyhow::Result<Loaded> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(format!("{}\n", ".".repeat(81)).repeat(count).as_bytes())?;
        Loaded::load(Input::open(&[file.path().into()])?, most)
    }

    #[test]
    fn the_first_puzzle_beyond_the_limit_is_named() {
        assert_eq!(empty_grids(5000, 5000).unwrap().corpus.len(), 5000);
        let message = empty_grids(5001, 5000).err().unwrap().to_string();
        assert!(message.contains("line 5001: the limit of 5,000 puzzles is reached"), "{message}");
    }
}

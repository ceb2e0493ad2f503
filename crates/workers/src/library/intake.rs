//! From files to drafts of collections, with an account of what was read.

use std::hash::{DefaultHasher, Hasher};

use samedoku_solver::collection::Block;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::formats::{Puzzle, ReadError, Reader, Reading};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::{counted, grouped};
use serde::{Deserialize, Serialize};

use super::stored::catalog::check_limits;
use super::stored::chunk::{Aside, Draft};
use crate::Stop;

/// How many skipped items, and how many warnings, a summary spells out.
const MOST_LISTED: usize = 50;

/// How an import ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub headline: String,
    /// Each a count, and what it counts.
    pub figures: Vec<(usize, String)>,
    pub remarks: Vec<String>,
    /// Each skipped item's place and cause.
    pub skipped: Vec<String>,
}

impl Summary {
    pub fn plain(headline: String) -> Self {
        Self { headline, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Intake {
    drafts: Vec<Draft>,
    file: String,
    /// `None` between files, and once a file can be read no further.
    reader: Option<Reader>,
    /// What [`Self::read`] and [`Self::skipped`] were when the file began.
    before_file: [usize; 2],
    read: usize,
    set_aside: usize,
    skipped: usize,
    faults: Vec<String>,
    warnings: Vec<String>,
    /// A hash of each grid read that is not set aside.
    hashes: Vec<u64>,
}

impl Intake {
    /// The next files go into `draft`.
    pub fn begin_collection(&mut self, draft: Draft) {
        self.drafts.push(draft);
    }

    /// A paste has an empty name.
    pub fn begin_file(&mut self, name: &str) {
        (self.file, self.reader) = (name.into(), Some(Reader::new()));
        self.before_file = [self.read, self.skipped];
    }

    /// Says whether more of this file is wanted.
    pub fn feed(&mut self, piece: &[u8]) -> Result<bool, Stop> {
        let mut reading = Reading::default();
        let outcome = self.reader.as_mut().map(|reader| reader.feed(piece, &mut reading));
        self.take(reading)?;
        if let Some(Err(fault)) = outcome {
            self.give_up(&fault.to_string())?;
        }
        Ok(self.reader.is_some())
    }

    /// Skips a file that cannot be read. One that fails midway ends the import instead, since
    /// searches of half a file would seem to clear puzzles that they never saw.
    pub fn give_up(&mut self, cause: &str) -> Result<(), Stop> {
        self.reader = None;
        if self.read > self.before_file[0] {
            return Err(Stop::Failed(format!("Reading broke off at {}.", self.placed(cause))));
        }
        self.skip(cause);
        Ok(())
    }

    pub fn end_file(&mut self) -> Result<(), Stop> {
        let mut reading = Reading::default();
        let outcome = self.reader.take().map(|reader| reader.finish(&mut reading));
        self.take(reading)?;
        match outcome {
            // The error of a file without puzzles is its first skipped item, if it has any.
            Some(Err(_))
                if self.read == self.before_file[0] && self.skipped > self.before_file[1] =>
            {
                Ok(())
            }
            Some(Err(fault)) => self.give_up(&fault.to_string()),
            _ => Ok(()),
        }
    }

    fn take(&mut self, reading: Reading) -> Result<(), Stop> {
        reading.skipped.iter().for_each(|fault: &ReadError| self.skip(&fault.to_string()));
        let Some(draft) = self.drafts.last_mut() else { return Ok(()) };
        for Puzzle { givens, line, details, variant, warnings, .. } in reading.puzzles {
            let side = Side { givens, variant, details };
            match Aside::of(&side) {
                Some(_) => self.set_aside += 1,
                None => self.hashes.push(hash(&givens)),
            }
            for warning in warnings.into_iter().filter(|_| !variant) {
                let warning = format!("{}: {warning}", name_of(&self.file));
                if self.warnings.len() < MOST_LISTED && !self.warnings.contains(&warning) {
                    self.warnings.push(warning);
                }
            }
            draft.push(side, &self.file, line);
            self.read += 1;
        }
        check_limits(0, self.read)
    }

    fn skip(&mut self, cause: &str) {
        self.skipped += 1;
        if self.faults.len() < MOST_LISTED {
            self.faults.push(self.placed(cause));
        }
    }

    fn placed(&self, cause: &str) -> String {
        format!("{}, {cause}", name_of(&self.file))
    }

    /// The drafts that gained puzzles, and the count of repeats, which the library may add to.
    pub fn finish(mut self) -> (Vec<Draft>, Account) {
        let mut drafts = std::mem::take(&mut self.drafts);
        drafts.iter_mut().for_each(Draft::close);
        drafts.retain(|draft| self.read > 0 && draft.collection.puzzles > 0);
        self.hashes.sort_unstable();
        self.hashes.dedup();
        (drafts, Account { is_known: vec![false; self.hashes.len()], intake: self })
    }
}

/// What a finished [`Intake`] has read.
pub struct Account {
    intake: Intake,
    /// For each different grid, whether the library had it.
    is_known: Vec<bool>,
}

impl Account {
    pub fn note_stored(&mut self, block: &Block) {
        for index in (0..block.len()).filter(|&index| !block.is_set_aside(index)) {
            if let Ok(place) = self.intake.hashes.binary_search(&hash(&block.grid(index))) {
                self.is_known[place] = true;
            }
        }
    }

    /// `names` are those of the collections that the puzzles went into.
    pub fn summary(self, names: &[String]) -> Summary {
        let Intake { read, set_aside, skipped, mut faults, warnings, hashes, .. } = self.intake;
        let known = self.is_known.iter().filter(|&&is_known| is_known).count();
        let repeated = read - set_aside - hashes.len() + known;
        let puzzles = counted(read, "puzzle", "puzzles");
        let headline = match names {
            [] => "No puzzle was found, so nothing was added".into(),
            [name] => format!("Added {puzzles} to “{name}”"),
            _ => format!("Added {puzzles} in {} collections", names.len()),
        };
        let mut remarks = Vec::new();
        if repeated > 0 {
            let stored = if known > 0 {
                format!(" The library already had {} of them.", grouped(known))
            } else {
                String::new()
            };
            remarks.push(format!(
                "Repeated puzzles have exactly the givens of an earlier one. They are kept, each \
                 with its own source.{stored}"
            ));
        }
        if set_aside > 0 {
            let remark = "Variants and grids with fewer than 17 givens are kept, but set aside: \
                no search will find them.";
            remarks.push(remark.into());
        }
        remarks.extend(warnings);
        if skipped > faults.len() {
            faults.push(format!("… and {} more", grouped(skipped - faults.len())));
        }
        let figures = [
            (read, "read"),
            (repeated, "repeated"),
            (set_aside, "set aside"),
            (skipped, "skipped"),
        ];
        let figures = figures.map(|(count, what)| (count, what.into())).into();
        Summary { headline, figures, remarks, skipped: faults }
    }
}

fn name_of(file: &str) -> &str {
    if file.is_empty() { "Pasted text" } else { file }
}

fn hash(grid: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(grid.cells());
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::super::stored::chunk::tests::numbered_entry;
    use super::*;

    fn line(n: usize) -> String {
        format!("{}\n", numbered_entry(n).side.givens)
    }

    fn read(files: &[(&str, &str)]) -> (Vec<Draft>, Account) {
        let mut intake = Intake::default();
        for (name, text) in files {
            intake.begin_collection(Draft::new(0, name));
            intake.begin_file(name);
            for piece in text.as_bytes().chunks(50) {
                intake.feed(piece).unwrap();
            }
            intake.end_file().unwrap();
        }
        intake.finish()
    }

    fn counts(summary: &Summary) -> Vec<usize> {
        summary.figures.iter().map(|&(count, _)| count).collect()
    }

    #[test]
    fn the_summary_counts_repeats_across_files_and_in_the_library() {
        let one = [line(20), line(21), line(3), line(3), line(22)[1..].into()].concat();
        let (drafts, mut account) = read(&[("one", &one), ("none", "Hello"), ("two", &line(20))]);
        assert_eq!(drafts.iter().map(|d| d.collection.puzzles).collect::<Vec<_>>(), [4, 1]);

        account.note_stored(
            &[21, 21, 30].map(|n| numbered_entry(n).side.givens).into_iter().collect(),
        );
        let summary = account.summary(&["one".into(), "two".into()]);
        assert_eq!(summary.headline, "Added 5 puzzles in 2 collections");
        assert_eq!(counts(&summary), [5, 2, 2, 2]);
        assert!(summary.skipped[0].starts_with("one, line 5,"), "{:?}", summary.skipped);
        assert!(summary.skipped[1].starts_with("none, line 1,"), "{:?}", summary.skipped);
    }

    #[test]
    fn each_fault_counts_once_and_a_flood_of_them_is_cut_short() {
        let (drafts, account) = read(&[("", &line(22)[1..].repeat(70))]);
        let summary = account.summary(&[]);
        assert_eq!((drafts.len(), counts(&summary)), (0, vec![0, 0, 0, 70]));
        assert_eq!(summary.skipped[MOST_LISTED..], ["… and 20 more"]);
    }

    #[test]
    fn a_file_that_breaks_off_midway_ends_the_import() {
        let mut intake = Intake::default();
        intake.begin_collection(Draft::new(0, ""));
        intake.begin_file("half.txt");
        intake.feed(line(20).repeat(1000).as_bytes()).unwrap();
        assert!(format!("{:?}", intake.give_up("it is gone")).contains("half.txt, it is gone"));
    }
}

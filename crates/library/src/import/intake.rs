use std::hash::{DefaultHasher, Hash, Hasher};

use samedoku_formats::import::{Batch, ShortLinks, Skip};
use samedoku_puzzle::Record;
use samedoku_solver::wording::{counted, grouped};

use crate::catalog::check_limits;
use crate::chunk::Aside;
use crate::collection::{Collection, spans};
use crate::error::{Error, Result};
use crate::file_hash::FileHash;
use crate::gap::Gap;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::storage::Storage;
use crate::summary::Summary;
use crate::writer::{CUT_OUT_BUDGET, CollectionWriter};

/// How many skipped items, and how many warnings, a summary spells out.
const MOST_LISTED: usize = 50;
/// How many of the puzzles that share a warning it names.
const MOST_NAMED: usize = 3;
const PASTE: &str = "Pasted text";

/// An import under way. Nothing is stored until [`Library::save_intake`].
#[derive(Default)]
pub struct Intake {
    writers: Vec<CollectionWriter>,
    read: usize,
    /// The variants whose clues are not known, of which no two can be called the same.
    without_clues: usize,
    has_variants: bool,
    set_aside: usize,
    skipped: usize,
    faults: Vec<String>,
    short_links: ShortLinks,
    warnings: Vec<SharedWarning>,
    /// A hash of each puzzle read that is neither set aside nor without its clues.
    hashes: Vec<u64>,
}

/// A warning, with the first places that it is about and the number of all.
struct SharedWarning {
    sentence: String,
    places: Vec<String>,
    count: usize,
}

impl SharedWarning {
    fn words(self) -> String {
        let more = match self.count - self.places.len() {
            0 => String::new(),
            more => format!("; and {} more", grouped(more)),
        };
        format!("{}{more}: {}", self.places.join("; "), self.sentence)
    }
}

impl Intake {
    /// The next batches go into `writer`.
    pub fn begin_collection(&mut self, writer: CollectionWriter) {
        self.writers.push(writer);
    }

    /// As [`Self::begin_collection`], for a paste. That is what the paste box holds, where the lines
    /// that were skipped before have stayed to be mended, so their gaps are gone or come again.
    pub fn begin_paste(&mut self, mut writer: CollectionWriter) {
        writer.collection.gaps.retain(|gap| gap.file.is_some());
        self.begin_collection(writer);
    }

    /// The name for a file that is about to be read. Namesakes get numbers, or two books would be one.
    pub fn distinct(&self, FileHash { name, sha256 }: FileHash) -> FileHash {
        let known = self.writers.last().map_or(&[][..], |writer| &writer.collection.books.files);
        let (mut distinct, mut number) = (name.clone(), 1);
        while known.iter().any(|other| other.name == distinct && other.sha256 != sha256) {
            number += 1;
            distinct = format!("{name} ({number})");
        }
        FileHash { name: distinct, sha256 }
    }

    /// Lists a file that has given puzzles.
    pub fn note_file(&mut self, file: FileHash) {
        if let Some(writer) = self.writers.last_mut() {
            writer.collection.books.note_file(file);
        }
    }

    /// Takes in a batch. A file that breaks off midway ends the import, since searches of half a
    /// file would seem to clear puzzles that they never saw.
    ///
    /// # Panics
    /// If no collection has been begun.
    pub fn take(&mut self, batch: Batch) -> Result<()> {
        if let Some(skip) = batch.broke_off {
            return Err(Error::BrokeOff(placed(&skip)));
        }
        self.skipped += batch.skipped.len();
        self.short_links.note(&batch.skipped);
        self.faults.extend(batch.skipped.iter().take(MOST_LISTED - self.faults.len()).map(placed));
        let collection =
            &mut self.writers.last_mut().expect("a collection has been begun").collection;
        for skip in &batch.skipped {
            let after = collection.puzzles + Gap::records_before(skip, &batch.records);
            Gap::note(&mut collection.gaps, after, skip);
        }
        if let Some((file, imprint)) = batch.file.zip(batch.imprint) {
            collection.books.suggest(&file, &imprint);
        }
        for note in batch.notes {
            self.warn(|| note.file.as_deref().unwrap_or(PASTE).into(), &format!("{}.", note.text));
        }
        for record in batch.records {
            self.count(&record);
            let writer = self.writers.last_mut().expect("a collection has been begun");
            writer.collection.books.begin_with(&record);
            writer.push(record);
        }
        check_limits(0, self.read)
    }

    fn count(&mut self, record: &Record) {
        self.read += 1;
        match Aside::of(record.puzzle()) {
            None => self.hashes.extend(record.puzzle().as_classic().map(|grid| hash(grid.cells()))),
            Some(Aside::Variant) if record.puzzle().known().lacks_clues() => {
                self.without_clues += 1
            }
            Some(Aside::Variant) => {
                self.has_variants = true;
                self.hashes.push(hash(record.puzzle()));
            }
            Some(Aside::Sparse) => self.set_aside += 1,
        }
        for warning in record.warnings() {
            self.warn(|| place_of(record), warning.as_str());
        }
    }

    fn warn(&mut self, place: impl FnOnce() -> String, sentence: &str) {
        if let Some(known) = self.warnings.iter_mut().find(|it| it.sentence == sentence) {
            known.places.extend((known.count < MOST_NAMED).then(place));
            known.count += 1;
        } else if self.warnings.len() < MOST_LISTED {
            let (sentence, places) = (sentence.into(), vec![place()]);
            self.warnings.push(SharedWarning { sentence, places, count: 1 });
        }
    }

    /// `known` is how many different puzzles the library had, and `saved` where the puzzles went.
    fn summary(mut self, known: usize, dropped_cut_outs: usize, saved: &[Collection]) -> Summary {
        let Self { read, set_aside, skipped, .. } = self;
        let repeated = read - set_aside - self.without_clues - self.hashes.len() + known;
        let puzzles = counted(read, "puzzle", "puzzles");
        let headline = match saved {
            [] => "No puzzle was found, so nothing was added".into(),
            [one] => format!("Added {puzzles} to “{}”", one.name),
            _ => format!("Added {puzzles} in {} collections", saved.len()),
        };
        let mut remarks = Vec::new();
        if repeated > 0 {
            let mut remark = String::from(
                "Repeated puzzles have exactly the givens and clues of an earlier one. They are \
                 kept, each with its own source.",
            );
            if known > 0 {
                remark += &format!(" The library already had {} of them.", grouped(known));
            }
            remarks.push(remark);
        }
        if set_aside > 0 {
            let remark = "Grids with fewer than 17 givens and no other clues are kept, but set \
                aside: they are too little to call a copy.";
            remarks.push(remark.into());
        }
        if dropped_cut_outs > 0 {
            remarks.push(format!(
                "A collection keeps {} MB of cut-outs, so {} stored without its picture.",
                CUT_OUT_BUDGET / 1_000_000,
                counted(dropped_cut_outs, "puzzle is", "puzzles are each"),
            ));
        }
        if skipped > self.faults.len() {
            self.faults.push(format!("… and {} more", grouped(skipped - self.faults.len())));
        }
        let figures = [
            (read, "read"),
            (repeated, "repeated"),
            (set_aside, "set aside"),
            (skipped, "skipped"),
        ];
        Summary {
            headline,
            figures: figures.map(|(count, what)| (count, what.into())).into(),
            remarks,
            warnings: self.warnings.into_iter().map(SharedWarning::words).collect(),
            skipped: self.faults,
            short_links: self.short_links,
            collections: saved.iter().map(|collection| collection.id).collect(),
        }
    }
}

impl<S: Storage> Library<S> {
    /// Saves all of an import or nothing, and says what it brought.
    pub async fn save_intake(&self, mut intake: Intake, monitor: &impl Monitor) -> Result<Summary> {
        intake.writers.iter_mut().for_each(|writer| writer.collection.books.end_file());
        if intake.read == 0 {
            // What was skipped still belongs to the collection that it was meant for.
            if intake.skipped > 0 {
                self.save(std::mem::take(&mut intake.writers)).await?;
            }
            return Ok(intake.summary(0, 0, &[]));
        }
        intake.hashes.sort_unstable();
        intake.hashes.dedup();
        let known = self.count_stored(&intake, monitor).await?;
        let writers = std::mem::take(&mut intake.writers);
        let dropped_cut_outs = writers.iter().map(|writer| writer.dropped_cut_outs).sum();
        monitor.pause().await?;
        monitor.report(Stage::Saving, 1.0);
        Ok(intake.summary(known, dropped_cut_outs, &self.save(writers).await?))
    }

    /// How many of an intake's hashes, which are sorted, are those of stored puzzles.
    async fn count_stored(&self, intake: &Intake, monitor: &impl Monitor) -> Result<usize> {
        let mut is_stored = vec![false; intake.hashes.len()];
        let mut note = |hash: u64| {
            if let Ok(position) = intake.hashes.binary_search(&hash) {
                is_stored[position] = true;
            }
        };
        for span in spans(&self.catalog().await?.collections) {
            // A collection that is damaged, or just deleted, need not hold up this import.
            let Ok(block) = self.stored_block(&span).await else { continue };
            for index in (0..block.len()).filter(|&index| !block.is_set_aside(index)) {
                note(hash(block.grid(index).cells()));
            }
            if intake.has_variants
                && span.collection.variants > 0
                && let Ok(chunk) = self.chunk(&span).await
            {
                chunk.variants().for_each(|(_, puzzle)| note(hash(puzzle)));
            }
            monitor.pause().await?;
        }
        Ok(is_stored.into_iter().filter(|&is_stored| is_stored).count())
    }
}

fn place_of(record: &Record) -> String {
    let origin = record.origin();
    let position = origin.position().map(|(unit, number)| format!(", {unit} {}", grouped(number)));
    let title = record.title().map(|title| format!(" (“{title}”)"));
    [origin.file().unwrap_or(PASTE), &position.unwrap_or_default(), &title.unwrap_or_default()]
        .concat()
}

fn placed(skip: &Skip) -> String {
    if skip.file.is_some() { skip.to_string() } else { format!("{PASTE}, {skip}") }
}

fn hash(puzzle: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    puzzle.hash(&mut hasher);
    hasher.finish()
}

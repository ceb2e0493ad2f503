//! Files, folders and standard input, as streams of records.

use std::collections::{HashSet, VecDeque};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use samedoku_formats::import::{self, Batches, FileReader, Import, Options, Purpose, Skip};
use samedoku_formats::imprint::Imprint;
use samedoku_library::Gap;
use samedoku_library::backup::BackupReader;
use samedoku_puzzle::{Ownership, Record, Size};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::counted;

use crate::ahead;
use crate::folders::files_in;
use crate::outcome::{Outcome, tell};
use crate::pages::PagedFiles;
use crate::unwrapping::rejoining;

const STANDARD_INPUT: &str = "-";

/// The readers of the files that `samedoku_formats` does not read by itself.
fn further_readers() -> Vec<Arc<dyn FileReader>> {
    vec![Arc::new(BackupReader), Arc::new(PagedFiles)]
}

/// Consecutive puzzles of one file. Never empty.
pub struct Batch {
    /// The file's name as given, with any file or sheet inside it; `-` for standard input.
    pub file: Arc<str>,
    /// The number of `records[0]` among the file's puzzles, counted from 1.
    pub first_index: usize,
    pub records: Vec<Record>,
    pub ownership: Ownership,
}

impl Batch {
    /// The givens of its 9×9 puzzles, each with its record.
    pub fn grids(&self) -> impl Iterator<Item = (Grid, &Record)> {
        self.records.iter().filter_map(|record| Some((record.puzzle().givens_grid()?, record)))
    }
}

/// The puzzles of some files, as an iterator of batches that ends at its first error.
///
/// It is `Send`, so one thread can read the next batch while the others work.
pub struct Input {
    waiting: VecDeque<Source>,
    open: Batches,
    options: Options,
    takes_any_size: bool,
    /// The file of the last batch, and the puzzles that it has given.
    counted: Option<(Arc<str>, usize)>,
    /// Reported once the puzzles before it have been handed out.
    failure: Option<anyhow::Error>,
    /// What to say if no puzzle is found at all.
    why_none: Option<String>,
    /// A skipped file is told once it is known not to be the command's last word.
    untold: Option<Skip>,
    skipped: usize,
    /// The puzzles that have been handed out.
    given: usize,
    /// Where they are kept, the skips, each after so many puzzles.
    skips: Option<Vec<(usize, Skip)>>,
    may_be_empty: bool,
    /// How many of the skipped items are short links.
    short_links: usize,
    wants_short_links: bool,
    /// What files have said of themselves as books, each after its name.
    pub imprints: Vec<(Arc<str>, Imprint)>,
}

struct Source {
    path: PathBuf,
    is_in_folder: bool,
    /// Its batches, if it is read ahead.
    started: Option<Batches>,
}

impl Source {
    fn open(&self, options: &Options) -> anyhow::Result<Batches> {
        let Self { path, is_in_folder, .. } = self;
        let name = path.to_string_lossy();
        if is_standard_input(path) {
            if io::stdin().is_terminal() {
                tell("reading puzzles from the terminal; end with Ctrl-D");
            }
            let source = rejoining(io::stdin()).with_context(|| cannot_read(shown(&name)))?;
            return Ok(Import::new(None, options).read_from(source));
        }
        let length = path.metadata().map_or(0, |file| file.len());
        let import = Import::new(Some(&name), options).of_length(length);
        Ok(match File::open(path).and_then(rejoining) {
            Ok(file) if *is_in_folder => import.among_others().read_from(file),
            Err(error) if *is_in_folder => Box::new(iter::once(import.give_up(&error.to_string()))),
            file => import.read_from(file.with_context(|| cannot_read(&name))?),
        })
    }
}

impl Input {
    /// Reads `files`, or standard input if there are none. What cannot be read as a puzzle is
    /// reported on standard error and skipped; see [`Input::outcome`].
    pub fn open(files: &[PathBuf]) -> anyhow::Result<Self> {
        if files.iter().filter(|path| is_standard_input(path)).count() > 1 {
            bail!("- is named twice, but standard input can be read only once");
        }
        // A mistyped last name should not cost the work on all the files before it.
        let mut waiting = VecDeque::new();
        for path in files.iter().cloned().chain(files.is_empty().then(|| STANDARD_INPUT.into())) {
            let sources = sources(&path)?;
            ensure!(
                !sources.is_empty(),
                "{}: the folder holds no file",
                cannot_read(path.display())
            );
            waiting.extend(sources);
        }
        Ok(Self::of_sources(waiting))
    }

    /// As [`Input::open`], but a folder may hold no puzzle, as in a week with no submissions.
    pub fn of_suspects(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { may_be_empty: path.is_dir(), ..Self::of_sources(sources(path)?.into()) })
    }

    fn of_sources(waiting: VecDeque<Source>) -> Self {
        Self {
            waiting,
            open: Box::new(iter::empty()),
            options: Options { readers: further_readers(), ..Options::default() },
            takes_any_size: true,
            counted: None,
            failure: None,
            why_none: None,
            untold: None,
            skipped: 0,
            given: 0,
            skips: None,
            may_be_empty: false,
            short_links: 0,
            wants_short_links: false,
            imprints: Vec::new(),
        }
    }

    /// As [`Input::open`], but damage is an error, and a lone file's two grids are two puzzles.
    pub fn for_comparison(files: &[PathBuf]) -> anyhow::Result<Self> {
        let mut input = Self::open(files)?;
        let is_lone = input.waiting.len() == 1;
        input.options.purpose = if is_lone { Purpose::LonePair } else { Purpose::Pairs };
        Ok(input)
    }

    /// Leaves out of its folders the files that `suspects` will read, which would all be copies of
    /// themselves.
    pub fn without_files_of(mut self, suspects: &Self) -> anyhow::Result<Self> {
        let real = |source: &Source| source.path.canonicalize().ok();
        let taken: HashSet<PathBuf> = suspects.waiting.iter().filter_map(real).collect();
        let (shared, own): (VecDeque<_>, _) = self.waiting.into_iter().partition(|source| {
            source.is_in_folder && real(source).is_some_and(|path| taken.contains(&path))
        });
        self.waiting = own;
        ensure!(
            !self.waiting.is_empty(),
            "the originals are the suspects themselves; for repeats among them, use audit --families"
        );
        for source in shared {
            tell(format_args!(
                "note: {} holds suspects, so it is left out of the originals",
                source.path.display()
            ));
        }
        Ok(self)
    }

    /// Gives a cut-out to each grid of a PDF, if a dossier is to show them.
    pub fn with_cut_outs(mut self, are_wanted: bool) -> Self {
        self.options.wants_cut_outs = are_wanted;
        self
    }

    /// The files that it has yet to read.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.waiting.iter().map(|source| &source.path)
    }

    /// Skips the puzzles of other sizes.
    pub fn only_nine_by_nine(self) -> Self {
        Self { takes_any_size: false, ..self }
    }

    /// Keeps each skip for [`Input::into_skips`].
    pub fn keeping_skips(self) -> Self {
        Self { skips: Some(Vec::new()), ..self }
    }

    /// Keeps the short links for [`Input::into_skips`], and does not count them as skipped.
    pub fn seeking_short_links(self) -> Self {
        Self { wants_short_links: true, ..self.keeping_skips() }
    }

    /// What was skipped, each after so many puzzles.
    pub fn into_skips(self) -> Vec<(usize, Skip)> {
        self.skips.unwrap_or_default()
    }

    /// Whether anything has been skipped so far.
    pub fn outcome(&self) -> Outcome {
        if self.skipped == 0 { Outcome::Answered } else { Outcome::Partial }
    }

    fn next_batch(&mut self) -> anyhow::Result<Option<Batch>> {
        loop {
            if let Some(failure) = self.failure.take() {
                return Err(failure);
            }
            if let Some(mut batch) = self.open.next() {
                self.report(&mut batch);
                if !batch.records.is_empty() {
                    return Ok(Some(self.numbered(batch)));
                }
            } else if let Some(source) = self.waiting.pop_front() {
                self.open = self.open_file(source)?;
            } else {
                return self.end().map(|()| None);
            }
        }
    }

    fn open_file(&mut self, mut source: Source) -> anyhow::Result<Batches> {
        self.counted = None;
        let name = source.path.to_string_lossy();
        self.why_none = Some(format!("{}: no puzzle could be read", shown(&name)));
        if ahead::is_picture_file(&source.path) {
            for next in self.waiting.iter_mut().take(ahead::reach()) {
                if next.started.is_none() && ahead::is_picture_file(&next.path) {
                    // A failure is met again in its turn.
                    next.started = next.open(&self.options).ok().map(ahead::started);
                }
            }
        }
        source.started.take().map_or_else(|| source.open(&self.options), Ok)
    }

    fn report(&mut self, batch: &mut import::Batch) {
        self.imprints.extend(batch.file.clone().zip(batch.imprint.take().map(|it| *it)));
        if !self.takes_any_size {
            let others =
                batch.records.extract_if(.., |record| record.puzzle().size() != Size::CLASSIC);
            batch.skipped.extend(others.map(|record| Skip::other_size(&record)));
        }
        if let Some(skips) = self.skips.as_mut().filter(|_| self.wants_short_links) {
            let short = batch.skipped.extract_if(.., |skip| skip.short_address().is_some());
            skips.extend(short.map(|skip| (self.given, skip)));
        }
        if !batch.records.is_empty() || !batch.skipped.is_empty() {
            self.tell_skipped_file();
        }
        // Pairs would be made wrongly after a skip.
        let is_strict = self.options.purpose != Purpose::Collection;
        if let Some(damage) = batch.skipped.first().filter(|_| is_strict) {
            batch.records.retain(|record| damage.follows(record));
            self.failure = Some(error_of(damage));
            return;
        }
        self.skipped += batch.skipped.len();
        self.short_links += batch.skipped.iter().filter_map(Skip::short_address).count();
        for skip in batch.skipped.drain(..) {
            if let Some(skips) = &mut self.skips {
                skips.push((self.given + Gap::records_before(&skip, &batch.records), skip.clone()));
            }
            self.tell_skipped_file();
            if skip.is_whole_file {
                self.untold = Some(skip);
            } else {
                tell(format_args!("{}: skipped {}", file_of(&skip), skip.fault()));
            }
        }
        for note in &batch.notes {
            tell(format_args!("{}: note: {}", name_or_standard_input(&note.file), note.text));
        }
        self.failure = batch.broke_off.as_ref().map(error_of);
    }

    fn tell_skipped_file(&mut self) {
        if let Some(skip) = self.untold.take() {
            tell(format_args!("{}: skipped the file: {}", file_of(&skip), skip.fault()));
        }
    }

    fn numbered(&mut self, import::Batch { file, records, ownership, .. }: import::Batch) -> Batch {
        self.given += records.len();
        let file = file.unwrap_or_else(|| STANDARD_INPUT.into());
        let before =
            self.counted.take().filter(|(last, _)| *last == file).map_or(0, |(_, count)| count);
        self.counted = Some((file.clone(), before + records.len()));
        Batch { file, first_index: before + 1, records, ownership }
    }

    fn end(&mut self) -> anyhow::Result<()> {
        let Some(why_none) = self.why_none.take() else { return Ok(()) };
        if self.short_links > 1 {
            let count = self.short_links;
            tell(format_args!(
                "note: read --short-links lists the addresses of the {count} short links"
            ));
        }
        let has_links = self.wants_short_links
            && self.skips.iter().flatten().any(|(_, skip)| skip.short_address().is_some());
        if self.given == 0 && !has_links && !(self.may_be_empty && self.skipped == 0) {
            return Err(self.untold.as_ref().map_or_else(|| anyhow!(why_none), error_of));
        }
        self.tell_skipped_file();
        if self.skipped > 1 {
            tell(format_args!("{} skipped in all", counted(self.skipped, "item", "items")));
        }
        Ok(())
    }
}

impl Iterator for Input {
    type Item = anyhow::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.next_batch();
        if batch.is_err() {
            self.waiting.clear();
            (self.open, self.why_none) = (Box::new(iter::empty()), None);
        }
        batch.transpose()
    }
}

/// A file itself, or the files of a folder.
fn sources(path: &Path) -> anyhow::Result<Vec<Source>> {
    let unreadable = || cannot_read(path.display());
    if is_standard_input(path) || !path.metadata().with_context(unreadable)?.is_dir() {
        return Ok(vec![Source { path: path.into(), is_in_folder: false, started: None }]);
    }
    let files = files_in(path).with_context(unreadable)?;
    Ok(files.into_iter().map(|path| Source { path, is_in_folder: true, started: None }).collect())
}

/// Says on standard error what the puzzle's format leaves uncertain.
pub fn tell_warnings(record: &Record, file: &str) {
    record.warnings().iter().for_each(|warning| warn(record, file, warning.as_str()));
}

/// As [`tell_warnings`], for output that cannot show a variant either.
pub fn tell_what_cells_cannot(record: &Record, file: &str) {
    if record.puzzle().is_variant() {
        warn(record, file, "This is a variant, and only its givens are used.");
    }
    tell_warnings(record, file);
}

fn warn(record: &Record, file: &str, warning: &str) {
    tell(format_args!("{}: warning: {warning}", place(record, file)));
}

/// Where a record was read, for a message: "a.txt: line 3".
pub fn place(record: &Record, file: &str) -> String {
    match record.origin().position() {
        Some((unit, number)) => {
            format!("{}: {unit} {number}{}", shown(file), record.origin().printed_aside())
        }
        None => shown(file).to_owned(),
    }
}

/// A file's name for a message.
pub fn shown(file: &str) -> &str {
    if file == STANDARD_INPUT { "standard input" } else { file }
}

fn name_or_standard_input(file: &Option<Arc<str>>) -> &str {
    shown(file.as_deref().unwrap_or(STANDARD_INPUT))
}

fn file_of(skip: &Skip) -> &str {
    name_or_standard_input(&skip.file)
}

fn error_of(skip: &Skip) -> anyhow::Error {
    anyhow!("{}: {}", file_of(skip), skip.fault())
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == STANDARD_INPUT
}

pub fn cannot_read(file: impl std::fmt::Display) -> String {
    format!("cannot read {file}")
}

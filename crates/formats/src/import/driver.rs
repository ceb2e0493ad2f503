use std::io::{ErrorKind, Read};
use std::iter;
use std::mem;
use std::sync::Arc;

use samedoku_puzzle::{Origin, Record};

use super::account::Account;
use super::options::{FileReader, Options};
use crate::batch::{Batch, Batches, FileStanding, Note, Progress, Skip, WholeFile};
use crate::cause::{Cause, ReadError};
use crate::containers::{self, Allowance, ContainerPart, ContainerParts, Content, Opener};
use crate::crop::Crop;
use crate::file_kind::FileKind;
use crate::limits::{ARCHIVE_NESTING, WHOLE_FILE_BYTES};
use crate::text::{Purpose, TextReader};
use crate::volume::Volume;

/// About 3,000 one-line puzzles: enough to share among threads, and few enough to stay in cache.
const CHUNK_BYTES: usize = 256 * 1024;
const CHUNK_LINES: usize = 3000;

/// The reading of one file, which comes in chunks that may be cut anywhere.
pub struct Import {
    options: Options,
    account: Account,
    stage: ImportStage,
    /// The containers that the file lies in, and what they may still unpack to.
    depth: usize,
    allowance: Option<Allowance>,
    /// For a part of a document: its book, and how much of it is shown.
    volume: Option<Volume>,
    crop: Crop,
    /// The file's length, where that is known beforehand.
    length: u64,
}

enum ImportStage {
    /// The first bytes, until there are enough to tell the file's kind.
    Starting(Vec<u8>),
    Text(Box<TextReader>),
    Gathering(Taker, Vec<u8>),
    Stopped,
}

/// Who reads a gathered file.
enum Taker {
    Reader(Arc<dyn FileReader>, FileKind),
    Caller(FileKind),
    Container(Opener),
}

impl Import {
    /// Starts on the file of this name, with its folders. A paste has no name.
    pub fn new(name: Option<&str>, options: &Options) -> Self {
        let account = Account::new(name.map(Arc::from));
        Self {
            options: options.clone(),
            account,
            stage: ImportStage::Starting(Vec::new()),
            depth: 0,
            allowance: None,
            volume: None,
            crop: Crop::default(),
            length: 0,
        }
    }

    /// For a file that was not chosen by itself, but with its folder: if it shows no sign of a
    /// puzzle it gets a note, and is not skipped.
    #[must_use]
    pub fn among_others(mut self) -> Self {
        self.account.standing = FileStanding::AmongOthers;
        self
    }

    /// For a file of known length: one that is too large to be read whole is refused by its start.
    #[must_use]
    pub fn of_length(self, length: u64) -> Self {
        Self { length, ..self }
    }

    /// Whether the file is of a kind that is handed over. A caller that still has the file can then
    /// go on to [`Import::finish`], and use its own in place of the bytes.
    pub fn is_handing_over(&self) -> bool {
        matches!(self.stage, ImportStage::Gathering(Taker::Caller(_), _))
    }

    /// Whether further chunks would be read. If not, go on to [`Import::finish`].
    pub fn wants_more(&self) -> bool {
        !matches!(self.stage, ImportStage::Stopped)
    }

    /// Whether chunks are only kept for now, so that the work lies in [`Import::finish`].
    pub fn is_gathering(&self) -> bool {
        matches!(self.stage, ImportStage::Gathering(..))
    }

    /// Takes the next chunk.
    pub fn feed(&mut self, mut chunk: &[u8]) -> Batch {
        let mut batch = self.account.batch();
        while let ImportStage::Starting(start) = &mut self.stage {
            match FileKind::start_length(start).saturating_sub(start.len()) {
                0 => self.choose_reader(&mut batch),
                _ if chunk.is_empty() => return batch,
                wanted => {
                    start.extend(chunk.split_off(..wanted.min(chunk.len())).unwrap_or_default())
                }
            }
        }
        self.take(chunk, &mut batch);
        batch
    }

    /// Ends the file, and gives what is left to read.
    pub fn finish(mut self) -> Batches {
        let mut batch = self.account.batch();
        self.choose_reader(&mut batch);
        let Self { options, mut account, stage, depth, allowance, volume, crop, .. } = self;
        let (name, standing) = (account.file.clone(), account.standing);
        let wants_cut_outs = options.wants_cut_outs;
        let whole =
            |kind, bytes| WholeFile { name, kind, bytes, crop, wants_cut_outs, standing, volume };
        match stage {
            ImportStage::Text(reader) => match reader.finish(&mut batch) {
                Ok(hint) => account.end(Skip::in_text(account.file.clone(), hint), &mut batch),
                Err(error) => account.stop(Skip::in_text(account.file.clone(), error), &mut batch),
            },
            ImportStage::Gathering(Taker::Caller(kind), bytes) => {
                batch.handed_over = Some(whole(kind, bytes));
            }
            ImportStage::Gathering(Taker::Reader(reader, kind), bytes) => {
                match reader.open_whole(whole(kind, bytes)) {
                    Ok(batches) => return accounted(account, batches),
                    Err(reason) => account.stop(account.skip(Cause::Malformed(reason)), &mut batch),
                }
            }
            ImportStage::Gathering(Taker::Container(open), bytes) => {
                let allowance = allowance.unwrap_or_else(|| Allowance::for_file_of(bytes.len()));
                match open(bytes, &allowance) {
                    Ok((parts, imprint)) => {
                        let name = account.file.clone();
                        let container = Container { name, options, depth, allowance, volume: None };
                        let told = imprint.map(|it| Batch { imprint: Some(it.into()), ..batch });
                        let batches = told.into_iter().chain(container.read(parts));
                        return accounted(account, Box::new(batches));
                    }
                    Err(cause) => account.stop(account.skip(cause), &mut batch),
                }
            }
            ImportStage::Starting(_) | ImportStage::Stopped => {}
        }
        Box::new(iter::once(batch))
    }

    /// Ends a file whose next chunk cannot be had, for this reason.
    pub fn give_up(mut self, reason: &str) -> Batch {
        let mut batch = self.account.batch();
        if let ImportStage::Text(reader) = &mut self.stage {
            reader.release(&mut batch);
        }
        self.stop(self.account.skip(Cause::malformed(reason)), &mut batch);
        batch
    }

    /// Feeds it from `source`, a chunk for each batch that is asked for, and then finishes it.
    pub fn read_from(self, mut source: impl Read + Send + 'static) -> Batches {
        let (mut feeding, mut chunk) = (Some(self), vec![0; CHUNK_BYTES]);
        let steps = iter::from_fn(move || {
            let import = feeding.as_mut()?;
            let length = if import.wants_more() { source.read(&mut chunk) } else { Ok(0) };
            let batch = match length {
                Ok(0) => return Some(feeding.take()?.finish()),
                Ok(length) => import.feed(&chunk[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => import.feed(&[]),
                Err(error) => feeding.take()?.give_up(&error.to_string()),
            };
            Some(Box::new(iter::once(batch)))
        });
        Box::new(steps.flatten())
    }

    /// Reads the lines that stand for a sheet or a document, and names their format.
    fn read_lines(mut self, format: &'static str, lines: Vec<(usize, String)>) -> Batches {
        self.stage = ImportStage::Text(Box::new(TextReader::of_document(self.options.purpose)));
        let volume = self.volume.clone();
        let (mut feeding, mut lines) = (Some(self), lines.into_iter());
        let steps = iter::from_fn(move || -> Option<Batches> {
            let import = feeding.as_mut()?;
            if lines.len() == 0 || !import.wants_more() {
                return Some(feeding.take()?.finish());
            }
            let mut batch = import.account.batch();
            import.read_text(&mut batch, |reader, batch| {
                reader.feed_lines(lines.by_ref().take(CHUNK_LINES), batch)
            });
            Some(Box::new(iter::once(batch)))
        });
        Box::new(steps.flatten().map(move |mut batch| {
            if let Some(volume) = &volume {
                let admit = |record: Record| {
                    let digits = record.puzzle().givens_grid();
                    volume.admit(record, digits)
                };
                batch.records = batch.records.into_iter().filter_map(admit).collect();
            }
            for record in &mut batch.records {
                if let Origin::Text { format: own, .. } = record.origin_mut() {
                    *own = format.into();
                }
            }
            batch
        }))
    }

    fn choose_reader(&mut self, batch: &mut Batch) {
        let ImportStage::Starting(start) = &mut self.stage else { return };
        let start = mem::take(start);
        let kind = FileKind::of(&start);
        if let Some(reader) = self.options.readers.iter().find(|reader| reader.takes(kind, &start))
        {
            self.stage = ImportStage::Gathering(Taker::Reader(reader.clone(), kind), Vec::new());
        } else if self.options.handed_over.contains(&kind) {
            self.stage = ImportStage::Gathering(Taker::Caller(kind), Vec::new());
        } else if let Some(open) = containers::opener(kind).filter(|_| self.depth < ARCHIVE_NESTING)
        {
            self.stage = ImportStage::Gathering(Taker::Container(open), Vec::new());
        } else if kind == FileKind::Text {
            self.stage = ImportStage::Text(Box::new(TextReader::new(&start, self.options.purpose)));
        } else {
            let skip = self.account.skip(Cause::NotText(kind.refusal()));
            self.stop(Skip { unread: Some(kind), ..skip }, batch);
        }
        self.take(&start, batch);
    }

    fn take(&mut self, chunk: &[u8], batch: &mut Batch) {
        match &mut self.stage {
            ImportStage::Text(_) => {
                self.read_text(batch, |reader, batch| reader.feed(chunk, batch))
            }
            ImportStage::Gathering(_, bytes)
                if self.length.max((bytes.len() + chunk.len()) as u64)
                    > WHOLE_FILE_BYTES as u64 =>
            {
                let cause = Cause::TooLarge { what: "the file", bytes: WHOLE_FILE_BYTES };
                self.stop(self.account.skip(cause), batch);
            }
            ImportStage::Gathering(_, bytes) => bytes.extend_from_slice(chunk),
            ImportStage::Starting(_) | ImportStage::Stopped => {}
        }
    }

    fn read_text(
        &mut self,
        batch: &mut Batch,
        read: impl FnOnce(&mut TextReader, &mut Batch) -> Result<(), ReadError>,
    ) {
        if let ImportStage::Text(reader) = &mut self.stage
            && let Err(error) = read(reader, batch)
        {
            self.stop(Skip::in_text(self.account.file.clone(), error), batch);
        }
        self.account.count(batch);
    }

    fn stop(&mut self, skip: Skip, batch: &mut Batch) {
        self.stage = ImportStage::Stopped;
        self.account.stop(skip, batch);
    }
}

/// What the parts of a container have in common.
struct Container {
    name: Option<Arc<str>>,
    options: Options,
    depth: usize,
    allowance: Allowance,
    /// What the parts of a document share. One text that is to be compared needs none.
    volume: Option<Volume>,
}

impl Container {
    fn read(mut self, parts: ContainerParts) -> Batches {
        let total = parts.len();
        if total > 1 && self.options.purpose == Purpose::LonePair {
            self.options.purpose = Purpose::Pairs;
        }
        // Pairs are made in the order of the input, so nothing is held back from them.
        let holds_back = self.options.purpose == Purpose::Collection;
        self.volume = (holds_back || total > 1).then(|| Volume::new(holds_back));
        let name = self.name.clone();
        let end = self.volume.clone().into_iter().flat_map(move |it| it.finish(name.clone()));
        let batches = parts.enumerate().flat_map(move |(done, part)| {
            self.read_part(part).map(move |batch| {
                let of_parts = Progress { done, total };
                Batch {
                    progress: Some(batch.progress.filter(|_| total == 1).unwrap_or(of_parts)),
                    ..batch
                }
            })
        });
        Box::new(batches.chain(end))
    }

    fn read_part(&self, part: ContainerPart) -> Batches {
        let ContainerPart { name, standing, content, note, crop } = part;
        let name = match (&self.name, name) {
            (Some(outer), Some(inner)) => Some(format!("{outer}/{inner}")),
            (outer, inner) => inner.or(outer.as_deref().map(String::from)),
        };
        let mut import = Import::new(name.as_deref(), &self.options);
        (import.depth, import.allowance) = (self.depth + 1, Some(self.allowance.clone()));
        (import.account.standing, import.crop) = (standing, crop);
        import.volume = self.volume.clone().filter(|_| standing == FileStanding::Embedded);
        let file = import.account.file.clone();
        let noted = note.map(|text| Batch {
            notes: vec![Note { file, text: text.into() }],
            ..import.account.batch()
        });
        let batches = match content {
            Ok(Content::Bytes(source)) => import.read_from(source),
            Ok(Content::Lines { format, lines }) => import.read_lines(format, lines),
            Err(cause) => Box::new(iter::once(import.give_up(&cause.to_string()))),
        };
        Box::new(batches.chain(noted))
    }
}

/// The batches of a gathered file, and then one that says so if they held nothing.
fn accounted(mut account: Account, batches: Batches) -> Batches {
    Box::new(batches.map(Some).chain([None]).map(move |batch| match batch {
        Some(batch) => {
            account.count(&batch);
            Batch { file: batch.file.clone().or_else(|| account.file.clone()), ..batch }
        }
        None => {
            let mut last = account.batch();
            account.end(account.skip(Cause::NoGrid), &mut last);
            last
        }
    }))
}

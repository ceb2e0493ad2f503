use std::io::{ErrorKind, Read};
use std::iter;
use std::mem;
use std::sync::Arc;

use super::account::Account;
use super::options::{FileReader, Options};
use crate::batch::{Batch, Batches, Skip, WholeFile};
use crate::cause::Cause;
use crate::file_kind::FileKind;
use crate::limits::WHOLE_FILE_BYTES;
use crate::text::TextReader;

/// About 3,000 one-line puzzles: enough to share among threads, and few enough to stay in cache.
const CHUNK_BYTES: usize = 256 * 1024;

/// The reading of one file, which comes in chunks that may be cut anywhere.
pub struct Import {
    options: Options,
    account: Account,
    stage: Stage,
}

enum Stage {
    /// The first bytes, until there are enough to tell the file's kind.
    Starting(Vec<u8>),
    Text(Box<TextReader>),
    Gathering(Taker, Vec<u8>),
    Stopped,
}

/// Who reads a gathered file.
enum Taker {
    Reader(Arc<dyn FileReader>),
    Caller(FileKind),
}

impl Import {
    /// Starts on the file of this name, with its folders. A paste has no name.
    pub fn new(name: Option<&str>, options: &Options) -> Self {
        let account = Account::new(name.map(Arc::from));
        Self { options: options.clone(), account, stage: Stage::Starting(Vec::new()) }
    }

    /// For a file that was not chosen by itself, but with its folder: if it shows no sign of a
    /// puzzle it gets a note, and is not skipped.
    #[must_use]
    pub fn among_others(mut self) -> Self {
        self.account.is_among_others = true;
        self
    }

    /// Whether further chunks would be read. If not, go on to [`Import::finish`].
    pub fn wants_more(&self) -> bool {
        !matches!(self.stage, Stage::Stopped)
    }

    /// Whether chunks are only kept for now, so that the work lies in [`Import::finish`].
    pub fn is_gathering(&self) -> bool {
        matches!(self.stage, Stage::Gathering(..))
    }

    /// Takes the next chunk.
    pub fn feed(&mut self, mut chunk: &[u8]) -> Batch {
        let mut batch = self.account.batch();
        while let Stage::Starting(start) = &mut self.stage {
            match FileKind::start_length(start) - start.len() {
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
        let Self { mut account, stage, .. } = self;
        match stage {
            Stage::Text(reader) => match reader.finish(&mut batch) {
                Ok(hint) => account.end(Skip::in_text(account.file.clone(), hint), &mut batch),
                Err(error) => account.stop(Skip::in_text(account.file.clone(), error), &mut batch),
            },
            Stage::Gathering(Taker::Caller(kind), bytes) => {
                let Account { file: name, is_among_others, .. } = account;
                batch.handed_over = Some(WholeFile { name, kind, bytes, is_among_others });
            }
            Stage::Gathering(Taker::Reader(reader), bytes) => {
                match reader.open(account.file.clone(), bytes) {
                    Ok(batches) => return accounted(account, batches),
                    Err(reason) => account.stop(account.skip(Cause::Malformed(reason)), &mut batch),
                }
            }
            Stage::Starting(_) | Stage::Stopped => {}
        }
        Box::new(iter::once(batch))
    }

    /// Ends a file whose next chunk cannot be had, for this reason.
    pub fn give_up(mut self, reason: &str) -> Batch {
        let mut batch = self.account.batch();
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

    fn choose_reader(&mut self, batch: &mut Batch) {
        let Stage::Starting(start) = &mut self.stage else { return };
        let start = mem::take(start);
        let kind = FileKind::of(&start);
        if let Some(reader) = self.options.readers.iter().find(|reader| reader.takes(kind, &start))
        {
            self.stage = Stage::Gathering(Taker::Reader(reader.clone()), Vec::new());
        } else if self.options.handed_over.contains(&kind) {
            self.stage = Stage::Gathering(Taker::Caller(kind), Vec::new());
        } else if kind == FileKind::Text {
            self.stage = Stage::Text(Box::new(TextReader::new(&start, self.options.purpose)));
        } else {
            let skip = self.account.skip(Cause::NotText(kind.refusal()));
            self.stop(Skip { unread: Some(kind), ..skip }, batch);
        }
        self.take(&start, batch);
    }

    fn take(&mut self, chunk: &[u8], batch: &mut Batch) {
        match &mut self.stage {
            Stage::Text(reader) => {
                if let Err(error) = reader.feed(chunk, batch) {
                    self.stop(Skip::in_text(self.account.file.clone(), error), batch);
                }
                self.account.count(batch);
            }
            Stage::Gathering(_, bytes) if bytes.len() + chunk.len() > WHOLE_FILE_BYTES => {
                let cause = Cause::TooLarge { what: "the file", bytes: WHOLE_FILE_BYTES };
                self.stop(self.account.skip(cause), batch);
            }
            Stage::Gathering(_, bytes) => bytes.extend_from_slice(chunk),
            Stage::Starting(_) | Stage::Stopped => {}
        }
    }

    fn stop(&mut self, skip: Skip, batch: &mut Batch) {
        self.stage = Stage::Stopped;
        self.account.stop(skip, batch);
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

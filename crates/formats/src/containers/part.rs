use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::batch::FileStanding;
use crate::cause::Cause;
use crate::crop::Crop;
use crate::limits::{ARCHIVE_BYTES, ARCHIVE_RATIO};

/// The parts of a container. Each is unpacked only when it is reached.
pub type ContainerParts = Box<dyn ExactSizeIterator<Item = ContainerPart> + Send>;

/// A file, a sheet or a text within a container.
pub struct ContainerPart {
    /// Its name within the container, unless it is the container's own content.
    pub name: Option<String>,
    pub standing: FileStanding,
    pub content: Result<Content, Cause>,
    /// What is left out of it, as a clause.
    pub note: Option<&'static str>,
    /// How much of a picture is shown.
    pub crop: Crop,
}

impl ContainerPart {
    pub fn new(
        name: Option<String>,
        standing: FileStanding,
        content: Result<Content, Cause>,
    ) -> Self {
        Self { name, standing, content, note: None, crop: Crop::default() }
    }
}

pub enum Content {
    Bytes(Box<dyn Read + Send>),
    /// A sheet or a document as lines of text, each with its number.
    Lines {
        format: &'static str,
        lines: Vec<(usize, String)>,
    },
}

/// What a file, with all the archives within it, may still unpack to.
#[derive(Clone)]
pub struct Allowance {
    limit: u64,
    used: Arc<AtomicU64>,
}

impl Allowance {
    pub fn for_file_of(bytes: usize) -> Self {
        let limit = (ARCHIVE_BYTES as u64).max(bytes as u64 * ARCHIVE_RATIO as u64);
        Self { limit, used: Arc::default() }
    }

    /// A reader that fails once the allowance is used up.
    pub fn meter(&self, source: impl Read + Send + 'static) -> Box<dyn Read + Send> {
        Box::new(Metered { source, allowance: self.clone() })
    }
}

struct Metered<R> {
    source: R,
    allowance: Allowance,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let Allowance { limit, used } = &self.allowance;
        if used.load(Ordering::Relaxed) > *limit {
            let reason = format!("it unpacks to more than the limit of {} MB", limit >> 20);
            return Err(io::Error::other(reason));
        }
        let damaged = |error| io::Error::other(format!("the archive is damaged: {error}"));
        let length = self.source.read(into).map_err(damaged)?;
        used.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

//! ZIP, gzip and tar.

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::iter;
use std::sync::Arc;

use flate2::CrcReader;
use flate2::read::{DeflateDecoder, MultiGzDecoder};
use zip::{CompressionMethod, ZipArchive};

use super::part::{Allowance, ContainerPart, ContainerParts, Content};
use crate::batch::FileStanding;
use crate::cause::Cause;

/// An archive's bytes, which the readers of its files share.
#[derive(Clone)]
pub struct ArchiveBytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for ArchiveBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl ArchiveBytes {
    fn slice(&self, start: u64, length: u64) -> impl Read + Send + use<> {
        let mut cursor = Cursor::new(self.clone());
        cursor.set_position(start);
        cursor.take(length)
    }
}

pub fn gzip(bytes: Vec<u8>, allowance: &Allowance) -> Result<ContainerParts, Cause> {
    let content = Content::Bytes(allowance.meter(MultiGzDecoder::new(Cursor::new(bytes))));
    Ok(Box::new(iter::once(ContainerPart {
        name: None,
        standing: FileStanding::Chosen,
        content: Ok(content),
    })))
}

pub fn tar(bytes: Vec<u8>, allowance: &Allowance) -> Result<ContainerParts, Cause> {
    let bytes = ArchiveBytes(Arc::new(bytes));
    let damaged = |error| damaged("tar", error);
    let mut parts = Vec::new();
    for entry in tar::Archive::new(bytes.as_ref()).entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).trim_start_matches("./").to_owned();
        if entry.header().entry_type().is_file() && !is_hidden(&name) {
            let file = allowance.meter(bytes.slice(entry.raw_file_position(), entry.size()));
            let content = Ok(Content::Bytes(file));
            parts.push(ContainerPart {
                name: Some(name),
                standing: FileStanding::AmongOthers,
                content,
            });
        }
    }
    Ok(Box::new(parts.into_iter()))
}

pub struct Zip {
    bytes: ArchiveBytes,
    archive: ZipArchive<Cursor<ArchiveBytes>>,
    allowance: Allowance,
}

impl Zip {
    pub fn new(bytes: Vec<u8>, allowance: &Allowance) -> Result<Self, Cause> {
        let bytes = ArchiveBytes(Arc::new(bytes));
        let archive =
            ZipArchive::new(Cursor::new(bytes.clone())).map_err(|error| damaged("ZIP", error))?;
        Ok(Self { bytes, archive, allowance: allowance.clone() })
    }

    pub fn bytes(&self) -> ArchiveBytes {
        self.bytes.clone()
    }

    /// The number and the name of each file, without folders.
    pub fn files(&self) -> Vec<(usize, String)> {
        let names = self.archive.file_names().map(|name| name.unwrap_or_default().into_owned());
        names.enumerate().filter(|(_, name)| !name.ends_with('/')).collect()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.archive.index_for_name(name)
    }

    /// The crate's own reader borrows the archive, so it could not be left and resumed.
    pub fn open(&mut self, index: usize) -> Result<Box<dyn Read + Send>, Cause> {
        let file = self.archive.by_index_raw(index).map_err(|error| damaged("ZIP", error))?;
        let packed =
            self.bytes.slice(file.data_start().unwrap_or_default(), file.compressed_size());
        let unpacked: Box<dyn Read + Send> = match file.compression() {
            _ if file.encrypted() => {
                return Err(Cause::malformed("it has a password; unpack it first"));
            }
            CompressionMethod::Stored => Box::new(packed),
            CompressionMethod::Deflated => Box::new(DeflateDecoder::new(packed)),
            _ => return Err(Cause::malformed("it is packed in an unusual way; unpack it first")),
        };
        Ok(self.allowance.meter(Checked { source: CrcReader::new(unpacked), sum: file.crc32() }))
    }
}

/// A reader that fails at its end if its checksum is wrong.
struct Checked<R> {
    source: CrcReader<R>,
    sum: u32,
}

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.source.read(into)? {
            0 if !into.is_empty() && self.source.crc().sum() != self.sum => {
                Err(io::Error::other("a checksum is wrong"))
            }
            length => Ok(length),
        }
    }
}

/// Whether a file is one that the system keeps for itself.
pub fn is_hidden(name: &str) -> bool {
    name.split('/')
        .any(|step| step == "__MACOSX" || (step.starts_with('.') && !matches!(step, "." | "..")))
}

fn damaged(kind: &str, error: impl Display) -> Cause {
    Cause::Malformed(format!("the {kind} archive is damaged: {error}"))
}

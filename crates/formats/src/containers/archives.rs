//! ZIP, gzip and tar.

use std::fmt::Display;
use std::io::{self, BufRead, Cursor, Read};
use std::iter;
use std::sync::Arc;

use flate2::CrcReader;
use flate2::bufread::GzDecoder;
use flate2::read::DeflateDecoder;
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
    let members = GzipMembers(Some(GzDecoder::new(Cursor::new(bytes))));
    let content = Ok(Content::Bytes(allowance.meter(members)));
    Ok(Box::new(iter::once(ContainerPart::new(None, FileStanding::Chosen, content))))
}

/// The members of a gzip file. flate2's own reader of them fails at the zeros that fill a tape's block.
struct GzipMembers(Option<GzDecoder<Cursor<Vec<u8>>>>);

impl Read for GzipMembers {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            match member.read(into)? {
                0 if !into.is_empty() => {
                    let is_padding = member.get_mut().fill_buf()?.iter().all(|&byte| byte == 0);
                    let ended = self.0.take().filter(|_| !is_padding);
                    self.0 = ended.map(|ended| GzDecoder::new(ended.into_inner()));
                }
                length => return Ok(length),
            }
        }
        Ok(0)
    }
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
            parts.push(ContainerPart::new(Some(name), FileStanding::AmongOthers, content));
        }
    }
    Ok(Box::new(parts.into_iter()))
}

#[derive(Clone)]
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

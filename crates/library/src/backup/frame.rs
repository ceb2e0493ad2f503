//! The framing of a backup, which is the same in every format.

use crate::error::{Error, Result};
use crate::stored::VERSION;

const SIGNATURE: &[u8] = b"Samedoku library backup\n";

/// Whether a file that starts with these bytes is a backup, of any version.
pub fn is_backup(start: &[u8]) -> bool {
    start.starts_with(SIGNATURE)
}

pub fn heading() -> Vec<u8> {
    [SIGNATURE, &VERSION.to_le_bytes()].concat()
}

pub fn frame(content: &[u8]) -> Vec<u8> {
    let [length, check] = [content.len() as u32, crc32fast::hash(content)].map(u32::to_le_bytes);
    [&length, &check, content].concat()
}

/// Takes the frames out of a file that comes in pieces, cut anywhere.
#[derive(Default)]
pub struct Frames {
    buffer: Vec<u8>,
    /// How much of the buffer is dealt with.
    taken: usize,
    /// How much of the file is.
    offset: usize,
    version: Option<u32>,
}

impl Frames {
    pub fn feed(&mut self, piece: &[u8]) {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        self.buffer.extend_from_slice(piece);
    }

    /// The file's version and the content of its next frame, once that is all there.
    pub fn next(&mut self) -> Result<Option<(u32, Vec<u8>)>> {
        let Some(version) = self.version()? else { return Ok(None) };
        let rest = &self.buffer[self.taken..];
        let content = word(rest, 0).and_then(|length| rest.get(8..)?.get(..length as usize));
        let Some(content) = content.map(<[u8]>::to_vec) else { return Ok(None) };
        if word(rest, 4) != Some(crc32fast::hash(&content)) {
            return Err(self.damage("a checksum does not match"));
        }
        self.pass(8 + content.len());
        Ok(Some((version, content)))
    }

    /// Checks that the file ends here. `is_whole` says whether its frames were all there.
    pub fn finish(&self, is_whole: bool) -> Result<()> {
        if self.version.is_none() && !is_backup(&self.buffer) {
            Err(Error::NoBackup)
        } else if is_whole && self.taken == self.buffer.len() {
            Ok(())
        } else {
            Err(self.damage("it is cut short or garbled"))
        }
    }

    pub fn damage(&self, fault: &'static str) -> Error {
        Error::DamagedBackup { fault, offset: self.offset }
    }

    fn version(&mut self) -> Result<Option<u32>> {
        if self.version.is_none() {
            match word(&self.buffer, SIGNATURE.len()) {
                None => return Ok(None),
                _ if !is_backup(&self.buffer) => return Err(Error::NoBackup),
                Some(0) => return Err(self.damage("it names no version")),
                Some(version @ ..=VERSION) => self.version = Some(version),
                Some(newer) => return Err(Error::NewerBackup(newer)),
            }
            self.pass(SIGNATURE.len() + 4);
        }
        Ok(self.version)
    }

    fn pass(&mut self, length: usize) {
        self.taken += length;
        self.offset += length;
    }
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

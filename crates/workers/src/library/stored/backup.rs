//! The backup file: a heading, then checked frames of the catalog and of every chunk.

use samedoku_solver::wording::grouped;

use super::VERSION;
use super::catalog::{Catalog, Collection, check_limits};
use super::chunk::{Chunk, Draft, Packed};
use crate::{Stop, message};

/// How every backup starts, in any version.
pub const SIGNATURE: &[u8] = b"Samedoku library backup\n";

/// The start of a backup. Each chunk of each collection follows, as [`chunk_frames`].
pub fn heading(catalog: &Catalog) -> Vec<u8> {
    [SIGNATURE, &VERSION.to_le_bytes(), &frame(&message::encode(catalog))].concat()
}

pub fn chunk_frames(chunk: &Packed) -> Vec<u8> {
    [frame(&chunk.grids), frame(&chunk.notes)].concat()
}

fn frame(content: &[u8]) -> Vec<u8> {
    let [length, check] = [content.len() as u32, crc32fast::hash(content)].map(u32::to_le_bytes);
    [&length, &check, content].concat()
}

/// Reads a backup that comes in pieces, cut anywhere.
#[derive(Default)]
pub struct Restorer {
    unread: Vec<u8>,
    /// The place in the file of `unread`.
    offset: usize,
    listed: Option<Vec<Collection>>,
    /// Grids that wait for their notes.
    grids: Option<Vec<u8>>,
    open: Option<Draft>,
    drafts: Vec<Draft>,
}

impl Restorer {
    pub fn feed(&mut self, piece: &[u8]) -> Result<(), Stop> {
        let mut buffer = std::mem::take(&mut self.unread);
        buffer.extend_from_slice(piece);
        let mut rest = &buffer[..];
        while let Some(length) = self.take(rest)? {
            self.offset += length;
            rest = &rest[length..];
        }
        buffer.drain(..buffer.len() - rest.len());
        self.unread = buffer;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Draft>, Stop> {
        match &self.listed {
            _ if self.offset == 0 && !self.unread.starts_with(SIGNATURE) => Err(no_backup()),
            Some(listed) if listed.len() == self.drafts.len() && self.unread.is_empty() => {
                Ok(self.drafts)
            }
            _ => Err(self.damage("it is cut short or garbled")),
        }
    }

    /// Deals with the first item of `bytes`, if it is all there, and returns its length.
    fn take(&mut self, bytes: &[u8]) -> Result<Option<usize>, Stop> {
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        if self.offset == 0 {
            return match word(SIGNATURE.len()) {
                None => Ok(None),
                _ if !bytes.starts_with(SIGNATURE) => Err(no_backup()),
                Some(VERSION) => Ok(Some(SIGNATURE.len() + 4)),
                Some(0) => Err(self.damage("it names no version")),
                Some(version) => Err(Stop::Failed(format!(
                    "This backup is from a newer Samedoku (format {version}; this one reads \
                     format {VERSION}). Reload the page to update it, then try again."
                ))),
            };
        }
        let content = word(0).and_then(|length| bytes.get(8..)?.get(..length as usize));
        let Some(content) = content else { return Ok(None) };
        if word(4) != Some(crc32fast::hash(content)) {
            return Err(self.damage("a checksum does not match"));
        }
        self.take_frame(content).ok_or_else(|| self.damage("its parts do not fit together"))?;
        Ok(Some(8 + content.len()))
    }

    /// Rebuilds each collection puzzle by puzzle, so that nothing in the file is taken on trust.
    fn take_frame(&mut self, content: &[u8]) -> Option<()> {
        let Some(listed) = &self.listed else {
            let Catalog(listed) = message::decode(content)?;
            let puzzles = listed.iter().fold(0, |sum, listed| listed.puzzles.saturating_add(sum));
            check_limits(listed.len(), puzzles).ok()?;
            self.listed = Some(listed);
            return Some(());
        };
        let listed = listed.get(self.drafts.len())?;
        let Some(grids) = self.grids.take() else {
            self.grids = Some(content.into());
            return Some(());
        };
        let mut draft = self.open.take().unwrap_or_else(|| Draft::new(listed.id, &listed.name));
        draft.push_all(&Chunk::unpack(&Packed { grids, notes: content.into() })?);
        if draft.collection.puzzles < listed.puzzles {
            self.open = Some(draft);
        } else {
            draft.close();
            (listed.puzzles > 0 && draft.collection == *listed).then_some(())?;
            self.drafts.push(draft);
        }
        Some(())
    }

    fn damage(&self, fault: &str) -> Stop {
        let place = grouped(self.offset);
        Stop::Failed(format!("This backup is damaged: {fault}, after byte {place}."))
    }
}

fn no_backup() -> Stop {
    Stop::Failed(
        "This file is not a Samedoku backup. For files of puzzles, use “Add files”.".into(),
    )
}

#[cfg(test)]
mod tests {
    use super::super::chunk::tests::numbered_draft;
    use super::*;

    fn backup(drafts: &[Draft]) -> Vec<u8> {
        let catalog = Catalog(drafts.iter().map(|draft| draft.collection.clone()).collect());
        let chunks = drafts.iter().flat_map(|draft| &draft.chunks);
        heading(&catalog).into_iter().chain(chunks.flat_map(chunk_frames)).collect()
    }

    fn restore(bytes: &[u8], piece: usize) -> Result<Vec<Draft>, Stop> {
        let mut restorer = Restorer::default();
        bytes.chunks(piece).try_for_each(|piece| restorer.feed(piece))?;
        restorer.finish()
    }

    fn refusal(bytes: &[u8]) -> String {
        format!("{:?}", restore(bytes, 100).map(drop).unwrap_err())
    }

    #[test]
    fn a_backup_restores_the_same_however_it_is_cut() {
        let bytes = backup(&[numbered_draft(1, 5000), numbered_draft(2, 3)]);
        for piece in [7, 5000, bytes.len()] {
            assert!(backup(&restore(&bytes, piece).unwrap()) == bytes);
        }
    }

    #[test]
    fn any_changed_lost_or_added_byte_is_refused() {
        let bytes = backup(&[numbered_draft(1, 3), numbered_draft(2, 2)]);
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1;
            assert!(restore(&changed, 50).is_err(), "byte {place} changed");
            assert!(restore(&bytes[..place], 50).is_err(), "cut at {place}");
        }
        for added in [1, 8, 16] {
            assert!(refusal(&[bytes.clone(), vec![0; added]].concat()).contains("damaged"));
        }
    }

    #[test]
    fn a_catalog_that_miscounts_is_refused() {
        let mut draft = numbered_draft(1, 30);
        draft.collection.sparse = 31;
        assert!(refusal(&backup(&[draft])).contains("do not fit together"));
    }

    #[test]
    fn a_newer_backup_and_another_file_are_told_apart() {
        let mut bytes = backup(&[numbered_draft(1, 3)]);
        bytes[SIGNATURE.len()] += 1;
        assert!(refusal(&bytes).contains("newer Samedoku (format 2;"));
        assert!(refusal(&[b'.'; 81]).contains("not a Samedoku backup"));
    }
}

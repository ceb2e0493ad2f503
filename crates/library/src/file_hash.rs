//! The SHA-256 of a file, by which a reader of a dossier knows that they hold the same one.

use samedoku_puzzle::Record;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::books::is_within;

/// A file as the user gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileHash {
    /// Its name, as the origins of its puzzles have it.
    pub name: String,
    /// In hexadecimal.
    pub sha256: String,
}

impl FileHash {
    /// Whether a puzzle was read from this file, or from one inside it.
    pub fn holds(&self, record: &Record) -> bool {
        record.origin().file().is_some_and(|file| is_within(file, &self.name))
    }
}

/// Takes a file a piece at a time.
#[derive(Default)]
pub struct FileHasher(Sha256);

impl FileHasher {
    /// Takes the next piece.
    pub fn feed(&mut self, piece: &[u8]) {
        self.0.update(piece);
    }

    /// Ends the file of this name.
    ///
    /// ```
    /// let mut hasher = samedoku_library::FileHasher::default();
    /// hasher.feed(b"abc");
    /// assert!(hasher.finish("a.txt".into()).sha256.starts_with("ba7816bf8f01cfea"));
    /// ```
    pub fn finish(self, name: String) -> FileHash {
        FileHash { name, sha256: format!("{:x}", self.0.finalize()) }
    }
}

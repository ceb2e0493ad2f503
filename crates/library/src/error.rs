use samedoku_solver::wording::grouped;

/// Why the library did not do what was asked. Each is worded for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The user asked to stop.
    #[error("The work was cancelled.")]
    Cancelled,
    /// The storage takes no more.
    #[error(
        "The browser’s storage is full. Delete a collection for good, under Deleted, or free some \
         disk space."
    )]
    Full,
    /// The storage failed for a reason of its own.
    #[error("{0}")]
    Storage(String),
    /// What the work began from is no longer in the library.
    #[error("It has just been changed or deleted, perhaps in another tab.")]
    Changed,
    /// A case's puzzles were to be accepted, though its collections have changed since it was run.
    #[error("Nothing was accepted, since this case is out of date. Run it again first.")]
    Outdated,
    /// The catalog cannot be read.
    #[error(
        "The stored list of collections is damaged. Clear this site’s data in the browser’s \
         settings, then restore a backup."
    )]
    DamagedCatalog,
    /// A part of the collection with this name cannot be read.
    #[error("The stored collection “{0}” is damaged. Delete it, and add it again.")]
    DamagedCollection(String),
    /// The case with this name cannot be read.
    #[error("The stored case “{0}” is damaged. Restore it from a backup, or check the book again.")]
    DamagedCase(String),
    /// A book has more puzzles than this.
    #[error(
        "A case holds a book of up to {} puzzles. The command line’s check takes more.",
        grouped(*.0)
    )]
    TooManySuspects(usize),
    /// The library would hold more puzzles than this.
    #[error(
        "This passes the library’s limit of {} puzzles. The command line takes more.",
        grouped(*.0)
    )]
    TooManyPuzzles(usize),
    /// The library would hold more collections than this.
    #[error(
        "This passes the library’s limit of {0} collections. One collection can hold any number \
         of files."
    )]
    TooManyCollections(usize),
    /// A file failed midway, at this place and for this cause.
    #[error("Reading broke off at {0}.")]
    BrokeOff(String),
    /// A file does not start as a backup does.
    #[error("This file is not a Samedoku backup. For files of puzzles, use “Add files”.")]
    NoBackup,
    /// A backup is in this later format.
    #[error("This backup is from a newer Samedoku (format {0}). Update Samedoku, then try again.")]
    NewerBackup(u32),
    /// A backup cannot be read to its end.
    #[error("This backup is damaged: {fault}, after byte {}.", grouped(*.offset))]
    DamagedBackup {
        /// What is wrong.
        fault: &'static str,
        /// How many bytes are sound.
        offset: usize,
    },
}

/// The outcome of work on the library.
pub type Result<T> = std::result::Result<T, Error>;

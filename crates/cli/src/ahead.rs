//! Reads pictures before their turn, so that a folder of scans takes all cores as a PDF does.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{iter, panic, thread};

use samedoku_formats::import::Batches;
use samedoku_formats::readers::MOST_READERS;
use samedoku_vision::picture::is_picture;

/// How many of the files after a picture may be under way.
pub fn reach() -> usize {
    match rayon::current_num_threads() {
        1 => 0,
        threads => threads.min(MOST_READERS),
    }
}

/// A pipe is never one, since a look at it would use it up.
pub fn is_picture_file(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).is_ok()
        && is_picture(&start)
}

/// The same batches, which another thread starts on now.
pub fn started(batches: Batches) -> Batches {
    let reading = thread::spawn(|| Vec::from_iter(batches));
    let read = || reading.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
    Box::new(iter::once_with(read).flatten())
}

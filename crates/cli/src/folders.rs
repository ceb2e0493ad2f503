//! The files of a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// The files in and below a folder, by name, without the hidden ones. Links are followed, and
/// whatever several lead to is taken once. One that leads nowhere is listed, to be skipped by name.
pub fn files_in(folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let mut seen = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        !is_hidden(entry.path())
            && entry.path().canonicalize().map_or(true, |real| seen.insert(real))
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                Some(link) => files.extend((!is_hidden(link)).then(|| link.to_owned())),
                None => return Err(error),
            },
        }
    }
    Ok(files)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

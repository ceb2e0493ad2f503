//! Making a case as the app has one: each side a collection of books, with no folder of the user's.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use samedoku_library::case::{Case, CheckedCollection};
use samedoku_library::{FileHash, FileHasher, Home, Placed};
use samedoku_puzzle::{Both, Origin, Role};
use samedoku_render::dossier::Exhibits;

use crate::input::shown;
use crate::matching::Loaded;

/// Gives each side its collection, which the `paths` of its arguments name.
pub fn name_sides(case: &mut Case, loaded: &Both<Loaded>, paths: Both<&[PathBuf]>) {
    let sides = Both::from_fn(|role| {
        let mut books = loaded[role].books.clone();
        books.rename_files(|file| without_folders(file, paths[role]));
        let (name, puzzles) = (name_of(paths[role]), loaded[role].corpus.len());
        CheckedCollection { id: role as u32, name, books, puzzles, ..CheckedCollection::default() }
    });
    let settle = |role: Role, placed: &mut Placed| {
        placed.home = Some(Home { collection: role as u32, index: loaded[role].number_of(placed) });
        if let Origin::Text { file: Some(file), .. } | Origin::Page { file: Some(file), .. } =
            placed.record.origin_mut()
        {
            *file = without_folders(file, paths[role]).into();
        }
        *placed = std::mem::take(placed).numbered_in(&sides[role].books);
    };
    for entry in &mut case.entries {
        settle(Role::Suspect, &mut entry.suspect);
        if let Some(found) = &mut entry.found {
            let originals = found.sources.iter_mut().chain([&mut found.original]);
            originals.for_each(|placed| settle(Role::Original, placed));
        }
    }
    for file in case.gaps.iter_mut().filter_map(|gap| gap.file.as_mut()) {
        *file = without_folders(file, paths.suspect);
    }
    case.name.clone_from(&sides.suspect.name);
    (case.book, case.originals) = (sides.suspect, vec![sides.original]);
}

/// Lists those of some `files` that can be read a second time, which a pipe cannot.
pub fn add_hashes(side: &mut CheckedCollection, files: &[PathBuf], paths: &[PathBuf]) {
    for path in files.iter().filter(|path| path.is_file()) {
        let name = without_folders(&path.to_string_lossy(), paths);
        hash(path, name).into_iter().for_each(|file| side.books.note_file(file));
    }
}

fn hash(path: &Path, name: String) -> io::Result<FileHash> {
    let (mut file, mut hasher, mut piece) =
        (File::open(path)?, FileHasher::default(), [0; 1 << 16]);
    loop {
        match file.read(&mut piece)? {
            0 => return Ok(hasher.finish(name)),
            length => hasher.feed(&piece[..length]),
        }
    }
}

/// Gives the exhibits that are shown in full their cut-outs.
pub fn add_cut_outs(case: &mut Case, loaded: &Both<Loaded>) {
    for &number in Exhibits::of(case).in_full() {
        for (role, placed) in Role::ALL.into_iter().zip(case.entries[number].pair_mut()) {
            let jpeg = placed.home.and_then(|home| loaded[role].cut_outs.get(&home.index));
            if let Some((jpeg, place)) = jpeg.zip(placed.record.cut_out_mut()) {
                *place = Some(jpeg.clone());
            }
        }
    }
}

/// A file from the last name of its argument on. The folders above mean nothing to a reader.
fn without_folders(file: &str, paths: &[PathBuf]) -> String {
    let argument = paths.iter().find(|path| Path::new(file).starts_with(path));
    let short = argument.and_then(|path| Path::new(file).strip_prefix(path.parent()?).ok());
    short.map_or(file.into(), |short| short.to_string_lossy().into())
}

fn name_of(paths: &[PathBuf]) -> String {
    const MOST_NAMED: usize = 4;
    let name = |path: &PathBuf| {
        shown(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()).to_owned()
    };
    let names: Vec<String> = paths.iter().take(MOST_NAMED).map(name).collect();
    match paths.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

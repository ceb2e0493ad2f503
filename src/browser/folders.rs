//! The files inside dropped folders.

use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use super::files;

/// The files of a drop, with those of its folders in their place, each named by its path. Hidden
/// ones are left out.
pub fn dropped(event: &DragEvent) -> impl Future<Output = Vec<File>> + use<> {
    // Both lists are gone once the event has been handled.
    let (plain, items) = (files::dropped(event), event.data_transfer().map(|data| data.items()));
    let items = items.iter().flat_map(|items| (0..items.length()).filter_map(|n| items.get(n)));
    let entries: Vec<_> = items.filter_map(|item| item.webkit_get_as_entry().ok()?).collect();
    async move {
        let has_folder = entries.iter().any(FileSystemEntry::is_directory);
        // A folder that cannot be walked stays in the list, and is reported as unreadable.
        if has_folder { walk(entries).await.unwrap_or(plain) } else { plain }
    }
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Option<Vec<File>> {
    let (mut files, mut next) = (Vec::new(), 0);
    while let Some(entry) = entries.get(next).cloned() {
        next += 1;
        if entry.is_file() {
            let entry: FileSystemFileEntry = entry.unchecked_into();
            let file = Promise::new(&mut |resolve, reject| {
                entry.file_with_callback_and_callback(&resolve, &reject);
            });
            let content = Array::of1(&JsFuture::from(file).await.ok()?);
            files.push(
                File::new_with_blob_sequence(&content, entry.full_path().trim_start_matches('/'))
                    .ok()?,
            );
            continue;
        }
        let reader = entry.unchecked_into::<FileSystemDirectoryEntry>().create_reader();
        loop {
            let batch = Promise::new(&mut |resolve, reject| {
                let _ = reader.read_entries_with_callback_and_callback(&resolve, &reject);
            });
            let batch: Array = JsFuture::from(batch).await.ok()?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            let inner = batch.iter().map(FileSystemEntry::unchecked_from_js);
            entries.extend(inner.filter(|entry| !entry.name().starts_with('.')));
        }
    }
    Some(files)
}

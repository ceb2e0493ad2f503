//! Finding the backups among the user's files, and restoring them.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use js_sys::{Array, Uint8Array};
use samedoku_formats::import::{Batch, Batches, FileKind, FileReader, Options};
use samedoku_library::backup::{BackupParser, is_backup};
use samedoku_library::{Monitor, Stage, Summary};
use wasm_bindgen::JsValue;
use web_sys::File;

use super::database::library;
use super::importing::Imported;
use super::reporter::Reporter;
use crate::blob::{self, Chunks};
use crate::job::Stop;

/// Keeps each backup that the reading of an archive comes upon, with its name.
#[derive(Default)]
pub struct PackedBackups(Mutex<Vec<(String, Vec<u8>)>>);

impl FileReader for PackedBackups {
    fn takes(&self, _: FileKind, start: &[u8]) -> bool {
        is_backup(start)
    }

    fn open(&self, file: Option<Arc<str>>, bytes: Vec<u8>) -> Result<Batches, String> {
        let name = file.as_deref().unwrap_or("A backup").into();
        self.0.lock().map_err(|error| error.to_string())?.push((name, bytes));
        Ok(Box::new([Batch { file, is_taken: true, ..Batch::default() }].into_iter()))
    }
}

impl PackedBackups {
    pub fn options(self: &Arc<Self>) -> Options {
        Options { readers: vec![self.clone()], ..Options::default() }
    }

    pub fn files(&self) -> Result<Vec<File>, JsValue> {
        let found = self.0.lock().map(|mut found| std::mem::take(&mut *found)).unwrap_or_default();
        let file = |(name, bytes): (String, Vec<u8>)| {
            File::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&*bytes)), &name)
        };
        found.into_iter().map(file).collect()
    }
}

/// The same files, with each archive that holds backups replaced by those.
pub async fn unpacked(files: Vec<File>) -> Result<Vec<File>, Stop> {
    let (mut backups, packed) = (Vec::new(), Arc::<PackedBackups>::default());
    for file in files {
        if !is_backup(&blob::start(&file).await) {
            blob::read(&file, Some(&file.name()), &packed.options(), async |batch, _| {
                let is_list =
                    !batch.records.is_empty() && batch.file.as_deref() == Some(&file.name());
                Ok(if is_list { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })
            .await?;
        }
        let inside = packed.files()?;
        backups.extend(if inside.is_empty() { vec![file] } else { inside });
    }
    Ok(backups)
}

/// Each backup is a step of its own, so among other files one that fails is only listed.
pub async fn restore_each(
    reporter: &Reporter<'_, Imported>,
    backups: &[File],
    mut summary: Summary,
) -> Result<Summary, Stop> {
    let is_alone = backups.len() == 1 && summary.headline.is_empty();
    for file in backups {
        match restore_one(reporter, file).await {
            Ok(restored) if is_alone => summary = restored,
            Ok(restored) => {
                let headline = format!("{}: {}", file.name(), restored.headline);
                summary.append(Summary { headline, ..restored });
            }
            Err(stop) if is_alone => return Err(stop),
            Err(Stop::Failed(cause)) => summary.skipped.push(format!("{}: {cause}", file.name())),
            Err(Stop::Cancelled) => summary.skipped.push(format!("{}: cancelled", file.name())),
        }
    }
    if summary.headline.is_empty() {
        summary.headline = "Nothing was restored".into();
    }
    Ok(summary)
}

async fn restore_one(reporter: &Reporter<'_, Imported>, file: &File) -> Result<Summary, Stop> {
    let (mut parser, mut done) = (BackupParser::default(), 0);
    let mut chunks = Chunks::new(file.clone().into());
    while let Some(piece) = chunks.next().await? {
        parser.feed(&piece)?;
        done += piece.len();
        reporter.advance(Stage::Reading, done as f64 / file.size()).await?;
    }
    Ok(library().await.restore(parser.finish()?, reporter).await?)
}

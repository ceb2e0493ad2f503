//! Reading the user's files and pastes.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use js_sys::{Array, Uint8Array};
use samedoku_formats::import::{self, Options};
use samedoku_library::backup::{BackupParser, is_backup};
use samedoku_library::import::{Intake, leftover};
use samedoku_library::{Destination, Id, Monitor, Stage, Summary, file_stem};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::database::library;
use super::reply::Reply;
use super::reporter::{CallOff, Reporter};
use super::watching::send_contents;
use crate::blob::{self, Advance, Chunks};
use crate::job::{Context, Job, Stop};

/// Enough to tell a backup by.
const START_BYTES: i32 = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Import {
    /// Adds the puzzles of the attached array of files, and restores any backups among them.
    Files(Target),
    Paste(Destination, String),
    Sample,
    /// Replaces a draft by its first so many puzzles.
    Shorten(Id, usize),
    /// Restores the attached array of backups.
    Restore,
}

/// Where the puzzles of some files go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// A collection for each file, named after it.
    Apart,
    Together(Destination),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub summary: Summary,
    /// The lines of a paste that are still to mend.
    pub leftover: String,
    /// The files that gave puzzles.
    pub sources: Vec<FileStamp>,
}

/// Tells a file that is chosen again from another of its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileStamp {
    name: String,
    size: f64,
    last_modified: f64,
}

impl FileStamp {
    pub fn of(file: &File) -> Self {
        Self { name: file.name(), size: file.size(), last_modified: file.last_modified() }
    }
}

impl From<Summary> for Imported {
    fn from(summary: Summary) -> Self {
        Self { summary, ..Self::default() }
    }
}

impl Job for Import {
    const NAME: &'static str = "import";
    type Reply = Reply<Imported>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let reporter = &Reporter::until(CallOff::Work, &context);
        let imported = match self {
            Self::Files(target) => files(reporter, &target).await,
            Self::Paste(destination, text) => paste(reporter, &destination, &text).await,
            Self::Sample => Ok(library().await.add_sample().await?.into()),
            Self::Shorten(id, kept) => Ok(library().await.shorten(id, kept).await?.into()),
            Self::Restore => restore_each(reporter, &attached_files(&context), Summary::default())
                .await
                .map(Into::into),
        };
        let imported = imported.map_err(|stop| match stop {
            Stop::Cancelled => Stop::Failed("The import was cancelled.".into()),
            failure => failure,
        })?;
        send_contents(&context).await?;
        context.give(imported);
        Ok(())
    }
}

pub fn attached_files(context: &Context<impl Serialize>) -> Vec<File> {
    Array::from(context.attachment()).iter().map(JsCast::unchecked_into).collect()
}

/// Adds the puzzles of the attached files, and then restores each backup among them.
async fn files(reporter: &Reporter<'_, Imported>, target: &Target) -> Result<Imported, Stop> {
    let (mut lists, mut backups) = (Vec::new(), Vec::new());
    for file in attached_files(reporter.context) {
        if starts_as_backup(&file).await { backups.push(file) } else { lists.push(file) }
    }
    let added =
        if lists.is_empty() { Imported::default() } else { add(reporter, target, &lists).await? };
    Ok(Imported { summary: restore_each(reporter, &backups, added.summary).await?, ..added })
}

async fn paste(
    reporter: &Reporter<'_, Imported>,
    destination: &Destination,
    text: &str,
) -> Result<Imported, Stop> {
    let (library, mut intake) = (library().await, Intake::default());
    let batch = import::read(None, text.as_bytes(), &Options::default());
    let leftover = leftover(text, &batch);
    intake.begin_paste(library.writer(destination).await?);
    intake.take(batch)?;
    Ok(Imported { leftover, ..library.save_intake(intake, reporter).await?.into() })
}

async fn add(
    reporter: &Reporter<'_, Imported>,
    target: &Target,
    files: &[File],
) -> Result<Imported, Stop> {
    let (library, mut intake) = (library().await, Intake::default());
    if let Target::Together(destination) = target {
        intake.begin_collection(library.writer(destination).await?);
    }
    let (mut shown_page, mut sources) = (None, Vec::new());
    let (mut done, total) = (0.0, files.iter().map(|file| file.size()).sum::<f64>());
    for (file, name) in files.iter().zip(distinct_names(files)) {
        if *target == Target::Apart {
            let destination = Destination::New(file_stem(&name).into());
            intake.begin_collection(library.writer(&destination).await?);
        }
        let mut gave_puzzles = false;
        blob::read(file, Some(&name), &Options::default(), async |batch, share| {
            let page = Advance::of(&batch, share).page_words();
            if page != shown_page {
                reporter.context.reply(&Reply::Page(page.clone()));
                shown_page = page;
            }
            gave_puzzles |= !batch.records.is_empty();
            intake.take(batch)?;
            reporter.advance(Stage::Reading, (done + share * file.size()) / total).await?;
            Ok(ControlFlow::Continue(()))
        })
        .await?;
        done += file.size();
        sources.extend(gave_puzzles.then(|| FileStamp::of(file)));
    }
    Ok(Imported { sources, ..library.save_intake(intake, reporter).await?.into() })
}

/// The browser tells no folder of a file that was chosen by itself, so namesakes get numbers.
fn distinct_names(files: &[File]) -> Vec<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    let distinct =
        |file: &File| match *counts.entry(file.name()).and_modify(|n| *n += 1).or_insert(1) {
            1 => file.name(),
            count => format!("{} ({count})", file.name()),
        };
    files.iter().map(distinct).collect()
}

/// A file that cannot be read is none, and is reported with the other files.
async fn starts_as_backup(file: &File) -> bool {
    let Ok(start) = file.slice_with_i32_and_i32(0, START_BYTES) else { return false };
    let start = JsFuture::from(start.array_buffer()).await;
    start.is_ok_and(|start| is_backup(&Uint8Array::new(&start).to_vec()))
}

/// Each backup is a step of its own, so among other files one that fails is only listed.
async fn restore_each(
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

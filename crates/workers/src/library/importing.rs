//! Reading the user's files and pastes.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use js_sys::{Array, Uint8Array};
use samedoku_formats::import::{self, Batch, Options, Skip};
use samedoku_library::backup::{BackupParser, is_backup};
use samedoku_library::import::{Intake, leftover};
use samedoku_library::{Destination, Monitor, Stage, Summary, file_stem};
use samedoku_puzzle::Record;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::database::library;
use super::protocol::{FileStamp, Imported, Peek, Reply, Target};
use super::reporter::Reporter;
use crate::blob::{self, Advance, Chunks};
use crate::job::{Context, Stop};

/// Enough to tell a backup by.
const START_BYTES: i32 = 64;

fn attached_files(context: &Context<Reply>) -> Vec<File> {
    Array::from(context.attachment()).iter().map(JsCast::unchecked_into).collect()
}

/// Adds the puzzles of the attached files, and then restores each backup among them.
pub async fn files(reporter: &Reporter<'_>, target: &Target) -> Result<Imported, Stop> {
    let (mut lists, mut backups) = (Vec::new(), Vec::new());
    for file in attached_files(reporter.context) {
        if starts_as_backup(&file).await { backups.push(file) } else { lists.push(file) }
    }
    let added =
        if lists.is_empty() { Imported::default() } else { add(reporter, target, &lists).await? };
    Ok(Imported { summary: restore_each(reporter, &backups, added.summary).await?, ..added })
}

pub async fn restore(reporter: &Reporter<'_>) -> Result<Summary, Stop> {
    restore_each(reporter, &attached_files(reporter.context), Summary::default()).await
}

pub async fn paste(
    reporter: &Reporter<'_>,
    destination: &Destination,
    text: &str,
) -> Result<Imported, Stop> {
    let (library, mut intake) = (library().await, Intake::default());
    let batch = import::read(None, text.as_bytes(), &Options::default());
    let leftover = leftover(text, &batch);
    intake.begin_paste(library.draft(destination).await?);
    intake.take(batch)?;
    Ok(Imported { leftover, ..library.save_intake(intake, reporter).await?.into() })
}

async fn add(reporter: &Reporter<'_>, target: &Target, files: &[File]) -> Result<Imported, Stop> {
    let (library, mut intake) = (library().await, Intake::default());
    if let Target::Together(destination) = target {
        intake.begin_collection(library.draft(destination).await?);
    }
    let (mut shown_page, mut sources) = (None, Vec::new());
    let (mut done, total) = (0.0, files.iter().map(|file| file.size()).sum::<f64>());
    for (file, name) in files.iter().zip(distinct_names(files)) {
        if *target == Target::Apart {
            let destination = Destination::New(file_stem(&name).into());
            intake.begin_collection(library.draft(&destination).await?);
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
    reporter: &Reporter<'_>,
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

async fn restore_one(reporter: &Reporter<'_>, file: &File) -> Result<Summary, Stop> {
    let (mut parser, mut done) = (BackupParser::default(), 0);
    let mut chunks = Chunks::new(file.clone().into());
    while let Some(piece) = chunks.next().await? {
        parser.feed(&piece)?;
        done += piece.len();
        reporter.advance(Stage::Reading, done as f64 / file.size()).await?;
    }
    Ok(library().await.restore(parser.finish()?, reporter).await?)
}

/// What is kept of some input while its first puzzle is looked for.
#[derive(Default)]
struct Start {
    record: Option<Record>,
    damage: Option<Skip>,
    count: usize,
}

impl Start {
    fn take(&mut self, batch: Batch) {
        self.count += batch.records.len() + batch.skipped.len();
        self.record = self.record.take().or(batch.records.into_iter().next());
        self.damage = self.damage.take().or(batch.skipped.into_iter().next()).or(batch.broke_off);
    }
}

/// The first puzzle of `text`, or else of the attached file.
pub async fn peek(context: &Context<Reply>, text: Option<&str>) -> Result<Peek, Stop> {
    let (mut start, options) = (Start::default(), Options::default());
    if let Some(text) = text {
        start.take(import::read(None, text.as_bytes(), &options));
    } else if let Some(file) = attached_files(context).first() {
        blob::read(file, Some(&file.name()), &options, async |batch, _| {
            start.take(batch);
            context.pause().await?;
            Ok(ControlFlow::Continue(()))
        })
        .await?;
    }
    let skipped = start.damage.map(|skip| skip.to_string());
    match (start.record, skipped) {
        (Some(record), skipped) => Ok(Peek { record, count: start.count, skipped }),
        (None, Some(damage)) => Err(Stop::Failed(format!("No puzzle was read: {damage}."))),
        (None, None) => Err(Stop::Failed("No puzzle was read.".into())),
    }
}

//! Reading the user's files and pastes.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use js_sys::Array;
use samedoku_formats::import::Options;
use samedoku_library::backup::is_backup;
use samedoku_library::import::{Intake, Leftover, read_paste};
use samedoku_library::{Destination, FileHash, FileHasher, Id, Monitor, Stage, Summary, file_stem};
use samedoku_puzzle::{Ownership, Puzzle};
use samedoku_render::verify::is_dossier;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::File;

use super::database::library;
use super::receiving::open_dossier;
use super::reply::Reply;
use super::reporter::{CallOff, Reporter};
use super::restoring::{PackedBackups, restore_each, unpacked};
use super::watching::send_contents;
use crate::blob::{self, Advance, Chunks};
use crate::job::{Context, Job, Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Import {
    /// Adds the puzzles of the attached array of files, and restores any backups among them. A lone
    /// dossier is opened instead.
    Files(Target),
    /// The same, for files of puzzles that anyone may use: a public collection for each.
    PublicFiles,
    /// With the puzzles that an earlier try of it has added.
    Paste(Destination, String, Vec<Puzzle>),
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
    pub leftover: Leftover,
    /// The files that gave puzzles.
    pub sources: Vec<FileStamp>,
    /// The case that a dossier has opened as.
    pub case: Option<Id>,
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
            Self::PublicFiles => public_files(reporter).await,
            Self::Paste(destination, text, added) => {
                paste(reporter, &destination, &text, added).await
            }
            Self::Sample => Ok(library().await.add_sample().await?.into()),
            Self::Shorten(id, kept) => Ok(library().await.shorten(id, kept).await?.into()),
            Self::Restore => {
                let backups = unpacked(attached_files(&context)).await?;
                restore_each(reporter, &backups, Summary::default()).await.map(Into::into)
            }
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

/// Adds the puzzles of the attached files, and then restores each backup among them or inside them.
async fn files(reporter: &Reporter<'_, Imported>, target: &Target) -> Result<Imported, Stop> {
    let (mut lists, mut backups, mut dossiers) = (Vec::new(), Vec::new(), Vec::new());
    for file in attached_files(reporter.context) {
        match blob::start(&file).await {
            start if is_backup(&start) => backups.push(file),
            start if is_dossier(&start) => dossiers.push(file),
            _ => lists.push(file),
        }
    }
    if let ([dossier], [], []) = (&dossiers[..], &lists[..], &backups[..]) {
        let case = Some(open_dossier(reporter, dossier).await?);
        return Ok(Imported { case, ..Imported::default() });
    } else if let Some(dossier) = dossiers.first() {
        let cause = format!("{} is a dossier. Give it by itself, to open it.", dossier.name());
        return Err(Stop::Failed(cause));
    }
    let (packed, mut added) = (Arc::<PackedBackups>::default(), Imported::default());
    if !lists.is_empty() {
        let options = Options { wants_cut_outs: true, ..packed.options() };
        added = add(reporter, target, &lists, &options).await?;
    }
    backups.extend(packed.files()?);
    if !backups.is_empty() && added.sources.is_empty() && added.summary.skipped.is_empty() {
        added = Imported::default();
    }
    Ok(Imported { summary: restore_each(reporter, &backups, added.summary).await?, ..added })
}

async fn public_files(reporter: &Reporter<'_, Imported>) -> Result<Imported, Stop> {
    let imported = files(reporter, &Target::Apart).await?;
    for &id in &imported.summary.collections {
        library().await.set_ownership(id, Ownership::Public).await?;
    }
    Ok(imported)
}

async fn paste(
    reporter: &Reporter<'_, Imported>,
    destination: &Destination,
    text: &str,
    added: Vec<Puzzle>,
) -> Result<Imported, Stop> {
    let (library, mut intake) = (library().await, Intake::default());
    let (batch, leftover) = read_paste(text, added);
    intake.begin_paste(library.writer(destination).await?);
    intake.take(batch)?;
    Ok(Imported { leftover, ..library.save_intake(intake, reporter).await?.into() })
}

async fn add(
    reporter: &Reporter<'_, Imported>,
    target: &Target,
    files: &[File],
    options: &Options,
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
        let (hash, mut gave_puzzles) =
            (intake.distinct(hash_of(reporter, file, name).await?), false);
        blob::read(file, Some(&hash.name), options, async |batch, share| {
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
        if gave_puzzles {
            sources.push(FileStamp::of(file));
            intake.note_file(hash);
        }
    }
    Ok(Imported { sources, ..library.save_intake(intake, reporter).await?.into() })
}

/// A file that cannot be read gives no puzzles either, and is reported then.
async fn hash_of(reporter: &impl Monitor, file: &File, name: String) -> Result<FileHash, Stop> {
    let (mut chunks, mut hasher) = (Chunks::new(file.clone().into()), FileHasher::default());
    while let Ok(Some(piece)) = chunks.next().await {
        hasher.feed(&piece);
        reporter.pause().await?;
    }
    Ok(hasher.finish(name))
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

//! Reading a paste or a file for Compare.

use std::ops::ControlFlow;

use samedoku_formats::import::{Batch, Note, OnePuzzle, Options, Purpose, ShortLinks, Skip};
use samedoku_puzzle::Record;
use samedoku_render::verify::is_dossier;
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use crate::blob::{self, Advance};
use crate::job::{Context, Job, Stop};
use crate::vision::{self, Corners};

/// About 40 MB of puzzles. The Library is the place for more.
const MOST_PUZZLES: usize = 250_000;
const MOST_SKIPS_LISTED: usize = 200;

/// Asks to read the attached blob. Each reply adds to those before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Open {
    /// `None` for a paste.
    pub file: Option<String>,
    /// Whether it was given to one grid, and not to the page.
    pub is_aimed: bool,
    /// Where a person has said that the grid is, in a picture.
    pub corners: Option<Corners>,
}

/// What some input holds, or a part of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub records: Vec<Record>,
    pub skipped: usize,
    /// The place and cause of the first skips.
    pub skips: Vec<String>,
    /// The short links among them, and how many of the skips those are.
    pub short_links: ShortLinks,
    pub short_skips: usize,
    /// What was left out on purpose, such as solutions.
    pub notes: Vec<String>,
    /// Why the reading ended before the input did.
    pub cut_short: Option<String>,
    /// Whether it is a dossier, which is not read here, but opened on the Check page.
    pub is_dossier: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Part {
    pub contents: Contents,
    pub advance: Advance,
}

impl Job for Open {
    const NAME: &'static str = "open";
    type Reply = Part;

    async fn run(self, context: Context<Part>) -> Result<(), Stop> {
        let content = context.attachment().clone().dyn_into()?;
        if let Some(corners) = self.corners {
            let contents =
                match vision::read_within(&content, self.file.as_deref(), corners).await? {
                    Ok(record) => Contents { records: vec![record], ..Contents::default() },
                    Err(cause) => Contents { cut_short: Some(cause), ..Contents::default() },
                };
            context.reply(&Part { contents, advance: Advance::default() });
            return Ok(());
        }
        if self.file.is_some() && is_dossier(&blob::start(&content).await) {
            let contents = Contents { is_dossier: true, ..Contents::default() };
            context.reply(&Part { contents, advance: Advance::default() });
            return Ok(());
        }
        // Two grids that are pasted on the page are two puzzles, even a puzzle and its solution.
        let is_pair = self.file.is_none() && !self.is_aimed;
        let purpose = if is_pair { Purpose::LonePair } else { Purpose::Collection };
        let options = Options { purpose, ..Options::default() };
        let (mut room, mut one_puzzle) = (MOST_PUZZLES, self.is_aimed.then(OnePuzzle::default));
        blob::read(&content, self.file.as_deref(), &options, async |batch, share_done| {
            let advance = Advance::of(&batch, share_done);
            let mut contents = self.contents(batch);
            if let Some(one_puzzle) = &mut one_puzzle {
                contents.records = one_puzzle.sift(contents.records);
            }
            let is_full = contents.records.len() > room;
            if is_full {
                let most = grouped(MOST_PUZZLES);
                contents.records.truncate(room);
                contents.cut_short = Some(format!(
                    "only the first {most} puzzles are shown; the Library takes more"
                ));
            }
            room -= contents.records.len();
            context.reply(&Part { contents, advance });
            context.pause().await?;
            Ok(if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
        .await?;
        let records = one_puzzle.map(OnePuzzle::finish).unwrap_or_default();
        let advance = Advance::of(&Batch::default(), 1.0);
        context.reply(&Part { contents: Contents { records, ..Contents::default() }, advance });
        Ok(())
    }
}

impl Open {
    fn contents(&self, batch: Batch) -> Contents {
        // The page names the file itself, but not one inside an archive.
        let described = |skip: &Skip| {
            if skip.file.as_deref() == self.file.as_deref() {
                skip.fault()
            } else {
                skip.to_string()
            }
        };
        let noted =
            |note: &Note| format!("{}: {}", note.file.as_deref().unwrap_or("The paste"), note.text);
        let mut short_links = ShortLinks::default();
        short_links.note(&batch.skipped);
        Contents {
            short_links,
            short_skips: batch.skipped.iter().filter_map(Skip::short_address).count(),
            skipped: batch.skipped.len(),
            skips: batch.skipped.iter().take(MOST_SKIPS_LISTED).map(described).collect(),
            notes: batch.notes.iter().map(noted).collect(),
            cut_short: batch.broke_off.as_ref().map(described),
            records: batch.records,
            is_dossier: false,
        }
    }
}

impl Contents {
    /// Adds what a later part of the input holds.
    pub fn append(&mut self, later: Self) {
        self.records.extend(later.records);
        self.is_dossier |= later.is_dossier;
        self.skipped += later.skipped;
        self.skips.extend(later.skips);
        self.skips.truncate(MOST_SKIPS_LISTED);
        self.short_links.append(&later.short_links);
        self.short_skips += later.short_skips;
        self.notes.extend(later.notes);
        self.cut_short = self.cut_short.take().or(later.cut_short);
    }

    /// Takes out the short links, to be listed by themselves. If nothing else was skipped, it is sound.
    pub fn take_short_links(&mut self) -> ShortLinks {
        if self.short_skips == self.skipped {
            (self.skipped, self.short_skips, self.skips) = (0, 0, Vec::new());
        }
        std::mem::take(&mut self.short_links)
    }

    /// The place and cause of its first fault.
    pub fn damage(&self) -> Option<&str> {
        self.skips.first().or(self.cut_short.as_ref()).map(String::as_str)
    }
}

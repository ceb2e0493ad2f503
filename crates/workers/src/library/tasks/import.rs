//! Bringing puzzles in. All is read and checked first, then saved in one transaction.

use std::cell::Cell;

use samedoku_solver::wording::counted;

use super::blobs::Source;
use super::{Context, advance, store};
use crate::Stop;
use crate::library::card::stem;
use crate::library::intake::Intake;
use crate::library::matching::question::spots;
use crate::library::stored::backup::{Restorer, SIGNATURE};
use crate::library::stored::chunk::Draft;
use crate::library::{CollectionId, Destination, Reply, Stage, Summary};

const UNREADABLE: &str = "which the browser cannot read; it may have been moved or changed";

thread_local! {
    /// How often the page has called an import off.
    static CALLS_OFF: Cell<u32> = const { Cell::new(0) };
}

pub fn call_off() {
    CALLS_OFF.set(CALLS_OFF.get() + 1);
}

/// An import under way. It is called off by request, not cancelled, so that the page always
/// hears whether it was saved.
struct Run<'a> {
    context: &'a Context,
    calls_off: u32,
}

impl<'a> Run<'a> {
    fn new(context: &'a Context) -> Self {
        Self { context, calls_off: CALLS_OFF.get() }
    }

    async fn advance(&self, stage: Stage, done: f64, total: f64) -> Result<(), Stop> {
        advance(self.context, stage, done, total).await?;
        let goes_on = CALLS_OFF.get() == self.calls_off;
        if goes_on { Ok(()) } else { Err(Stop::Failed("The import was cancelled.".into())) }
    }

    async fn save(&self, drafts: &[Draft]) -> Result<Vec<String>, Stop> {
        self.advance(Stage::Reading, 1.0, 1.0).await?;
        self.context.reply(&Reply::Progress(Stage::Saving, 100));
        store::add(drafts).await
    }
}

pub async fn files(context: &Context, destination: Destination) -> Result<Summary, Stop> {
    let run = Run::new(context);
    let sources = Source::all_of(context.attachment());
    let is_lone = sources.len() == 1;
    let mut intake = Intake::default();
    match &destination {
        Destination::Apart => {}
        Destination::New(name) => intake.begin_collection(Draft::new(fresh_id(), name)),
        Destination::Existing(collection) => {
            let mut draft = Draft::new(fresh_id(), &collection.name);
            draft.continues = Some(collection.id);
            for spot in spots(std::slice::from_ref(collection)) {
                draft.push_all(&store::chunk(&spot).await?);
            }
            intake.begin_collection(draft);
        }
    }
    let (mut done, total) = (0.0, sources.iter().map(|source| source.size).sum());
    for mut source in sources {
        if matches!(destination, Destination::Apart) {
            intake.begin_collection(Draft::new(fresh_id(), stem(&source.name)));
        }
        intake.begin_file(&source.name);
        loop {
            match source.next_piece().await {
                Ok(Some(piece)) if is_lone && piece.starts_with(SIGNATURE) => {
                    return restore(context).await;
                }
                Ok(Some(piece)) if intake.feed(&piece)? => {}
                Ok(_) => break intake.end_file()?,
                Err(_) => break intake.give_up(UNREADABLE)?,
            }
            run.advance(Stage::Reading, done + source.done, total).await?;
        }
        done += source.size;
    }
    let (drafts, mut account) = intake.finish();
    if drafts.is_empty() {
        return Ok(account.summary(&[]));
    }
    for spot in spots(&store::catalog().await?.0) {
        // A collection that is damaged, or just deleted, need not hold up this one.
        if let Ok(block) = store::block(&spot).await {
            account.note_stored(&block);
        }
    }
    Ok(account.summary(&run.save(&drafts).await?))
}

pub async fn restore(context: &Context) -> Result<Summary, Stop> {
    let run = Run::new(context);
    let mut restorer = Restorer::default();
    for mut source in Source::all_of(context.attachment()) {
        while let Some(piece) = source.next_piece().await? {
            restorer.feed(&piece)?;
            run.advance(Stage::Reading, source.done, source.size).await?;
        }
    }
    let (mut drafts, catalog) = (restorer.finish()?, store::catalog().await?);
    let listed = drafts.len();
    drafts.retain(|draft| !catalog.has(draft.collection.id));
    if drafts.is_empty() {
        return Ok(Summary::plain("The library already holds all of this backup".into()));
    }
    run.save(&drafts).await?;
    let puzzles = drafts.iter().map(|draft| draft.collection.puzzles).sum();
    let mut summary = Summary::plain(format!(
        "Restored {} in {}",
        counted(puzzles, "puzzle", "puzzles"),
        counted(drafts.len(), "collection", "collections")
    ));
    if listed > drafts.len() {
        let others = counted(listed - drafts.len(), "collection was", "collections were");
        summary.remarks.push(format!("{others} already here."));
    }
    Ok(summary)
}

pub async fn sample() -> Result<Summary, Stop> {
    store::add(&[crate::library::sample::sample(fresh_id())]).await?;
    let mut summary = Summary::plain("Added the sample collection".into());
    let remark = "Its puzzles are generated, and a few copies are planted among them. \
        An audit finds them. Delete the collection whenever you like.";
    summary.remarks.push(remark.into());
    Ok(summary)
}

fn fresh_id() -> CollectionId {
    (js_sys::Math::random() * f64::from(CollectionId::MAX)) as CollectionId
}

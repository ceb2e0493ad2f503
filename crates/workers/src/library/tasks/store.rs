//! The library's records in the database. Every change is one transaction round the catalog.

use js_sys::Promise;
use samedoku_solver::collection::{Block, KeyKind};
use wasm_bindgen_futures::JsFuture;
use web_sys::BroadcastChannel;

use super::Context;
use super::database::{Database, Writes};
use crate::library::matching::question::Spot;
use crate::library::stored::catalog::{Catalog, changed_elsewhere};
use crate::library::stored::chunk::{CHUNK_PUZZLES, Chunk, Draft, Packed};
use crate::library::{Collection, CollectionId, Reply, Shelf};
use crate::{Stop, message};

const CATALOG: &str = "catalog";
const CHANNEL: &str = "samedoku-library";
const GRIDS: &str = "grids";
const NOTES: &str = "notes";
/// In the order of [`KeyKind`].
const KEYS: [&str; 2] = ["forms", "solutions"];

fn record(id: CollectionId, chunk: usize, part: &str) -> String {
    format!("{id}/{chunk}/{part}")
}

fn decode(catalog: Option<Vec<u8>>) -> Result<Catalog, Stop> {
    let advice = "The stored list of collections is damaged. Clear this site’s data in the \
        browser’s settings, then restore a backup.";
    let damaged = || Stop::Failed(advice.into());
    catalog.map_or(Some(Catalog::default()), |bytes| message::decode(&bytes)).ok_or_else(damaged)
}

pub async fn catalog() -> Result<Catalog, Stop> {
    decode(Database::open().await.get(CATALOG).await?)
}

pub async fn watch(context: &Context) -> Result<(), Stop> {
    let channel = BroadcastChannel::new(CHANNEL)?;
    loop {
        let change = Promise::new(&mut |resolve, _| channel.set_onmessage(Some(&resolve)));
        let unsaved = match Database::open().await {
            Database::Indexed(_) => None,
            Database::Memory(_, reason) => Some(reason.into()),
        };
        context.reply(&Reply::Shelf(Shelf { collections: catalog().await?.0, unsaved }));
        JsFuture::from(change).await?;
        context.pause().await?;
    }
}

/// Wakes [`watch`] in every tab, this one included.
pub fn announce() {
    if let Ok(channel) = BroadcastChannel::new(CHANNEL) {
        let _ = channel.post_message(&true.into());
        channel.close();
    }
}

/// Adds all drafts or none, and returns the names that they got.
pub async fn add(drafts: &[Draft]) -> Result<Vec<String>, Stop> {
    let catalog = change(&|catalog| {
        let mut writes = Writes::new();
        for draft in drafts {
            writes.extend(catalog.add(draft)?.iter().flat_map(deletions));
            for (chunk, Packed { grids, notes }) in draft.chunks.iter().enumerate() {
                for (part, content) in [(GRIDS, grids), (NOTES, notes)] {
                    writes.push((record(draft.collection.id, chunk, part), Some(content.into())));
                }
            }
        }
        Ok(writes)
    })
    .await?;
    let is_new = |listed: &Collection| drafts.iter().any(|draft| draft.collection.id == listed.id);
    Ok(catalog.0.into_iter().filter(is_new).map(|listed| listed.name).collect())
}

pub async fn rename(id: CollectionId, name: &str) -> Result<(), Stop> {
    change(&|catalog| catalog.rename(id, name).map(|()| Writes::new())).await.map(drop)
}

pub async fn delete(id: CollectionId) -> Result<(), Stop> {
    change(&|catalog| Ok(deletions(&catalog.remove(id)?))).await.map(drop)
}

fn deletions<'a>(collection: &Collection) -> Writes<'a> {
    let parts =
        |chunk| [GRIDS, NOTES, KEYS[0], KEYS[1]].map(|part| record(collection.id, chunk, part));
    (0..collection.chunks()).flat_map(parts).map(|key| (key, None)).collect()
}

async fn change<'a>(
    edit: &dyn Fn(&mut Catalog) -> Result<Writes<'a>, Stop>,
) -> Result<Catalog, Stop> {
    let mut catalog = Catalog::default();
    let decide = &mut |stored| {
        catalog = decode(stored)?;
        let mut writes = edit(&mut catalog)?;
        writes.push((CATALOG.into(), Some(message::encode(&catalog).into())));
        Ok(writes)
    };
    Database::open().await.update(CATALOG, decide).await?;
    announce();
    Ok(catalog)
}

async fn part(spot: &Spot<'_>, part: &str) -> Result<Option<Vec<u8>>, Stop> {
    Database::open().await.get(&record(spot.collection.id, spot.chunk, part)).await
}

pub async fn block(spot: &Spot<'_>) -> Result<Block, Stop> {
    let grids = part(spot, GRIDS).await?.ok_or_else(changed_elsewhere)?;
    Block::from_bytes(&grids).ok().filter(|block| fits(spot, block)).ok_or_else(|| damage(spot))
}

pub async fn chunk(spot: &Spot<'_>) -> Result<Chunk, Stop> {
    let both = part(spot, GRIDS).await?.zip(part(spot, NOTES).await?);
    let (grids, notes) = both.ok_or_else(changed_elsewhere)?;
    let chunk = Chunk::unpack(&Packed { grids, notes });
    chunk.filter(|chunk| fits(spot, &chunk.block)).ok_or_else(|| damage(spot))
}

fn fits(spot: &Spot, block: &Block) -> bool {
    block.len() == CHUNK_PUZZLES.min(spot.collection.puzzles - spot.chunk * CHUNK_PUZZLES)
}

fn damage(spot: &Spot) -> Stop {
    let name = &spot.collection.name;
    Stop::Failed(format!("The stored collection “{name}” is damaged. Delete it, and add it again."))
}

pub async fn keys(spot: &Spot<'_>, kind: KeyKind) -> Result<Option<Vec<u8>>, Stop> {
    part(spot, KEYS[kind as usize]).await
}

/// Keys can be worked out again, so a failure to keep them is no error.
pub async fn keep_keys(spot: &Spot<'_>, kind: KeyKind, keys: &[u8]) {
    let id = spot.collection.id;
    let decide = &mut |stored| {
        let write = (record(id, spot.chunk, KEYS[kind as usize]), Some(keys.into()));
        Ok(decode(stored)?.has(id).then_some(write).into_iter().collect())
    };
    let _ = Database::open().await.update(CATALOG, decide).await;
}

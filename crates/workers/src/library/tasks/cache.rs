//! The grids that a worker keeps in memory between searches.

use std::cell::RefCell;
use std::rc::Rc;

use samedoku_solver::collection::{Block, KeyKind};

use super::{Context, advance, store};
use crate::Stop;
use crate::library::matching::question::{Spot, spots};
use crate::library::{Collection, CollectionId, Reply, Seat, Stage};

/// Never borrowed across a pause, since another job may be using it too.
pub type Shared = Rc<RefCell<Block>>;

thread_local! {
    static BLOCKS: RefCell<Vec<((CollectionId, usize), Shared)>> = RefCell::default();
}

fn key(spot: &Spot) -> (CollectionId, usize) {
    (spot.collection.id, spot.chunk)
}

/// The grids of a chunk. Only the seat that owns them keeps them.
pub async fn block(spot: &Spot<'_>, seat: Seat) -> Result<Shared, Stop> {
    let kept = BLOCKS.with_borrow(|all| all.iter().find(|(other, _)| *other == key(spot)).cloned());
    if let Some((_, block)) = kept {
        return Ok(block);
    }
    let block = Rc::new(RefCell::new(store::block(spot).await?));
    if seat.owns(spot) {
        BLOCKS.with_borrow_mut(|all| {
            all.retain(|(other, _)| *other != key(spot));
            all.push((key(spot), block.clone()));
        });
    }
    Ok(block)
}

/// Gives a block its keys: the stored ones, or new ones, which are then stored.
pub async fn fill_keys(
    context: &Context,
    spot: &Spot<'_>,
    block: &Shared,
    kind: KeyKind,
) -> Result<(), Stop> {
    const AT_A_TIME: usize = 64;
    if block.borrow_mut().fill_keys(kind, 0) {
        return Ok(());
    }
    let stored = store::keys(spot, kind).await?;
    if stored.is_none_or(|keys| block.borrow_mut().load_keys(kind, &keys).is_err()) {
        while !block.borrow_mut().fill_keys(kind, AT_A_TIME) {
            context.pause().await?;
        }
        let keys = block.borrow().key_bytes(kind);
        store::keep_keys(spot, kind, &keys).await;
    }
    Ok(())
}

/// Fills in the keys of the chunks that a seat owns. The other seats find them in the store.
pub async fn fill_own_keys(
    context: &Context,
    spots: &[Spot<'_>],
    seat: Seat,
    kind: KeyKind,
) -> Result<(), Stop> {
    let stage = if kind == KeyKind::Form { Stage::Indexing } else { Stage::Solving };
    for (done, spot) in spots.iter().enumerate().filter(|(_, spot)| seat.owns(spot)) {
        let block = block(spot, seat).await?;
        if block.borrow().keys(kind).len() < block.borrow().len() {
            context.reply(&Reply::Progress(stage, (done * 100 / spots.len()) as u8));
            fill_keys(context, spot, &block, kind).await?;
        }
    }
    Ok(())
}

/// Does ahead of time what the first searches would have to do.
pub async fn prepare(
    context: &Context,
    collections: &[Collection],
    seat: Seat,
) -> Result<(), Stop> {
    let mut own = spots(collections);
    own.retain(|spot| seat.owns(spot));
    BLOCKS.with_borrow_mut(|all| all.retain(|(kept, _)| own.iter().any(|spot| key(spot) == *kept)));
    for (done, spot) in own.iter().enumerate() {
        block(spot, seat).await?.borrow().prepare();
        advance(context, Stage::Loading, done as f64, own.len() as f64).await?;
    }
    fill_own_keys(context, &own, seat, KeyKind::Solution).await
}

//! Looking puzzles up in the stored collections.

use super::{Context, store};
use crate::Stop;
use crate::library::card::Located;
use crate::library::matching::question::{Spot, spots};
use crate::library::stored::chunk::{CHUNK_PUZZLES, Chunk};
use crate::library::{Collection, Listing, Query, Selection};

pub async fn listing(
    context: &Context,
    collection: &Collection,
    selection: &Selection,
) -> Result<Listing, Stop> {
    let collections = std::slice::from_ref(collection);
    let page = selection.first..selection.first + Listing::PAGE;
    let (mut numbers, mut total) = (Vec::new(), 0);
    if selection.is_everything() {
        total = collection.puzzles;
        numbers.extend(page.start..page.end.min(total));
    } else {
        for spot in spots(collections) {
            for (number, entry) in (spot.first..).zip(store::chunk(&spot).await?.entries()) {
                if selection.holds(number + 1, &entry) {
                    numbers.extend(page.contains(&total).then_some(number));
                    total += 1;
                }
            }
            context.pause().await?;
        }
    }
    let puzzles = locate(collections, &numbers).await?;
    let card = |(puzzle, number): (&Located, usize)| {
        (
            puzzle.card(Vec::new()),
            Query { home: Some((collection.id, number)), ..puzzle.side().into() },
        )
    };
    let cards = puzzles.iter().zip(numbers).map(card).collect();
    Ok(Listing { first: selection.first, total, cards })
}

/// The puzzles with these numbers, in this order. Each chunk is loaded at most once.
pub async fn locate(collections: &[Collection], numbers: &[usize]) -> Result<Vec<Located>, Stop> {
    let spots = spots(collections);
    let mut wanted = vec![Vec::new(); spots.len()];
    for (place, &number) in numbers.iter().enumerate() {
        wanted[spots.partition_point(|spot| spot.first <= number) - 1].push(place);
    }
    let mut puzzles = vec![Located::default(); numbers.len()];
    for (spot, places) in spots.iter().zip(wanted).filter(|(_, places)| !places.is_empty()) {
        let chunk = store::chunk(spot).await?;
        for place in places {
            puzzles[place] = located(spot, &chunk, numbers[place] - spot.first);
        }
    }
    Ok(puzzles)
}

fn located(spot: &Spot, chunk: &Chunk, index: usize) -> Located {
    let home = (spot.collection.name.clone(), spot.chunk * CHUNK_PUZZLES + index + 1);
    Located { entry: chunk.entry(index), home: Some(home) }
}

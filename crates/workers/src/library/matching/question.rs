//! What a search asks, and how its work is dealt out.

use samedoku_solver::collection::{Criteria, audit_pairs};
use samedoku_solver::formats::own_link::Side;
use serde::{Deserialize, Serialize};

use crate::library::stored::chunk::CHUNK_PUZZLES;
use crate::library::{Collection, CollectionId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub subject: Subject,
    /// Where to look. Their puzzles are numbered from 0, one collection after another.
    pub targets: Vec<Collection>,
    pub criteria: Criteria,
}

/// What to look for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Puzzle(Box<Query>),
    Collection(Collection),
    /// The puzzles of the one target.
    Audit,
}

/// A lone puzzle to look for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub side: Side,
    /// Its collection and its place there, if it is stored. It is no match for itself.
    pub home: Option<(CollectionId, usize)>,
    /// Whether it is the work that others may copy, rather than the suspect.
    pub is_original: bool,
}

impl From<Side> for Query {
    fn from(side: Side) -> Self {
        Self { side, ..Self::default() }
    }
}

/// One chunk of a collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot<'a> {
    pub collection: &'a Collection,
    pub chunk: usize,
    /// The number of its first puzzle among all those listed.
    pub first: usize,
}

/// Every chunk of some collections, in order.
pub fn spots(collections: &[Collection]) -> Vec<Spot<'_>> {
    let (mut spots, mut start) = (Vec::new(), 0);
    for collection in collections {
        for chunk in 0..collection.chunks() {
            spots.push(Spot { collection, chunk, first: start + chunk * CHUNK_PUZZLES });
        }
        start += collection.puzzles;
    }
    spots
}

impl Question {
    /// The collection whose puzzles are looked for, unless a lone puzzle is.
    pub(crate) fn source(&self) -> &[Collection] {
        match &self.subject {
            Subject::Puzzle(_) => &[],
            Subject::Collection(collection) => std::slice::from_ref(collection),
            Subject::Audit => &self.targets,
        }
    }

    /// Every collection that the question names.
    pub fn collections(&self) -> impl Iterator<Item = &Collection> {
        self.source().iter().chain(&self.targets)
    }

    /// The number of a lone query among the targets, if it is one of them.
    pub(crate) fn own_number(&self) -> Option<usize> {
        let Subject::Puzzle(query) = &self.subject else { return None };
        let (id, place) = query.home?;
        let start = spots(&self.targets).into_iter().find(|spot| spot.collection.id == id)?;
        Some(start.first + place)
    }

    pub(crate) fn queries(&self) -> usize {
        self.source().first().map_or(1, |source| source.puzzles)
    }

    /// How many stored puzzles can be found.
    pub(crate) fn searched(&self) -> usize {
        self.targets.iter().map(Collection::searched).sum()
    }

    pub(crate) fn pairs(&self) -> u64 {
        match self.subject {
            Subject::Audit => audit_pairs(self.searched()),
            _ => self.queries() as u64 * self.searched() as u64,
        }
    }
}

/// One of the workers that share a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub number: usize,
    pub of: usize,
}

impl Seat {
    /// Whether this seat keeps the chunk in memory. It is the same in every search.
    pub(crate) fn owns(self, spot: &Spot) -> bool {
        (spot.collection.id as usize % self.of + spot.chunk) % self.of == self.number
    }

    /// The chunks that this seat scans, and its part of each. Too few chunks to deal out evenly
    /// are each shared by all seats.
    pub(crate) fn share(self, mut spots: Vec<Spot>) -> (Vec<Spot>, Self) {
        if spots.len() < 4 * self.of {
            return (spots, self);
        }
        spots.retain(|spot| self.owns(spot));
        (spots, Self { number: 0, of: 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seats_cover_every_chunk_exactly_once() {
        for (of, puzzles) in [(1, 9), (3, 5000), (3, 90_000), (4, 61_441)] {
            let sized = |id| Collection { id, puzzles, ..Collection::default() };
            let collections = [sized(u32::MAX), sized(7)];
            let all = spots(&collections);
            assert_eq!(all[all.len() / 2].first, puzzles);
            let shares: Vec<_> =
                (0..of).map(|number| Seat { number, of }.share(all.clone())).collect();
            for spot in &all {
                let takers = shares.iter().filter(|(spots, _)| spots.contains(spot));
                let parts: Vec<_> = takers.map(|&(_, part)| part).collect();
                let whole = (0..parts.len().max(1)).map(|number| Seat { number, of: parts.len() });
                assert_eq!(parts, whole.collect::<Vec<_>>());
            }
        }
    }
}

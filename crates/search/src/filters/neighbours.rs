//! The variants of a part by their keys, so that a long search does not try every pair.

use std::collections::{BTreeMap, HashMap};

use crate::variant::{ClueKeys, Variant};

/// Puzzles of one sort that are near one another share a key. Those of two sorts need not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sort {
    side: usize,
    /// Missing for those that have no keys.
    boxes: Option<[usize; 2]>,
}

/// What a puzzle is filed under, for one distance.
pub struct NeighbourKeys {
    sort: Sort,
    keys: Vec<u64>,
}

impl NeighbourKeys {
    pub fn of(ClueKeys { fingerprint, outline, .. }: &ClueKeys, distance: usize) -> Self {
        let keys =
            if distance == 0 { Some(vec![*fingerprint]) } else { outline.block_keys(distance) };
        let boxes = outline.plain_boxes().filter(|_| keys.is_some());
        Self { sort: Sort { side: outline.side(), boxes }, keys: keys.unwrap_or_default() }
    }
}

/// Positions among some variants.
pub struct Neighbours {
    pub distance: usize,
    by_key: HashMap<u64, Vec<usize>>,
    by_sort: BTreeMap<Sort, Vec<usize>>,
}

impl Neighbours {
    pub fn new(variants: &[Variant], distance: usize) -> Self {
        let mut all = Self { distance, by_key: HashMap::new(), by_sort: BTreeMap::new() };
        for (position, variant) in variants.iter().enumerate() {
            let Some(clues) = &variant.clues else { continue };
            let NeighbourKeys { sort, keys } = NeighbourKeys::of(clues, distance);
            all.by_sort.entry(sort).or_default().push(position);
            keys.into_iter().for_each(|key| all.by_key.entry(key).or_default().push(position));
        }
        all
    }

    /// In order, those from `first` on that may be within the distance of a puzzle.
    pub fn of(&self, NeighbourKeys { sort, keys }: &NeighbourKeys, first: usize) -> Vec<usize> {
        let is_unkeyed = |other: &Sort| {
            self.distance > 0 && other.side == sort.side && (keys.is_empty() || other != sort)
        };
        let unkeyed = self.by_sort.iter().filter(|it| is_unkeyed(it.0)).map(|it| it.1);
        let lists = unkeyed.chain(keys.iter().filter_map(|key| self.by_key.get(key)));
        let later = lists.flat_map(|list| &list[list.partition_point(|&it| it < first)..]);
        let mut positions: Vec<usize> = later.copied().collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }
}

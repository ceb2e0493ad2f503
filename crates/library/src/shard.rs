use serde::{Deserialize, Serialize};

use crate::collection::Span;

/// One of the parts into which work on the library is split, a part for each worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Counted from 0.
    pub number: usize,
    /// How many there are.
    pub of: usize,
}

impl Shard {
    /// All the work.
    pub const WHOLE: Self = Self { number: 0, of: 1 };

    /// Owns no chunk.
    pub(crate) const NOTHING: Self = Self { number: 1, of: 1 };

    /// Whether this shard keeps the chunk in memory. It is the same in every search.
    pub fn owns(self, span: &Span) -> bool {
        (span.collection.id as usize % self.of + span.chunk) % self.of == self.number
    }

    /// The chunks that this shard scans, and its part of each. Too few chunks to deal out evenly
    /// are each shared by all shards.
    pub fn share(self, mut spans: Vec<Span>) -> (Vec<Span>, Self) {
        if spans.len() < 4 * self.of {
            return (spans, self);
        }
        spans.retain(|span| self.owns(span));
        (spans, Self::WHOLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::{Collection, spans};

    #[test]
    fn the_shards_cover_every_chunk_exactly_once() {
        for (of, puzzles) in [(1, 9), (3, 5000), (3, 90_000), (4, 61_441)] {
            let sized = |id| Collection { id, puzzles, ..Collection::default() };
            let collections = [sized(u32::MAX), sized(7)];
            let all = spans(&collections);
            assert_eq!(all[all.len() / 2].first, puzzles);
            let shares: Vec<_> =
                (0..of).map(|number| Shard { number, of }.share(all.clone())).collect();
            for span in &all {
                let takers = shares.iter().filter(|(spans, _)| spans.contains(span));
                let parts: Vec<_> = takers.map(|&(_, part)| part).collect();
                let whole = (0..parts.len().max(1)).map(|number| Shard { number, of: parts.len() });
                assert_eq!(parts, whole.collect::<Vec<_>>());
            }
        }
    }
}

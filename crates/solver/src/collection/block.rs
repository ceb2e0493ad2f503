//! Grids packed for storage, with what a search derives from them.

use std::ops::Range;
use std::sync::OnceLock;

use super::KeyKind;
use super::signature::{Signature, signatures};
use crate::sudoku::{CELLS, Grid};

type Packed = [u8; Block::GRID_BYTES];

/// The half byte that follows the last cell, for a grid that is set aside.
const ASIDE: u8 = 0x10;

/// Some grids, numbered from 0, with their look-up keys as far as those are known.
///
/// The stored form is 41 bytes for each grid and nothing else. Each byte holds two cells, the
/// earlier in its low half. The last high half is 1 for a grid that is set aside, or else 0.
/// Keys are stored apart, as 8 little-endian bytes each, so that they can be filled in later.
///
/// ```
/// use samedoku_solver::collection::{Block, KeyKind};
/// use samedoku_solver::sudoku::Grid;
/// let mut block = Block::from_iter([Grid::EMPTY.with(3, 7), Grid::EMPTY.with(80, 2)]);
/// while !block.fill_keys(KeyKind::Form, 100) {}
///
/// let mut loaded = Block::from_bytes(block.as_bytes())?;
/// loaded.load_keys(KeyKind::Form, &block.key_bytes(KeyKind::Form))?;
/// assert_eq!(loaded.grid(1), Grid::EMPTY.with(80, 2));
/// assert_eq!(loaded.keys(KeyKind::Form)[0], loaded.keys(KeyKind::Form)[1]);
/// # Ok::<(), samedoku_solver::collection::Damage>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Block {
    grids: Vec<Packed>,
    /// For each kind, the keys of the first so many grids.
    keys: [Vec<u64>; 2],
    signatures: OnceLock<Vec<Signature>>,
}

/// Why some bytes are not a block, or not its keys.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// This many bytes are not a whole number of grids.
    #[error("{0} bytes are not a whole number of grids")]
    Length(usize),
    /// This grid, counted from 1, holds an impossible value.
    #[error("grid {0} holds a value that is neither a digit nor a blank")]
    Value(usize),
    /// The keys are not one for each grid.
    #[error("{bytes} bytes are not the keys of {grids} grids")]
    Keys {
        /// The length of the keys.
        bytes: usize,
        /// The number of grids.
        grids: usize,
    },
}

impl Block {
    /// A good number of grids for one block. The work of a [`super::Scan`]'s step grows with it.
    pub const SIZE: usize = 16_384;

    /// The stored size of one grid. Any run of whole grids is itself a stored block.
    pub const GRID_BYTES: usize = CELLS.div_ceil(2);

    /// Loads and checks what [`Self::as_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let (grids, []) = bytes.as_chunks() else { return Err(Damage::Length(bytes.len())) };
        match grids.iter().position(|packed| !is_sound(packed)) {
            Some(index) => Err(Damage::Value(index + 1)),
            None => Ok(Self { grids: grids.to_vec(), ..Self::default() }),
        }
    }

    /// The stored form of the grids.
    pub fn as_bytes(&self) -> &[u8] {
        self.grids.as_flattened()
    }

    /// The number of grids.
    pub fn len(&self) -> usize {
        self.grids.len()
    }

    /// Whether there are no grids.
    pub fn is_empty(&self) -> bool {
        self.grids.is_empty()
    }

    /// Adds a grid at the end.
    pub fn push(&mut self, grid: &Grid) {
        let (pairs, last) = grid.cells().as_chunks::<2>();
        let mut packed = [last[0]; Self::GRID_BYTES];
        for (byte, [earlier, later]) in packed.iter_mut().zip(pairs) {
            *byte = earlier | later << 4;
        }
        self.grids.push(packed);
        self.signatures.take();
    }

    /// Adds some grids of another block at the end, with their keys where possible.
    ///
    /// # Panics
    /// If `range` goes beyond `other`.
    pub fn append(&mut self, other: &Self, range: Range<usize>) {
        for (keys, others) in self.keys.iter_mut().zip(&other.keys) {
            if keys.len() == self.grids.len() {
                keys.extend(others.get(range.clone()).unwrap_or_default());
            }
        }
        self.grids.extend(&other.grids[range]);
        self.signatures.take();
    }

    /// One grid.
    ///
    /// # Panics
    /// If there is no such grid.
    #[inline]
    pub fn grid(&self, index: usize) -> Grid {
        let packed = &self.grids[index];
        let mut cells = [packed[CELLS / 2] & 0xf; CELLS];
        for (pair, byte) in cells.as_chunks_mut().0.iter_mut().zip(packed) {
            *pair = [byte & 0xf, byte >> 4];
        }
        Grid::from_valid(cells)
    }

    /// Brings scattered grids and their signatures into the cache, with the misses overlapping.
    pub(super) fn warm(&self, places: &[usize]) {
        let signatures = self.signatures();
        let ends = |bytes: &[u8]| bytes[0] ^ bytes[bytes.len() - 1];
        let touch =
            |all, &place: &usize| all ^ ends(&self.grids[place]) ^ ends(&signatures[place].0);
        std::hint::black_box(places.iter().fold(0, touch));
    }

    /// All grids, in order.
    pub fn grids(&self) -> impl ExactSizeIterator<Item = Grid> {
        (0..self.len()).map(|index| self.grid(index))
    }

    /// Keeps a grid from being found and out of audits. It still serves as a query of a search.
    ///
    /// # Panics
    /// If there is no such grid.
    pub fn set_aside(&mut self, index: usize) {
        self.grids[index][CELLS / 2] |= ASIDE;
    }

    /// Undoes [`Self::set_aside`].
    ///
    /// # Panics
    /// If there is no such grid.
    pub fn bring_back(&mut self, index: usize) {
        self.grids[index][CELLS / 2] &= !ASIDE;
    }

    /// Whether there is such a grid and it is set aside.
    pub fn is_set_aside(&self, index: usize) -> bool {
        self.grids.get(index).is_some_and(|packed| packed[CELLS / 2] & ASIDE != 0)
    }

    /// The keys known so far, which are those of the first grids. A search works out the others
    /// each time that it needs them.
    pub fn keys(&self, kind: KeyKind) -> &[u64] {
        &self.keys[kind as usize]
    }

    /// Works out up to `most` further keys, and says whether all are now known.
    pub fn fill_keys(&mut self, kind: KeyKind, most: usize) -> bool {
        for index in (self.keys(kind).len()..self.len()).take(most) {
            let key = kind.of(&self.grid(index));
            self.keys[kind as usize].push(key);
        }
        self.keys(kind).len() == self.len()
    }

    /// The stored form of the keys known so far.
    pub fn key_bytes(&self, kind: KeyKind) -> Vec<u8> {
        self.keys(kind).iter().flat_map(|key| key.to_le_bytes()).collect()
    }

    /// Takes over what [`Self::key_bytes`] gave once all keys were known.
    pub fn load_keys(&mut self, kind: KeyKind, bytes: &[u8]) -> Result<(), Damage> {
        match bytes.as_chunks() {
            (keys, []) if keys.len() == self.len() => {
                self.keys[kind as usize] = keys.iter().copied().map(u64::from_le_bytes).collect();
                Ok(())
            }
            _ => Err(Damage::Keys { bytes: bytes.len(), grids: self.len() }),
        }
    }

    /// Derives now what the first search for near copies would derive: 48 bytes for each grid.
    pub fn prepare(&self) {
        self.signatures();
    }

    pub(super) fn signatures(&self) -> &[Signature] {
        self.signatures.get_or_init(|| signatures(self.grids()))
    }

    pub(super) fn key(&self, kind: KeyKind, index: usize) -> u64 {
        self.keys(kind).get(index).copied().unwrap_or_else(|| kind.of(&self.grid(index)))
    }
}

impl FromIterator<Grid> for Block {
    fn from_iter<Grids: IntoIterator<Item = Grid>>(grids: Grids) -> Self {
        let mut block = Self::default();
        grids.into_iter().for_each(|grid| block.push(&grid));
        block
    }
}

fn is_sound(packed: &Packed) -> bool {
    let highest = packed.iter().fold(0, |highest, byte| (byte & 0xf).max(byte >> 4).max(highest));
    highest <= 9 && packed[CELLS / 2] & 0xf0 <= ASIDE
}

use std::ops::{BitAnd, BitOr, Sub};

/// A cell's number. A grid has at most 256, so a table of that length needs no check of bounds.
pub type Cell = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellSet([u64; 4]);

impl CellSet {
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (first, mut word) in [0, 64, 128, 192].into_iter().zip(self.0) {
            while word != 0 {
                visit(first + word.trailing_zeros() as Cell);
                word &= word - 1;
            }
        }
    }

    pub fn to_vec(self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        self.for_each(|cell| cells.push(cell));
        cells
    }

    #[inline]
    fn with(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.with(other, u64::bitand)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.with(other, u64::bitor)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.with(other, |own, taken| own & !taken)
    }
}

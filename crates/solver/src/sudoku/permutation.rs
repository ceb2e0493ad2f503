use serde::{Deserialize, Serialize};

use crate::Random;

/// The six orders of three things, the identity first, then the swaps, then the rotations.
pub const TRIPLE_ORDERS: [[u8; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];

const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// One of the 1,296 orders of nine rows or columns that keep each band or stack together.
///
/// Serialized as nine numbers counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 9]", into = "[u8; 9]")]
pub struct LineOrder([u8; 9]);

impl LineOrder {
    /// Leaves every line where it is.
    pub const IDENTITY: Self = Self(IN_ORDER);

    /// The order whose line `i` is line `sources[i]`, counted from 0, if that is a legal order.
    pub fn new(sources: [u8; 9]) -> Option<Self> {
        let together = (0..9).all(|line| sources[line] / 3 == sources[line / 3 * 3] / 3);
        (is_permutation(&sources) && together).then_some(Self(sources))
    }

    /// All 1,296 orders, the identity first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..1296).map(Self::numbered)
    }

    /// A uniformly random order.
    pub fn random(random: &mut Random) -> Self {
        Self::numbered(random.below(1296))
    }

    fn numbered(number: usize) -> Self {
        let groups = TRIPLE_ORDERS[number / 216];
        let within = [number / 36 % 6, number / 6 % 6, number % 6].map(|n| TRIPLE_ORDERS[n]);
        Self(std::array::from_fn(|line| groups[line / 3] * 3 + within[line / 3][line % 3]))
    }

    /// For each line of the result, the line that it comes from, counted from 0.
    #[inline]
    pub fn sources(&self) -> &[u8; 9] {
        &self.0
    }

    /// This order followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self(next.0.map(|line| self.0[usize::from(line)]))
    }

    /// The order that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(inverted(&self.0))
    }
}

impl From<LineOrder> for [u8; 9] {
    fn from(order: LineOrder) -> Self {
        order.0.map(|line| line + 1)
    }
}

impl TryFrom<[u8; 9]> for LineOrder {
    type Error = &'static str;

    fn try_from(from_one: [u8; 9]) -> Result<Self, Self::Error> {
        Self::new(from_one.map(|line| line.wrapping_sub(1)))
            .ok_or("not an order of lines 1 to 9 that keeps bands and stacks together")
    }
}

/// A one-to-one renaming of the digits 1 to 9. Serialized as the new names of 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 9]", into = "[u8; 9]")]
pub struct Relabelling([u8; 9]);

impl Relabelling {
    /// Leaves every digit as it is.
    pub const IDENTITY: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 9]);

    /// The relabelling that turns digit `d` into `names[d - 1]`, if the names are 1 to 9.
    pub fn new(names: [u8; 9]) -> Option<Self> {
        is_permutation(&names.map(|name| name.wrapping_sub(1))).then_some(Self(names))
    }

    /// As [`Self::new`], where a name of 0 leaves the choice open. The open names are chosen so
    /// that the whole takes the fewest swaps.
    ///
    /// ```
    /// use samedoku_solver::sudoku::Relabelling;
    /// let swap = Relabelling::completing([5, 0, 0, 0, 0, 0, 0, 0, 0]);
    /// assert_eq!(swap, Relabelling::new([5, 2, 3, 4, 1, 6, 7, 8, 9]));
    /// ```
    pub fn completing(partial: [u8; 9]) -> Option<Self> {
        let mut names = partial;
        for first in (1..=9).filter(|digit| !partial.contains(digit)) {
            // Closing each chain of renamings on itself gives the most cycles.
            let mut last = usize::from(first) - 1;
            for _ in 0..9 {
                match *partial.get(last)? {
                    0 => break,
                    next => last = usize::from(next) - 1,
                }
            }
            *names.get_mut(last).filter(|name| **name == 0)? = first;
        }
        Self::new(names)
    }

    /// A uniformly random relabelling.
    pub fn random(random: &mut Random) -> Self {
        let mut names = Self::IDENTITY.0;
        random.shuffle(&mut names);
        Self(names)
    }

    /// The new names of the digits 1 to 9.
    #[inline]
    pub fn names(&self) -> &[u8; 9] {
        &self.0
    }

    /// What a cell becomes. An empty cell stays empty.
    #[inline]
    pub fn of(&self, cell: u8) -> u8 {
        self.0.get(usize::from(cell).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// This relabelling followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|name| next.of(name)))
    }

    /// The relabelling that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(inverted(&self.0.map(|name| name - 1)).map(|digit| digit + 1))
    }
}

impl From<Relabelling> for [u8; 9] {
    fn from(relabelling: Relabelling) -> Self {
        relabelling.0
    }
}

impl TryFrom<[u8; 9]> for Relabelling {
    type Error = &'static str;

    fn try_from(names: [u8; 9]) -> Result<Self, Self::Error> {
        Self::new(names).ok_or("not a permutation of the digits 1 to 9")
    }
}

fn is_permutation(items: &[u8; 9]) -> bool {
    items.iter().fold(0u16, |seen, &item| seen | 1 << item.min(9)) == 0x1ff
}

fn inverted(items: &[u8; 9]) -> [u8; 9] {
    let mut inverse = [0; 9];
    for (place, &item) in (0..).zip(items) {
        inverse[usize::from(item)] = place;
    }
    inverse
}

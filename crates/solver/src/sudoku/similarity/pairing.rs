/// A permutation of `0..N` that is being chosen, one pair at a time.
#[derive(Clone, Copy)]
pub struct Pairing<const N: usize> {
    partners: [Option<u8>; N],
    taken: u16,
}

impl<const N: usize> Pairing<N> {
    pub const OPEN: Self = Self { partners: [None; N], taken: 0 };

    pub fn partner(&self, item: usize) -> Option<usize> {
        self.partners[item].map(usize::from)
    }

    /// Sends `item` to `partner`, unless either is paired otherwise. Returns how many swaps
    /// that adds to the simplest whole permutation: one, unless the pair closes a cycle.
    #[inline]
    pub fn pair(&mut self, item: usize, partner: usize) -> Option<u8> {
        if let Some(chosen) = self.partner(item) {
            return (chosen == partner).then_some(0);
        }
        if self.taken >> partner & 1 == 1 {
            return None;
        }
        let mut end = partner;
        while let Some(next) = self.partner(end) {
            end = next;
        }
        self.partners[item] = Some(partner as u8);
        self.taken |= 1 << partner;
        Some(u8::from(end != item))
    }
}

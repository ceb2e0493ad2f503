//! Keys that plain grids within a few cells of one another share.
//!
//! Two bands and two stacks meet in a *block* of four boxes. If every block of a grid with a bands and
//! b stacks holds a changed box, then each two bands have at most one stack in which both are
//! unchanged, so at most b + a(a − 1)/2 boxes are unchanged. Fewer changes leave some block whole.

use super::axis::MOST_LINES;
use super::hash;
use super::outline::Outline;

impl Outline {
    /// The lesser and the greater side of its boxes, if it has nothing but givens and boxes.
    pub fn plain_boxes(&self) -> Option<[usize; 2]> {
        let height = Some(self.box_height).filter(|_| self.is_plain())?;
        let sides = [height, self.side / height].map(usize::from);
        Some([sides[0].min(sides[1]), sides[0].max(sides[1])])
    }

    /// A key for each block, which no disguise changes. A grid with the same [`Self::plain_boxes`] that is
    /// within `distance` cells has one of them too. There are none where that is not sure.
    pub fn block_keys(&self, distance: usize) -> Option<Vec<u64>> {
        let [few, many] = self.plain_boxes()?;
        if distance + many + few * (few - 1) / 2 >= few * many {
            return None;
        }
        let (height, width) = (self.box_height, self.side / self.box_height);
        let pairs = |groups: u8| (0..groups).flat_map(|high| (0..high).map(move |low| [low, high]));
        let mut keys = Vec::new();
        for bands in pairs(width) {
            let in_bands = self.givens.iter().filter(|[row, ..]| bands.contains(&(row / height)));
            let in_bands: Vec<[u8; 3]> = in_bands.copied().collect();
            for stacks in pairs(height) {
                let block = in_bands.iter().filter(|[_, col, _]| stacks.contains(&(col / width)));
                let half = |line: u8, length: u8, groups: [u8; 2]| line / length == groups[1];
                keys.push(key(&Vec::from_iter(block.map(|&[row, col, digit]| Given {
                    lines: [row, col].map(usize::from),
                    halves: [half(col, width, stacks), half(row, height, bands)].map(usize::from),
                    digit: digit.into(),
                }))));
            }
        }
        Some(keys)
    }
}

struct Given {
    /// Its row and its column, and in which of the two boxes of each it stands.
    lines: [usize; 2],
    halves: [usize; 2],
    digit: usize,
}

/// Sums up, digit by digit, how full each given's lines are in its own box and in the other.
fn key(block: &[Given]) -> u64 {
    let mut counts = [[[0u64; 2]; MOST_LINES]; 2];
    for given in block {
        (0..2).for_each(|axis| counts[axis][given.lines[axis]][given.halves[axis]] += 1);
    }
    let mut of_digits = [0u64; MOST_LINES];
    for given in block {
        let [row, column] = [0, 1].map(|axis| {
            let (line, half) = (counts[axis][given.lines[axis]], given.halves[axis]);
            line[half] << 8 | line[1 - half]
        });
        let sum = &mut of_digits[given.digit];
        *sum = sum.wrapping_add(hash::unordered_pair(row, column));
    }
    hash::sum(of_digits.map(|sum| hash::pair(sum, 0)))
}

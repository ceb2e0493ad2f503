//! Branch and bound over the lines of the target: each gets a line of the source, and the cells
//! where placed lines cross bind the digits. The bound is the number of steps so far.

use super::colours::line_colours;
use super::pairing::Pairing;
use crate::sudoku::{Grid, LineOrder, Relabelling, Transform};

/// A row (axis 0) or a column (axis 1).
#[derive(Clone, Copy)]
struct Line {
    axis: usize,
    index: usize,
}

impl Line {
    /// The cell where this line meets line `other` of the other axis.
    fn crossing(self, grid: &Grid, other: usize) -> u8 {
        if self.axis == 0 { grid.at(self.index, other) } else { grid.at(other, self.index) }
    }
}

/// A transform under construction.
#[derive(Clone, Copy)]
struct Partial {
    /// For each axis, the source of each band or stack.
    groups: [Pairing<3>; 2],
    /// For each axis and each of its groups, the source of each line within that group.
    within: [[Pairing<3>; 3]; 2],
    digits: Pairing<9>,
    /// No completion takes fewer steps than this.
    steps: u8,
}

impl Partial {
    fn source(&self, axis: usize, index: usize) -> Option<usize> {
        let line = self.within[axis][index / 3].partner(index % 3)?;
        Some(self.groups[axis].partner(index / 3)? * 3 + line)
    }

    fn into_transform(self, transpose: bool) -> Option<Transform> {
        let order = |axis| {
            let source = |index| self.source(axis, index).map_or(u8::MAX, |line| line as u8);
            LineOrder::new(std::array::from_fn(source))
        };
        let name = |digit| self.digits.partner(digit).map_or(0, |name| name as u8 + 1);
        let digits = Relabelling::completing(std::array::from_fn(name))?;
        Some(Transform { transpose, rows: order(0)?, cols: order(1)?, digits })
    }
}

struct SimilaritySearch<'a> {
    source: Grid,
    source_colours: [[u32; 9]; 2],
    transpose: bool,
    target: &'a Grid,
    target_colours: [[u32; 9]; 2],
    best: Option<Transform>,
    steps_to_beat: u8,
}

/// The transform from `p` to `q` with the fewest steps; of equals, one without a transpose.
pub fn simplest(p: &Grid, q: &Grid) -> Option<Transform> {
    let mut search = SimilaritySearch {
        source: *p,
        source_colours: line_colours(p),
        transpose: false,
        target: q,
        target_colours: line_colours(q),
        best: None,
        steps_to_beat: u8::MAX,
    };
    let mut order = None;
    for transpose in [false, true] {
        if transpose {
            search.transpose = true;
            search.source = p.transposed();
            search.source_colours.reverse();
        }
        if search.colours_agree() {
            let start = Partial {
                groups: [Pairing::OPEN; 2],
                within: [[Pairing::OPEN; 3]; 2],
                digits: Pairing::OPEN,
                steps: transpose.into(),
            };
            search.extend(&start, order.get_or_insert_with(|| telling_first(q)));
        }
    }
    search.best
}

impl SimilaritySearch<'_> {
    fn colours_agree(&self) -> bool {
        let sums = |colours: [[u32; 9]; 2]| {
            colours.map(|axis| axis.into_iter().fold(0, u32::wrapping_add))
        };
        sums(self.source_colours) == sums(self.target_colours)
    }

    fn extend(&mut self, partial: &Partial, open_lines: &[Line]) {
        let Some((&line, later)) = open_lines.split_first() else {
            self.best = partial.into_transform(self.transpose);
            self.steps_to_beat = partial.steps;
            return;
        };
        // Leaving a line in place is free, so trying that first finds a good bound early.
        for index in (line.index..9).chain(0..line.index) {
            if self.source_colours[line.axis][index] == self.target_colours[line.axis][line.index]
                && let Some(next) = self.place(*partial, Line { index, ..line }, line)
                && next.steps < self.steps_to_beat
            {
                self.extend(&next, later);
            }
        }
    }

    /// Moves line `from` of the source to line `to` of the target, if all choices so far agree.
    fn place(&self, mut partial: Partial, from: Line, to: Line) -> Option<Partial> {
        let (group, axis) = (to.index / 3, to.axis);
        partial.steps += partial.groups[axis].pair(group, from.index / 3)?;
        partial.steps += partial.within[axis][group].pair(to.index % 3, from.index % 3)?;
        for other in 0..9 {
            let Some(other_source) = partial.source(1 - axis, other) else { continue };
            let old = usize::from(from.crossing(&self.source, other_source));
            let new = usize::from(to.crossing(self.target, other));
            partial.steps += match (old, new) {
                (0, 0) => 0,
                (0, _) | (_, 0) => return None,
                _ => partial.digits.pair(old - 1, new - 1)?,
            };
        }
        Some(partial)
    }
}

/// All 18 lines, in an order that shows a wrong choice early: next comes the line that meets
/// the placed ones in the most cells that stand out from the grid's commonest value.
fn telling_first(grid: &Grid) -> [Line; 18] {
    let counts = grid.digit_counts();
    let background = (0..10u8).rev().max_by_key(|&value| counts[usize::from(value)]);
    let mut lines: [Line; 18] = std::array::from_fn(|n| Line { axis: n / 9, index: n % 9 });
    let standing_out = [0, 1].map(|axis| {
        std::array::from_fn::<u16, 9, _>(|index| {
            let line = Line { axis, index };
            let bit = |other| u16::from(Some(line.crossing(grid, other)) != background) << other;
            (0..9).map(bit).sum()
        })
    });
    let mut placed = [0u16; 2];
    for next in 0..18 {
        let worth = |&place: &usize| {
            let Line { axis, index } = lines[place];
            let cells = standing_out[axis][index];
            let group_is_bound = placed[axis] >> (index / 3 * 3) & 7 != 0;
            let meetings = (cells & placed[1 - axis]).count_ones();
            (cells != 0, meetings + u32::from(group_is_bound), cells.count_ones())
        };
        let best = (next..18).max_by_key(worth).unwrap_or(next);
        lines.swap(next, best);
        placed[lines[next].axis] |= 1 << lines[next].index;
    }
    lines
}

//! Cells whose digits, each times a weight, add up to a total.

use samedoku_solver::bits::bits;

use super::{Surroundings, cage};
use crate::board::{Board, Digits, Outcome, from_to, greatest, is_single, least, require};
use crate::cell_set::{Cell, CellSet};

pub struct Sum {
    groups: Vec<Group>,
    total: i32,
}

/// Cells of one weight that are all peers of one another, and so at most 16.
struct Group {
    cells: Vec<Cell>,
    weight: i32,
    /// The rest is what the latest run saw of the cells that are not settled.
    open: [Cell; 16],
    open_count: usize,
    /// The least and the greatest digits that they can hold together, and the sums of those.
    extremes: [u32; 2],
    sums: [i32; 2],
}

impl Sum {
    /// A cell may stand in several terms.
    pub fn new(mut terms: Vec<(Cell, i32)>, total: i32, peers: &[CellSet]) -> Self {
        terms.sort_unstable();
        let merged = terms.chunk_by(|one, next| one.0 == next.0);
        let merged = merged.map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        let mut terms: Vec<(Cell, i32)> = merged.filter(|&(_, weight)| weight != 0).collect();
        let mut groups = Vec::new();
        while let Some(&(_, weight)) = terms.first() {
            let mut fitting: CellSet =
                terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            let mut cells = Vec::new();
            // The cell that leaves the most others to join makes for few and large groups.
            while cells.len() < 16
                && let Some(cell) = (terms.iter().map(|term| term.0))
                    .filter(|&cell| fitting.contains(cell))
                    .max_by_key(|&cell| (fitting & peers[usize::from(cell)]).len())
            {
                cells.push(cell);
                fitting = fitting & peers[usize::from(cell)];
            }
            terms.retain(|term| !cells.contains(&term.0));
            let (open, open_count, extremes, sums) = Default::default();
            groups.push(Group { cells, weight, open, open_count, extremes, sums });
        }
        Self { groups, total }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.groups.iter().flat_map(|group| &group.cells).copied().collect()
    }

    pub fn rank(&self) -> usize {
        (2 * self.groups.len() + self.cells().len() / 4).clamp(2, 40)
    }

    pub fn run(&mut self, board: &mut Board, around: &Surroundings) -> Outcome {
        let (mut rest, mut open_groups, mut open_cells) = (self.total, 0, 0);
        for group in &mut self.groups {
            rest -= group.weight * group.find_open(board);
            open_groups += usize::from(group.open_count > 0);
            open_cells += group.open_count;
        }
        let mut open = self.groups.iter().filter(|group| group.open_count > 0);
        match open.next() {
            None => require(rest == 0),
            Some(group) if open_groups == 1 => {
                require(rest % group.weight == 0)?;
                match *group.open() {
                    [cell] => board.keep(cell, from_to(rest / group.weight, rest / group.weight)),
                    _ => cage::run(board, group.open(), rest / group.weight, around),
                }
            }
            Some(_) if open_cells <= 3 => self.try_all(board, rest, around),
            Some(_) => self.bound(board, rest),
        }
    }

    /// For two or three open cells.
    fn try_all(&self, board: &mut Board, rest: i32, around: &Surroundings) -> Outcome {
        let (mut terms, mut count) = ([(0, 0); 3], 0);
        for group in &self.groups {
            for &cell in group.open() {
                (terms[count], count) = ((cell, group.weight), count + 1);
            }
        }
        let repeats = |one: usize, other: usize| {
            let are_peers = around.peers[usize::from(terms[one].0)].contains(terms[other].0);
            if are_peers && one.max(other) < count { Digits::MAX } else { 0 }
        };
        let (bans, mut fitting) = ([repeats(0, 1), repeats(0, 2), repeats(1, 2)], [0; 3]);
        let [(first, first_weight), (second, second_weight), (third, third_weight)] = terms;
        // A third cell that is missing has no weight, and so any one digit does for it.
        for third_bit in bits(if count == 3 { board[third].into() } else { 1 }) {
            let (held, rest) = (1 << third_bit, rest - third_weight * (third_bit as i32 + 1));
            let seconds = board[second] & !(held & bans[2]);
            for bit in bits((board[first] & !(held & bans[1])).into()) {
                let left = rest - first_weight * (bit as i32 + 1);
                let digit = match second_weight {
                    1 | -1 => left * second_weight,
                    weight if left % weight == 0 => left / weight,
                    _ => 0,
                };
                let partner = from_to(digit, digit) & seconds & !(1 << bit & bans[0]);
                if partner != 0 {
                    fitting = [fitting[0] | 1 << bit, fitting[1] | partner, fitting[2] | held];
                }
            }
        }
        terms[..count].iter().zip(fitting).try_for_each(|(term, digits)| board.keep(term.0, digits))
    }

    /// No group can rise above its least, or fall below its greatest, by more than all have to spare.
    fn bound(&mut self, board: &mut Board, rest: i32) -> Outcome {
        let mut spare = [rest, -rest];
        for group in &mut self.groups {
            group.find_extremes(board)?;
            let [low, high] = group.sums.map(|sum| sum * group.weight);
            spare = [spare[0] - low.min(high), spare[1] + low.max(high)];
        }
        require(spare[0] >= 0 && spare[1] >= 0)?;
        for group in self.groups.iter().filter(|group| group.open_count > 0) {
            let [up, down] = match group.weight {
                1 => spare,
                -1 => [spare[1], spare[0]],
                weight if weight > 0 => spare.map(|it| it / weight),
                weight => [spare[1] / -weight, spare[0] / -weight],
            };
            group.narrow(board, up, down)?;
        }
        Ok(())
    }
}

impl Group {
    fn open(&self) -> &[Cell] {
        &self.open[..self.open_count]
    }

    /// Gives the sum of the settled cells.
    #[inline]
    fn find_open(&mut self, board: &Board) -> i32 {
        let (mut sum, mut count) = (0, 0);
        for &cell in &self.cells {
            let is_settled = is_single(board[cell]);
            self.open[count % 16] = cell;
            count += usize::from(!is_settled);
            sum += if is_settled { least(board[cell]) } else { 0 };
        }
        self.open_count = count;
        sum
    }

    /// Each cell takes its least digit, or the next above it that is not taken; and so from the top.
    #[inline]
    fn find_extremes(&mut self, board: &Board) -> Outcome {
        let (mut lowest, mut highest, mut sums) = (0_u32, 0_u32, [0, 0]);
        for &cell in self.open() {
            let low = (!lowest & u32::MAX << (least(board[cell]) - 1)).trailing_zeros();
            let below = !highest & u32::from(from_to(1, greatest(board[cell])));
            require(below != 0)?;
            let high = below.ilog2();
            (lowest, highest) = (lowest | 1 << low, highest | 1 << high);
            sums = [sums[0] + low as i32 + 1, sums[1] + high as i32 + 1];
        }
        (self.extremes, self.sums) = ([lowest, highest], sums);
        Ok(())
    }

    /// Its sum may be `up` above its least, and `down` below its greatest.
    #[inline]
    fn narrow(&self, board: &mut Board, up: i32, down: i32) -> Outcome {
        let [mut from_lowest, mut from_highest] = self.extremes;
        if up.min(down) >= (self.sums[1] - self.sums[0]).min(15) {
            return Ok(());
        }
        (0..up.min(16)).for_each(|_| from_lowest |= from_lowest << 1);
        (0..down.min(16)).for_each(|_| from_highest |= from_highest >> 1);
        let allowed = (from_lowest & from_highest) as Digits;
        self.open().iter().try_for_each(|&cell| board.keep(cell, allowed))
    }
}

//! The terms in which each kind of clue states its meaning.

use super::{Automaton, Condition};
use crate::{Clue, ClueKind, Point, Puzzle, Size};

/// The conditions of a puzzle so far. Whatever gives `None` here cannot be understood.
pub(crate) struct Statement<'a> {
    pub puzzle: &'a Puzzle,
    pub size: Size,
    pub conditions: Vec<Condition>,
}

impl<'a> Statement<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, size: puzzle.size(), conditions: Vec::new() }
    }

    /// The greatest digit.
    pub fn greatest(&self) -> u64 {
        self.size.side() as u64
    }

    /// The puzzle's clues of one kind.
    pub fn clues_of(&self, kind: ClueKind) -> impl Iterator<Item = &'a Clue> + use<'a> {
        self.puzzle.clues().iter().filter(move |clue| clue.kind() == kind)
    }

    /// The cells whose centres these are.
    pub fn cells(&self, points: &[Point]) -> Option<Vec<usize>> {
        points.iter().map(|point| point.cell(self.size)).collect()
    }

    /// The one cell of a mark, the two beside its edge or the four around its corner.
    pub fn cells_at<const COUNT: usize>(&self, mark: &Clue) -> Option<[usize; COUNT]> {
        self.cells(&mark.points().first()?.touching_cells())?.try_into().ok()
    }

    /// The row or column that a number outside the grid looks along, the nearest cell first.
    pub fn line_before(&self, number: &Clue) -> Option<Vec<usize>> {
        self.cells(&number.points().first()?.line_inward(self.size)?)
    }

    /// The cells of each of a clue's paths.
    pub fn paths(&self, clue: &Clue) -> Option<Vec<Vec<usize>>> {
        clue.paths().iter().map(|path| self.cells(path)).collect()
    }

    /// The cells of each line that a clue is made of. A drawing may hold a line in pieces, so there
    /// two that end in one cell are one line.
    pub fn lines(&self, clue: &Clue) -> Option<Vec<Vec<usize>>> {
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for mut line in self.paths(clue)? {
            while clue.is_guessed()
                && let Some(joined) = take_continuation(&mut lines, &line)
            {
                line = joined;
            }
            lines.push(line);
        }
        Some(lines)
    }

    /// The stretches of a line from each of its rings to the next, with both.
    pub fn lines_between_rings(&self, clue: &Clue) -> Option<Vec<Vec<usize>>> {
        let (rings, mut stretches) = (self.cells(clue.points())?, Vec::new());
        for line in self.lines(clue)? {
            let stops = Vec::from_iter((0..line.len()).filter(|&at| rings.contains(&line[at])));
            if stops.first() != Some(&0) || stops.last() != Some(&(line.len() - 1)) {
                return None;
            }
            stretches.extend(stops.array_windows().map(|&[from, to]| line[from..=to].to_vec()));
        }
        Some(stretches)
    }

    pub fn among(&mut self, cell: usize, holds: impl Fn(u64) -> bool) {
        self.conditions.push(Condition::Among(cell, self.digits_with(holds)));
    }

    pub fn distinct(&mut self, mut cells: Vec<usize>) {
        cells.sort_unstable();
        cells.dedup();
        self.conditions.push(Condition::Distinct(cells));
    }

    pub fn pair(&mut self, cells: [usize; 2], holds: impl Fn(u64, u64) -> bool) {
        if cells[0] == cells[1] {
            return self.among(cells[0], |digit| holds(digit, digit));
        }
        let mut partners = [0; 16];
        for (first, seconds) in (1..=self.greatest()).zip(&mut partners) {
            *seconds = self.digits_with(|second| holds(first, second));
        }
        self.conditions.push(Condition::Pair { cells, partners });
    }

    /// The same for each two neighbours on a line.
    pub fn steps(&mut self, line: &[usize], holds: impl Fn(u64, u64) -> bool) {
        line.array_windows().for_each(|&cells| self.pair(cells, &holds));
    }

    /// Any so many cells in a row on a line hold digits of different groups.
    pub fn taking_turns(&mut self, line: &[usize], groups: usize, group: impl Fn(u64) -> u64) {
        let is_loop = line.first() == line.last();
        let line = if is_loop { [line, &line[1..2]].concat() } else { line.to_vec() };
        for apart in 1..=groups {
            for (&first, &second) in line.iter().zip(line.iter().skip(apart)) {
                self.pair([first, second], |a, b| (group(a) == group(b)) == (apart == groups));
            }
        }
    }

    /// The cells add up to a total.
    pub fn total(&mut self, cells: &[usize], total: u16) {
        let terms = cells.iter().map(|&cell| (cell, 1)).collect();
        self.conditions.push(Condition::Sum { terms, total: total.into() });
    }

    /// Some cells add up to what others do, each with its weight.
    pub fn balance(&mut self, cells: &[usize], others: impl IntoIterator<Item = (usize, i32)>) {
        let others = others.into_iter().map(|(cell, weight)| (cell, -weight));
        let terms = cells.iter().map(|&cell| (cell, 1)).chain(others).collect();
        self.conditions.push(Condition::Sum { terms, total: 0 });
    }

    /// Two sets of cells have one sum.
    pub fn equal_sums(&mut self, cells: &[usize], others: &[usize]) {
        self.balance(cells, others.iter().map(|&cell| (cell, 1)));
    }

    /// See [`Automaton`].
    pub fn reading(
        &mut self,
        cells: Vec<usize>,
        step: impl Fn(u64, usize, u64) -> Option<u64> + 'static,
        passes: impl Fn(u64) -> bool + 'static,
    ) {
        let (step, passes) = (Box::new(step), Box::new(passes));
        self.conditions.push(Condition::Automaton(Automaton { cells, step, passes }));
    }

    fn digits_with(&self, holds: impl Fn(u64) -> bool) -> u16 {
        (1..=self.greatest()).fold(0, |set, digit| set | u16::from(holds(digit)) << (digit - 1))
    }
}

/// Takes out a line that shares an end with `line`, and gives the two as one.
fn take_continuation(lines: &mut Vec<Vec<usize>>, line: &[usize]) -> Option<Vec<usize>> {
    let both_ways = |line: &[usize]| [line.to_vec(), line.iter().rev().copied().collect()];
    let joined = |other: &[usize]| {
        both_ways(line).into_iter().find_map(|first| {
            let next = both_ways(other).into_iter().find(|next| next.first() == first.last())?;
            Some([&first[..], &next[1..]].concat())
        })
    };
    let (index, whole) = lines.iter().enumerate().find_map(|(at, it)| Some((at, joined(it)?)))?;
    lines.remove(index);
    Some(whole)
}

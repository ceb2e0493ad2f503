//! Moves a table's cells to where they are seen: past hidden lines, and out of merged blocks.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Place;
use super::grids::Cells;

/// The side of the smallest grid.
const FEWEST_BLOCKS: usize = 4;

/// The rows or the columns that are hidden, each run with the number of those before it.
pub struct HiddenLines(Vec<(Range<usize>, usize)>);

impl HiddenLines {
    pub fn new(mut runs: Vec<Range<usize>>) -> Self {
        runs.sort_by_key(|run| run.start);
        let (mut end, mut hidden) = (0, 0);
        let counted = runs.into_iter().map(|run| {
            let start = run.start.max(end);
            end = run.end.max(start);
            hidden += end - start;
            (start..end, hidden - (end - start))
        });
        Self(counted.collect())
    }

    /// How many lines are shown before this one, and whether it is shown itself.
    pub fn shown(&self, line: usize) -> (usize, bool) {
        match self.0[..self.0.partition_point(|(run, _)| run.start <= line)].last() {
            Some((run, before)) => {
                (line - before - (line.min(run.end) - run.start), line >= run.end)
            }
            None => (line, true),
        }
    }

    /// The line that is shown after so many others.
    pub fn line(&self, shown: usize) -> usize {
        let passed = self.0.partition_point(|(run, before)| run.start - before <= shown);
        shown.saturating_add(self.0[..passed].last().map_or(0, |(run, before)| before + run.len()))
    }
}

/// Where equal merged blocks tile a square, makes each one cell. `merged` has their sizes.
pub fn shrink_blocks(cells: &mut Cells, mut merged: BTreeMap<Place, (usize, usize)>) {
    while let Some((&(top, left), &(height, width))) = merged.first_key_value() {
        let block = |row: usize, column: usize| (top + row * height, left + column * width);
        let is_block = |place| merged.get(&place) == Some(&(height, width));
        let side = (0..=16).take_while(|&step| is_block(block(0, step))).count();
        let places = || (0..side * side).map(|cell| (cell / side, cell % side));
        let is_grid = side >= FEWEST_BLOCKS
            && places().map(|(row, column)| block(row, column)).all(|place| {
                is_block(place) && cells.get(&place).is_none_or(|text| text.trim().len() <= 2)
            });
        merged.pop_first();
        for (row, column) in places().filter(|_| is_grid) {
            merged.remove(&block(row, column));
            let text = cells.remove(&block(row, column));
            cells.extend(text.map(|text| ((top + row, left + column), text)));
        }
    }
}

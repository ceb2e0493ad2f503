//! Cells that are joined into groups, edge by edge.

use std::collections::BTreeMap;

use samedoku_puzzle::{Point, Size};

use super::looks::sides;

#[derive(Clone)]
pub struct Groups {
    size: Size,
    /// For each cell, the first cell of its group.
    firsts: Vec<usize>,
}

impl Groups {
    /// Each cell by itself.
    pub fn new(size: Size) -> Self {
        Self { size, firsts: (0..size.cells()).collect() }
    }

    pub fn joined_across(size: Size, edges: impl Iterator<Item = Point>) -> Self {
        let mut groups = Self::new(size);
        edges.for_each(|edge| groups.join(edge));
        groups
    }

    pub fn join(&mut self, edge: Point) {
        let [one, other] = self.beside(edge);
        let merged = self.firsts.iter_mut().filter(|first| **first == one.max(other));
        merged.for_each(|first| *first = one.min(other));
    }

    /// The group of a cell of the grid, named by its first cell.
    pub fn of(&self, cell: Point) -> usize {
        self.firsts[cell.cell(self.size).unwrap_or(0)]
    }

    /// The groups on the two sides of an inner edge.
    pub fn beside(&self, edge: Point) -> [usize; 2] {
        sides(edge).map(|cell| self.of(cell))
    }

    pub fn parts(&self, edge: Point) -> bool {
        let [one, other] = self.beside(edge);
        one != other
    }

    pub fn len(&self, group: usize) -> usize {
        self.firsts.iter().filter(|&&first| first == group).count()
    }

    /// The cells of each group, in order.
    pub fn all(&self) -> Vec<Vec<Point>> {
        let mut groups: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
        for (cell, &first) in self.firsts.iter().enumerate() {
            groups.entry(first).or_default().push(Point::of_cell(cell, self.size));
        }
        groups.into_values().collect()
    }
}

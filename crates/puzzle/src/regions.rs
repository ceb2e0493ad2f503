use std::sync::Arc;

use crate::{Point, Seams, Size};

/// How a grid is divided: into boxes, into irregular regions, or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    size: Size,
    layout: Partition,
}

/// Each division has one layout, so that equal regions compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Partition {
    None,
    Boxes {
        height: usize,
    },
    /// Each cell's region, numbered in order of first appearance.
    Irregular(Arc<[Option<u8>]>),
}

impl Regions {
    /// The usual boxes, which are no higher than wide. A prime size has none.
    pub fn usual(size: Size) -> Self {
        let side = size.side();
        let height = (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
        Self { size, layout: height.map_or(Partition::None, |height| Partition::Boxes { height }) }
    }

    /// Only rows and columns.
    pub fn none(size: Size) -> Self {
        Self { size, layout: Partition::None }
    }

    /// The regions in which cells with equal labels lie together. `None` is in no region.
    pub fn from_labels<T: PartialEq>(size: Size, label: impl Fn(usize) -> Option<T>) -> Self {
        let mut seen = Vec::new();
        let mut number = |label: T| {
            let known = seen.iter().position(|other| *other == label);
            known.unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            }) as u8
        };
        let numbers: Vec<_> = (0..size.cells()).map(|cell| label(cell).map(&mut number)).collect();
        let side = size.side();
        let are_boxes = |&height: &usize| {
            let boxes = Self { size, layout: Partition::Boxes { height } };
            side.is_multiple_of(height)
                && (0..size.cells()).all(|cell| boxes.of(cell) == numbers[cell].map(usize::from))
        };
        let layout = match (1..=side).find(are_boxes) {
            Some(height) if 1 < height && height < side => Partition::Boxes { height },
            // One region of all cells is only a frame.
            None if numbers.iter().any(|&number| number != numbers[0]) => {
                Partition::Irregular(numbers.into())
            }
            _ => Partition::None,
        };
        Self { size, layout }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The region of a cell, counted from 0 in order of first appearance.
    pub fn of(&self, cell: usize) -> Option<usize> {
        let side = self.size.side();
        match &self.layout {
            Partition::None => None,
            Partition::Boxes { height } => {
                Some(cell / side / height * height + cell % side / (side / height))
            }
            Partition::Irregular(numbers) => numbers.get(cell)?.map(usize::from),
        }
    }

    /// The height and width of a box, if the regions are boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        let Partition::Boxes { height } = self.layout else { return None };
        Some((height, self.size.side() / height))
    }

    /// Whether there are regions, and they are not boxes.
    pub fn are_irregular(&self) -> bool {
        matches!(self.layout, Partition::Irregular(_))
    }

    /// Whether these are the usual boxes of their size, lying or upright.
    pub fn are_usual(&self) -> bool {
        let usual = Self::usual(self.size);
        *self == usual
            || usual
                .box_shape()
                .is_some_and(|(height, width)| self.box_shape() == Some((width, height)))
    }

    /// The cells of each region, in order.
    pub fn groups(&self) -> Vec<Vec<Point>> {
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for cell in 0..self.size.cells() {
            if let Some(region) = self.of(cell) {
                groups.resize(groups.len().max(region + 1), Vec::new());
                groups[region].push(Point::of_cell(cell, self.size));
            }
        }
        groups
    }

    /// The seams that irregular regions cross. Boxes bind none, but must stay boxes.
    pub fn seams(&self) -> Seams {
        if !self.are_irregular() {
            return Seams::NONE;
        }
        let spanned = |cells: Vec<Point>| Seams::spanned_by(cells.iter().copied(), self.size);
        self.groups().into_iter().map(spanned).fold(Seams::NONE, |all, more| all | more)
    }
}

//! The 512 layouts of a box have 36 *shapes*, where swapping rows or columns keeps the shape.

use std::sync::LazyLock;

use super::{Grid, TRIPLE_ORDERS};

/// The number of different shapes.
pub const SHAPES: usize = 36;

pub struct Shapes {
    /// The shape of each layout, whose bit `3 * row + column` stands for a given.
    pub of_layout: [u8; 512],
    /// What each shape becomes when the grid is transposed.
    pub transposed: [u8; SHAPES],
    /// The fewest givens to add or remove to turn one shape into another.
    pub gaps: [[u8; SHAPES]; SHAPES],
}

pub static SHAPE_TABLES: LazyLock<Shapes> = LazyLock::new(|| {
    let moved = |layout: usize, source: &dyn Fn(usize, usize) -> usize| {
        (0..9).fold(0, |moved, cell| moved | (layout >> source(cell / 3, cell % 3) & 1) << cell)
    };
    let mut of_layout = [u8::MAX; 512];
    let mut examples = Vec::new();
    for layout in 0..512 {
        if of_layout[layout] == u8::MAX {
            for orders in 0..36 {
                let [rows, columns] = [orders / 6, orders % 6].map(|order| TRIPLE_ORDERS[order]);
                let source = |row: usize, column: usize| (rows[row] * 3 + columns[column]).into();
                of_layout[moved(layout, &source)] = examples.len() as u8;
            }
            examples.push(layout);
        }
    }
    let mut tables = Shapes { of_layout, transposed: [0; SHAPES], gaps: [[9; SHAPES]; SHAPES] };
    for (shape, &example) in examples.iter().enumerate() {
        tables.transposed[shape] = of_layout[moved(example, &|row, column| column * 3 + row)];
        for (layout, &other) in of_layout.iter().enumerate() {
            let gap = &mut tables.gaps[shape][usize::from(other)];
            *gap = (*gap).min((example ^ layout).count_ones() as u8);
        }
    }
    tables
});

impl Shapes {
    /// The shapes of a grid's boxes, by band and stack.
    pub fn of_boxes(&self, grid: &Grid) -> [[usize; 3]; 3] {
        let mut shapes = [[0; 3]; 3];
        for (band, cells) in grid.cells().as_chunks::<27>().0.iter().enumerate() {
            let filled = (0..27).fold(0, |bits, cell| bits | u32::from(cells[cell] != 0) << cell);
            shapes[band] = [0, 3, 6].map(|column| {
                let rows = filled >> column;
                let layout = rows & 0o7 | rows >> 6 & 0o70 | rows >> 12 & 0o700;
                self.of_layout[layout as usize].into()
            });
        }
        shapes
    }
}

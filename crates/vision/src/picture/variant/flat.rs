//! A grid in grey, straightened, with a margin. The trainer cuts its windows from one too.

use crate::picture::cell::{Pixels, SIDE, quantile};

/// The pixels along a cell's side.
pub const PITCH: usize = 64;
/// The pixels around the grid.
pub const MARGIN: usize = 80;

/// No ink is taken to be fainter than this many grey levels.
const FAINTEST: f32 = 40.0;
/// Ink of this share of the grid's contrast is shown half as strong as black.
const PALE: f32 = 0.4;

/// A place as `[x, y]`, in cells from the grid's top left corner.
pub type Spot = [f32; 2];

/// Dark ink on light paper.
pub struct Flat {
    width: usize,
    greys: Vec<f32>,
    /// The grid's paper less its darkest ink, in grey levels.
    pub contrast: f32,
}

impl Flat {
    /// The pixels along the side of one that has so many cells.
    pub const fn width(side: usize) -> usize {
        side * PITCH + 2 * MARGIN
    }

    /// Where the middle of a row or a column of pixels lies, in cells.
    pub fn in_cells(pixel: usize) -> f32 {
        (pixel as f32 + 0.5 - MARGIN as f32) / PITCH as f32
    }

    /// Takes levels from 0 to 255, row by row.
    pub fn new(side: usize, greys: Vec<f32>) -> Self {
        let width = Self::width(side);
        let rows = greys.chunks(width).skip(MARGIN).take(side * PITCH).step_by(3);
        let mut inside: Vec<f32> =
            rows.flat_map(|row| row[MARGIN..width - MARGIN].iter().step_by(5)).copied().collect();
        let contrast = quantile(&mut inside, 0.7) - quantile(&mut inside, 0.005);
        Self { width, greys, contrast: contrast.max(FAINTEST) }
    }

    /// The ink in a rectangle, with pale ink brought out.
    pub fn window(&self, centre: Spot, extent: [f32; 2]) -> Pixels {
        let mut ink = self.ink(centre, extent);
        ink.iter_mut().for_each(|ink| *ink *= (1.0 + PALE) / (ink.abs() + PALE));
        ink
    }

    /// The ink in a rectangle, with its strongest at 1.
    pub fn stretched_window(&self, centre: Spot, extent: [f32; 2]) -> Pixels {
        let mut ink = self.ink(centre, extent);
        let middle =
            ink.as_chunks::<SIDE>().0[8..SIDE - 8].iter().flat_map(|row| &row[9..SIDE - 9]);
        let strongest = middle.fold(0.2, |most, ink| ink.abs().max(most));
        ink.iter_mut().for_each(|ink| *ink = (*ink / strongest).clamp(-1.5, 1.5));
        ink
    }

    /// The means over 32×32 parts of a rectangle: 0 for its paper, and 1 for the grid's ink.
    pub fn ink(&self, [x, y]: Spot, [width, height]: [f32; 2]) -> Pixels {
        let (columns, rows) = (self.spans(x, width), self.spans(y, height));
        let (left, right) = (columns[0][0] as usize, columns[SIDE - 1][1].ceil() as usize);
        // Both passes add whole lines, so the means are transposed between them.
        let (mut means, mut by_column) = (vec![0.0; right - left], vec![[0.0; SIDE]; right - left]);
        for (part, span) in rows.into_iter().enumerate() {
            means.fill(0.0);
            for (row, weight) in weights(span) {
                add_times(&mut means, weight, &self.greys[row * self.width..][left..right]);
            }
            by_column.iter_mut().zip(&means).for_each(|(column, &mean)| column[part] = mean);
        }
        let mut greys = [0.0; SIDE * SIDE];
        for (part, span) in columns.into_iter().enumerate() {
            let mut means = [0.0; SIDE];
            for (column, weight) in weights(span) {
                add_times(&mut means, weight, &by_column[column - left]);
            }
            greys.chunks_exact_mut(SIDE).zip(means).for_each(|(line, mean)| line[part] = mean);
        }
        let mut some: Vec<f32> = greys.iter().step_by(7).copied().collect();
        let (paper, scale) = (quantile(&mut some, 0.65), self.contrast.recip());
        for grey in &mut greys {
            // The networks skip what is exactly zero.
            *grey = if (paper - *grey).abs() < 1.0 { 0.0 } else { (paper - *grey) * scale };
        }
        greys
    }

    /// The start and end of each part of a stretch, in pixels. None is narrower than a pixel.
    fn spans(&self, middle: f32, length: f32) -> [[f32; 2]; SIDE] {
        let step = (length * PITCH as f32 / SIDE as f32).clamp(0.01, 8.0);
        let reach = step.max(1.0) / 2.0;
        std::array::from_fn(|part| {
            let offset = (part as f32 + 0.5 - SIDE as f32 / 2.0) * step;
            let at = MARGIN as f32 + middle * PITCH as f32 + offset;
            let at = at.max(reach).min(self.width as f32 - reach - 0.01);
            [at - reach, at + reach]
        })
    }
}

#[inline]
fn add_times(sums: &mut [f32], weight: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
}

/// The pixels that a span covers, each with its share of the span.
#[inline]
fn weights([start, end]: [f32; 2]) -> impl Iterator<Item = (usize, f32)> {
    let scale = 1.0 / (end - start);
    let pixels = (start as u16..).take_while(move |&pixel| f32::from(pixel) < end);
    pixels.map(move |pixel| {
        let at = f32::from(pixel);
        (pixel.into(), (end.min(at + 1.0) - start.max(at)) * scale)
    })
}

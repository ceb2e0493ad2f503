//! One cell's pixels, made ready for the network. The trainer prepares its cells here too.

/// The pixels along a cell's side.
pub const SIDE: usize = 32;

/// A cell's pixels, row by row.
pub type Pixels = [f32; SIDE * SIDE];

/// No cell is enhanced as if its ink were fainter than this share of the grid's usual ink, so that
/// print that shows through the paper stays faint.
const FAINTEST_SHARE: f32 = 0.6;
/// Nor as if it were fainter than this many grey levels.
const FAINTEST_LEVELS: f32 = 10.0;

/// A cell in grey levels from 0 to 255.
#[derive(Clone)]
pub struct Cell {
    levels: Pixels,
    paper: f32,
    darker: f32,
    lighter: f32,
}

/// How the digits of a grid stand out from their paper.
#[derive(Clone, Copy, Debug)]
pub struct Print {
    /// Whether they are darker than it.
    pub dark: bool,
    /// By how many grey levels.
    pub contrast: f32,
}

impl Print {
    /// The print of the cells that stand out most, of which even a sparse puzzle has enough.
    pub(super) fn of(cells: &[Cell]) -> Self {
        let dark = cells.iter().map(|cell| cell.darker - cell.lighter).sum::<f32>() >= 0.0;
        let contrast = |cell: &Cell| if dark { cell.darker } else { cell.lighter };
        Self { dark, contrast: quantile(&mut cells.iter().map(contrast).collect::<Vec<_>>(), 0.86) }
    }
}

impl Cell {
    /// Measures the paper and the ink, away from the grid's lines.
    pub fn new(levels: Pixels) -> Self {
        let within = |margin: usize| {
            let rows = levels.as_chunks::<SIDE>().0[margin..SIDE - margin].iter();
            rows.map(|row| &row[margin..SIDE - margin]).collect::<Vec<_>>().concat()
        };
        let paper = quantile(&mut within(4), 0.5);
        let mut middle = within(7);
        let darker = paper - quantile(&mut middle, 0.025);
        let lighter = quantile(&mut middle, 0.975) - paper;
        Self { levels, paper, darker, lighter }
    }

    /// With the right side on top.
    pub(super) fn turned(&self) -> Self {
        let source = |pixel: usize| pixel % SIDE * SIDE + SIDE - 1 - pixel / SIDE;
        Self { levels: std::array::from_fn(|pixel| self.levels[source(pixel)]), ..*self }
    }

    /// Ink less paper, in grey levels. A selected cell may be the negative of the others.
    pub fn contrast(&self, print: Print) -> f32 {
        let dark = if print.dark {
            2.5 * self.darker >= self.lighter
        } else {
            self.darker > 2.5 * self.lighter
        };
        if dark { -self.darker.max(0.01) } else { self.lighter.max(0.01) }
    }

    /// The pixels with 0 for paper and about 1 for ink.
    pub fn ink(&self, print: Print) -> Pixels {
        let contrast = self.contrast(print);
        let faintest = (FAINTEST_SHARE * print.contrast).max(FAINTEST_LEVELS);
        let scale = 1.0 / contrast.abs().max(faintest).copysign(contrast);
        let mut ink = self.levels;
        ink.iter_mut().for_each(|level| *level = ((*level - self.paper) * scale).clamp(-1.0, 1.5));
        ink
    }
}

/// The places of the pixels that are at least `margin` from the cell's edge.
pub(super) fn inner(margin: usize) -> impl Iterator<Item = usize> {
    let span = move || margin..SIDE - margin;
    span().flat_map(move |y| span().map(move |x| y * SIDE + x))
}

/// The value below which this share of the values lie, or 0 if there are none.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

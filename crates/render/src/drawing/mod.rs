//! The one drawing of a puzzle, as SVG, for the page, reports and dossiers.
//!
//! Shapes are in the markup and use the current text colour, so a drawing is legible alone.
//! [`STYLE`] adds the colours.

mod canvas;
mod description;
mod digits;
mod lines;
mod marks;

use maud::{Markup, Render, html};
use samedoku_puzzle::Puzzle;

use canvas::Canvas;
pub use canvas::Placement;
pub use marks::Mark;

/// The style sheet of all drawings. It follows the page's colour tokens where there are any.
pub const STYLE: &str = include_str!("drawing.css");

/// A puzzle, and how to draw it. It fills the width of its container.
///
/// ```
/// use samedoku_puzzle::Puzzle;
/// use samedoku_render::drawing::{Drawing, Mark};
/// let puzzle = Puzzle::default().with_given(0, 7);
/// let svg = Drawing::new(&puzzle).numbered().marked([0], Mark::Added).svg();
/// assert!(svg.contains("Added: row 1, column 1"));
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    puzzle: &'a Puzzle,
    marks: Vec<(usize, Mark)>,
    is_numbered: bool,
    is_backdrop: bool,
    shows_givens: bool,
}

impl<'a> Drawing<'a> {
    /// The puzzle as its setter knows it.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            marks: Vec::new(),
            is_numbered: false,
            is_backdrop: false,
            shows_givens: true,
        }
    }

    /// With numbers beside the rows and above the columns.
    #[must_use]
    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }

    /// As the layer under elements that speak for the cells, so hidden from screen readers.
    #[must_use]
    pub fn backdrop(self) -> Self {
        Self { is_backdrop: true, ..self }
    }

    /// Without the givens' digits, for a layer above that moves them.
    #[must_use]
    pub fn without_givens(self) -> Self {
        Self { shows_givens: false, ..self }
    }

    /// With marks on cells, which are counted from 0, row by row.
    #[must_use]
    pub fn with_marks(mut self, marks: impl IntoIterator<Item = (usize, Mark)>) -> Self {
        let cells = self.puzzle.size().cells();
        self.marks.extend(marks.into_iter().filter(|&(cell, _)| cell < cells));
        self
    }

    /// With the same mark on each of these cells.
    #[must_use]
    pub fn marked(self, cells: impl IntoIterator<Item = usize>, mark: Mark) -> Self {
        self.with_marks(cells.into_iter().map(|cell| (cell, mark)))
    }

    /// Laid over the givens of `former`: what was added, lost or changed since then is marked.
    #[must_use]
    pub fn over(self, former: &Puzzle) -> Self {
        let cells = former.givens().iter().zip(self.puzzle.givens()).enumerate();
        self.with_marks(
            cells.filter_map(|(cell, (&from, &to))| Some((cell, Mark::of_edit(from, to)?))),
        )
    }

    /// Where the cells lie within the drawing.
    pub fn placement(&self) -> Placement {
        self.canvas().placement()
    }

    /// The markup as text. In a maud template the drawing itself can be spliced.
    pub fn svg(&self) -> String {
        self.render().into_string()
    }

    fn canvas(&self) -> Canvas {
        Canvas::new(self.puzzle.size(), self.is_numbered)
    }
}

impl Render for Drawing<'_> {
    fn render(&self) -> Markup {
        let canvas = self.canvas();
        let speaks = !self.is_backdrop;
        html! {
            svg.grid-picture
                viewBox=(canvas.view_box())
                role=[speaks.then_some("img")]
                aria-label=[speaks.then(|| description::spoken(self.puzzle, &self.marks))]
                aria-hidden=[self.is_backdrop.then_some("true")]
                data-grid=[speaks.then(|| self.puzzle.givens_line())]
                fill="currentColor" font-size=(digits::FONT_SIZE) text-anchor="middle"
            {
                (canvas.paper())
                (marks::draw(&canvas, &self.marks))
                (lines::draw(&canvas, self.puzzle))
                @if self.is_numbered { (digits::line_numbers(&canvas)) }
                @if self.shows_givens { (digits::givens(&canvas, self.puzzle)) }
            }
        }
    }
}

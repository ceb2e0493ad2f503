//! The one drawing of a puzzle, as SVG, for the page, reports and dossiers.
//!
//! Shapes are in the markup and use the current text colour, so a drawing is legible alone.
//! [`STYLE`] adds the colours.

mod canvas;
mod clue_marks;
mod clues;
mod description;
mod digits;
mod lines;
mod marks;
mod outline;
mod paint;
mod symbols;

use maud::{Markup, Render, html};
use samedoku_puzzle::{Class, Clue, Point, Puzzle};

pub use canvas::Placement;
use canvas::{CELL, Canvas, position};
pub use clue_marks::ClueMark;
use clue_marks::Marked;
use clues::Layer;
pub(crate) use digits::read_back;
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
    marked_clues: Vec<Marked>,
    removed_clues: Vec<Clue>,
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
            marked_clues: Vec::new(),
            removed_clues: Vec::new(),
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

    /// With marks on clues, each given by its place in [`Puzzle::clues`].
    #[must_use]
    pub fn with_clue_marks(mut self, marks: impl IntoIterator<Item = (usize, ClueMark)>) -> Self {
        let (clues, size) = (self.puzzle.clues(), self.puzzle.size());
        let marked = |(index, mark)| Some(Marked::clue(clues.get::<usize>(index)?, mark, size));
        self.marked_clues.extend(marks.into_iter().filter_map(marked));
        self
    }

    /// With clues that the puzzle no longer has, faint and marked as removed.
    #[must_use]
    pub fn with_removed_clues(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        let size = self.puzzle.size();
        for clue in clues.into_iter().filter(|clue| clue.fits(size)) {
            self.marked_clues.push(Marked::clue(&clue, ClueMark::Removed, size));
            self.removed_clues.push(clue);
        }
        self
    }

    /// With marks on regions, each given by its cells.
    #[must_use]
    pub fn with_region_marks(
        mut self,
        marks: impl IntoIterator<Item = (Vec<Point>, ClueMark)>,
    ) -> Self {
        self.marked_clues
            .extend(marks.into_iter().map(|(cells, mark)| Marked::region(&cells, mark)));
        self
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
        let extremes = |clue: &Clue| -> Vec<i32> {
            let around = |(x, y): (i32, i32), (across, up): (i32, i32)| {
                [x - across, x + across, y - up, y + up]
            };
            let reach = |point: Point| if point.is_centre() { CELL / 2 } else { 2 };
            match clue.class() {
                Class::Mark | Class::Outside => {
                    around(symbols::centre(clue), symbols::reach(clue)).into()
                }
                _ => clue
                    .all_points()
                    .flat_map(|point| around(position(point), (reach(point), reach(point))))
                    .collect(),
            }
        };
        let clues = self.puzzle.clues().iter().chain(&self.removed_clues);
        Canvas::new(self.puzzle.size(), self.is_numbered).reaching(clues.flat_map(extremes))
    }
}

impl Render for Drawing<'_> {
    fn render(&self) -> Markup {
        let (canvas, clues) = (self.canvas(), self.puzzle.clues());
        let speaks = !self.is_backdrop;
        html! {
            svg.grid-picture
                viewBox=(canvas.view_box())
                role=[speaks.then_some("img")]
                aria-label=[speaks.then(|| description::spoken(self.puzzle, &self.marks, &self.marked_clues))]
                aria-hidden=[self.is_backdrop.then_some("true")]
                data-grid=[speaks.then(|| self.puzzle.givens_line())]
                fill="currentColor" font-size=(digits::FONT_SIZE) text-anchor="middle"
            {
                (canvas.paper())
                (clues::draw(clues, &[Layer::Patches]))
                @for marked in &self.marked_clues { (marked.halo()) }
                (clues::draw(clues, &[Layer::FilledShapes, Layer::Lines]))
                (marks::draw(&canvas, &self.marks))
                (lines::draw(&canvas, self.puzzle))
                @if !self.removed_clues.is_empty() {
                    g opacity=".4" { (clues::draw(&self.removed_clues, &Layer::ALL)) }
                }
                (clues::draw(clues, &[Layer::Cages, Layer::Marks]))
                @if self.is_numbered { (digits::line_numbers(&canvas)) }
                @if self.shows_givens { (digits::givens(&canvas, self.puzzle)) }
                @for marked in &self.marked_clues { (marked.badge()) }
            }
        }
    }
}

use crate::kinds::spec::{ClueFreedom, Reversal, reverse_sum};
use crate::sketch::Sketch;
use crate::{
    Bulb, Class, ClueKind, Figure, FigurePlace, Look, Point, Regions, Seams, Size, Style, Value,
};

/// A cage, a line, a mark or a patch. Its [`Look`] says what its points and paths stand for.
///
/// Two clues are the same clue where their [`figure`](Clue::figure)s are equal.
///
/// ```
/// use samedoku_puzzle::{Clue, ClueKind, Point, Size};
/// let cells = [0, 1].map(|cell| Point::of_cell(cell, Size::CLASSIC));
/// let cage = Clue::new(ClueKind::KILLER_CAGE, cells).with_text("15");
/// assert_eq!(cage.words(Size::CLASSIC), "Killer cage 15 at r1c1, r1c2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub(crate) kind: ClueKind,
    pub(crate) sketch: Sketch,
    is_guessed: bool,
}

impl Clue {
    /// A clue at these points, with no path and no text, in its kind's own style.
    pub fn new(kind: ClueKind, points: impl IntoIterator<Item = Point>) -> Self {
        let mut points: Vec<Point> = points.into_iter().collect();
        points.sort_unstable();
        points.dedup();
        let sketch = Sketch { points, paths: Vec::new(), text: String::new(), style: kind.style() };
        Self { kind, sketch, is_guessed: false }
    }

    /// A line along a path, with a bulb at its start or at both ends where its kind has them.
    pub fn line(kind: ClueKind, path: &[Point]) -> Self {
        let bulbs = match kind.look() {
            Look::Line(Bulb::Disc | Bulb::Arrow) => [path.first(), None],
            Look::Line(Bulb::Ring | Bulb::Diamond) => [path.first(), path.last()],
            _ => [None, None],
        };
        Self::new(kind, bulbs.into_iter().flatten().copied()).with_path(path)
    }

    /// A clue outside the grid that looks into it, a cell down and to the right at a time.
    pub fn outside(kind: ClueKind, point: Point, direction: [i8; 2], size: Size) -> Self {
        let next = |point: &Point| Some(point.shifted(direction.map(|way| 2 * way.signum())));
        let onward =
            std::iter::successors(next(&point), next).take(size.side() + Point::MARGIN as usize);
        let cells = onward.filter(|point| point.cell(size).is_some());
        let mut path: Vec<Point> = [point].into_iter().chain(cells).collect();
        path.dedup();
        Self::new(kind, [point]).with_path(&path)
    }

    /// This clue with one more path. A path that goes nowhere is no path.
    #[must_use]
    pub fn with_path(mut self, path: &[Point]) -> Self {
        let mut path = path.to_vec();
        if self.class() == Class::Line {
            let onward = path.array_windows().flat_map(|[from, to]| from.way_to(*to));
            path = path.first().copied().into_iter().chain(onward).collect();
        }
        if path.len() > 1 && !self.sketch.paths.contains(&path) {
            self.sketch.paths.push(path);
        }
        self
    }

    /// This clue with another text, written in its kind's one way.
    #[must_use]
    pub fn with_text(mut self, text: &str) -> Self {
        self.sketch.text = self.kind.value().tidy(text);
        self
    }

    /// As [`Clue::with_text`], for what a person types.
    #[must_use]
    pub fn with_typed_text(mut self, text: &str, size: Size) -> Self {
        self.sketch.text = self.kind.value().tidy_typed(text, size);
        self
    }

    /// This clue painted in another way.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.sketch.style = style;
        self
    }

    /// This clue, with a kind that was told from its drawing and that no data names.
    #[must_use]
    pub fn guessed(self) -> Self {
        Self { is_guessed: !self.kind.is_drawing(), ..self }
    }

    /// Whether its kind was only told from its drawing.
    pub fn is_guessed(&self) -> bool {
        self.is_guessed
    }

    /// Whether another clue in its place is known to be of another kind. A colour may mislead, but
    /// a bulb is no arrow.
    pub fn differs_in_kind(&self, other: &Self) -> bool {
        let may_be_misled = self.is_guessed || other.is_guessed;
        self.kind != other.kind
            && !(self.kind.is_drawing() || other.kind.is_drawing())
            && !(may_be_misled && self.kind.look() == other.kind.look())
    }

    /// Its kind.
    pub fn kind(&self) -> ClueKind {
        self.kind
    }

    /// The class of its figure.
    pub fn class(&self) -> Class {
        self.kind.look().class()
    }

    /// Its cells, its bulbs, or its one point; sorted.
    pub fn points(&self) -> &[Point] {
        &self.sketch.points
    }

    /// The first and the last cell of each bulb. They differ for an arrow's pill: a straight run of
    /// cells. Two arrows that were joined because they meet keep a bulb each.
    pub fn bulbs(&self) -> Vec<[Point; 2]> {
        let points = self.points();
        let reach = |cell: Point| self.paths().iter().filter(move |path| path[0] == cell).flatten();
        let arrows_meet = |one, other| reach(one).any(|point| reach(other).any(|it| it == point));
        let mut bulbs: Vec<[Point; 2]> = Vec::new();
        for &cell in points {
            let leads_here = |[first, last]: &&mut [Point; 2]| {
                let is_in_line = first.row == cell.row || first.column == cell.column;
                let is_next = matches!(last.offset_to(cell), [0, 2] | [2, 0]);
                is_in_line && is_next && !arrows_meet(cell, *last)
            };
            match bulbs.iter_mut().find(leads_here) {
                Some([_, last]) if self.kind.look() == Look::Line(Bulb::Arrow) => *last = cell,
                _ => bulbs.push([cell, cell]),
            }
        }
        bulbs
    }

    /// Its paths, as they were drawn. Those of a line go in unit steps.
    pub fn paths(&self) -> &[Vec<Point>] {
        &self.sketch.paths
    }

    /// Its points, and those of its paths.
    pub fn all_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.sketch.all_points()
    }

    /// Those, and the corners of a shape that reaches beyond one cell.
    fn extent(&self) -> impl Iterator<Item = Point> + Clone {
        let [down, right] =
            if self.kind == ClueKind::SHAPE { self.style().reach() } else { [0, 0] };
        let corners = [[-down, -right], [-down, right], [down, -right], [down, right]];
        let middle = self.points().first().filter(|_| down + right > 0);
        self.all_points()
            .chain(middle.into_iter().flat_map(move |it| corners.map(|way| it.shifted(way))))
    }

    /// Its text, which may be empty.
    pub fn text(&self) -> &str {
        &self.sketch.text
    }

    /// Its text as a number.
    pub(crate) fn number(&self) -> Option<u16> {
        self.text().parse().ok()
    }

    /// How it is painted.
    pub fn style(&self) -> Style {
        self.sketch.style
    }

    /// What is compared of it.
    pub fn figure(&self) -> Figure {
        let Sketch { points, paths, style, .. } = &self.sketch;
        let look = self.kind.look();
        let place = match look {
            Look::Outside { .. } => FigurePlace::new(self.sketch.cells().to_vec(), Vec::new()),
            // With no bulb, only its tips tell which way an arrow goes.
            Look::Line(Bulb::Arrow) if points.is_empty() => {
                let tips = paths.iter().filter_map(|path| path.last().copied());
                FigurePlace::new(tips.collect(), self.sketch.place().steps().to_vec())
            }
            Look::Mark if self.kind == ClueKind::SHAPE => {
                FigurePlace::new(self.extent().collect(), Vec::new())
            }
            _ => self.sketch.place(),
        };
        let drawn_text = if self.kind.value() == Value::None { "" } else { self.text() };
        let text = match (look, drawn_text) {
            (Look::Chevrons { outward: true }, _) => "max",
            (Look::Chevrons { outward: false }, _) => "min",
            (Look::Sign, _) => ">",
            (Look::Pointer, _) => "→",
            (Look::Mark | Look::Digits, "") if style.round => "○",
            (Look::Mark | Look::Digits, "") => "□",
            _ => drawn_text,
        };
        let paint = match look {
            Look::Line(_) => style.stroke,
            Look::Patch | Look::Mark | Look::Digits => style.fill,
            _ => None,
        };
        let dark = paint.is_some_and(|colour| colour.is_dark());
        Figure { class: look.class(), place, text: text.into(), dark }
    }

    /// Whether some relabelling of the digits changes its meaning.
    pub fn depends_on_values(&self) -> bool {
        match self.kind.0.reversal {
            Reversal::ValueFree => false,
            Reversal::Sum => self.class() != Class::Cage || !self.text().is_empty(),
            _ => true,
        }
    }

    /// The clue that says the same when each digit d becomes n + 1 − d, if there is one.
    pub fn reversed(&self, regions: &Regions) -> Option<Self> {
        let sketch = match self.kind.0.reversal {
            Reversal::ValueFree | Reversal::Kept => self.sketch.clone(),
            Reversal::KeptIf(holds) => holds(&self.sketch, regions).then(|| self.sketch.clone())?,
            Reversal::Lost => return None,
            Reversal::Sum => reverse_sum(&self.sketch, regions)?,
            Reversal::Rewritten(rewrite) => rewrite(&self.sketch, regions)?,
            Reversal::Becomes(id) => {
                let other = Self::new(ClueKind::with_id(id(regions))?, self.sketch.points.clone());
                return Some(Self { is_guessed: self.is_guessed, ..other });
            }
        };
        Some(Self { sketch, ..*self })
    }

    /// The seams that it binds.
    pub fn seams(&self, size: Size) -> Seams {
        match self.kind.0.freedom {
            ClueFreedom::Any | ClueFreedom::ReadsBulb => Seams::spanned_by(self.extent(), size),
            _ => Seams::all(size),
        }
    }

    /// Whether it has the points and paths that its look needs, all of them near the grid.
    pub fn fits(&self, size: Size) -> bool {
        let Sketch { points, paths, .. } = &self.sketch;
        let is_whole = match self.kind.look() {
            Look::Cage | Look::Patch => {
                paths.is_empty() && !points.is_empty() && points.iter().all(|cell| cell.is_centre())
            }
            Look::Line(_) => !paths.is_empty(),
            Look::Mark | Look::Digits | Look::Chevrons { .. } => {
                points.len() == 1 && paths.is_empty()
            }
            Look::Sign | Look::Pointer | Look::Outside { .. } => self
                .sketch
                .only_path()
                .is_some_and(|path| points[..] == path[..1] && path[0] != path[1]),
        };
        is_whole && self.all_points().all(|point| point.is_near(size))
    }

    /// What it is and where, for a screen reader or a list.
    pub fn words(&self, size: Size) -> String {
        let Sketch { points, paths, text, style } = &self.sketch;
        let list =
            |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
        let name = match (self.kind == ClueKind::SHAPE, style.round, self.figure().dark) {
            (false, ..) => self.kind.name(),
            (true, true, true) => "Dark circle",
            (true, true, false) => "Circle",
            (true, false, true) => "Dark rectangle",
            (true, false, false) => "Rectangle",
        };
        let place = match (self.class(), points.first(), paths.first()) {
            (Class::Line, ..) => {
                let ways: Vec<String> = paths.iter().map(|path| list(path)).collect();
                let bulbs = if points.is_empty() {
                    String::new()
                } else {
                    format!("at {}, ", list(points))
                };
                format!("{bulbs}along {}", ways.join(" and along "))
            }
            (Class::Mark, Some(point), Some(path)) => {
                format!(
                    "{}, pointing {}",
                    point.words(size),
                    direction_words(point.offset_to(path[1]))
                )
            }
            (Class::Outside, Some(point), Some(path)) => {
                format!("{}, for {} to {}", point.words(size), path[1], path[path.len() - 1])
            }
            (Class::Mark, Some(point), None) => point.words(size),
            _ => format!("at {}", list(points)),
        };
        if text.is_empty() { format!("{name} {place}") } else { format!("{name} {text} {place}") }
    }
}

fn direction_words(offset: [i8; 2]) -> &'static str {
    const WORDS: [[&str; 3]; 3] = [
        ["up and left", "up", "up and right"],
        ["left", "nowhere", "right"],
        ["down and left", "down", "down and right"],
    ];
    let [down, right] = offset.map(|way| (way.signum() + 1) as usize);
    WORDS[down][right]
}

use serde::{Deserialize, Serialize};

use crate::Point;

/// The sort of thing that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Class {
    /// A dashed outline around cells.
    Cage,
    /// Shaded cells.
    Patch,
    /// A line, with any bulbs on it.
    Line,
    /// A shape or a text at one point.
    Mark,
    /// A number outside the grid that means the same from either end of its row, column or diagonal.
    Outside,
}

impl Class {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cage => "cage",
            Self::Patch => "patch",
            Self::Line => "line",
            Self::Mark => "mark",
            Self::Outside => "outside",
        }
    }
}

/// Where a figure lies, however its clue was stored: both lists are sorted and free of repeats.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FigurePlace {
    points: Vec<Point>,
    steps: Vec<[Point; 2]>,
}

impl FigurePlace {
    /// The place with these points and steps, in any order and direction.
    pub fn new(mut points: Vec<Point>, mut steps: Vec<[Point; 2]>) -> Self {
        points.sort_unstable();
        points.dedup();
        steps.iter_mut().for_each(|step| step.sort_unstable());
        steps.sort_unstable();
        steps.dedup();
        Self { points, steps }
    }

    /// The cells of a cage, a patch or an outside clue; the bulbs of a line; the point of a mark.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The unit steps of a line. A mark that points somewhere has one.
    pub fn steps(&self) -> &[[Point; 2]] {
        &self.steps
    }

    /// The place with every point moved, unless one has nowhere to go.
    pub fn moved(&self, image: impl Fn(Point) -> Option<Point>) -> Option<Self> {
        let points = self.points.iter().map(|&point| image(point));
        let steps = self.steps.iter().map(|&[from, to]| Some([image(from)?, image(to)?]));
        Some(Self::new(points.collect::<Option<_>>()?, steps.collect::<Option<_>>()?))
    }

    /// The points that exactly one step touches.
    pub fn ends(&self) -> Vec<Point> {
        let mut touched = self.steps.concat();
        touched.sort_unstable();
        touched.chunk_by(Point::eq).filter(|run| run.len() == 1).map(|run| run[0]).collect()
    }
}

/// What is compared of a clue. Formats disagree on names, so its kind is no part of this.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Figure {
    /// The sort of thing that is drawn.
    pub class: Class,
    /// Where it lies.
    pub place: FigurePlace,
    /// Its text. A mark without any has a sign for its shape, such as `○` or `□`.
    pub text: String,
    /// Whether it is dark.
    pub dark: bool,
}

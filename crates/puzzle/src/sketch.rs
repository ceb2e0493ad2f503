use crate::{FigurePlace, Point, Style};

/// A clue as its setter drew it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sketch {
    pub points: Vec<Point>,
    pub paths: Vec<Vec<Point>>,
    pub text: String,
    pub style: Style,
}

impl Sketch {
    pub fn all_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.points.iter().chain(self.paths.iter().flatten()).copied()
    }

    pub fn place(&self) -> FigurePlace {
        let steps = self.paths.iter().flat_map(|path| path.array_windows().copied());
        FigurePlace::new(self.points.clone(), steps.collect())
    }

    /// The cells that a cage holds, or that an outside clue looks along.
    pub fn cells(&self) -> &[Point] {
        self.paths.first().map_or(&self.points, |path| &path[1..])
    }

    /// Its one path, if it has neither forks nor pieces.
    pub fn only_path(&self) -> Option<&[Point]> {
        if let [path] = &self.paths[..] { Some(path) } else { None }
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }
}

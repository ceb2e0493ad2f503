use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::Grid;
use samedoku_workers::jobs::open::Found;

/// One of the two puzzles on the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slot {
    /// What the address holds.
    pub side: Side,
    /// How it got here, such as the format that was recognised.
    pub origin: Option<String>,
    pub warnings: Vec<String>,
    /// Whether a cell has been changed since.
    pub edited: bool,
}

impl Slot {
    pub fn made(givens: Grid, origin: &str) -> Self {
        let side = Side { givens, ..Side::default() };
        Self { side, origin: Some(origin.to_owned()), ..Self::default() }
    }

    /// A puzzle from a paste or a file.
    pub fn read(Found { mut side, format, line, warnings }: Found, file: Option<&str>) -> Self {
        if let Some(file) = file {
            side = side.found_at(file, line);
        }
        let origin = match file {
            None if line > 1 => format!("Read as: {format}, at line {line}"),
            _ => format!("Read as: {format}"),
        };
        Self { side, origin: Some(origin), warnings, edited: false }
    }

    /// The details in the order of [`DETAILS`].
    pub fn detail(&mut self, which: usize) -> &mut Option<String> {
        let details = &mut self.side.details;
        match which {
            0 => &mut details.title,
            1 => &mut details.author,
            2 => &mut details.date,
            _ => &mut details.source,
        }
    }
}

pub const DETAILS: [&str; 4] = ["Title", "Author", "Date", "Source"];

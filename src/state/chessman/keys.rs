//! The keys that move along a row of cells.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    Home,
    End,
}

impl Motion {
    /// The motion that a keyboard event names, if any.
    pub fn named(key: &str) -> Option<Self> {
        match key {
            "ArrowLeft" => Some(Self::Left),
            "ArrowRight" => Some(Self::Right),
            "Home" => Some(Self::Home),
            "End" => Some(Self::End),
            _ => None,
        }
    }

    /// Where it leads from `cell` in a row of `cells`, counted from 1.
    pub fn lead(self, cell: usize, cells: usize) -> usize {
        let wanted = match self {
            Self::Left => cell - 1,
            Self::Right => cell + 1,
            Self::Home => 1,
            Self::End => cells,
        };
        wanted.clamp(1, cells)
    }
}

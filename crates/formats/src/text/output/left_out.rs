//! What is left out of a text on purpose. It is counted, so that a long list needs no more memory.

use samedoku_solver::wording::counted;

#[derive(Clone, Copy)]
pub enum OmissionKind {
    Solution,
    FurtherView,
    Diagram,
    Link,
}

/// The singular and the plural of each kind.
const NAMES: [(&str, &str); 4] = [
    ("solution", "solutions"),
    ("further view of a puzzle", "further views of puzzles"),
    ("diagram that is no puzzle", "diagrams that are no puzzles"),
    ("link beside a grid, which cannot be read", "links beside grids, which cannot be read"),
];

/// For each kind, how many there are and the line of the first.
#[derive(Default)]
pub struct LeftOut([Option<(usize, usize)>; NAMES.len()]);

impl LeftOut {
    pub fn add(&mut self, kind: OmissionKind, line: usize) {
        self.0[kind as usize].get_or_insert((0, line)).0 += 1;
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0.into_iter().zip(NAMES).filter_map(|(seen, (one, many))| {
            let (count, line) = seen?;
            let place = if count == 1 { "on" } else { "the first on" };
            Some(format!("left out {}, {place} line {line}", counted(count, one, many)))
        })
    }
}

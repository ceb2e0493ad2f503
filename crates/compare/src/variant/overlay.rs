//! Two puzzles laid on one another: what is common, and what was added, removed or changed.

use std::collections::BTreeSet;

use samedoku_puzzle::{Both, Clue, Disguise, Point, Puzzle, Role, Size};
use serde::{Deserialize, Serialize};

use super::piece::{Piece, pieces};

/// Anything that counts as a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A digit in a cell, which is counted from 0.
    Given {
        /// The cell.
        cell: usize,
        /// The digit.
        digit: u8,
    },
    /// The cells of an irregular region.
    Region(Vec<Point>),
    /// A cage, a line, a mark or a patch.
    Clue(Clue),
}

/// One of the differences that the distance counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Only the suspect has it.
    Added(Item),
    /// Only the original has it.
    Removed(Item),
    /// Both have something of one sort in one place, with different values.
    Changed {
        /// The original's.
        from: Item,
        /// The suspect's.
        to: Item,
    },
}

/// An original and a suspect, lined up by a disguise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    /// The two puzzles, one of them disguised.
    pub puzzles: Both<Puzzle>,
    /// The one that was disguised. It is the suspect, backwards, where the original has a clue that
    /// cannot follow the disguise.
    pub moved: Role,
    /// What both have, as the suspect draws it.
    pub common: Vec<Item>,
    /// The differences: givens first, then clues, then regions.
    pub edits: Vec<Edit>,
}

/// An [`Overlay`] in figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Differences {
    /// The clues that both puzzles have.
    pub common: usize,
    /// Those that only the suspect has.
    pub added: usize,
    /// Those that only the original has.
    pub removed: usize,
    /// Those that have another value.
    pub changed: usize,
    /// For each puzzle, the names of the global rules and the kinds of clue that only it has.
    pub rules: Both<Vec<String>>,
    /// Whether a closer disguise may exist.
    pub is_bound: bool,
}

impl Overlay {
    /// The overlay under a disguise of the original, unless neither puzzle allows it.
    pub fn new(puzzles: &Both<Puzzle>, disguise: &Disguise) -> Option<Self> {
        let (moved, disguised) = match disguise.apply(&puzzles.original) {
            Some(disguised) => (Role::Original, disguised),
            None => (Role::Suspect, disguise.inverse().apply(&puzzles.suspect)?),
        };
        let mut puzzles = puzzles.clone();
        puzzles[moved] = disguised;
        let has_one_size = puzzles.original.size() == puzzles.suspect.size();
        has_one_size.then(|| Self { moved, ..Self::as_they_stand(puzzles) })
    }

    /// Of two puzzles of one size that are already lined up.
    pub(super) fn as_they_stand(puzzles: Both<Puzzle>) -> Self {
        let mut overlay =
            Self { puzzles, moved: Role::Original, common: Vec::new(), edits: Vec::new() };
        overlay.match_givens();
        overlay.match_pieces();
        overlay
    }

    fn match_givens(&mut self) {
        let Both { original, suspect } = self.puzzles.as_ref().map(Puzzle::givens);
        for (cell, (&from, &to)) in original.iter().zip(suspect).enumerate() {
            let given = |digit| Item::Given { cell, digit };
            match (from, to) {
                (0, 0) => {}
                (0, _) => self.edits.push(Edit::Added(given(to))),
                (_, 0) => self.edits.push(Edit::Removed(given(from))),
                _ if from == to => self.common.push(given(to)),
                _ => self.edits.push(Edit::Changed { from: given(from), to: given(to) }),
            }
        }
    }

    fn match_pieces(&mut self) {
        let Both { original: mut former, suspect } = self.puzzles.as_ref().map(items);
        let mut take = |is_partner: &dyn Fn(&Piece) -> bool| {
            let index = former.iter().position(|(piece, _)| is_partner(piece))?;
            Some(former.remove(index).1)
        };
        let (common, rest): (Vec<_>, Vec<_>) =
            suspect.into_iter().partition(|(piece, _)| take(&|other| other == piece).is_some());
        self.common.extend(common.into_iter().map(|(_, item)| item));
        let edit = |(piece, to): (Piece, Item)| match take(&|other| other.is_placed_like(&piece)) {
            Some(from) => Edit::Changed { from, to },
            None => Edit::Added(to),
        };
        let later: Vec<Edit> = rest.into_iter().map(edit).collect();
        self.edits.extend(former.into_iter().map(|(_, item)| Edit::Removed(item)).chain(later));
        self.edits.sort_by_key(|edit| match edit.item() {
            Item::Given { .. } => 0,
            Item::Clue(_) => 1,
            Item::Region(_) => 2,
        });
    }

    /// Its figures. `is_bound` says whether a closer disguise may exist.
    pub fn differences(&self, is_bound: bool) -> Differences {
        let added = self.edits.iter().filter(|edit| edit.former().is_none()).count();
        let removed = self.edits.iter().filter(|edit| edit.present().is_none()).count();
        let (common, changed) = (self.common.len(), self.edits.len() - added - removed);
        Differences { common, added, removed, changed, rules: self.differing_rules(), is_bound }
    }

    /// The kinds of a puzzle's clues that the other draws alike, but names otherwise.
    fn kinds_that_differ(&self, puzzle: &Puzzle) -> BTreeSet<String> {
        let all: Vec<(Piece, &Clue)> =
            self.puzzles.iter().flat_map(|it| pieces(it).into_iter().zip(it.clues())).collect();
        let differs = |(piece, clue): &(Piece, &Clue)| {
            all.iter().any(|(twin, other)| twin == piece && other.differs_in_kind(clue))
        };
        let own = pieces(puzzle).into_iter().zip(puzzle.clues());
        own.filter(differs).map(|(_, clue)| clue.kind().name().into()).collect()
    }

    /// For each puzzle, the names of the global rules and the kinds of clue that only it has.
    pub fn differing_rules(&self) -> Both<Vec<String>> {
        let has_jigsaw = self.puzzles.iter().any(|puzzle| puzzle.regions().are_irregular());
        let names = self.puzzles.as_ref().map(|puzzle| {
            let mut names: Vec<String> =
                puzzle.rules().global().iter().map(|rule| rule.name().into()).collect();
            let boxes = puzzle.regions().box_shape().filter(|_| !has_jigsaw);
            names.extend(boxes.map(|(height, width)| format!("Boxes of {height}×{width}")));
            names.extend(self.kinds_that_differ(puzzle));
            names
        });
        let only = |role: Role| {
            names[role].iter().filter(|name| !names[role.other()].contains(name)).cloned().collect()
        };
        Both::from_fn(only)
    }
}

/// The pieces of a puzzle, each with what it stands for.
fn items(puzzle: &Puzzle) -> Vec<(Piece, Item)> {
    let with_item = |(index, piece): (usize, Piece)| {
        let item = match puzzle.clues().get(index) {
            Some(clue) => Item::Clue(clue.clone()),
            None => Item::Region(piece.figure.place.points().to_vec()),
        };
        (piece, item)
    };
    pieces(puzzle).into_iter().enumerate().map(with_item).collect()
}

impl Item {
    /// What it is and where.
    pub fn words(&self, size: Size) -> String {
        match self {
            Self::Given { cell, digit } => {
                format!("Given {digit} at {}", Point::of_cell(*cell, size))
            }
            Self::Region(cells) => {
                let cells: Vec<String> = cells.iter().map(Point::to_string).collect();
                format!("Region of {}", cells.join(", "))
            }
            Self::Clue(clue) => clue.words(size),
        }
    }

    /// The cells that it touches, or that are nearest to it.
    pub fn cells(&self, size: Size) -> Vec<usize> {
        match self {
            Self::Given { cell, .. } => vec![*cell],
            Self::Region(cells) => cells.iter().filter_map(|point| point.cell(size)).collect(),
            Self::Clue(clue) => Piece { is_region: false, figure: clue.figure() }.cells(size),
        }
    }

    /// What tells it from another in its place.
    fn value(&self) -> String {
        match self {
            Self::Given { digit, .. } => digit.to_string(),
            Self::Region(_) => String::new(),
            Self::Clue(clue) => format!("{} {}", clue.kind().name(), clue.text()).trim_end().into(),
        }
    }
}

impl Edit {
    /// What is added or removed, or what is there after the change.
    pub fn item(&self) -> &Item {
        match self {
            Self::Added(item) | Self::Removed(item) | Self::Changed { to: item, .. } => item,
        }
    }

    /// What is there before it.
    pub fn former(&self) -> Option<&Item> {
        match self {
            Self::Added(_) => None,
            Self::Removed(item) | Self::Changed { from: item, .. } => Some(item),
        }
    }

    /// What is there after it.
    pub fn present(&self) -> Option<&Item> {
        (!matches!(self, Self::Removed(_))).then(|| self.item())
    }

    /// The edit as an instruction.
    pub fn words(&self, size: Size) -> String {
        match self {
            Self::Added(item) => format!("Add: {}", item.words(size)),
            Self::Removed(item) => format!("Remove: {}", item.words(size)),
            Self::Changed { from, to } if from.value() == to.value() => {
                format!("Change between light and dark: {}", from.words(size))
            }
            Self::Changed { from, to } => {
                format!("Change: {}, to {}", from.words(size), to.value())
            }
        }
    }
}

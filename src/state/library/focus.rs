use super::task::Task;
use crate::state::store::{Effect, PAGE_ID};

/// Where the keyboard goes when what it was on has gone, or has led somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusTarget {
    Page,
    Status,
    Results,
    /// The link of the match at this position.
    Match(usize),
    PasteField,
    /// The first field of a form in a dialog.
    FirstField,
    /// The top of a step of a complaint.
    Step,
    /// The tools of the open collection.
    Tools,
    /// The puzzles of the open collection.
    Listing,
    /// The Edit button of the puzzle at this index.
    Puzzle(usize),
    /// The top of a check or a case.
    Case,
    /// The lists of a case.
    Rows,
    /// The row of the suspect with this number, and its note.
    Row(usize),
    Note(usize),
}

impl FocusTarget {
    /// The id of its element.
    pub fn id(self) -> String {
        match self {
            Self::Page => PAGE_ID.into(),
            Self::Status => "library-status".into(),
            Self::Results => "library-results".into(),
            Self::Match(position) => format!("library-match-{position}"),
            Self::PasteField => "library-paste".into(),
            Self::FirstField => "library-field".into(),
            Self::Step => "case-step".into(),
            Self::Case => "case".into(),
            Self::Rows => "case-rows".into(),
            Self::Row(number) => format!("case-row-{number}"),
            Self::Note(number) => format!("case-note-{number}"),
            Self::Tools => "library-tools".into(),
            Self::Listing => "library-listing".into(),
            Self::Puzzle(index) => format!("library-puzzle-{index}"),
        }
    }
}

pub fn focus(target: FocusTarget) -> Effect<Task> {
    Effect::Focus(target.id())
}

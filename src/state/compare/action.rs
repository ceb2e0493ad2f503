//! What can happen on the Compare page, and what it can have done.

use std::rc::Rc;

use samedoku_puzzle::{Both, Detail, Puzzle, Record, Role};
use samedoku_workers::blob::Advance;
use samedoku_workers::jobs::open::Contents;
use samedoku_workers::vision::Corners;

use super::cursor::Key;
use super::intake::Input;
use crate::state::clue_editor::EditorAction;
use crate::state::failure::Failure;
use crate::state::history::Direction;
use crate::state::route::Link;

#[derive(Debug)]
pub enum Action {
    Arrive(Link<Box<Both<Record>>>),
    DismissDamagedLink,
    Select {
        role: Role,
        cell: usize,
    },
    Press {
        role: Role,
        key: Key,
    },
    Describe {
        role: Role,
        detail: Detail,
        text: String,
    },
    /// Changes a puzzle otherwise than by its cells, and keeps its details.
    SetPuzzle {
        role: Role,
        puzzle: Puzzle,
    },
    OpenClues(Role),
    EditClues(EditorAction),
    CloseClues,
    /// Takes a record back from its check against its picture.
    Review {
        role: Role,
        record: Record,
    },
    ShowPicture(Role),
    Clear(Role),
    Swap,
    Disguise {
        seed: u64,
    },
    Example(usize),
    /// Puts two empty grids in the place of the example.
    Begin,
    /// Undoes or redoes. From within a grid, the focus follows the cursor.
    Travel {
        direction: Direction,
        is_in_grid: bool,
    },
    Intake(IntakeAction),
}

/// Lists are named by their place in [`super::intake::Intake::lists`].
#[derive(Debug)]
pub enum IntakeAction {
    /// Pastes or files that were given together.
    Give(Vec<Input>),
    TooManyFiles,
    /// Opens or closes the dialog in which a picture’s corners are placed.
    PlaceCorners(Option<Input>),
    ReadWithin(Corners),
    Progress(Advance),
    Read(Result<Contents, Failure>),
    /// Reads input that has waited for a missing worker.
    Retry,
    Cancel,
    DismissMessages,
    DismissShortLinks,
    ShowPasteBox(Option<Role>),
    Draft {
        role: Role,
        text: String,
    },
    ReadDraft(Role),
    ShowList(Option<usize>),
    DismissList(usize),
    Filter {
        list: usize,
        text: String,
    },
    Turn {
        list: usize,
        first: usize,
    },
    Choose {
        list: usize,
        record: usize,
        role: Role,
    },
    /// Takes a list of two as Original and Suspect.
    ChooseBoth(usize),
    /// Takes the books to the Check page: on this side, or else each on its own.
    CheckBooks(Option<Role>),
}

impl From<IntakeAction> for Action {
    fn from(action: IntakeAction) -> Self {
        Self::Intake(action)
    }
}

#[derive(Debug, PartialEq)]
pub enum Task {
    /// Answered by [`IntakeAction::Read`].
    Read(Rc<Input>),
    StopReading,
    /// Goes to the Check page with these files.
    HandOver(Both<Vec<web_sys::Blob>>),
    /// Takes the focus out of this grid, if it is there.
    LeaveGrid(Role),
}

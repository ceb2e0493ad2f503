//! What can happen on the Chessman page, and what it can have done.

use samedoku_solver::chessman::{Case, Move, Strip};
use samedoku_workers::jobs::chessman_text::Pasted;
use web_sys::File;

use super::explorer::ExplorerAction;
use super::hand::GameAction;
use super::strips::{Key, Side, StripCell};
use crate::state::failure::Failure;
use crate::state::history::Direction;
use crate::state::route::{Link, LinkedCase};

#[derive(Debug)]
pub enum Action {
    Arrive(Link<LinkedCase>),
    DismissMessage,
    Select(StripCell),
    Toggle(StripCell),
    BeginStroke(StripCell),
    ExtendStroke(usize),
    EndStroke,
    CancelStroke,
    Press(Key),
    /// Undoes or redoes. From within a strip, the focus follows the cursor.
    Travel {
        direction: Direction,
        is_in_strip: bool,
    },
    LoadCase(Case),
    LoadStrip(Side, Strip),
    /// Takes a target that the page has offered, and leads the eye to its verdict.
    TakeTarget(Strip),
    NextExample,
    Swap,
    Paste(Paste),
    Read(Paste, Result<Pasted, Failure>),
    /// Reads a paste that has waited for a missing worker.
    Retry,
    ShowTextBox(bool),
    Draft(String),
    TurnCases(usize),
    CloseCases,
    /// A place in [`super::SPEEDS`].
    SetSpeed(usize),
    Play(GameAction),
    /// The same by a key, whose button or cell may go with it.
    PlayByKey(GameAction),
    Planned(PlanRequest, Vec<Move>),
    /// With the case that the count states on show are of.
    Explore(Case, ExplorerAction),
    ShowRules,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paste {
    pub text: String,
    /// What to read in the place of the text.
    pub file: Option<File>,
    /// The strip that had the focus.
    pub aim: Option<Side>,
}

/// Asks for a way to the target, after some moves made by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanRequest {
    pub case: Case,
    pub made: Vec<Move>,
}

#[derive(Debug, PartialEq)]
pub enum Task {
    Read(Paste),
    Plan(PlanRequest),
    /// Passes the focus on to Target, if it is in Start.
    LeaveStart,
}

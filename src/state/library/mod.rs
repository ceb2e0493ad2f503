//! What the Library page knows, and how each [`Action`] changes it.

mod action;
mod adding;
mod browsing;
mod case_state;
mod checking;
mod editing;
mod form;
mod gathering;
mod marking;
mod reducer;
mod reviewing;
mod route;
mod searching;
mod state;
#[cfg(test)]
mod tests;
mod work;

pub use self::action::{Action, Channel, Landing, Task};
pub use self::case_state::{Accepting, CaseAction, CaseDialog, Key, List, ROWS};
pub use self::form::{FormEdit, Mode};
pub use self::route::{View, common_puzzles_route};
pub use self::state::{Browsing, Dialog, Editing, LibraryState, Progress};

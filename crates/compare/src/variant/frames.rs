//! The way from the original to the suspect, one step or edit at a time.

use samedoku_puzzle::{Both, Disguise, Puzzle, Role};

use super::overlay::{Edit, Item, Overlay};
use super::steps::{Move, steps};

/// The puzzle after one step or edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What was done, as an instruction.
    pub instruction: String,
    /// What was done.
    pub action: Action,
    /// The puzzle now.
    pub puzzle: Puzzle,
}

/// What leads to a [`Frame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A step of the disguise: what it does, and this step alone.
    Step(Move, Disguise),
    /// An edit.
    Edit(Edit),
}

/// The steps of `disguise`, then the edits that turn its result into the suspect. The edits come
/// first where the original has a clue that cannot follow the steps.
pub fn frames(puzzles: &Both<Puzzle>, disguise: &Disguise) -> Vec<Frame> {
    let Some(overlay) = Overlay::new(puzzles, disguise) else { return Vec::new() };
    match overlay.moved {
        Role::Original => [moving(&puzzles.original, disguise), editing(&overlay)].concat(),
        Role::Suspect => [editing(&overlay), moving(&overlay.puzzles.suspect, disguise)].concat(),
    }
}

fn moving(start: &Puzzle, disguise: &Disguise) -> Vec<Frame> {
    let mut puzzle = start.clone();
    let frames = steps(start, disguise).into_iter().map_while(|step| {
        puzzle = step.disguise.apply(&puzzle)?;
        let action = Action::Step(step.kind, step.disguise);
        Some(Frame { instruction: step.instruction, action, puzzle: puzzle.clone() })
    });
    frames.collect()
}

fn editing(overlay: &Overlay) -> Vec<Frame> {
    let Both { original, suspect } = &overlay.puzzles;
    let mut parts = original.to_parts();
    let frame = |edit: &Edit| {
        match edit.former() {
            Some(Item::Given { cell, .. }) => parts.givens[*cell] = 0,
            Some(Item::Clue(clue)) => {
                if let Some(index) = parts.clues.iter().position(|other| other == clue) {
                    parts.clues.remove(index);
                }
            }
            Some(Item::Region(_)) | None => {}
        }
        match edit.present() {
            Some(Item::Given { cell, digit }) => parts.givens[*cell] = *digit,
            Some(Item::Clue(clue)) => parts.clues.push(clue.clone()),
            Some(Item::Region(_)) | None => {}
        }
        // Regions cannot overlap, so all of them are redrawn at the first edit of any.
        if matches!(edit.item(), Item::Region(_)) {
            parts.regions = suspect.regions();
        }
        Frame {
            instruction: edit.words(original.size()),
            action: Action::Edit(edit.clone()),
            puzzle: Puzzle::new(parts.clone()).unwrap_or_else(|_| suspect.clone()),
        }
    };
    overlay.edits.iter().map(frame).collect()
}

//! The search as it is being put.

use samedoku_library::search::Sought;
use samedoku_library::{Collection, Id};
use samedoku_solver::collection::Criteria;
use samedoku_workers::library::FirstPuzzle;
use serde::{Deserialize, Serialize};

use crate::state::library::route::{Asked, USUAL_CRITERIA, Wanted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Puzzle,
    Collection,
    Audit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Form {
    pub mode: Mode,
    pub text: String,
    /// The puzzle of the text or file, or why there is none.
    pub puzzle: Option<Result<Sought, String>>,
    /// Whether newer input is being read, so that `puzzle` is out of date.
    pub is_reading: bool,
    /// Whether the search is to start once that has been read.
    #[serde(skip)]
    pub(super) is_submitted: bool,
    /// How many puzzles that input holds, and the first damage in it.
    pub count: usize,
    pub skipped: Option<String>,
    /// Whether `criteria` count. An audit is always at a chosen distance.
    pub is_at_distance: bool,
    pub criteria: Criteria,
    /// What the last search lacked.
    #[serde(skip)]
    pub lack: Option<&'static str>,
    source: Option<Id>,
    unticked: Vec<Id>,
}

#[derive(Clone, Copy, Debug)]
pub enum FormEdit {
    Mode(Mode),
    Source(Id),
    ToggleTarget(Id),
    ToggleDistance,
    Within(usize),
    ToggleSolutions,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            mode: Mode::Puzzle,
            text: String::new(),
            puzzle: None,
            is_reading: false,
            is_submitted: false,
            count: 0,
            skipped: None,
            is_at_distance: false,
            criteria: USUAL_CRITERIA,
            lack: None,
            source: None,
            unticked: Vec::new(),
        }
    }
}

impl Form {
    pub(super) fn edit(&mut self, edit: FormEdit, collections: &[Collection]) {
        (self.lack, self.is_submitted) = (None, false);
        match edit {
            FormEdit::Mode(mode) => self.mode = mode,
            FormEdit::Source(id) => self.source = Some(id),
            FormEdit::ToggleTarget(id) if self.unticked.contains(&id) => {
                self.unticked.retain(|&other| other != id);
            }
            FormEdit::ToggleTarget(id) => self.unticked.push(id),
            FormEdit::ToggleDistance => self.is_at_distance = !self.is_at_distance,
            FormEdit::Within(within) => self.criteria.within = within.min(Criteria::FARTHEST),
            FormEdit::ToggleSolutions => self.criteria.solutions = !self.criteria.solutions,
        }
        // Once the user has seen which collection is chosen, a newer one must not take its place.
        if self.mode != Mode::Puzzle {
            self.source = self.source(collections).map(|source| source.id);
        }
    }

    pub(super) fn set_puzzle(&mut self, FirstPuzzle { record, count, skipped }: FirstPuzzle) {
        // A puzzle from a file is shown as text, where a misread cell can be mended.
        if let Some(grid) = record.puzzle().as_classic().filter(|_| self.text.is_empty()) {
            self.text = grid.to_string();
        }
        (self.puzzle, self.count, self.skipped) = (Some(Ok(record.into())), count, skipped);
    }

    /// Shows a search that was asked for elsewhere.
    pub(super) fn show(&mut self, asked: &Asked) {
        self.criteria = asked.criteria.unwrap_or(self.criteria);
        match &asked.wanted {
            Wanted::Overlap(..) => return,
            Wanted::Audit(id) => (self.mode, self.source) = (Mode::Audit, Some(*id)),
            Wanted::Collection(id) => (self.mode, self.source) = (Mode::Collection, Some(*id)),
            Wanted::Puzzle(sought) => {
                self.mode = Mode::Puzzle;
                self.show_puzzle(sought);
            }
        }
        if self.mode != Mode::Audit {
            self.unticked.clone_from(&asked.unticked);
            self.is_at_distance = asked.criteria.is_some();
        }
    }

    pub(super) fn show_puzzle(&mut self, sought: &Sought) {
        let givens = sought.record.puzzle().as_classic();
        self.text = givens.map(|grid| grid.to_string()).unwrap_or_default();
        (self.puzzle, self.count, self.skipped) = (Some(Ok(sought.clone())), 1, None);
    }

    /// The collection to search for or to audit: the newest, unless another is chosen.
    pub fn source<'a>(&self, collections: &'a [Collection]) -> Option<&'a Collection> {
        let chosen = collections.iter().find(|collection| Some(collection.id) == self.source);
        chosen.or(collections.last())
    }

    /// The collections that could be looked in, each with whether it is.
    pub fn targets<'a>(&self, collections: &'a [Collection]) -> Vec<(&'a Collection, bool)> {
        let source = self.source(collections).filter(|_| self.mode != Mode::Puzzle);
        let others = collections.iter().filter(|&other| Some(other) != source);
        others.map(|other| (other, !self.unticked.contains(&other.id))).collect()
    }

    /// The search, or what it lacks.
    pub(super) fn asked(&self, collections: &[Collection]) -> Result<Asked, &'static str> {
        let source = self.source(collections).ok_or("Add some puzzles first.")?.id;
        let wanted = match (self.mode, &self.puzzle) {
            (Mode::Audit, _) => Wanted::Audit(source),
            (Mode::Collection, _) => Wanted::Collection(source),
            (Mode::Puzzle, Some(Ok(sought))) => Wanted::Puzzle(sought.clone().into()),
            (Mode::Puzzle, _) => return Err("Paste a puzzle to look for."),
        };
        let unticked = if self.mode == Mode::Audit { Vec::new() } else { self.unticked.clone() };
        Ok(Asked { criteria: self.criteria_for(&wanted), wanted, unticked })
    }

    pub(super) fn criteria_for(&self, wanted: &Wanted) -> Option<Criteria> {
        (self.is_at_distance || matches!(wanted, Wanted::Audit(_))).then_some(self.criteria)
    }
}

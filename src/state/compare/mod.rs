//! The two puzzles of the Compare page, and all that edits them.

pub mod action;
pub mod cursor;
pub mod examples;
pub mod intake;
pub mod version;

mod clues;
mod reading;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use samedoku_compare::variant::random_disguise;
use samedoku_formats::own_link;
use samedoku_puzzle::{Both, Detail, Puzzle, Record, Role};
use samedoku_solver::Random;
use serde::{Deserialize, Serialize};

use self::action::{Action, Task};
use self::clues::ClueEditing;
use self::cursor::{Cursor, Key};
use self::intake::Intake;
use self::version::{Keystroke, Version, Way};
use super::history::{Direction, History};
use super::route::{DamagedLink, Link, Page, Route};
use super::store::{Effect, HistoryEntry, Store};

type Effects = Vec<Effect<Task>>;

/// The id of the top of the chooser's list.
pub const CHOICES_ID: &str = "choices";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CompareState {
    history: History<Version>,
    cursors: Both<Cursor>,
    /// Any change from elsewhere ends it.
    #[serde(skip)]
    clue_editing: Option<ClueEditing>,
    pub intake: Intake,
    /// Until the next change there is no verdict, which would seem to be this link's.
    #[serde(skip)]
    pub damaged_link: Option<DamagedLink>,
    /// The field that the last change was typed in. Typing on in it is the same step for undo.
    #[serde(skip)]
    described: Option<(Role, Detail)>,
}

pub fn cell_id(role: Role, cell: usize) -> String {
    format!("cell-{}-{cell}", role as u8)
}

pub fn panel_id(role: Role) -> String {
    role.name().to_ascii_lowercase()
}

pub fn review_id(role: Role) -> String {
    format!("{}-picture", panel_id(role))
}

impl Default for CompareState {
    fn default() -> Self {
        Self {
            history: History::new(example(0)),
            cursors: Both::default(),
            clue_editing: None,
            intake: Intake::default(),
            damaged_link: None,
            described: None,
        }
    }
}

impl Store for CompareState {
    const PAGES: &[Page] = &[Page::Compare];
    type Action = Action;
    type Task = Task;

    fn arrival(route: Route) -> Option<Action> {
        if let Route::Compare(link) = route { Some(Action::Arrive(link)) } else { None }
    }

    fn apply(&mut self, action: Action) -> Effects {
        match action {
            Action::Arrive(link) => self.arrive(link),
            Action::DismissDamagedLink => self.arrive(Link::Bare),
            Action::Select { role, cell } => {
                self.cursors[role] = Cursor::at(cell);
                Vec::new()
            }
            Action::Press { role, key } => self.press(role, key),
            Action::Describe { role, detail, text } => self.describe(role, detail, text),
            Action::SetPuzzle { role, puzzle } => {
                self.change(HistoryEntry::Same, |version| version.set_puzzle(role, puzzle))
            }
            Action::Review { role, record } => {
                self.change(HistoryEntry::Same, |version| *version.record_mut(role) = record)
            }
            Action::ShowPicture(role) => {
                vec![Effect::Focus(review_id(role)), Effect::Reveal(review_id(role))]
            }
            Action::OpenClues(role) => self.open_clues(role),
            Action::EditClues(action) => self.edit_clues(action),
            Action::CloseClues => self.close_clues(),
            Action::Clear(role) => {
                self.cursors[role] = Cursor::default();
                self.load(|version| version.replace(role, Record::default(), Way::Typed))
            }
            Action::Swap => self.load(Version::swap),
            Action::Disguise { seed } => self.load(|version| {
                let disguised = disguised(version.puzzle(Role::Original), seed);
                version.receive(Role::Suspect, disguised.into());
                version.provenance.suspect.way = Way::Disguise;
            }),
            Action::Example(number) => self.load(|version| *version = example(number)),
            Action::Begin => {
                let mut effects = self.load(|version| *version = Version::default());
                effects.push(Effect::Focus(panel_id(Role::Original)));
                effects
            }
            Action::Travel { direction, is_in_grid } => self.travel(direction, is_in_grid),
            Action::Intake(action) => self.take_in(action),
        }
    }

    fn prepare_for_reload(&mut self) {
        self.intake.prepare_for_reload();
    }

    fn texts(&self) -> Vec<String> {
        self.intake.drafts.iter().map(ToString::to_string).collect()
    }

    fn take_texts(&mut self, texts: Vec<String>) {
        for (role, text) in Role::ALL.into_iter().zip(texts) {
            self.intake.drafts[role] = text.into();
        }
    }

    fn lighten(&mut self) -> bool {
        self.intake.drop_long_draft() || self.intake.drop_list()
    }
}

impl CompareState {
    pub fn version(&self) -> &Version {
        self.history.present()
    }

    pub fn records(&self) -> &Rc<Both<Record>> {
        &self.version().records
    }

    /// Which example is on show, as it came.
    pub fn example(&self) -> Option<usize> {
        let version = self.version();
        let is_given = version.provenance.iter().all(|it| it.way == Way::Example);
        examples::number_of(Both::from_fn(|role| version.puzzle(role))).filter(|_| is_given)
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        self.history.can_travel(direction)
    }

    /// The cell of a grid that has its cursor.
    pub fn cursor(&self, role: Role) -> usize {
        self.cursors[role].cell(self.version().puzzle(role).size())
    }

    pub fn route(&self) -> Route {
        Route::compare(Rc::unwrap_or_clone(self.version().cited()))
    }

    fn arrive(&mut self, link: Link<Box<Both<Record>>>) -> Effects {
        self.damaged_link = None;
        let mut effects = match link {
            Link::Bare => vec![Effect::Address(self.route(), HistoryEntry::Same)],
            Link::To(records) => {
                let version = self.version_linked_as(*records);
                if version.records != *self.records() {
                    self.intake.paste_box = None;
                    self.intake.lists.iter_mut().for_each(|list| list.is_open = false);
                }
                if self.history.is_untouched() && *self.version() == example(0) {
                    self.history = History::new(version.clone());
                }
                self.change(HistoryEntry::Same, |present| *present = version)
            }
            Link::Damaged(link) => {
                self.damaged_link = Some(link);
                Vec::new()
            }
        };
        effects.extend(self.read_next());
        effects
    }

    /// The latest version that has this link, since it knows more than the link does.
    fn version_linked_as(&self, records: Both<Record>) -> Version {
        let link = own_link::write_pair(records.as_ref());
        let has_link = |version: &&Version| {
            Role::ALL.iter().all(|&role| version.puzzle(role) == records[role].puzzle())
                && own_link::write_pair(Both::as_ref(&version.cited())) == link
        };
        let known = self.history.versions().find(has_link).cloned();
        known.unwrap_or_else(|| Version::new(records, Way::Link))
    }

    /// Brings a new question, which Back leaves again.
    fn load(&mut self, change: impl FnOnce(&mut Version)) -> Effects {
        self.change(HistoryEntry::New, change)
    }

    fn change(&mut self, entry: HistoryEntry, change: impl FnOnce(&mut Version)) -> Effects {
        let mut next = Version { keystroke: None, ..self.version().clone() };
        change(&mut next);
        if next.records != *self.records() {
            if next.keystroke.is_none() {
                self.end_typing();
            }
            self.history.record(next);
            self.intake.outdate();
        } else if next.provenance != self.version().provenance {
            self.history.amend(next);
        }
        self.show(entry)
    }

    /// Backspace must not run back through cells that were not typed.
    fn end_typing(&mut self) {
        self.cursors = Both::from_fn(|role| Cursor::at(self.cursor(role)));
    }

    fn show(&mut self, entry: HistoryEntry) -> Effects {
        self.damaged_link = None;
        self.described = None;
        self.clue_editing = None;
        vec![Effect::Address(self.route(), entry)]
    }

    fn press(&mut self, role: Role, key: Key) -> Effects {
        let (before, size) = (self.cursors[role], self.version().puzzle(role).size());
        let edit = self.cursors[role].press(key, size);
        let keystroke = Keystroke { role, before, after: self.cursors[role] };
        let mut effects = edit.map_or_else(Vec::new, |edit| {
            self.change(HistoryEntry::Same, |version| {
                version.edit(role, edit);
                version.keystroke = Some(keystroke);
            })
        });
        effects.push(Effect::Focus(cell_id(role, self.cursor(role))));
        effects
    }

    fn describe(&mut self, role: Role, detail: Detail, text: String) -> Effects {
        if self.described == Some((role, detail)) {
            let mut next = self.version().clone();
            next.describe(role, detail, text);
            self.history.amend(next);
        } else {
            self.change(HistoryEntry::Same, |version| version.describe(role, detail, text));
        }
        let effects = self.show(HistoryEntry::Same);
        self.described = Some((role, detail));
        effects
    }

    fn travel(&mut self, direction: Direction, is_in_grid: bool) -> Effects {
        let left = self.version().keystroke;
        if !self.history.travel(direction) {
            return Vec::new();
        }
        self.intake.outdate();
        let mut effects = self.show(HistoryEntry::Same);
        let moved = match direction {
            Direction::Undo => left.map(|key| (key.role, key.before)),
            Direction::Redo => self.version().keystroke.map(|key| (key.role, key.after)),
        };
        self.end_typing();
        if let Some((role, cursor)) = moved {
            self.cursors[role] = cursor;
            effects.extend(is_in_grid.then(|| Effect::Focus(cell_id(role, self.cursor(role)))));
        }
        effects
    }
}

fn example(number: usize) -> Version {
    Version::new(examples::puzzles(number).map(Record::from), Way::Example)
}

/// The puzzle in a random disguise that keeps its meaning.
fn disguised(puzzle: &Puzzle, seed: u64) -> Puzzle {
    random_disguise(puzzle, &mut Random::new(seed)).apply(puzzle).unwrap_or_else(|| puzzle.clone())
}

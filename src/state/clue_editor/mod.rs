//! Drawing a puzzle by hand: its clues, regions, givens, size and rules.
//!
//! The editor knows nothing of where its puzzle came from. Its owner passes it each action, and takes
//! [`ClueEditor::puzzle`] back. It has an undo history of its own.

pub mod places;
pub mod tools;

mod borders;
mod drawing;
mod edits;
mod values;

#[cfg(test)]
mod tests;

use samedoku_puzzle::{Clue, ClueKind, Parts, Point, Puzzle, Regions, Rule, Size};

use self::borders::Borders;
pub use self::edits::completed;
use self::places::Position;
use self::tools::Tool;
use super::history::{Direction, History};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Take(Tool),
    /// A pointer goes down, moves and goes up.
    Press(Position),
    Drag(Position),
    Release,
    /// Moves the cursor by a cell, down and to the right.
    Move([i8; 2]),
    /// Draws from the cursor toward its neighbour.
    Draw([i8; 2]),
    /// Does at the cursor what a tap would.
    Tap,
    /// Makes a clue of the cells that are marked.
    Finish,
    /// Forgets them.
    Cancel,
    Type(char),
    /// Takes back the last marked cell or the last character, or else removes.
    Erase,
    SetText(String),
    /// By its place among the puzzle's clues.
    Select(Option<usize>),
    Turn,
    Remove,
    Travel(Direction),
    Resize(Size),
    SetRegions(Regions),
    SetRule(Rule, bool),
    /// Says that all the clues which were not read are drawn now.
    Complete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClueEditor {
    history: History<Step>,
    tool: Tool,
    cursor: Point,
    /// The cells of a clue that is not finished, or the corners along a border.
    draft: Vec<Point>,
    held: Option<Held>,
    selected: Option<usize>,
    /// The text of the present clue while it is typed, which the clue itself may write otherwise.
    typed: Option<String>,
    /// Whether that typing has made the latest step.
    has_typed_step: bool,
}

/// One step of the undo history.
#[derive(Clone, Debug, PartialEq)]
struct Step {
    puzzle: Puzzle,
    /// Those that enclose nothing yet, and that a puzzle therefore cannot hold.
    loose_borders: Borders,
}

/// A pointer that is down.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Held {
    start: Position,
    has_moved: bool,
    /// Whether it came down on the last cell of the draft.
    is_on_end: bool,
}

impl ClueEditor {
    pub fn new(puzzle: Puzzle) -> Self {
        let tool = if puzzle.clues().is_empty() {
            Tool::Area(ClueKind::KILLER_CAGE)
        } else {
            Tool::Select
        };
        Self {
            history: History::new(Step { puzzle, loose_borders: Borders::new() }),
            tool,
            cursor: Point::new(1, 1),
            draft: Vec::new(),
            held: None,
            selected: None,
            typed: None,
            has_typed_step: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.history.present().puzzle
    }

    pub fn loose_borders(&self) -> impl Iterator<Item = Point> {
        self.history.present().loose_borders.iter().copied()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn draft(&self) -> &[Point] {
        &self.draft
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected_clue(&self) -> Option<&Clue> {
        self.puzzle().clues().get(self.selected?)
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        self.history.can_travel(direction) || direction == Direction::Undo && !self.draft.is_empty()
    }

    /// The selected clue the other way round, if it has a way.
    pub fn turned(&self) -> Option<Clue> {
        edits::turned(self.selected_clue()?, self.puzzle())
    }

    pub fn apply(&mut self, action: EditorAction) {
        use EditorAction::*;
        if !matches!(action, Type(_) | Erase | SetText(_) | Drag(_) | Release) {
            self.end_typing();
        }
        let parts = self.puzzle().to_parts();
        match action {
            Take(tool) => self.take(tool),
            Press(at) => self.press(at),
            Drag(at) => self.drag(at),
            Release => self.release(),
            Move(way) => self.aim(self.neighbour(way)),
            Draw(way) => self.draw(way),
            Tap => self.tap(),
            Finish => self.finish(),
            Cancel => self.drop_draft(),
            Type(character) => self.type_in(character),
            Erase => self.erase(),
            SetText(text) => self.set_text(text),
            Select(index) => self.select(index),
            Turn => self.turned().into_iter().for_each(|clue| self.replace_selected(Some(clue))),
            Remove => self.remove(),
            Travel(direction) => self.travel(direction),
            Resize(size) if size == parts.size() => {}
            Resize(size) => self.start_anew(edits::resized(self.puzzle(), size)),
            SetRegions(regions) => self.start_anew(Parts { regions, ..parts }),
            SetRule(rule, holds) => self.record(edits::with_rule(parts, rule, holds)),
            Complete => self.record(edits::completed(parts)),
        }
    }

    fn size(&self) -> Size {
        self.puzzle().size()
    }

    fn take(&mut self, tool: Tool) {
        // Cells that were marked for one sort of line or cage serve for another.
        if tool.group() != self.tool.group() || !tool.takes_cells() {
            self.finish();
        }
        (self.tool, self.selected) = (tool, None);
        self.settle_cursor();
    }

    /// Brings the cursor to a place that its tool and the grid's size allow.
    fn settle_cursor(&mut self) {
        let nearest = self.tool.cursor_target().nearest(self.cursor.into(), self.size());
        self.cursor = nearest.unwrap_or(self.cursor);
    }

    /// The cursor's next place in this way, or its own at the end of the grid.
    fn neighbour(&self, way: [i8; 2]) -> Point {
        let next = self.cursor.shifted(way.map(|part| 2 * part));
        if self.tool.cursor_target().holds(next, self.size()) { next } else { self.cursor }
    }

    /// Moves the cursor, and selects what the tool finds there.
    fn aim(&mut self, point: Point) {
        let found = places::clue_at(self.puzzle(), point, |clue| self.tool.selects(clue));
        (self.cursor, self.selected) = (point, found.filter(|_| self.draft.is_empty()));
    }

    fn select(&mut self, index: Option<usize>) {
        self.drop_draft();
        self.selected = index.filter(|&index| index < self.puzzle().clues().len());
    }

    fn drop_draft(&mut self) {
        self.draft.clear();
        self.held = None;
    }

    fn remove(&mut self) {
        match self.cursor.cell(self.size()) {
            _ if !self.draft.is_empty() => self.drop_draft(),
            _ if self.selected.is_some() => self.replace_selected(None),
            Some(cell) if self.tool == Tool::Digit => self.set_given(cell, 0),
            _ => {}
        }
    }

    fn travel(&mut self, direction: Direction) {
        let count = self.puzzle().clues().len();
        if self.draft.is_empty() || direction == Direction::Redo {
            self.history.travel(direction);
        }
        self.select(self.selected.filter(|_| self.puzzle().clues().len() == count));
        self.settle_cursor();
    }

    fn add(&mut self, clue: Clue) {
        let (parts, index) = edits::with_clue(self.puzzle().to_parts(), clue);
        self.record(parts);
        self.select(Some(index));
    }

    fn replace_selected(&mut self, clue: Option<Clue>) {
        let Some(index) = self.selected else { return };
        self.selected = clue.as_ref().map(|_| index);
        self.record(self.puzzle().clone().with_clue(index, clue).to_parts());
    }

    fn set_given(&mut self, cell: usize, digit: u8) {
        self.record(self.puzzle().clone().with_given(cell, digit).to_parts());
    }

    fn record(&mut self, parts: Parts) {
        self.record_with(parts, self.history.present().loose_borders.clone());
    }

    /// For a change after which nothing that was begun makes sense.
    fn start_anew(&mut self, parts: Parts) {
        self.record_with(parts, Borders::new());
        self.select(None);
        self.settle_cursor();
    }

    /// Parts that make no puzzle, as with too many clues, change nothing.
    fn record_with(&mut self, parts: Parts, loose_borders: Borders) {
        if let Ok(puzzle) = Puzzle::new(parts) {
            self.history.record(Step { puzzle, loose_borders });
        }
    }
}

//! The two strips, and the ways to change them.

use samedoku_solver::chessman::{Case, Strip};
use samedoku_workers::jobs::chessman_text::Pasted;

use super::{examples, keys};
use crate::state::history::{Direction, History};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Target,
}

impl Side {
    pub fn of(self, case: Case) -> Strip {
        if self == Self::Start { case.start } else { case.target }
    }

    fn replaced(self, case: Case, strip: Strip) -> Case {
        match self {
            Self::Start => Case { start: strip, ..case },
            Self::Target => Case { target: strip, ..case },
        }
    }
}

/// One cell of one strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub side: Side,
    pub cell: usize,
}

/// How the present question came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Address,
    DamagedLink,
    Load,
    FirstEdit,
    FurtherEdit,
}

pub struct Editor {
    history: History<Case>,
    origin: Origin,
    /// A drag under way: where it began, and the cell that it has come to.
    stroke: Option<(Spot, usize)>,
    pub cursor: Spot,
    /// Why the last link or paste was refused.
    pub complaint: Option<String>,
    /// The cases of a pasted judge input, with their verdicts.
    pub listed: Vec<(Case, bool)>,
    /// The first of them on show.
    pub first_listed: usize,
    /// Whether the question is open as text.
    pub as_text: bool,
    /// Whether a paste is with the worker, so that the question is about to change.
    pub is_reading: bool,
}

impl Editor {
    /// The question of an address, or else an example.
    pub fn new(query: &str) -> Self {
        let mut editor = Self {
            history: History::new(examples::after(None)),
            origin: Origin::Address,
            stroke: None,
            cursor: Spot { side: Side::Start, cell: 1 },
            complaint: None,
            listed: Vec::new(),
            first_listed: 0,
            as_text: false,
            is_reading: false,
        };
        editor.arrive(query);
        editor.history = History::new(editor.case());
        editor
    }

    pub fn case(&self) -> Case {
        *self.history.present()
    }

    /// The question with any drag under way drawn in.
    pub fn shown(&self) -> Case {
        let case = self.case();
        match self.stroke {
            Some((Spot { side, cell }, end)) if end != cell => {
                let (strip, cells) = (side.of(case), cell.min(end)..=cell.max(end));
                let paint = |painted: Strip, each| painted.with(each, !strip.has(cell));
                side.replaced(case, cells.fold(strip, paint))
            }
            _ => case,
        }
    }

    /// Whether Back should return to the question before this one. A run of edits counts once.
    pub fn is_new_place(&self) -> bool {
        matches!(self.origin, Origin::Load | Origin::FirstEdit)
    }

    /// Until its message goes, a verdict would seem to be the link's.
    pub fn is_at_damaged_link(&self) -> bool {
        self.origin == Origin::DamagedLink && self.complaint.is_some()
    }

    pub fn arrive(&mut self, query: &str) {
        match Case::from_query(query) {
            Ok(case) => self.load(case),
            Err(_) if query.is_empty() => self.complaint = None,
            Err(error) => {
                let advice = "Mend it, or go on from the strips below";
                self.complaint = Some(format!("This link is damaged: {error}. {advice}."));
            }
        }
        self.origin = if self.complaint.is_some() { Origin::DamagedLink } else { Origin::Address };
    }

    pub fn load(&mut self, case: Case) {
        self.history.record(case);
        (self.origin, self.complaint) = (Origin::Load, None);
    }

    pub fn load_strip(&mut self, side: Side, strip: Strip) {
        self.load(side.replaced(self.case(), strip));
    }

    pub fn next_example(&mut self) {
        self.load(examples::after(Some(self.case())));
    }

    pub fn swap(&mut self) {
        let Case { start, target } = self.case();
        self.load(Case { start: target, target: start });
    }

    pub fn open_text(&mut self) {
        (self.as_text, self.complaint) = (true, None);
    }

    pub fn close_text(&mut self) {
        (self.as_text, self.complaint) = (false, None);
    }

    /// Takes what a worker made of some text. One strip goes where the cursor is.
    pub fn paste(&mut self, reading: Result<Pasted, String>) {
        self.is_reading = false;
        match reading {
            Ok(Pasted::Strip(strip)) => self.load_strip(self.cursor.side, strip),
            Ok(Pasted::Case(case)) => self.load(case),
            Ok(Pasted::Cases(cases)) => {
                self.load(cases.first().map_or(self.case(), |&(case, _)| case));
                (self.listed, self.first_listed) = (cases, 0);
            }
            Err(cause) => {
                self.complaint =
                    Some(format!("The strips are unchanged: {}.", cause.trim_end_matches('.')));
                return;
            }
        }
        self.as_text = false;
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_travel(Direction::Undo)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_travel(Direction::Redo)
    }

    pub fn undo(&mut self) {
        self.edit(|history| _ = history.travel(Direction::Undo));
    }

    pub fn redo(&mut self) {
        self.edit(|history| _ = history.travel(Direction::Redo));
    }

    pub fn toggle(&mut self, spot: Spot) {
        self.cursor = spot;
        self.set_at_cursor(!spot.side.of(self.case()).has(spot.cell));
    }

    /// Begins a drag. It will give every cell that it covers the opposite of what `spot` holds.
    pub fn press(&mut self, spot: Spot) {
        self.stroke = Some((spot, spot.cell));
    }

    pub fn is_pressed(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn drag_to(&mut self, cell: usize) {
        self.stroke = self.stroke.map(|(start, _)| (start, cell));
    }

    /// Ends a drag. One that stayed in its cell changes nothing, since a click follows it.
    pub fn release(&mut self) {
        let drawn = self.shown();
        self.cancel_drag();
        self.edit(|history| history.record(drawn));
    }

    pub fn cancel_drag(&mut self) {
        self.stroke = None;
    }

    /// Acts on a key pressed at the cursor, and says whether it has a meaning there.
    pub fn key(&mut self, key: &str) -> bool {
        let typed = key.parse().ok().and_then(Strip::cell_from);
        match (key, typed) {
            (_, Some(chessman)) => {
                self.set_at_cursor(chessman);
                self.run_on(1);
            }
            ("Delete", _) => self.set_at_cursor(false),
            ("Backspace", _) => {
                // Typing stops on the very last cell, so that one may be what was just typed.
                let end = Spot { side: Side::Target, cell: Strip::CELLS };
                if self.cursor != end || !self.case().target.has(end.cell) {
                    self.run_on(-1);
                }
                self.set_at_cursor(false);
            }
            ("ArrowUp", _) => self.cursor.side = Side::Start,
            ("ArrowDown", _) => self.cursor.side = Side::Target,
            _ => match keys::along_row(key, self.cursor.cell, Strip::CELLS) {
                Some(cell) => self.cursor.cell = cell,
                None => return false,
            },
        }
        true
    }

    /// Moves the cursor as though the target followed the start, so that 60 keys type a question.
    fn run_on(&mut self, cells: isize) {
        let place = self.cursor.side as usize * Strip::CELLS + self.cursor.cell - 1;
        let place = place.saturating_add_signed(cells).min(2 * Strip::CELLS - 1);
        let side = if place < Strip::CELLS { Side::Start } else { Side::Target };
        self.cursor = Spot { side, cell: place % Strip::CELLS + 1 };
    }

    fn set_at_cursor(&mut self, chessman: bool) {
        let (Spot { side, cell }, case) = (self.cursor, self.case());
        let edited = side.replaced(case, side.of(case).with(cell, chessman));
        self.edit(|history| history.record(edited));
    }

    fn edit(&mut self, change: impl FnOnce(&mut History<Case>)) {
        let before = self.case();
        change(&mut self.history);
        if self.case() != before {
            let further = matches!(self.origin, Origin::FirstEdit | Origin::FurtherEdit);
            self.origin = if further { Origin::FurtherEdit } else { Origin::FirstEdit };
            self.complaint = None;
        }
    }
}

#[cfg(test)]
mod tests;

//! The two puzzles of the Compare page, and all that edits them.

pub mod examples;
pub mod keys;
pub mod slot;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use samedoku_solver::Random;
use samedoku_solver::formats::own_link;
use samedoku_solver::sudoku::Transform;
use samedoku_solver::sudoku::comparison::Pair;
use samedoku_workers::jobs::open::{Found, Opened};

use self::keys::{Cursor, Key};
use self::slot::Slot;
use super::history::History;

/// The sides, which are numbered 0 and 1 throughout.
pub use own_link::NAMES;

#[derive(Clone, Debug)]
pub struct Desk {
    history: History<Rc<[Slot; 2]>>,
    pub cursors: [Cursor; 2],
    /// Where one puzzle lands when it is pasted with neither grid in focus.
    pub paste_side: usize,
    /// The side whose paste box is open.
    pub paste_box: Option<usize>,
    /// Why the last link, paste or file changed nothing.
    pub refusal: Option<String>,
    /// A list to choose from, or what could be read of damaged input.
    pub list: Option<List>,
    /// Whether the last change brought a new puzzle, which deserves its own place under Back.
    pub is_new_question: bool,
    /// Whether the address is damaged, and nothing has been done since arriving at it.
    pub is_at_damaged_link: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub opened: Opened,
    pub file: Option<String>,
    /// The side that it was given to.
    pub side: usize,
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Arrives at an address with this query.
    Visit(String),
    Select {
        side: usize,
        cell: usize,
    },
    Press {
        side: usize,
        key: Key,
    },
    Describe {
        side: usize,
        detail: usize,
        text: String,
    },
    FlipVariant(usize),
    Clear(usize),
    Swap,
    Disguise {
        seed: u64,
    },
    Example(usize),
    Undo,
    Redo,
    Read {
        side: usize,
        file: Option<String>,
        result: Result<Opened, String>,
    },
    Choose {
        side: usize,
        found: Box<Found>,
    },
    ShowList(bool),
    ShowPasteBox(Option<usize>),
    Dismiss,
}

impl Desk {
    pub fn new(query: &str) -> Self {
        let mut desk = Self {
            history: History::new(Rc::default()),
            cursors: Default::default(),
            paste_side: 0,
            paste_box: None,
            refusal: None,
            list: None,
            is_new_question: false,
            is_at_damaged_link: false,
        };
        desk.act(Action::Visit(query.to_owned()));
        desk.history = History::new(desk.slots().clone());
        desk
    }

    pub fn slots(&self) -> &Rc<[Slot; 2]> {
        self.history.present()
    }

    pub fn history(&self) -> &History<Rc<[Slot; 2]>> {
        &self.history
    }

    pub fn pair(&self) -> Pair {
        Pair::of(self.slots().each_ref().map(|slot| &slot.side))
    }

    pub fn query(&self) -> String {
        let [original, suspect] = &**self.slots();
        own_link::write_query(&original.side, &suspect.side)
            + &own_link::write_warnings([&original.warnings, &suspect.warnings])
    }

    pub fn act(&mut self, action: Action) {
        let mut slots = (**self.slots()).clone();
        if self.is_at_damaged_link && !matches!(action, Action::Select { .. }) {
            (self.is_at_damaged_link, self.refusal) = (false, None);
        }
        let is_small_change = matches!(
            action,
            Action::Visit(_)
                | Action::Press { .. }
                | Action::Describe { .. }
                | Action::FlipVariant(_)
        );
        match action {
            Action::Select { side, cell } if cell == self.cursors[side].cell => return,
            Action::Select { side, cell } => return self.cursors[side] = Cursor::at(cell),
            Action::Undo | Action::Redo => return self.travel(matches!(action, Action::Undo)),
            Action::ShowList(open) => return self.list.iter_mut().for_each(|it| it.is_open = open),
            Action::ShowPasteBox(None) => return self.paste_box = None,
            Action::ShowPasteBox(side) => return (self.paste_box, self.refusal) = (side, None),
            Action::Dismiss => return (self.refusal, self.list) = (None, None),
            Action::Visit(query) => self.visit(&query, &mut slots),
            Action::Press { side, key } => self.press(side, key, &mut slots[side]),
            Action::Describe { side, detail, text } => {
                *slots[side].detail(detail) = Some(text).filter(|text| !text.is_empty());
            }
            Action::FlipVariant(side) => slots[side].side.variant ^= true,
            Action::Clear(side) => {
                (slots[side], self.cursors[side]) = Default::default();
                self.paste_side = side;
            }
            Action::Swap => slots.swap(0, 1),
            Action::Disguise { seed } => {
                let disguise = Transform::random(&mut Random::new(seed));
                slots[1] = Slot::made(disguise.apply(&slots[0].side.givens), "A random disguise");
                slots[1].side.variant = slots[0].side.variant;
            }
            Action::Example(number) => slots = example(number),
            Action::Read { side, file, result } => self.read(side, file, result, &mut slots),
            Action::Choose { side, found } => {
                let file = self.list.as_ref().and_then(|list| list.file.as_deref());
                slots[side] = Slot::read(*found, file);
                self.list.iter_mut().for_each(|list| list.is_open = false);
                (self.refusal, self.paste_side) = (None, 1);
            }
        }
        if slots != **self.slots() {
            self.is_new_question = !is_small_change;
            self.history.record(Rc::new(slots));
        }
    }

    fn travel(&mut self, back: bool) {
        if back {
            self.history.undo()
        } else {
            self.history.redo()
        }
        self.is_new_question = false;
    }

    fn visit(&mut self, query: &str, slots: &mut [Slot; 2]) {
        (self.refusal, self.paste_box) = (None, None);
        match own_link::parse_query(query) {
            _ if query.is_empty() => *slots = example(0),
            Ok(sides) => {
                let arrivals = sides.into_iter().zip(own_link::parse_warnings(query));
                for (slot, (side, warnings)) in slots.iter_mut().zip(arrivals) {
                    if slot.side != side || slot.warnings != warnings {
                        *slot = Slot { side, warnings, ..Slot::default() };
                    }
                }
            }
            Err(error) => self.refusal = Some(format!("This link cannot be opened: {error}.")),
        }
        (self.is_at_damaged_link, self.is_new_question) = (self.refusal.is_some(), false);
    }

    fn press(&mut self, side: usize, key: Key, slot: &mut Slot) {
        let (givens, cursor) = (slot.side.givens, &mut self.cursors[side]);
        if let Some((cell, digit)) = cursor.press(key, givens.cells()[cursor.cell] != 0) {
            slot.side.givens = givens.with(cell, digit);
            slot.edited |= slot.side.givens != givens;
        }
    }

    fn read(
        &mut self,
        side: usize,
        file: Option<String>,
        result: Result<Opened, String>,
        slots: &mut [Slot; 2],
    ) {
        (self.refusal, self.list) = (None, None);
        let opened =
            result.unwrap_or_else(|cause| Opened { cut_short: Some(cause), ..Opened::default() });
        let damage = opened.skips.first().or(opened.cut_short.as_ref());
        if let (Some(damage), 0..=2) = (damage, opened.count) {
            let (what, damage) =
                (file.as_deref().unwrap_or("The paste"), damage.trim_end_matches('.'));
            self.refusal =
                Some(format!("{what} was not loaded: {damage}. The grids are unchanged."));
        }
        self.paste_box = self.paste_box.filter(|_| self.refusal.is_some());
        let slot = |place: usize| Slot::read(opened.first[place].clone(), file.as_deref());
        match opened.count {
            0 if opened.skipped <= 1 => {}
            1 if damage.is_none() => (slots[side], self.paste_side) = (slot(0), 1),
            2 if damage.is_none() => (*slots, self.paste_side) = ([slot(0), slot(1)], 1),
            count => self.list = Some(List { opened, file, side, is_open: count > 2 }),
        }
    }
}

fn example(number: usize) -> [Slot; 2] {
    examples::grids(number).map(|givens| Slot::made(givens, "An example"))
}

//! The Chessman page: the question, play by hand and the count states.

pub mod action;
pub mod examples;
pub mod explorer;
pub mod hand;
pub mod keys;
pub mod position;
pub mod strips;

mod pasting;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use samedoku_solver::chessman::{Case, Strip};
use serde::{Deserialize, Serialize};

use self::action::{Action, Paste, PlanRequest, Task};
use self::explorer::{Explorer, ExplorerAction};
use self::hand::{Game, GameAction};
use self::strips::{Cursor, Side, StripCell, Stroke};
use super::history::{Direction, History};
use super::route::{DamagedLink, Link, LinkedCase, Page, Route};
use super::store::{Effect, HistoryEntry, LONG_TEXT, Store};

type Effects = Vec<Effect<Task>>;

/// Each speed's name and the milliseconds that it gives a move.
pub const SPEEDS: [(&str, u32); 3] = [("Slow", 2000), ("Normal", 1000), ("Fast", 350)];
/// The games of earlier cases wait for their return.
const MOST_GAMES: usize = 50;

/// The ids of the parts of the page that the focus is led to.
pub mod ids {
    pub const ANSWER: &str = "answer";
    pub const CASES: &str = "cases";
    pub const RULES: &str = "rules";
    pub const STATES: &str = "states";

    pub fn board_cell(number: usize) -> String {
        format!("hand-{number}")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChessmanState {
    history: History<Version>,
    cursor: Cursor,
    /// The cases of a pasted judge input, with their verdicts.
    pub cases: Rc<[(Case, bool)]>,
    /// The first of them on show.
    pub first_case: usize,
    /// What a reload could not keep, until that is said.
    unkept: Vec<Unkept>,
    pub is_text_box_open: bool,
    /// What the user has written in the text box, until it is read.
    draft: Option<Rc<str>>,
    pub speed: usize,
    /// The latest last.
    games: Vec<Game>,
    pub explorer: Explorer,
    #[serde(skip)]
    pub message: Option<Message>,
    #[serde(skip)]
    stroke: Option<Stroke>,
    /// Whether the last change was an edit. Back passes over a run of them as one.
    #[serde(skip)]
    is_editing: bool,
    /// How many pastes are with the worker.
    #[serde(skip)]
    reading: usize,
    /// A paste that waits for Retry.
    #[serde(skip)]
    unread: Option<Paste>,
}

/// One step of the undo history.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Version {
    case: Case,
    /// For each side, whether the user has put it in since the last whole case came.
    given: [bool; 2],
    /// The cursor before and after the key that led here.
    keystroke: Option<[Cursor; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unkept {
    UnreadPaste,
    Draft,
    Cases,
}

/// It stands until the strips change.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    DamagedLink(DamagedLink),
    /// A link had lost this many cells at its end.
    CutLink(usize),
    /// What a reload could not keep.
    Unkept(Vec<Unkept>),
    /// Why a paste was refused.
    Refusal(String),
}

impl Version {
    fn whole(case: Case) -> Self {
        Self { case, given: [false; 2], keystroke: None }
    }

    fn with_strip(self, side: Side, strip: Strip) -> Self {
        let mut given = self.given;
        given[side as usize] = true;
        Self { case: side.replaced(self.case, strip), given, keystroke: None }
    }

    fn swapped(self) -> Self {
        let (Case { start, target }, [first, second]) = (self.case, self.given);
        Self {
            case: Case { start: target, target: start },
            given: [second, first],
            keystroke: None,
        }
    }
}

impl Default for ChessmanState {
    fn default() -> Self {
        Self {
            history: History::new(Version::whole(examples::after(None))),
            cursor: Cursor::default(),
            cases: Rc::default(),
            first_case: 0,
            unkept: Vec::new(),
            is_text_box_open: false,
            draft: None,
            speed: 1,
            games: Vec::new(),
            explorer: Explorer::default(),
            message: None,
            stroke: None,
            is_editing: false,
            reading: 0,
            unread: None,
        }
    }
}

impl Store for ChessmanState {
    const PAGES: &[Page] = &[Page::Chessman];
    type Action = Action;
    type Task = Task;

    fn arrival(route: Route) -> Option<Action> {
        if let Route::Chessman(link) = route { Some(Action::Arrive(link)) } else { None }
    }

    fn apply(&mut self, action: Action) -> Effects {
        let case = self.case();
        match action {
            Action::Arrive(link) => return self.arrive(link),
            Action::DismissMessage => return self.show(HistoryEntry::Same),
            Action::Select(cell) => self.cursor = Cursor::at(cell),
            Action::Toggle(cell) => return self.draw(Stroke::on(cell)),
            Action::BeginStroke(cell) => self.stroke = Some(Stroke::on(cell)),
            Action::ExtendStroke(last) => self.stroke = self.stroke.map(|it| Stroke { last, ..it }),
            Action::EndStroke => return self.stroke.take().map_or(vec![], |it| self.draw(it)),
            Action::CancelStroke => self.stroke = None,
            Action::Press(key) => {
                let before = self.cursor;
                let edited = self.cursor.press(key, case);
                return self.edit(edited, Some([before, self.cursor]));
            }
            Action::Travel { direction, is_in_strip } => {
                return self.travel(direction, is_in_strip);
            }
            Action::LoadCase(case) => return self.load(case),
            Action::LoadStrip(side, strip) => return self.load_strip(side, strip),
            Action::TakeTarget(strip) => {
                let mut effects = self.load_strip(Side::Target, strip);
                effects.push(Effect::Focus(ids::ANSWER.into()));
                return effects;
            }
            Action::NextExample => return self.load(examples::after(Some(case))),
            Action::Swap => return self.bring(self.history.present().swapped(), HistoryEntry::New),
            Action::Paste(paste) => return vec![self.read(paste)],
            Action::Read(paste, outcome) => return self.take(paste, outcome),
            Action::Retry => return Vec::from_iter(self.unread.take().map(|it| self.read(it))),
            Action::ShowTextBox(is_open) => {
                self.is_text_box_open = is_open;
                self.draft.take_if(|draft| draft.trim().is_empty());
                self.forget_refusal();
            }
            Action::Draft(text) => {
                self.draft = Some(text.into());
                self.forget_refusal();
            }
            Action::TurnCases(first) => {
                self.first_case = first;
                return vec![Effect::Reveal(ids::CASES.into())];
            }
            Action::CloseCases => {
                self.cases = Rc::default();
                return vec![Effect::Focus(ids::ANSWER.into())];
            }
            Action::SetSpeed(speed) => self.speed = speed,
            Action::Play(action) => return self.play(action),
            Action::PlayByKey(action) => {
                self.game_mut().apply(action);
                return vec![Effect::Focus(ids::board_cell(self.game().cursor()))];
            }
            Action::Planned(asked, plan) => {
                if asked.case == case && asked.made == self.game().moves() {
                    self.game_mut().take_plan(plan);
                }
            }
            Action::Explore(case, action) => {
                let removes_its_button = matches!(action, ExplorerAction::Choose(None));
                self.explorer.apply(case, action);
                return Vec::from_iter(
                    removes_its_button.then(|| Effect::Focus(ids::STATES.into())),
                );
            }
            Action::ShowRules => return vec![Effect::Focus(ids::RULES.into())],
        }
        Vec::new()
    }

    fn prepare_for_reload(&mut self) {
        if self.is_reading() || self.unread.is_some() {
            self.unkept.push(Unkept::UnreadPaste);
        }
    }

    fn texts(&self) -> Vec<String> {
        let line =
            |(case, answer): &(Case, bool)| format!("{} {} {answer}\n", case.start, case.target);
        vec![
            self.draft.as_deref().unwrap_or_default().into(),
            self.cases.iter().map(line).collect(),
        ]
    }

    fn take_texts(&mut self, texts: Vec<String>) {
        let [draft, cases, ..] = &texts[..] else { return };
        let case = |line: &str| {
            let [start, target, answer] = Vec::from_iter(line.split(' '))[..] else { return None };
            Some((
                Case { start: start.parse().ok()?, target: target.parse().ok()? },
                answer.parse().ok()?,
            ))
        };
        self.draft = (!draft.is_empty()).then(|| draft.as_str().into());
        self.cases = cases.lines().filter_map(case).collect();
    }

    fn lighten(&mut self) -> bool {
        if self.draft.take_if(|draft| draft.len() > LONG_TEXT).is_some() {
            self.is_text_box_open = false;
            self.unkept.push(Unkept::Draft);
        } else if !std::mem::take(&mut self.cases).is_empty() {
            self.unkept.push(Unkept::Cases);
        } else {
            return false;
        }
        true
    }
}

impl ChessmanState {
    pub fn case(&self) -> Case {
        self.history.present().case
    }

    /// The question with any drag under way drawn in. A mere touch may yet become a scroll.
    pub fn shown(&self) -> Case {
        let drag = self.stroke.filter(|stroke| stroke.last != stroke.first.number);
        drag.map_or(self.case(), |stroke| stroke.drawn_on(self.case()))
    }

    pub fn stroke(&self) -> Option<Stroke> {
        self.stroke
    }

    pub fn cursor(&self) -> StripCell {
        self.cursor.cell()
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        self.history.can_travel(direction)
    }

    /// Until its message goes, a verdict would seem to be the link's.
    pub fn is_at_damaged_link(&self) -> bool {
        matches!(self.message, Some(Message::DamagedLink(_)))
    }

    /// The game of the present case.
    pub fn game(&self) -> Game {
        let begun = self.games.iter().find(|game| game.case() == self.case());
        begun.cloned().unwrap_or_else(|| Game::new(self.case()))
    }

    fn game_mut(&mut self) -> &mut Game {
        let game = self.game();
        self.games.retain(|other| other.case() != game.case() && other.has_begun());
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
        self.games.push_mut(game)
    }

    fn play(&mut self, action: GameAction) -> Effects {
        let game = self.game_mut();
        game.apply(action);
        match action {
            GameAction::Hint if game.hint().is_none() => {
                let request = PlanRequest { case: game.case(), made: game.moves().to_vec() };
                vec![Effect::Task(Task::Plan(request))]
            }
            GameAction::Choose(_) | GameAction::ChooseAtCursor | GameAction::Go(_) => {
                vec![Effect::Focus(ids::board_cell(game.cursor()))]
            }
            _ => Vec::new(),
        }
    }

    fn arrive(&mut self, link: Link<LinkedCase>) -> Effects {
        let unread = self.unread.take();
        let mut effects = match link {
            Link::Bare => self.show(HistoryEntry::Same),
            Link::To(linked) => {
                if self.history.is_untouched() && self.case() == examples::after(None) {
                    self.history.amend(Version::whole(linked.case));
                }
                self.is_text_box_open &= linked.case == self.case();
                self.load_linked(linked, HistoryEntry::Same)
            }
            Link::Damaged(link) => {
                self.message = Some(Message::DamagedLink(link));
                Vec::new()
            }
        };
        self.is_editing = false;
        if !self.unkept.is_empty() {
            self.message.get_or_insert(Message::Unkept(std::mem::take(&mut self.unkept)));
        }
        effects.extend(unread.map(|paste| self.read(paste)));
        effects
    }

    fn load(&mut self, case: Case) -> Effects {
        self.load_linked(LinkedCase { case, lost_cells: 0 }, HistoryEntry::New)
    }

    fn load_linked(&mut self, linked: LinkedCase, entry: HistoryEntry) -> Effects {
        let is_present = linked.case == self.case();
        let next = if is_present { *self.history.present() } else { Version::whole(linked.case) };
        let effects = self.bring(next, entry);
        self.message = (linked.lost_cells > 0).then_some(Message::CutLink(linked.lost_cells));
        effects
    }

    fn load_strip(&mut self, side: Side, strip: Strip) -> Effects {
        self.bring(self.history.present().with_strip(side, strip), HistoryEntry::New)
    }

    /// Changes the question otherwise than by an edit.
    fn bring(&mut self, next: Version, entry: HistoryEntry) -> Effects {
        if next.case == self.case() {
            self.history.amend(Version { given: next.given, ..*self.history.present() });
        } else {
            self.history.record(next);
            self.cursor = Cursor::at(self.cursor());
        }
        self.is_editing = false;
        self.show(entry)
    }

    fn draw(&mut self, stroke: Stroke) -> Effects {
        self.cursor = Cursor::at(stroke.first);
        self.edit(stroke.drawn_on(self.case()), None)
    }

    fn edit(&mut self, case: Case, keystroke: Option<[Cursor; 2]>) -> Effects {
        let mut effects = Vec::new();
        if case != self.case() {
            let side = if case.start == self.case().start { Side::Target } else { Side::Start };
            let next = self.history.present().with_strip(side, side.of(case));
            self.history.record(Version { keystroke, ..next });
            effects = self.show_edit();
        }
        effects.push(Effect::Focus(self.cursor().id()));
        effects
    }

    fn travel(&mut self, direction: Direction, is_in_strip: bool) -> Effects {
        let left = self.history.present().keystroke;
        if !self.history.travel(direction) {
            return Vec::new();
        }
        let moved = match direction {
            Direction::Undo => left.map(|[before, _]| before),
            Direction::Redo => self.history.present().keystroke.map(|[_, after]| after),
        };
        self.cursor = moved.unwrap_or(Cursor::at(self.cursor()));
        let mut effects = self.show_edit();
        effects.extend(is_in_strip.then(|| Effect::Focus(self.cursor().id())));
        effects
    }

    fn show_edit(&mut self) -> Effects {
        let was_editing = std::mem::replace(&mut self.is_editing, true);
        self.show(if was_editing { HistoryEntry::Same } else { HistoryEntry::New })
    }

    fn show(&mut self, entry: HistoryEntry) -> Effects {
        self.message = None;
        self.unread = None;
        vec![Effect::Address(Route::chessman(self.case()), entry)]
    }
}

/// A case from the first cells of its strips; the rest are empty.
#[cfg(test)]
fn case(start: &str, target: &str) -> Case {
    let [start, target] = [start, target].map(|cells| format!("{cells:.<30}").parse().unwrap());
    Case { start, target }
}

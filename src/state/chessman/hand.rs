//! A game played by hand.

use samedoku_solver::chessman::{Case, Move, Rule};
use serde::{Deserialize, Serialize};

use super::keys::Motion;
use super::position::Position;
use crate::state::history::Direction;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Game {
    case: Case,
    moves: Vec<Move>,
    /// The moves taken back, the next to redo last.
    undone: Vec<Move>,
    picked: Option<usize>,
    /// A known way from here to the target. Hints keep to it, since fresh searches could go round
    /// in a circle.
    plan: Vec<Move>,
    wants_hint: bool,
    /// The cell at which Tab enters the board.
    cursor: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum GameAction {
    /// A click on a cell: lands the picked chessman there, or picks up or puts down its chessman.
    Choose(usize),
    ChooseAtCursor,
    /// Puts the cursor on a cell that has got the focus.
    Select(usize),
    Go(Motion),
    PutDown,
    Travel(Direction),
    /// Takes back every move.
    Restart,
    Hint,
}

impl Game {
    pub fn new(case: Case) -> Self {
        Self { case, cursor: 1, ..Self::default() }
    }

    pub fn apply(&mut self, action: GameAction) {
        match action {
            GameAction::Choose(cell) => self.choose(cell),
            GameAction::ChooseAtCursor => self.choose(self.cursor()),
            GameAction::Select(cell) => self.cursor = cell,
            GameAction::Go(motion) => self.cursor = motion.lead(self.cursor(), self.cells()),
            GameAction::PutDown => self.put_down(),
            GameAction::Travel(direction) => self.travel(direction),
            GameAction::Restart => (0..self.moves.len()).for_each(|_| self.travel(Direction::Undo)),
            GameAction::Hint => self.ask_for_hint(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || self.can_redo()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn cursor(&self) -> usize {
        self.cursor.clamp(1, self.cells())
    }

    pub fn case(&self) -> Case {
        self.case
    }

    pub fn position(&self) -> Position {
        Position::after(self.case.start, &self.moves)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The cells on show: those used so far, and any where the picked chessman could land.
    pub fn cells(&self) -> usize {
        self.options().iter().map(|step| step.to).fold(self.position().cells, usize::max)
    }

    /// The cells to keep room for, so that picking a chessman shifts nothing.
    pub fn room(&self) -> usize {
        let Position { board, cells, .. } = self.position();
        cells.max(board.extent() + Rule::Slide.span())
    }

    pub fn is_won(&self) -> bool {
        self.position().board == self.case.target.into()
    }

    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    /// The legal moves of the picked chessman.
    pub fn options(&self) -> Vec<Move> {
        self.picked.map(|cell| self.position().board.moves_from(cell)).unwrap_or_default()
    }

    fn choose(&mut self, cell: usize) {
        self.cursor = cell;
        if let Some(step) = self.options().into_iter().find(|step| step.to == cell) {
            if self.plan.first() == Some(&step) {
                self.plan.remove(0);
            } else {
                self.plan.clear();
            }
            self.moves.push(step);
            self.undone.clear();
            self.put_down();
        } else if self.picked != Some(cell) && self.position().board.has(cell) {
            self.picked = Some(cell);
            self.wants_hint = false;
        } else {
            self.put_down();
        }
    }

    fn put_down(&mut self) {
        self.picked = None;
        self.wants_hint = false;
    }

    fn travel(&mut self, direction: Direction) {
        match direction {
            Direction::Undo => self.undone.extend(self.moves.pop()),
            Direction::Redo => self.moves.extend(self.undone.pop()),
        }
        self.plan.clear();
        self.put_down();
    }

    /// Picks up the chessman to move next, if there is a plan.
    fn ask_for_hint(&mut self) {
        self.picked = self.plan.first().map(|step| step.from);
        self.wants_hint = true;
        self.cursor = self.picked.unwrap_or(self.cursor);
    }

    /// Takes the plan that was asked for, unless the game has moved on.
    pub fn take_plan(&mut self, plan: Vec<Move>) {
        if self.wants_hint {
            self.plan = plan;
            self.ask_for_hint();
        }
    }

    /// The move advised, and how many follow it in the plan.
    pub fn hint(&self) -> Option<(Move, usize)> {
        let (&first, rest) = self.plan.split_first().filter(|_| self.wants_hint)?;
        Some((first, rest.len()))
    }
}

#[cfg(test)]
mod tests {
    use samedoku_solver::chessman::solve;

    use super::*;
    use crate::state::chessman::case;

    fn plan(game: &Game) -> Vec<Move> {
        solve(game.position().board, game.case().target).unwrap().moves
    }

    #[test]
    fn a_chessman_moves_only_when_picked_and_only_by_the_rules() {
        let mut game = Game::new(case("**", "..*"));
        for cell in [3, 1, 4, 3, 1, 1, 3] {
            game.choose(cell);
        }
        assert_eq!(game.moves(), []);
        game.choose(1);
        assert_eq!(game.options().iter().map(|step| step.to).collect::<Vec<_>>(), [3, 5]);
        game.choose(3);
        assert!(game.is_won());
        game.travel(Direction::Undo);
        assert_eq!(game.position().board, game.case().start.into());
    }

    #[test]
    fn the_board_shows_where_a_chessman_could_leave_the_strip() {
        let mut game = Game::new(case(&format!("{:.>29}", "*"), ""));
        assert_eq!((game.cells(), game.room()), (30, 33));
        game.choose(29);
        assert_eq!((game.cells(), game.room()), (33, 33));
    }

    #[test]
    fn hints_lead_to_the_target_with_one_search() {
        let (mut game, mut searches) = (Game::new(case(&"*".repeat(30), "................**")), 0);
        while !game.is_won() {
            game.ask_for_hint();
            if game.hint().is_none() {
                game.take_plan(plan(&game));
                searches += 1;
            }
            game.choose(game.hint().unwrap().0.to);
        }
        assert_eq!(searches, 1);
    }

    #[test]
    fn a_plan_is_dropped_once_the_game_leaves_it() {
        let mut game = Game::new(case("**", "..*"));
        let first_plan = plan(&game);
        game.ask_for_hint();
        game.take_plan(first_plan.clone());
        game.choose(5);
        game.take_plan(first_plan);
        assert_eq!(game.hint(), None);
        game.ask_for_hint();
        assert_eq!(game.hint(), None);
    }
}

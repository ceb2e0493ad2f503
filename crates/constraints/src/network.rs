//! A puzzle's checks, and the running of them until none strikes out any more.

use samedoku_puzzle::{Condition, Puzzle};

use crate::board::{Board, Candidates, Contradiction, Outcome, from_to, is_single, require};
use crate::cell_set::{Cell, CellSet};
use crate::checks::{Automaton, Propagator, Sum, Surroundings};
use crate::leftovers::{Cage, Difference, Houses};

pub struct Network {
    pub cells: usize,
    /// What the givens and the conditions on one cell leave.
    start: Candidates,
    around: Surroundings,
    /// The peers of each cell once more, as lists.
    peer_lists: Vec<Vec<Cell>>,
    /// The cheapest first.
    checks: Vec<Propagator>,
    /// For each cell, a bit for each check that looks at it.
    watchers: Vec<u64>,
    /// A bit for each check that has a change to look at.
    waiting: Vec<u64>,
    /// How many steps have been taken.
    pub steps: u64,
    culprit: Option<usize>,
}

impl Network {
    pub fn new(puzzle: &Puzzle, conditions: Vec<Condition>) -> Self {
        let (side, cells) = (puzzle.size().side(), puzzle.size().cells());
        let all_digits = from_to(1, side as i32);
        let mut start = [1; 256];
        for (candidates, &given) in start.iter_mut().zip(puzzle.givens()) {
            *candidates = if given == 0 { all_digits } else { 1 << (given - 1) };
        }
        let (mut peers, mut houses) = (vec![CellSet::default(); cells], Vec::new());
        for condition in &conditions {
            match condition {
                Condition::Among(cell, digits) => start[*cell] &= digits,
                Condition::Distinct(group) => {
                    let set: CellSet = group.iter().map(|&cell| cell as Cell).collect();
                    group.iter().for_each(|&cell| peers[cell] = peers[cell] | set);
                    houses.extend(Some(set).filter(|_| group.len() == side));
                }
                _ => {}
            }
        }
        for (cell, peers) in peers.iter_mut().enumerate() {
            *peers = *peers - CellSet::from_iter([cell as Cell]);
        }
        let mut checks = checks(side, conditions, &houses, &peers);
        checks.sort_by_cached_key(Propagator::rank);

        let words = checks.len().div_ceil(64);
        let mut watchers = vec![0; cells * words];
        for (number, check) in checks.iter().enumerate() {
            for cell in check.cells() {
                watchers[usize::from(cell) * words + number / 64] |= 1 << (number % 64);
            }
        }
        Self {
            cells,
            start,
            peer_lists: peers.iter().map(|peers| peers.to_vec()).collect(),
            around: Surroundings { all_digits, peers },
            checks,
            watchers,
            waiting: vec![0; words],
            steps: 0,
            culprit: None,
        }
    }

    /// The board once every check has run.
    pub fn first_board(&mut self) -> Result<Board, Contradiction> {
        require(!self.start.contains(&0))?;
        let mut board = Board::new(self.start);
        let cells = (0..self.cells).map(|cell| cell as Cell);
        board.settled.extend(cells.filter(|&cell| is_single(self.start[usize::from(cell)])));
        (0..self.checks.len()).for_each(|number| self.waiting[number / 64] |= 1 << (number % 64));
        self.deduce(&mut board).map(|()| board)
    }

    /// Follows the board's changes to their end. Either way, none is then left waiting.
    pub fn deduce(&mut self, board: &mut Board) -> Outcome {
        let outcome = self.run_checks(board);
        if outcome.is_err() {
            self.waiting.fill(0);
            board.settled.clear();
            board.changed = CellSet::default();
        }
        outcome
    }

    /// The number of the check that found the latest contradiction, unless two peers clashed.
    pub fn culprit(&self) -> Option<usize> {
        self.culprit
    }

    pub fn checks(&self) -> &[Propagator] {
        &self.checks
    }

    fn run_checks(&mut self, board: &mut Board) -> Outcome {
        loop {
            self.culprit = None;
            while let Some(cell) = board.settled.pop() {
                self.steps += 1;
                clear_peers(board, cell, &self.peer_lists[usize::from(cell)])?;
            }
            let words = self.waiting.len();
            std::mem::take(&mut board.changed).for_each(|cell| {
                let watchers = &self.watchers[usize::from(cell) * words..][..words];
                self.waiting.iter_mut().zip(watchers).for_each(|(waiting, more)| *waiting |= more);
            });
            let Some(word) = self.waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            while self.waiting[word] != 0 && board.changed.is_empty() {
                let number = 64 * word + self.waiting[word].trailing_zeros() as usize;
                self.waiting[word] &= self.waiting[word] - 1;
                let check = &mut self.checks[number];
                (self.steps, self.culprit) = (self.steps + check.steps(), Some(number));
                check.run(board, &self.around)?;
            }
        }
    }
}

/// Few peers still hold the digit. Listing those first spares a branch for each that cannot be foreseen.
#[inline]
fn clear_peers(board: &mut Board, cell: Cell, peers: &[Cell]) -> Outcome {
    let (digit, mut holders, mut count) = (board[cell], [0; 256], 0_u8);
    for &peer in peers {
        holders[usize::from(count)] = peer;
        count += u8::from(board[peer] & digit != 0);
    }
    holders[..count.into()].iter().try_for_each(|&peer| board.keep(peer, !digit))
}

fn checks(
    side: usize,
    conditions: Vec<Condition>,
    houses: &[CellSet],
    peers: &[CellSet],
) -> Vec<Propagator> {
    let mut checks: Vec<Propagator> =
        houses.iter().map(|house| Propagator::House(house.to_vec())).collect();
    let mut cages = Vec::new();
    for condition in conditions {
        match condition {
            Condition::Among(..) | Condition::Distinct(_) => {}
            Condition::Pair { cells, mut partners } => {
                if peers[cells[0]].contains(cells[1] as Cell) {
                    (0..16).for_each(|bit| partners[bit] &= !(1 << bit));
                }
                checks.push(Propagator::Pair(cells.map(|cell| cell as Cell), partners));
            }
            Condition::Sum { terms, total } => {
                let terms = Vec::from_iter(terms.into_iter().map(|(cell, it)| (cell as Cell, it)));
                let cells: CellSet = terms.iter().filter(|it| it.1 == 1).map(|it| it.0).collect();
                cages.extend((cells.len() == terms.len()).then_some(Cage { cells, sum: total }));
                checks.push(Propagator::Sum(Sum::new(terms, total, peers)));
            }
            Condition::Automaton(test) => {
                checks.push(Propagator::Automaton(Automaton::new(&test, side as u64)))
            }
        }
    }
    let houses = Houses::new(side, houses);
    for Difference { added, taken, total } in houses.sums(&cages) {
        let terms = |cells: CellSet, weight| cells.to_vec().into_iter().map(move |it| (it, weight));
        checks.push(Propagator::Sum(Sum::new(
            terms(added, 1).chain(terms(taken, -1)).collect(),
            total,
            peers,
        )));
    }
    checks.extend(
        houses.alike().into_iter().map(|sides| Propagator::Alike(sides.map(CellSet::to_vec))),
    );
    checks
}

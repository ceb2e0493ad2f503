//! Where contradictions keep arising, which is where a guess tells the most.

use crate::board::{Board, Digits, is_single};
use crate::cell_set::Cell;
use crate::checks::Propagator;
use crate::network::Network;

/// All blame is divided by this before it can overflow.
const CEILING: f32 = 1e20;
/// What the cells of a failed check get together, for the 1 that the guessed cell gets.
const OF_CHECK: f32 = 3.0;

pub struct Blame {
    of_cell: [f32; 256],
    /// What the next contradiction counts. It grows, so that old ones fade.
    weight: f32,
    cells: usize,
    cells_of_checks: Vec<Vec<Cell>>,
    houses: Vec<Vec<Cell>>,
    /// A sum says little until few of its cells are open. With sums the search therefore keeps to one
    /// area and to its fullest cells. Without them it moves on soon, and also guesses a digit's place.
    has_sums: bool,
}

impl Blame {
    pub fn new(network: &Network) -> Self {
        let cells_of_checks: Vec<Vec<Cell>> =
            network.checks().iter().map(Propagator::cells).collect();
        let (mut of_cell, mut houses, mut has_sums) = ([1.0; 256], Vec::new(), false);
        for (check, cells) in network.checks().iter().zip(&cells_of_checks) {
            match check {
                Propagator::House(_) => houses.push(cells.clone()),
                Propagator::Sum(_) => {
                    let tightness = 4.0 / cells.len().pow(2) as f32;
                    cells.iter().for_each(|&cell| of_cell[usize::from(cell)] += tightness);
                    has_sums = true;
                }
                _ => {}
            }
        }
        Self { of_cell, weight: 1.0, cells: network.cells, cells_of_checks, houses, has_sums }
    }

    /// Blames the cell of the latest guess, and those of the check that it made fail.
    pub fn add(&mut self, guessed: Cell, culprit: Option<usize>) {
        self.of_cell[usize::from(guessed)] += self.weight;
        if let Some(cells) = culprit.map(|check| &self.cells_of_checks[check]) {
            let share = OF_CHECK * self.weight / cells.len() as f32;
            cells.iter().for_each(|&cell| self.of_cell[usize::from(cell)] += share);
        }
        self.weight *= if self.has_sums { 1.001 } else { 1.02 };
        if self.weight > CEILING {
            self.weight /= CEILING;
            self.of_cell = self.of_cell.map(|blame| (blame + 1.0) / CEILING);
        }
    }

    /// The cell and the digit with the most blame for each choice that they leave, unless all is settled.
    pub fn best_guess(&self, board: &Board) -> Option<(Cell, Digits)> {
        let (mut best, mut most) = (None, 0.0);
        for (cell, &digits) in (0..=Cell::MAX).zip(&board.candidates[..self.cells]) {
            let count = digits.count_ones() as f32;
            let choices = if self.has_sums { count * count } else { count };
            let blame = self.of_cell[usize::from(cell)];
            if !is_single(digits) && blame > most * choices {
                (best, most) = (Some((cell, digits)), blame / choices);
            }
        }
        for house in self.houses.iter().filter(|_| !self.has_sums) {
            let in_two = digits_with_two_places(board, house);
            for &cell in house {
                let (digits, blame) = (board[cell] & in_two, self.of_cell[usize::from(cell)]);
                if digits != 0 && blame > most * 2.0 {
                    (best, most) = (Some((cell, digits)), blame / 2.0);
                }
            }
        }
        best.map(|(cell, digits)| (cell, digits & digits.wrapping_neg()))
    }
}

fn digits_with_two_places(board: &Board, house: &[Cell]) -> Digits {
    let [_, twice, thrice] = house.iter().fold([0; 3], |[once, twice, thrice], &cell| {
        [once | board[cell], twice | once & board[cell], thrice | twice & board[cell]]
    });
    twice & !thrice
}
